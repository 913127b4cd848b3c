//! The games' own sentences, which both front ends show word for word.

use crate::dice::{Move, Outcome, Turn};
use crate::highway::GameOver;

/// What happened in a turn. Seat 0 drives car 1.
pub fn turn(seat: usize, turn: Turn) -> String {
    let spaces = turn.spaces();
    match turn.choice() {
        _ if seat == 1 => format!("Computer moves {spaces} spaces"),
        Move::Regular => format!("You move {spaces} spaces"),
        Move::Double if spaces == 0 => "Sorry, you don't move".to_owned(),
        Move::Double => format!("Yay - you doubled your move, {spaces} spaces"),
    }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Congratulations, you win!",
        Outcome::Tie => "It's a tie",
        Outcome::Loss => "Sorry, you lose",
    }
}

pub fn game_over(reason: GameOver) -> &'static str {
    match reason {
        GameOver::Crashed => "YOU CRASHED!",
        GameOver::TimeUp => "TIME UP!",
    }
}

pub fn final_score(score: u64) -> String {
    format!("Final score: {score}")
}
