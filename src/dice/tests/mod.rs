mod season;
mod season_balance;
mod tracks;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::solver::{Odds, Solver};
use super::*;
use crate::rival::Rival;
use crate::util::num::mean;

fn any_die() -> impl Strategy<Value = Die> {
    let fixed = prop_oneof![1..=12_i64, 1..=1000_i64].prop_map(|roll| Die::fixed(roll).unwrap());
    prop_oneof![Just(Die::RANDOM), fixed]
}

/// Enough moves for the longest race, in which the computer rolls twenty ones.
fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 20)
}

fn played(die: Die, seed: u64, moves: &[Move]) -> RaceGame {
    let mut race = RaceGame::new(die, seed);
    for &choice in moves {
        race.play(choice);
    }
    race
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cars_move_as_their_rolls_say(die in any_die(), seed: u64, moves in any_moves()) {
        let race = played(die, seed, &moves);
        let mut expected = [0, 0];
        for (round, choice) in race.rounds().iter().zip(moves) {
            prop_assert!(expected.iter().all(|&spot| spot < 20), "a round after the finish");
            let rolls = round.turns().map(Turn::roll);
            for roll in rolls {
                prop_assert!(die.fixed_roll().map_or((1..=6).contains(&roll), |n| n == roll));
            }
            expected[0] += if choice == Move::Regular { rolls[0] } else { rolls[0] % 2 * rolls[0] * 2 };
            expected[1] += rolls[1];
            prop_assert_eq!(round.turns().map(Turn::end), expected);
        }
        prop_assert_eq!(race.positions(), expected);
    }

    #[test]
    fn every_race_ends_and_stays_ended(die in any_die(), seed: u64, moves in any_moves()) {
        let mut race = played(die, seed, &moves);
        let [you, computer] = race.positions();
        match race.outcome() {
            Some(Outcome::Win) => prop_assert!(you >= 20 && computer < 20),
            Some(Outcome::Tie) => prop_assert!(you >= 20 && computer >= 20),
            Some(Outcome::Loss) => prop_assert!(you < 20 && computer >= 20),
            None => prop_assert!(false, "the race is still on"),
        }
        prop_assert_eq!(race.play(Move::Regular), None);
        prop_assert_eq!(race.positions(), [you, computer]);
    }

    #[test]
    fn the_rolls_depend_on_the_seed_alone(seed: u64, one in any_moves(), other in any_moves()) {
        let one = played(Die::RANDOM, seed, &one);
        let other = played(Die::RANDOM, seed, &other);
        for (a, b) in one.rounds().iter().zip(other.rounds()) {
            prop_assert_eq!(a.turns().map(Turn::roll), b.turns().map(Turn::roll));
        }
    }
}

/// `rand` has changed its range sampling before. A seed must keep its race.
#[test]
fn a_seed_keeps_its_rolls() {
    let race = played(Die::RANDOM, 42, &[Move::Regular; 4]);
    let rolls: Vec<_> =
        race.rounds().iter().flat_map(|round| round.turns().map(Turn::roll)).collect();
    assert_eq!(rolls, [5, 2, 6, 5, 5, 4, 1, 4]);
}

#[test]
fn both_dice_are_fair_and_independent_for_either_move() {
    const RACES: u32 = 36_000;
    for choice in Move::ALL {
        let mut pairs = [[0_u32; 6]; 6];
        for seed in 0..RACES {
            // The second round, so that more than a seed's first draw is tested.
            let race = played(Die::RANDOM, seed.into(), &[choice; 2]);
            let [you, computer] = race.rounds()[1].turns().map(|turn| turn.roll() as usize - 1);
            pairs[you][computer] += 1;
        }
        let yours = pairs.map(|row| row.iter().sum());
        let computers = [0, 1, 2, 3, 4, 5].map(|face| pairs.iter().map(|row| row[face]).sum());
        // A fair die exceeds each limit once in a thousand tries.
        assert!(chi_squared(&yours) < 20.5, "{choice:?}: {yours:?}");
        assert!(chi_squared(&computers) < 20.5, "{choice:?}: {computers:?}");
        assert!(chi_squared(pairs.as_flattened()) < 66.6, "{choice:?}: {pairs:?}");
    }
}

