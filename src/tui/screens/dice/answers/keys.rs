//! The keys that answer a question.
//!
//! A player soon repeats the keys for a move without looking. So in a rally, no key that picks a
//! move can pick a face, and habit never spends a shift.

use super::in_order;
use crate::dice::{Answer, Game, Question, QuestionKind};
use crate::tui::input::{Keymap, LEFT_RIGHT};
use crate::tui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Select(Answer),
    Confirm(Answer),
    /// A key for a move, at a question about a face.
    WrongKey,
}

pub fn pick(action: Action, game: &Game, selected: Answer) -> Option<Pick> {
    let answers = in_order(game.answers());
    let index = answers.iter().position(|&answer| answer == selected)?;
    let previous = Pick::Select(answers[index.saturating_sub(1)]);
    let next = Pick::Select(answers.get(index + 1).copied().unwrap_or(selected));
    let has_shifts = game.rules().rally().is_some();
    match (game.question()?.kind, action) {
        (_, Action::Confirm) => Some(Pick::Confirm(selected)),
        (_, Action::Click(index)) => answers.get(index).copied().map(Pick::Confirm),
        (QuestionKind::Move, Action::Digit(digit)) => {
            game.answer_numbered(digit.into()).map(Pick::Confirm)
        }
        (QuestionKind::Move, Action::Left | Action::Right) if has_shifts => None,
        (QuestionKind::Face(_), Action::Digit(_) | Action::Up | Action::Down) => {
            Some(Pick::WrongKey)
        }
        (_, Action::Up | Action::Left) => Some(previous),
        (_, Action::Down | Action::Right) => Some(next),
        _ => None,
    }
}

pub fn how_to_shift(keymap: &Keymap) -> String {
    let confirm = keymap.name(Action::Confirm);
    let arrows = keymap.label(LEFT_RIGHT);
    format!("{confirm} keeps the roll. To shift it, choose with {arrows} first.")
}

/// With no question, the hints are those for a move.
pub fn hints(question: Option<Question>) -> Vec<Hint> {
    match question.and_then(Question::roll) {
        Some(_) => vec![Hint::new(&[Action::Confirm], "go"), Hint::new(LEFT_RIGHT, "shift")],
        None => vec![
            Hint::new(&[Action::Digit(1), Action::Digit(2)], "play"),
            Hint::CHOOSE_ROW,
            Hint::new(&[Action::Confirm], "roll"),
        ],
    }
}
