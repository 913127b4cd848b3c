mod cars;
mod habits;

use std::sync::Arc;

use super::*;
use crate::dice::solver::Solver;
use crate::dice::{
    self, Answer, Contest, Game, Help, Move, Outcome, RaceEvent, Rating, Roll, Rolls, Step, Track,
};
use crate::rival::Rival;
use crate::util::named::Named;

fn solved(track: Track) -> Arc<Solution> {
    Solution::new(Rules::plain(track)).unwrap().into()
}

fn game(solution: &Solution, seed: u64) -> Game {
    Game::new(
        dice::Rules::Rally(solution.rules.clone()),
        solution.rules.start(),
        Rolls::per_car(seed),
    )
}

fn contest(solution: &Arc<Solution>, rival: Option<Rival>, seed: u64) -> Contest {
    Contest::new(game(solution, seed), Solver::of_rally(solution.clone(), rival))
}

fn example() -> Track {
    Track::new(36, &[[5, 11], [9, 4], [12, 17], [22, 16], [27, 32], [30, 24], [33, 28]]).unwrap()
}

/// The share of seeded races that car 1 wins, when it drives as one rival and car 2 as another.
fn wins(solution: &Arc<Solution>, [first, second]: [Rival; 2], races: u32) -> f64 {
    let is_won = |&seed: &u32| {
        let mut game = game(solution, seed.into());
        while let Some(position) = game.position() {
            let Question { seat, kind } = position.question;
            let habit = Habit { rival: [first, second][seat], seat, solution };
            game.play(habit.answer(position.standing, kind));
        }
        game.outcome() == Some(Outcome::Win)
    };
    (0..races).filter(is_won).map(|_| 1.0).sum::<f64>() / f64::from(races)
}

#[test]
fn the_solver_gives_the_known_chances() {
    let solution = solved(example());
    for (positions, shifts, expected) in [
        ([0, 0], [1, 1], ["0.497020", "0.516124"]),
        ([19, 25], [2, 1], ["0.334683", "0.569445"]),
        ([25, 19], [0, 3], ["0.418469", "0.470496"]),
        ([32, 34], [0, 0], ["0.629630", "0.501984"]),
    ] {
        let advice =
            solution.advice(Position { standing: Standing { positions, shifts }, ..START });
        let chance = |choice| format!("{:.6}", advice.chances(Answer::Move(choice)).win());
        assert_eq!(Move::ALL.map(chance), expected);
    }
    // Three standard errors.
    assert!((wins(&solution, [Rival::Champion; 2], 10_000) - 0.516_124).abs() < 0.015);
}

#[test]
fn a_shunt_takes_a_jump_and_a_slipstream_is_one_to_three_spots_behind() {
    let rules = Rules::plain(example());
    let one_spot = Roll { choice: Move::Regular, face: 1 }.kept();
    let after = |[own, other]: [u32; 2], shifts| {
        let before = Standing { positions: [own - 1, other], shifts: [shifts, 0] };
        let Standing { positions, shifts } =
            before.after(&rules.events(before, Seat::One, one_spot));
        (positions[1], shifts[0])
    };
    assert_eq!([[25, 25], [15, 15], [4, 4]].map(|at| after(at, 0)), [(19, 0), (4, 0), (0, 0)]);
    assert_eq!([16, 17, 19, 21].map(|own| after([own, 20], 1).1), [1, 2, 2, 1]);
    assert_eq!(after([19, 20], 3).1, 3);
}