fn chi_squared(counts: &[u32]) -> f64 {
    let cells = f64::from(u32::try_from(counts.len()).unwrap());
    let expected = f64::from(counts.iter().sum::<u32>()) / cells;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn a_fixed_die_is_from_1_to_1000() {
    assert_eq!(Die::fixed(1000).map(Die::fixed_roll), Ok(Some(1000)));
    assert_eq!(Die::fixed(1001), Err(DieError::TooLarge));
    assert_eq!(Die::fixed(i64::MAX), Err(DieError::TooLarge));
    assert_eq!(Die::fixed(0), Err(DieError::TooSmall));
    assert_eq!(Die::fixed(-1), Err(DieError::TooSmall));
}

#[test]
fn a_car_draws_one_underscore_per_spot() {
    let mut car = RaceCar::new(1);
    car.set_position(1);
    car.move_forward(2);
    assert_eq!(car.to_string(), "__/1\\__\n___-O---O-");
}

fn classic_odds(die: Die) -> Odds {
    let track = Track::default();
    Odds::solve(&track, die, &Opponent::new(Rival::Steady, &track))
}

fn best_move(odds: &Odds, positions: [u32; 2]) -> Move {
    match odds.advice(positions).best() {
        Answer::Move(choice) => choice,
        Answer::Face(_) => panic!("a classic race has no shifts"),
    }
}

fn opening_chances(odds: &Odds, choice: Move) -> [String; 3] {
    odds.advice([0, 0]).chances(Answer::Move(choice)).shares().map(|share| format!("{share:.6}"))
}

#[test]
fn the_solver_matches_the_exact_fractions() {
    let always = |choice| {
        opening_chances(
            &Odds::of_always(
                choice,
                &Track::default(),
                Die::RANDOM,
                &Opponent::new(Rival::Steady, &Track::default()),
            ),
            choice,
        )
    };
    assert_eq!(always(Move::Regular), ["0.381139", "0.237722", "0.381139"]);
    assert_eq!(always(Move::Double), ["0.331853", "0.118679", "0.549468"]);
    let odds = classic_odds(Die::RANDOM);
    assert_eq!(
        opening_chances(&odds, best_move(&odds, [0, 0])),
        ["0.436803", "0.179451", "0.383746"]
    );
}

#[test]
fn the_solver_matches_races_played_by_its_advice() {
    const RACES: u32 = 100_000;
    for die in [Die::RANDOM, Die::fixed(5).unwrap(), Die::fixed(6).unwrap()] {
        let odds = classic_odds(die);
        let mut counts = [0_u32; 3];
        for seed in 0..RACES {
            let mut race = RaceGame::new(die, seed.into());
            while race.outcome().is_none() {
                race.play(best_move(&odds, race.positions()));
            }
            counts[race.outcome().unwrap() as usize] += 1;
        }
        let opening = odds.advice([0, 0]);
        for (count, share) in counts.into_iter().zip(opening.chances(opening.best()).shares()) {
            // Three standard errors.
            assert!(
                (f64::from(count) / f64::from(RACES) - share).abs() < 0.005,
                "{die:?}: {counts:?}"
            );
        }
    }
}

#[test]
fn with_no_win_to_be_had_the_tie_decides_and_then_the_regular_move() {
    let odds = classic_odds(Die::RANDOM);
    // The computer is sure to finish. From 10, only a doubled 5 keeps up; from 0, nothing does.
    assert_eq!(best_move(&odds, [10, 19]), Move::Double);
    assert_eq!(best_move(&odds, [0, 19]), Move::Regular);
    assert!(odds.advice([0, 19]).is_best(Answer::Move(Move::Double)));
}

fn classic_game(rolls: Rolls) -> Game {
    let rules = classic::Rules { track: Track::default(), die: Die::RANDOM };
    Game::new(Rules::Classic(rules), classic::START, rolls)
}

#[test]
fn two_people_in_a_classic_race_are_graded_alike() {
    let rules = classic_game(Rolls::shared(0)).rules().clone();
    let solver = Solver::new(&rules, None).unwrap();
    let chances = |positions, seat| {
        let standing = Standing { positions, shifts: [0, 0] };
        let advice = solver.advice(Position { standing, question: Question::of_move(seat) });
        Move::ALL.map(|choice| {
            let of_rolls = rules
                .rolls(seat, choice)
                .map(|roll| standing.after(&rules.events(standing, seat, roll.kept())))
                .map(|after| solver.chance_after_turn(&rules, [standing, after], seat));
            let chance = advice.as_ref().unwrap().chances(Answer::Move(choice)).win();
            assert!((mean(of_rolls) - chance).abs() < 1e-9, "{positions:?}, {seat:?}");
            chance.to_bits()
        })
    };
    for own in 0..20 {
        for other in 0..20 {
            assert_eq!(chances([own, other], Seat::One), chances([other, own], Seat::Two));
        }
    }
}

#[test]
fn luck_and_errors_add_up_to_the_result_of_a_classic_race_for_two() {
    let solver = Solver::new(classic_game(Rolls::shared(0)).rules(), None).unwrap();
    for seed in 0..50 {
        let contest = Contest::new(classic_game(Rolls::shared(seed)), solver.clone());
        let contest = contest.after(&[1, 2, 2, 1, 1, 1].repeat(20));
        let Analysis { start, luck, errors, .. } = contest.analysis;
        let result = f64::from(contest.game.outcome().unwrap() == Outcome::Win);
        assert!(errors[Seat::Two] > 0.0);
        assert!((start + luck - errors[Seat::One] + errors[Seat::Two] - result).abs() < 1e-9);
    }
}

#[test]
fn the_program_and_the_library_play_the_same_race() {
    for seed in 0..50 {
        let mut game = classic_game(Rolls::shared(seed));
        let mut race = RaceGame::new(Die::RANDOM, seed);
        while race.play(Move::Double).is_some() {
            game.play(Answer::Move(Move::Double));
            game.play(Answer::Move(Move::Regular));
            assert_eq!(game.standing().positions, race.positions());
        }
        assert_eq!(game.outcome(), race.outcome());
    }
}

#[test]
fn throws_that_are_given_come_before_those_of_the_seed() {
    let mut rolls = Rolls::shared(42);
    rolls.give(Seat::One, 0);
    rolls.give(Seat::Two, 2);
    let mut game = classic_game(rolls);
    for _ in 0..4 {
        game.play(Answer::Move(Move::Regular));
    }
    assert_eq!(game.standing().positions, [1 + 5, 3 + 2]);
}
