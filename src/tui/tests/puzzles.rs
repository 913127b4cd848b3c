//! The daily puzzles, and the practice of one's own mistakes.

use jiff::ToSpan;

use super::rally::against;
use super::*;
use crate::dice::puzzle::{DailyPuzzles, Puzzle};
use crate::rival::Rival;

impl Player {
    pub fn solve(&mut self, puzzle: &Puzzle, is_right: bool) -> &mut Self {
        let advice = puzzle.contest.advice().unwrap();
        let answer = if is_right { advice.best() } else { advice.runner_up() };
        self.answer(&mut puzzle.contest.clone(), answer)
    }
}

#[test]
fn each_puzzle_is_answered_once_and_explained_and_the_score_is_shared() {
    let puzzles = DailyPuzzles::of(TODAY).find();
    let mut player = Player::new(Route::Today, STILL, None);
    player.press("{Puzzles}").sees("1 of 5").lacks_coach().lacks("★");
    player.solve(&puzzles[0], true).sees("Right!").sees("points better than").sees("★").press("⏎");
    player.solve(&puzzles[1], false).sees("Not the best");

    let mut later = player.relaunched(Route::Puzzles(TODAY));
    for puzzle in &puzzles[2..] {
        later.solve(puzzle, true).press("⏎");
    }
    later.sees("You got 4 of 5 right").sees("Daily streak: 1 day").press("c");
    assert!(later.clipboard.contains("4 of 5 right\n🟩❌🟩🟩🟩"), "{}", later.clipboard);
    later.press("⎋v→").sees("2 of 5").sees("Not the best").press("⎋⎋").sees("4 of 5 right");
}

#[test]
fn a_second_window_cannot_answer_a_puzzle_again() {
    let puzzles = DailyPuzzles::of(TODAY).find();
    let [mut first, mut second] = [(); 2].map(|()| Player::new(Route::Puzzles(TODAY), STILL, None));
    second.stored = first.solve(&puzzles[0], false).stored.clone();
    second.solve(&puzzles[0], true).press("⏎").sees("2 of 5").sees("0 right so far");
}

#[test]
fn a_large_mistake_is_practised_from_the_next_day_until_it_is_right_on_two_days() {
    let mut player = Player::new(race(against(Rival::Champion)), STILL, Some(2));
    player.keep_pressing("⏎", "Review").wait(1000).lacks("Practise");
    assert_eq!(player.stored.puzzles.mistakes_due(TODAY), []);
    for day in TODAY.series(1.day()).skip(1).take(2) {
        player.today = day;
        let mistakes = player.stored.puzzles.mistakes_due(day);
        assert!((1..=5).contains(&mistakes.len()));
        player.wait(1).open(Route::Mistakes).sees("Your mistakes");
        for mistake in mistakes {
            player.solve(&mistake.to_puzzle().unwrap(), true).press("⏎");
        }
        player.sees(if day == TODAY + 1.day() {
            "to practise from tomorrow"
        } else {
            "no mistakes to practise"
        });
    }
    assert!(player.stored.puzzles.is_empty());
}
