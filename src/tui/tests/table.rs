//! The table of both moves in a rally.

use super::season::rally_with;
use super::*;
use crate::dice::{Contest, Move, Seat, Step};

const FULL_CAR: [&str; 5] = ["gearbox", "loaded", "slingshot", "springs", "scoop"];

#[test]
fn the_table_shows_how_far_a_shift_reaches_and_which_stays_it_rescues() {
    let mut player = rally_with(&[], &[], STILL);
    assert_eq!(player.words_after("or nothing")[..2], ["←shift→"; 2]);
    player.sees("A shift plays the next column");
    player.press("1←⏎").lacks("←shift").lacks("A shift plays");
    rally_with(&["gearbox", "nitro"], &[], STILL).sees("up to 2 columns away; nitro adds 2");
}

#[test]
fn a_face_that_the_die_has_twice_or_lacks_says_so() {
    let mut player = rally_with(&["loaded"], &[], STILL);
    assert_eq!(player.words_after("You roll ").join(" "), "no 1 [2] [3] two 4s [5] [6]");
}

/// How often the table of a car with a loaded die must have this kind of step.
fn count(contest: &Contest, is_kind: fn(Step) -> bool, seat: Seat) -> usize {
    let game = &contest.game;
    let rolls = Move::ALL.into_iter().flat_map(|choice| game.rules().rolls(Seat::One, choice));
    let mut rolls: Vec<_> = rolls.collect();
    rolls.dedup();
    let has_kind = |roll: &&crate::dice::Roll| {
        let events = game.rules().events(game.standing(), Seat::One, roll.kept());
        events.iter().any(|event| event.seat == seat && is_kind(event.step))
    };
    rolls.iter().filter(has_kind).count()
}

#[test]
fn no_cell_loses_a_word_at_80_columns() {
    let setup = season::setup_with(&FULL_CAR, &["hook"]);
    for seed in 0..12 {
        let mut contest = setup.contest(seed).unwrap();
        let mut player = Player::new(race(setup.clone()), STILL, Some(seed));
        while let Some(question) = contest.game.question() {
            if question.roll().is_none() {
                let screen = player.screen();
                let cells =
                    screen.lines().filter_map(|row| row.strip_prefix('│')?.split('│').next());
                let table: String = cells.collect();
                assert!(table.matches("ramp").count() >= count(&contest, Step::is_ramp, Seat::One));
                assert!(table.matches("oil").count() >= count(&contest, Step::is_oil, Seat::One));
                assert!(
                    table.matches("shunt").count() >= count(&contest, Step::is_shunt, Seat::Two)
                );
                assert!(
                    table.matches('+').count() >= count(&contest, Step::gains_shift, Seat::One)
                );
                assert!(table.contains("or nothing"), "{screen}");
            }
            let answer = contest.advice().unwrap().best();
            player.answer(&mut contest, answer);
        }
    }
}
