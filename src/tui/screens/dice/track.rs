//! The two lanes, the cars on them, and the tilde track with its numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::playback::{Luck, Playback, Stage};
use crate::dice::{RaceCar, TRACK_LENGTH, Turn};
use crate::tui::theme::{Rgb, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{cycle, floor, round, signed};

const CAR_WIDTH: i32 = RaceCar::WIDTH as i32;

/// A car with its driver's name.
pub struct Racer {
    pub name: &'static str,
    pub car: RaceCar,
    pub color: Rgb,
    pub playback: Playback,
}

/// The rows needed for lanes of a height. The smallest lanes have no line between them.
pub fn height(lane_height: u16) -> u16 {
    2 * lane_height + u16::from(lane_height > 2) + 2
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

pub struct Track<'a> {
    pub racers: &'a [Racer; 2],
    pub ui: Ui<'a>,
}

impl Widget for &Track<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, mut surface) = (self.ui.theme, Surface::new(area, buffer));
        let lane_height = (surface.height - 2) / 2;
        let scale = Scale::new(surface.width);
        let tildes = surface.height - 2;
        surface.part(0, 0, surface.width, tildes).fill(theme.on(theme.road));
        surface.part(0, tildes, surface.width, 2).fill(theme.on(theme.grass));
        if lane_height > 2 {
            for x in (1..surface.width).step_by(6) {
                surface.run(x..x + 3, lane_height, '─', theme.border);
            }
        }
        for y in 0..tildes {
            if self.ui.look.has_blocks() {
                surface.art(scale.finish, y, "▀▄", theme.text);
            } else {
                surface.put(scale.finish + y % 2, y, '#', Style::from(theme.text).reversed());
            }
        }
        for (racer, top) in self.racers.iter().zip([0, tildes - lane_height]) {
            lane(&mut surface.part(0, top, surface.width, lane_height), scale, racer, theme);
        }

        surface.run(0..surface.width, tildes, '~', theme.plant);
        let every = if scale.finish - scale.start >= 100 { 1 } else { 5 };
        for spot in (0..=TRACK_LENGTH).step_by(every) {
            let style = if spot % 5 == 0 { theme.text.bold() } else { theme.muted.into() };
            surface.label(round(scale.column(spot)), tildes + 1, &spot.to_string(), style);
        }
    }
}

fn lane(surface: &mut Surface, scale: Scale, racer: &Racer, theme: &Theme) {
    let Racer { playback, color, .. } = *racer;
    let x = round(playback.between(|spot| scale.column(spot))) + 1 - CAR_WIDTH;
    let wheel_row = (surface.height - 1).min(surface.height / 2 + 1);
    let roof_row = wheel_row - 1;

    let label = format!("{} {}/{TRACK_LENGTH}", racer.name, playback.spot());
    if surface.height > 2 {
        let end = surface.label(1, roof_row - 1, &label, color.bold());
        if let Some(gain) = playback.landed().map(|turn| gain(turn, theme)) {
            surface.label(end + 2, roof_row - 1, &gain.content, gain.style);
        }
    } else {
        // The label shares the roof's row, on whichever side has room.
        let fits_behind = signed(label.len()) + 2 <= x;
        surface.label(
            if fits_behind { 1 } else { x + CAR_WIDTH + 1 },
            roof_row,
            &label,
            color.bold(),
        );
    }

    let (roof, wheels) = racer.car.art();
    let paint = color.bold();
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
            theme.muted,
        );
        surface.art(x, roof_row, &roof, cycle(&[theme.danger, color], beat).bold());
        return;
    }
    surface.art(x, wheel_row, &wheels.replace('O', cycle(&["◐", "◓", "◑", "◒"], x + beat)), paint);
    if Luck::of(turn) == Luck::Doubled {
        surface.art(x - 6, wheel_row, cycle(&["-==≡≡≡", " -=≡≡≡"], beat), theme.accent.bold());
        surface.art(x - 4, roof_row, cycle(&[" -==", "- -="], beat), theme.warning);
    }
}

/// What a turn won, in a few characters.
pub fn gain(turn: Turn, theme: &Theme) -> Span<'static> {
    match Luck::of(turn) {
        Luck::Regular => format!("+{}", turn.spaces()).fg(theme.muted),
        Luck::Doubled => format!("×2 +{}", turn.spaces()).fg(theme.accent).bold(),
        Luck::Lost => "nothing".fg(theme.danger).bold(),
    }
}
