//! What flashes over the road: the countdown, a pickup and a crash.

use std::f64::consts::TAU;

use ratatui::style::{Style, Stylize};

use super::road::Spot;
use super::run::Run;
use crate::num::{floor, round, signed};
use crate::tui::paint::palette::{BLUE, GOLD, MINT, MUTED, ORANGE, RED, TEXT};
use crate::tui::paint::{Surface, cycle, scatter};
use crate::tui::widgets::big_text::BigText;

const PICKUP_TICKS: u32 = 50;
const SPARKLE_TICKS: u32 = 10;

/// `count` is the number being called, and 0 is `GO!`.
pub fn countdown(road: &mut Surface, player: Spot, run: &Run, count: i32) {
    let (called, color) = match count {
        0 => ("3 2 1 GO!".to_owned(), MINT),
        1 => ("3 2 1".to_owned(), GOLD),
        2 => ("3 2".to_owned(), GOLD),
        _ => (count.to_string(), GOLD),
    };
    road.centered(0, format!("  {called}  ").fg(color).bold().reversed());
    let latest = called.rsplit(' ').next().unwrap_or_default();
    BigText::new(latest)
        .draw(&mut road.middle(road.width / 2, (road.height - 4).min(road.width / 16)), &[color]);
    if count > 0 {
        let label = if run.setup.autopilot { "AUTO ▸ " } else { " YOU ▸ " };
        road.text(player.x - 7, player.y + player.height / 2, label.fg(BLUE).bold());
    }
}

/// Shows what the last coin gave. It goes behind the player, so it hides no danger.
pub fn pickup(road: &mut Surface, player: Spot, run: &Run) {
    let Some((coin, tick)) = &run.pickup else {
        return;
    };
    let age = run.game.ticks_played() - tick;
    if age < PICKUP_TICKS {
        let won = format!("+{} +{:.1}s", coin.score_bonus(), coin.time_bonus());
        let x = (player.x - 2 - signed(won.len())).max(0);
        road.text(x, player.y, won.fg(GOLD).bold());
    }
    if age < SPARKLE_TICKS && road.look.animated {
        let progress = f64::from(age) / f64::from(SPARKLE_TICKS);
        for (x, y, _) in burst(player, 10, 0.5 + progress / 2.0) {
            road.put_behind(x, y, '+', GOLD);
        }
    }
}

/// `progress` runs from 0 to 1, where only the wreck's smoke is left.
pub fn crash(road: &mut Surface, player: Spot, progress: f64) {
    if progress < 1.0 {
        let reach = 2.6 * progress.sqrt();
        for (x, y, piece) in burst(player, 14 * player.width, reach) {
            let stage = (floor(progress * 4.0) + piece % 3).min(5);
            let color = cycle(&[TEXT, GOLD, ORANGE, RED, MUTED, MUTED], stage);
            road.put(
                x,
                y,
                cycle(&['#', '*', '*', '+', '°', '.'], stage),
                Style::new().fg(color).bold(),
            );
        }
    }
    let nose = player.x + player.width;
    road.text(nose - 4, player.y - 1, " BANG! ".fg(ORANGE).bold().reversed());
    road.put(nose - 1, player.y + player.height / 2, '*', Style::new().fg(RED).bold().reversed());
}

/// Places for pieces that fly from the car's nose, up to `reach` car lengths.
fn burst(car: Spot, pieces: i32, reach: f64) -> impl Iterator<Item = (i32, i32, i32)> {
    (0..pieces).map(move |piece| {
        let angle = TAU * f64::from(piece) / f64::from(pieces);
        let radius = reach * f64::from(car.width) * f64::from(30 + scatter(piece, 5) % 70) / 100.0;
        // A cell is about twice as tall as it is wide.
        (
            car.x + car.width + round(radius * angle.cos()),
            car.y + car.height / 2 + round(radius * angle.sin() / 2.0),
            piece,
        )
    })
}
