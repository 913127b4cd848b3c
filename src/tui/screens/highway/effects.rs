//! What flashes over the road: the countdown, a pickup and a crash.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::road::Spot;
use super::run::Run;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{BigText, Surface, middle};
use crate::util::num::{cycle, floor, round, scatter, signed};

const PICKUP_TICKS: u32 = 50;
const SPARKLE_TICKS: u32 = 10;

pub struct Countdown<'a> {
    /// The number being called, where 0 is `GO!`.
    pub count: i32,
    pub run: &'a Run,
    pub player: Spot,
    pub ui: Ui<'a>,
}

impl Widget for &Countdown<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Countdown { count, run, player, ui: Ui { theme, look, .. } } = *self;
        let (called, color) = match count {
            0 => ("3 2 1 GO!".to_owned(), theme.good),
            1 => ("3 2 1".to_owned(), theme.accent),
            2 => ("3 2".to_owned(), theme.accent),
            _ => (count.to_string(), theme.accent),
        };
        Line::from(format!("  {called}  ").fg(color).bold().reversed())
            .centered()
            .render(area, buffer);
        let latest = called.rsplit(' ').next().unwrap_or_default();
        let place =
            middle(area, area.width / 2, area.height.saturating_sub(4).min(area.width / 16));
        BigText::new(latest, &[color], look).render(place, buffer);
        if count > 0 {
            let label = if run.setup.autopilot { "AUTO ▸ " } else { " YOU ▸ " };
            Surface::new(area, buffer).label(
                player.x - 7,
                player.y + player.height / 2,
                label,
                theme.player.bold(),
            );
        }
    }
}

/// Shows what the last coin gave. It goes behind the player, so it hides no danger.
pub struct Pickup<'a> {
    pub run: &'a Run,
    pub player: Spot,
    pub ui: Ui<'a>,
}

impl Widget for &Pickup<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Pickup { run, player, ui: Ui { theme, look, .. } } = *self;
        let mut road = Surface::new(area, buffer);
        let Some((coin, tick)) = &run.pickup else {
            return;
        };
        let age = run.game.ticks_played() - tick;
        if age < PICKUP_TICKS {
            let won = format!("+{} +{:.1}s", coin.score_bonus(), coin.time_bonus());
            let x = (player.x - 2 - signed(won.len())).max(0);
            road.label(x, player.y, &won, theme.coin.bold());
        }
        if age < SPARKLE_TICKS && look.animated {
            let progress = f64::from(age) / f64::from(SPARKLE_TICKS);
            for (x, y, _) in burst(player, 10, 0.5 + progress / 2.0) {
                road.put_behind(x, y, '+', theme.accent);
            }
        }
    }
}

pub struct Crash<'a> {
    /// From 0 to 1, where only the wreck is left.
    pub progress: f64,
    pub player: Spot,
    pub theme: &'a Theme,
}

impl Widget for &Crash<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (&Crash { progress, player, theme }, mut road) = (self, Surface::new(area, buffer));
        if progress < 1.0 {
            let reach = 2.6 * progress.sqrt();
            for (x, y, piece) in burst(player, 14 * player.width, reach) {
                let stage = (floor(progress * 4.0) + piece % 3).min(5);
                let color = cycle(
                    &[
                        theme.text,
                        theme.accent,
                        theme.warning,
                        theme.danger,
                        theme.muted,
                        theme.muted,
                    ],
                    stage,
                );
                road.put(x, y, cycle(&['#', '*', '*', '+', '°', '.'], stage), color.bold());
            }
        }
        let nose = player.x + player.width;
        road.label(nose - 4, player.y - 1, " BANG! ", theme.warning.bold().reversed());
        road.put(nose - 1, player.y + player.height / 2, '*', theme.danger.bold().reversed());
    }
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
