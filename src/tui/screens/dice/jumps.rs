//! Ramps and oil on the track, and where they lead.

use std::ops::Range;

use super::scale::Scale;
use crate::dice::Track;
use crate::tui::widgets::prelude::*;

pub fn color([start, end]: [u32; 2], theme: &Theme) -> Rgb {
    if end > start { theme.good } else { theme.danger }
}

/// The column and the text that say where a jump leads.
fn sign([start, end]: [u32; 2], scale: Scale) -> (i32, String) {
    let x = round(scale.column(start));
    if end > start { (x - 1, format!("→{end}")) } else { (x - 1, format!("←{end}")) }
}

/// Whether each sign has room. If not, a legend takes their place.
pub fn signs_fit(track: &Track, scale: Scale) -> bool {
    let signs: Vec<_> = track.jumps().map(|jump| sign(jump, scale)).collect();
    let is_apart =
        |pair: &[(i32, String)]| pair[0].0 + to_i32(pair[0].1.chars().count()) < pair[1].0;
    signs.is_empty() || scale.lane_rows > 2 && signs.windows(2).all(is_apart)
}

/// Draws in one row, but not over the columns of a car. A sign that the selected move can land on is lit.
pub fn draw_signs(
    row: &mut Surface,
    track: &Track,
    scale: Scale,
    is_reached: impl Fn(u32) -> bool,
    car: Range<i32>,
    theme: &Theme,
) {
    for jump in track.jumps() {
        let ((x, text), style) =
            (sign(jump, scale), color(jump, theme).bold().bg(theme.background.into()));
        if x >= car.end || x + to_i32(text.chars().count()) <= car.start {
            row.label(x, 0, &text, if is_reached(jump[0]) { style.reversed() } else { style });
        }
    }
}

/// Every jump in one line, from the first that is ahead of a spot.
pub fn legend(track: &Track, from: u32, theme: &Theme) -> Line<'static> {
    let (ahead, behind): (Vec<_>, Vec<_>) = track.jumps().partition(|&[start, _]| start > from);
    ahead
        .into_iter()
        .chain(behind)
        .map(|jump @ [start, end]| format!(" {start}→{end}").fg(color(jump, theme)))
        .collect()
}

pub fn draw_glyphs(lane: &mut Surface, row: i32, track: &Track, scale: Scale, theme: &Theme) {
    for jump @ [start, end] in track.jumps() {
        lane.put(
            round(scale.column(start)),
            row,
            if end > start { '/' } else { '@' },
            color(jump, theme).mix(theme.text, 0.2).bold().reversed(),
        );
    }
}

/// `floor` is the row under them.
pub fn paint(pixels: &mut Pixels, floor: i32, track: &Track, scale: Scale, theme: &Theme) {
    for jump @ [start, end] in track.jumps() {
        let sprite = Sheet::Racers.fitting(
            if end > start { "ramp" } else { "oil" },
            round(1.6 * scale.per_spot()),
            floor,
        );
        pixels.stand(
            sprite,
            round(scale.column(start)) - sprite.width() / 2,
            floor,
            &Palette::new(color(jump, theme), theme),
        );
    }
}
