//! The move log.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::playback::{Luck, Playback};
use super::state::Race;
use crate::num::{signed, unsigned};
use crate::phrases;
use crate::tui::paint::palette::{GOLD, MUTED, RACERS, RED};
use crate::tui::paint::{Surface, wrap};

/// The columns for a round's number.
const MARGIN: i32 = 3;
/// Narrower than this, the numbers would push a sentence onto a second line.
const NUMBERED_WIDTH: i32 = 38 + MARGIN;

pub fn length(race: &Race, width: i32) -> i32 {
    signed(lines(race, width).len())
}

/// Returns how many lines are out of view above and below.
pub fn draw(race: &Race, surface: &mut Surface) -> (i32, i32) {
    let lines = lines(race, surface.width);
    if lines.is_empty() {
        surface.text(0, 0, "The cars are on the start line.".fg(MUTED));
    }
    let hidden = (signed(lines.len()) - surface.height).max(0);
    let below = race.scroll.min(hidden);
    for (y, line) in (0..).zip(lines.into_iter().skip(unsigned(hidden - below))) {
        surface.text(0, y, line);
    }
    (hidden - below, below)
}

fn lines(race: &Race, width: i32) -> Vec<Line<'static>> {
    let margin = if width >= NUMBERED_WIDTH { MARGIN } else { 0 };
    let rounds = race.game.rounds();
    let mut lines = Vec::new();
    for (number, round) in (1..).zip(rounds) {
        for (seat, turn) in round.turns().into_iter().enumerate() {
            if number == rounds.len() && Playback::of(race, seat).landed().is_none() {
                break;
            }
            let color = match Luck::of(turn) {
                Luck::Regular => RACERS[seat],
                Luck::Doubled => GOLD,
                Luck::Lost => RED,
            };
            let sentence =
                phrases::turn(race.setup.players, seat, turn).replace(" 1 spaces", " 1 space");
            for (part, mut line) in wrap(&sentence, width - margin, color).into_iter().enumerate() {
                if margin > 0 {
                    let label =
                        if seat + part == 0 { format!("{number:2} ") } else { "   ".to_owned() };
                    line.spans.insert(0, label.fg(MUTED));
                }
                lines.push(line);
            }
        }
    }
    lines
}
