use std::collections::HashMap;

use jiff::ToSpan;

use super::*;
use crate::dice::rule_of_thumb::RuleOfThumb;
use crate::util::num::to_f64;

fn listing(sets: &[DailyPuzzles]) -> String {
    let mut lines = Vec::new();
    for set in sets {
        let puzzles = set.find();
        let jumps: Vec<_> = puzzles[0].contest.game.track().jumps().collect();
        lines.push(format!("{} {jumps:?}", calendar::seed(set.day)));
        for Puzzle { contest, .. } in puzzles {
            let Position { standing, question } = contest.game.position().unwrap();
            let best = contest.advice().unwrap().best();
            lines.push(format!("{standing:?} {:?} {best:?}", question.kind));
        }
    }
    lines.join("\n")
}

/// Never change the snapshot: a date keeps its puzzles.
#[test]
fn a_date_keeps_its_five_puzzles() {
    let answered_in_1_2 = DailyPuzzles { day: date(2027, 1, 31), edition: Edition::First };
    let [first, last] = [date(2000, 1, 1), date(2026, 12, 29)].map(DailyPuzzles::of);
    insta::assert_snapshot!(listing(&[first, last, answered_in_1_2]));
}

/// Never change the snapshot.
#[test]
fn a_date_of_the_second_edition_keeps_its_five_puzzles() {
    insta::assert_snapshot!(listing(
        &[date(2026, 12, 30), date(2027, 1, 31)].map(DailyPuzzles::of)
    ));
}

/// What can be told of a question without looking at the board, and of its answer.
fn label(puzzle: &Puzzle) -> [&'static str; 2] {
    let best = puzzle.contest.advice().unwrap().best().number();
    match puzzle.contest.game.question().unwrap().roll() {
        None => ["move", ["regular", "double"][best as usize - 1]],
        Some(roll) if best == roll.face => ["face", "keep"],
        Some(roll) => ["face", if best > roll.face { "up" } else { "down" }],
    }
}

/// Checks how many of five each blind way of answering gets right, on average.
fn check_days(first: Date, count: usize, slack: f64) {
    let days: Vec<_> =
        first.series(1.day()).take(count).map(|day| DailyPuzzles::of(day).find()).collect();
    let per_day = |right: usize| to_f64(right) / to_f64(count);
    let right_by = |choose: &dyn Fn(&Rules, Position) -> Answer| {
        let is_right = |puzzle: &&Puzzle| {
            let game = &puzzle.contest.game;
            puzzle.is_right(choose(game.rules(), game.position().unwrap()))
        };
        per_day(days.iter().flatten().filter(is_right).count())
    };
    let nearest = |rules: &Rules, position| {
        let reach = |&answer: &Answer| RuleOfThumb::Farthest.merit(rules, position, answer);
        rules
            .answers(position)
            .into_iter()
            .min_by(|one, other| reach(one).total_cmp(&reach(other)))
            .unwrap()
    };
    let farthest = right_by(&|rules, position| RuleOfThumb::Farthest.answer(rules, position));
    let thoughtful = right_by(&|rules, position| RuleOfThumb::LargestLead.answer(rules, position));
    let nearest = right_by(&nearest);

    let mut counts: HashMap<_, HashMap<_, usize>> = HashMap::new();
    for (place, puzzle) in days.iter().flat_map(|puzzles| puzzles.iter().enumerate()) {
        let advice = puzzle.contest.advice().unwrap();
        assert!((0.05..0.2).contains(&advice.error(advice.runner_up())));
        let [kind, answer] = label(puzzle);
        *counts.entry((place, kind)).or_default().entry(answer).or_default() += 1;
    }
    let hindsight = per_day(counts.values().filter_map(|answers| answers.values().max()).sum());
    let share = |answer: &str, kind: &str| {
        let labels = days.iter().flatten().map(label).filter(|label| label[0] == kind);
        to_f64(labels.clone().filter(|label| label[1] == answer).count()) / to_f64(labels.count())
    };
    let shares = [share("double", "move"), share("keep", "face")];
    println!(
        "from {first}: fixed answers {hindsight:.2}, farthest {farthest:.2}, nearest {nearest:.2}, \
        thoughtful {thoughtful:.2}, double and keep {shares:.2?}"
    );
    assert!([hindsight, farthest, nearest].iter().all(|&right| right <= 3.0 + slack));
    assert!(thoughtful <= 3.5);
    assert!(shares.iter().all(|share| (share - 0.5).abs() < 0.1 + slack / 2.0));
}

#[test]
fn no_blind_way_of_answering_does_well() {
    check_days(SECOND_EDITION_FROM, 24, 0.3);
}

/// Run it with `cargo test --release no_blind_way -- --ignored --nocapture`. Even in its best period,
/// none of the four rules averages more than 2.95 right answers out of five.
#[test]
#[ignore = "a benchmark over 1,000 days"]
fn no_blind_way_of_answering_does_well_in_full() {
    for first in SECOND_EDITION_FROM.series(100.days()).take(10) {
        check_days(first, 100, 0.0);
    }
}