/// Never change these: a seed and a date keep their track and their rolls.
#[test]
fn a_seed_keeps_its_track_and_its_rolls_whatever_is_chosen() {
    let mut lines = Vec::new();
    for seed in [0, 1, 20_261_226, 20_270_131, u64::MAX] {
        let solution = solved(generate_track(seed));
        let [regular, double] = Move::ALL.map(|choice| {
            let mut race = contest(&solution, Some(Rival::Champion), seed);
            while let Some(question) = race.game.question() {
                let kept = question.roll().map(|roll| Answer::Face(roll.face));
                race.answer(kept.unwrap_or(Answer::Move(choice)), Help::None);
            }
            let roll = |event: &RaceEvent| {
                if let Step::Roll(roll) = event.step { Some(roll.face) } else { None }
            };
            let rolls: Vec<_> = race.game.events().iter().filter_map(roll).take(8).collect();
            (rolls, race.game.standing().positions)
        });
        assert_eq!(regular.0, double.0);
        lines.push(format!(
            "{seed} {:?} {regular:?} {:?}",
            solution.rules.track.jumps().collect::<Vec<_>>(),
            double.1
        ));
    }
    assert_eq!(
        lines,
        include_str!("../../../../tests/fixtures/rally-seeds.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn a_track_that_takes_millions_of_turns_is_refused() {
    let oil: Vec<_> = (1..60).filter(|spot| spot % 6 != 0).map(|spot| [spot, 0]).collect();
    assert!(Solution::new(Rules::plain(Track::new(60, &oil).unwrap())).is_err());
}

fn check_tracks(seeds: u32, races: u32, min_cost: f64) {
    let mut starts = Vec::new();
    let mut cost = 0.0;
    let mut beaten = [0.0; 5];
    for seed in 0..seeds {
        let solution = solved(generate_track(seed.into()));
        let start = contest(&solution, None, 0).chance();
        starts.push(start);
        cost += (start - wins(&solution, [Rival::Navigator, Rival::Champion], races))
            / f64::from(seeds);
        for (share, rival) in beaten.iter_mut().zip(Rival::all()) {
            *share += wins(&solution, [Rival::Champion, rival], races) / f64::from(seeds);
        }
    }
    starts.sort_by(f64::total_cmp);
    let lowest = starts[0];
    let highest = starts[starts.len() - 1];
    println!(
        "car 1 wins {lowest:.3} to {highest:.3}; ignoring the rival costs {cost:.3}; best play beats the rivals {beaten:.3?}"
    );
    assert!(lowest >= 0.46 && highest <= 0.55 && cost >= min_cost);
    assert!(
        beaten.is_sorted_by(|weaker, stronger| weaker > stronger)
            && (0.75..0.85).contains(&beaten[0])
    );
}

#[test]
fn tracks_are_fair_the_rival_matters_and_each_rival_is_stronger() {
    check_tracks(4, 1500, 0.05);
}

/// Run it with `cargo test --release tracks_are_fair_in_full -- --ignored --nocapture`. With best play
/// by both cars, car 1's exact chance is 48.4% to 54.5% on these tracks.
#[test]
#[ignore = "the full measure behind docs/rally.md"]
fn tracks_are_fair_in_full() {
    check_tracks(200, 4000, 0.07);
}

#[test]
fn pressing_only_enter_gets_one_of_the_two_lowest_ratings_in_four_races_of_five() {
    let solutions = [0, 1, 2, 3].map(|seed| solved(generate_track(seed)));
    for rival in Rival::all() {
        let solvers = solutions.clone().map(|solution| Solver::of_rally(solution, Some(rival)));
        let is_rated_low = |&seed: &u8| {
            let track = usize::from(seed % 4);
            let mut race =
                Contest::new(game(&solutions[track], seed.into()), solvers[track].clone());
            while let Some(&usual) = race.game.answers().first() {
                race.answer(usual, Help::None);
            }
            Rating::of(race.analysis.errors[Seat::One]) <= Rating::Shaky
        };
        let low = (0..250).filter(is_rated_low).count();
        println!("{rival:?}: {low} of 250");
        assert!(low >= 200, "{rival:?}: {low} of 250");
    }
}

#[test]
fn a_race_can_start_from_any_position_with_either_car_on_turn() {
    let solution = solved(example());
    let standing = Standing { positions: [25, 19], shifts: [1, 2] };
    let start = Position { standing, question: Question::of_move(Seat::Two) };
    let game = Game::new(dice::Rules::Rally(solution.rules.clone()), start, Rolls::per_car(0));
    let contest = Contest::new(game, Solver::of_rally(solution, Some(Rival::Champion)));
    assert_eq!(format!("{:.6}", 1.0 - contest.analysis.start), "0.569445");
    assert_eq!((contest.game.events()[0].seat, contest.game.round()), (Seat::Two, 1));
}

fn with_parts(track: Track, parts: [&str; 2]) -> Rules {
    let car = |ids: &str| {
        CarRules::with(&Part::from_ids(&ids.split_whitespace().collect::<Vec<_>>()).unwrap())
    };
    Rules { track, cars: parts.map(car) }
}

#[test]
fn the_solver_gives_the_known_chances_of_cars_with_parts() {
    for (parts, positions, shifts, expected) in [
        (["springs", ""], [0, 0], [1, 1], ["0.701614", "0.688115"]),
        (["gearbox nitro loaded", "tyres scoop"], [19, 25], [2, 1], ["0.918663", "0.942916"]),
        (["bullbar hook slingshot", "bumper springs"], [14, 20], [1, 2], ["0.558557", "0.644039"]),
        (
            ["overdrive flywheel tyres scoop", "bullbar hook gearbox"],
            [22, 18],
            [0, 1],
            ["0.581432", "0.424247"],
        ),
    ] {
        let solution = Solution::new(with_parts(example(), parts)).unwrap();
        let advice =
            solution.advice(Position { standing: Standing { positions, shifts }, ..START });
        let chance = |choice| format!("{:.6}", advice.chances(Answer::Move(choice)).win());
        assert_eq!(Move::ALL.map(chance), expected, "{parts:?}");
    }
}

#[test]
fn an_unknown_or_repeated_part_is_refused_with_the_list_of_ids() {
    for (ids, cause) in
        [(["Nitro", "wings"], "no part \"wings\""), (["nitro", " NITRO"], "nitro only once")]
    {
        let message = Part::from_ids(&ids).unwrap_err().to_string();
        assert!(message.contains(cause) && message.ends_with("hook, bumper"), "{message}");
    }
}
