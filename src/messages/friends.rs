//! What is said of a friend's result beside the player's own.

use std::cmp::Ordering;

use super::{answer_name, counted, reasons};
use crate::challenge::{Comparison, Difference, Score};
use crate::dice::MISTAKE;
use crate::dice::puzzle::PER_DAY;

pub fn first_attempt_stands(friend: &str) -> String {
    format!("{friend} has sent a result for this game before, and that first attempt stands.")
}

/// As in `gave away 8 points`, to follow a name.
pub fn score(score: Score) -> String {
    match score {
        Score::Rally { given_away, .. } => {
            format!("gave away {}", counted(given_away, "point", "s"))
        }
        Score::Puzzles { right } => format!("got {right} of {PER_DAY} right"),
    }
}

/// Like [`score`], and says who won the race too.
pub fn full_score(result: Score) -> String {
    match result {
        Score::Rally { won: true, .. } => format!("won the race and {}", score(result)),
        Score::Rally { won: false, .. } => format!("lost the race and {}", score(result)),
        Score::Puzzles { .. } => score(result),
    }
}

pub fn winner([own, friends]: [Score; 2], friend: &str) -> String {
    match own.against(friends) {
        Ordering::Greater => format!("You beat {friend}!"),
        Ordering::Less => format!("{friend} wins."),
        Ordering::Equal => format!("You tie with {friend}."),
    }
}

pub fn choices(difference: &Difference, friend: &str) -> String {
    let [own, friends] = difference
        .answers
        .map(|answer| answer_name(difference.explanation.position.question, answer));
    format!("You chose {own}, {friend} {friends}")
}

/// Who was right where the two first differed.
pub fn who_was_right(difference: &Difference, friend: &str) -> String {
    let Difference { place, answers: answers @ [own, _], explanation, .. } = difference;
    let who = match explanation.margin() {
        ..MISTAKE => "neither was wrong".to_owned(),
        _ if !answers.contains(&explanation.better) => "you both missed the best answer".to_owned(),
        _ if explanation.better == *own => "you chose better".to_owned(),
        _ => format!("{friend} chose better"),
    };
    format!("You first differed in {place}, and {who}.")
}

/// The whole comparison, for plain mode.
pub fn lines(comparison: &Comparison, friend: &str) -> Vec<String> {
    let [own, friends] = comparison.scores.map(full_score);
    let mut lines = vec![
        format!("You {own}."),
        format!("{friend} {friends}."),
        winner(comparison.scores, friend),
    ];
    if let Some(difference) = &comparison.difference {
        lines.push(format!(
            "{} {}.",
            who_was_right(difference, friend),
            choices(difference, friend)
        ));
        lines.push(reasons::why(
            &difference.explanation,
            difference.contest.game.rules(),
            "the computer",
        ));
    }
    lines
}
