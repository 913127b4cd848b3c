//! The two lanes, the cars on them, and the tilde track with its numbers.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::playback::{Luck, Playback, Stage};
use crate::dice::{RaceCar, TRACK_LENGTH, Turn};
use crate::num::{floor, round, signed};
use crate::tui::paint::palette::{GOLD, GRASS, LINE, MINT, MUTED, ORANGE, RACERS, RED, ROAD, TEXT};
use crate::tui::paint::{Surface, cycle};

const CAR_WIDTH: i32 = RaceCar::WIDTH as i32;

/// A car with its driver's name.
pub struct Racer {
    pub name: &'static str,
    pub car: RaceCar,
    pub playback: Playback,
}

/// The rows needed for lanes of a height. The smallest lanes have no line between them.
pub fn height(lane_height: i32) -> i32 {
    2 * lane_height + i32::from(lane_height > 2) + 2
}

/// Maps spots to the columns of a car's nose.
#[derive(Clone, Copy)]
struct Scale {
    start: i32,
    finish: i32,
    edge: i32,
}

impl Scale {
    fn new(width: i32) -> Self {
        let run_off = (width / 7).max(CAR_WIDTH);
        Self { start: CAR_WIDTH, finish: width - 1 - run_off, edge: width - 2 }
    }

    fn column(self, spot: u32) -> f64 {
        let per_spot = f64::from(self.finish - self.start) / f64::from(TRACK_LENGTH);
        (f64::from(self.start) + f64::from(spot) * per_spot).min(self.edge.into())
    }
}

pub fn draw(surface: &mut Surface, lane_height: i32, racers: &[Racer; 2]) {
    let scale = Scale::new(surface.width);
    let tildes = surface.height - 2;
    surface.rows(0, tildes).fill(ROAD);
    surface.rows(tildes, 2).fill(GRASS);
    if lane_height > 2 {
        for x in (1..surface.width).step_by(6) {
            surface.run(x..x + 3, lane_height, '─', LINE);
        }
    }
    for y in 0..tildes {
        if surface.look.ascii {
            surface.put(scale.finish + y % 2, y, '#', Style::new().fg(TEXT).reversed());
        } else {
            surface.art(scale.finish, y, "▀▄", TEXT);
        }
    }
    for ((racer, color), top) in racers.iter().zip(RACERS).zip([0, tildes - lane_height]) {
        lane(&mut surface.rows(top, lane_height), scale, racer, color);
    }

    surface.run(0..surface.width, tildes, '~', MINT);
    let every = if scale.finish - scale.start >= 100 { 1 } else { 5 };
    for spot in (0..=TRACK_LENGTH).step_by(every) {
        let style = if spot % 5 == 0 { Style::new().bold() } else { MUTED.into() };
        surface.text(round(scale.column(spot)), tildes + 1, Span::styled(spot.to_string(), style));
    }
}

fn lane(surface: &mut Surface, scale: Scale, racer: &Racer, color: Color) {
    let playback = racer.playback;
    let x = round(playback.between(|spot| scale.column(spot))) + 1 - CAR_WIDTH;
    let wheel_row = (surface.height - 1).min(surface.height / 2 + 1);
    let roof_row = wheel_row - 1;

    let label = label(racer, color, surface.height > 2);
    if surface.height > 2 {
        surface.text(1, roof_row - 1, label);
    } else {
        // The label shares the roof's row, on whichever side has room.
        let fits_behind = signed(label.width()) + 2 <= x;
        surface.text(if fits_behind { 1 } else { x + CAR_WIDTH + 1 }, roof_row, label);
    }

    let (roof, wheels) = racer.car.art();
    let paint = Style::new().fg(color).bold();
    surface.run(1..x, wheel_row, '_', color);
    surface.art(x, roof_row, &roof, paint);
    surface.art(x, wheel_row, wheels, paint);

    let (Some(turn), Stage::Driving(progress)) = (playback.landed(), playback.stage) else {
        return;
    };
    let beat = floor(progress * 10.0);
    if Luck::of(turn) == Luck::Lost {
        // The engine coughs smoke, and the roof flashes.
        surface.art(
            x + CAR_WIDTH,
            roof_row,
            cycle(&[".", ".o", ".oO", " oO°", "  O°"], beat / 2),
            MUTED,
        );
        surface.art(x, roof_row, &roof, paint.fg(cycle(&[RED, color], beat)));
        return;
    }
    surface.art(x, wheel_row, &wheels.replace('O', cycle(&["◐", "◓", "◑", "◒"], x + beat)), paint);
    if Luck::of(turn) == Luck::Doubled {
        surface.art(
            x - 6,
            wheel_row,
            cycle(&["-==≡≡≡", " -=≡≡≡"], beat),
            Style::new().fg(GOLD).bold(),
        );
        surface.art(x - 4, roof_row, cycle(&[" -==", "- -="], beat), ORANGE);
    }
}

fn label(racer: &Racer, color: Color, with_gain: bool) -> Line<'static> {
    let mut label = Line::from(
        format!("{} {}/{TRACK_LENGTH}", racer.name, racer.playback.spot()).fg(color).bold(),
    );
    if let Some(turn) = racer.playback.landed().filter(|_| with_gain) {
        label.spans.extend(["  ".into(), gain(turn)]);
    }
    label
}

/// What a turn won, in a few characters.
pub fn gain(turn: Turn) -> Span<'static> {
    match Luck::of(turn) {
        Luck::Regular => format!("+{}", turn.spaces()).fg(MUTED),
        Luck::Doubled => format!("×2 +{}", turn.spaces()).fg(GOLD).bold(),
        Luck::Lost => "nothing".fg(RED).bold(),
    }
}
