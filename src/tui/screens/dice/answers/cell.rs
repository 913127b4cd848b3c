//! What the table says of one face of one move.

use super::AnswerPanel;
use super::note::{Note, Preview};
use crate::dice::{Move, Play, Roll};
use crate::messages::whole_percent;
use crate::tui::prelude::*;

/// From the fullest to the shortest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Words,
    /// `●` stands for a shift, as it does in the top bar.
    Dots,
    /// One line with a sign for each note, for the smallest screens.
    Signs,
}

/// The two lines of a cell.
pub type Cell = [Line<'static>; 2];

pub fn cell(panel: &AnswerPanel, choice: Move, face: u32, wording: Wording) -> Cell {
    let theme = panel.ui.theme;
    if panel.verdict.is_some() {
        return in_lesson(panel, Roll { choice, face }, wording).unwrap_or_default();
    }
    let Some(play) = way_to_play(panel, choice, face) else {
        return Cell::default();
    };
    let preview = panel.preview(play);
    let cell = match (wording, preview.spot) {
        (Wording::Signs, _) => [preview.signed().fg(preview.color(theme)).into(), Line::default()],
        (_, None) => stay(panel, play, &preview, wording),
        (_, Some(spot)) => {
            packed(&spot.to_string().fg(theme.text), &words(&preview, wording, theme))
        }
    };
    // No roll gives this face, so it must not catch the eye.
    let dimmed = |line: Line| Line::from(line.to_string().fg(theme.muted));
    if play.is_shifted() { cell.map(dimmed) } else { cell }
}

/// The face as it is rolled, or else as a shift makes it.
fn way_to_play(panel: &AnswerPanel, choice: Move, face: u32) -> Option<Play> {
    let rolls = panel.rules.rolls(panel.position.question.seat, choice);
    let plays = rolls.flat_map(|roll| panel.plays(roll));
    plays.filter(|play| play.face == face).min_by_key(|play| play.is_shifted())
}

/// The best way to play the roll, over the chance to win that it leaves.
fn in_lesson(panel: &AnswerPanel, roll: Roll, wording: Wording) -> Option<Cell> {
    let theme = panel.ui.theme;
    let best_plays = &panel.verdict?.best_plays[roll.choice as usize];
    let best = best_plays.iter().find(|best| best.play.roll == roll)?;
    let chance = Line::from(whole_percent(best.chance).fg(theme.muted));
    let preview = panel.preview(best.play);
    let play = match (preview.main_note(), preview.spot) {
        _ if best.play.is_shifted() => format!("play {}", best.play.face).fg(theme.accent),
        (Some(note @ (Note::Win | Note::MaybeWin)), _) => note.word().fg(note.color(theme)),
        (_, Some(spot)) => spot.to_string().fg(preview.color(theme)),
        (_, None) => "stay".fg(theme.muted),
    };
    Some(match wording {
        Wording::Signs => [chance, Line::default()],
        Wording::Words | Wording::Dots => [play.into(), chance],
    })
}

/// Arrows point to the columns that a shift can rescue the roll with.
fn stay(panel: &AnswerPanel, play: Play, preview: &Preview, wording: Wording) -> Cell {
    let theme = panel.ui.theme;
    let mut rescues = panel.plays(play.roll);
    rescues.retain(|&other| !play.is_shifted() && panel.preview(other).spot.is_some());
    let left = if rescues.iter().any(|other| other.face < play.face) { "←" } else { "" };
    let right = if rescues.iter().any(|other| other.face > play.face) { "→" } else { "" };
    let words = words(preview, wording, theme);
    if rescues.is_empty() || !words.is_empty() {
        return packed(&format!("{left}stay{right}").fg(theme.muted), &words);
    }
    let shift = if wording == Wording::Words { "shift" } else { "●" };
    ["stay".to_owned(), format!("{left}{shift}{right}")].map(|text| text.fg(theme.muted).into())
}

fn words(preview: &Preview, wording: Wording, theme: &Theme) -> Vec<Span<'static>> {
    let word = |&note: &Note| match (note, wording) {
        (Note::GainsShifts(count), Wording::Dots) => {
            format!("+{}", "●".repeat(count)).fg(note.color(theme))
        }
        _ => note.word().fg(note.color(theme)),
    };
    preview.notes.iter().map(word).collect()
}

/// One word goes under the spot. Of several, one may go beside the spot to keep the cell narrow.
fn packed(spot: &Span<'static>, words: &[Span<'static>]) -> Cell {
    let line = |spans: Vec<Span<'static>>| -> Line {
        spans.into_iter().flat_map(|span| [" ".into(), span]).skip(1).collect()
    };
    let with_raised = |index: usize| {
        let mut below = words.to_vec();
        let raised = below.remove(index);
        [line(vec![spot.clone(), raised]), line(below)]
    };
    let forms = (0..words.len()).filter(|_| words.len() > 1).map(with_raised);
    forms.min_by_key(width).unwrap_or_else(|| [spot.clone().into(), line(words.to_vec())])
}

pub fn width(cell: &Cell) -> u16 {
    to_u16(cell.iter().map(Line::width).max().unwrap_or(0))
}
