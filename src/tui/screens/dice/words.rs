//! What a move does, and what came of a turn, in words.

use super::playback::Luck;
use crate::dice::{Die, Move, Turn};
use crate::messages;
use crate::setup::Players;
use crate::tui::widgets::prelude::*;

pub fn effect(choice: Move, die: Die) -> String {
    match (choice, die.fixed_roll()) {
        (Move::Regular, None) => "go 1 to 6".to_owned(),
        (Move::Double, None) => "odd: go 2, 6 or 10; even: stay".to_owned(),
        (Move::Regular, Some(roll)) => format!("go {roll}"),
        (Move::Double, Some(roll)) if choice.spaces(roll) == 0 => format!("{roll} is even: stay"),
        (Move::Double, Some(roll)) => format!("{roll} is odd: go {}", choice.spaces(roll)),
    }
}

/// For under a die.
pub fn gain(turn: Turn, theme: &Theme) -> Span<'static> {
    match Luck::of(turn) {
        Luck::Regular => format!("go {}", turn.spaces()).fg(theme.muted),
        Luck::Doubled => format!("go {}!", turn.spaces()).fg(theme.accent).bold(),
        Luck::Lost => "stay".fg(theme.danger).bold(),
    }
}

/// For the log. The classic sentences say "you", so two players get the computer's.
pub fn sentence(players: Players, seat: usize, name: &str, turn: Turn) -> String {
    let seat = if players == Players::Two { 1 } else { seat };
    let sentence = messages::turn(Players::One, seat, name, turn);
    sentence.replace(" 1 spaces", " 1 space")
}

/// Why the car went as far as it did.
pub fn reason(turn: Turn) -> String {
    let parity = match Luck::of(turn) {
        Luck::Regular => "",
        Luck::Doubled => ", odd",
        Luck::Lost => ", even",
    };
    format!("rolled {}{parity}", turn.roll())
}
