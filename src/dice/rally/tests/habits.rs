//! The odds against each rival's own habit.

use super::*;
use crate::dice::{Analysis, MISTAKE, QuestionKind};
use crate::util::rng::Generator;

/// One random route and pair of cars for each rival, and one for two people.
fn random_races(seed: u64) -> Vec<(Arc<Solution>, Solver)> {
    let mut rng = Generator::new(seed);
    let race = |habit| {
        let detour = Detour::all().get(rng.index(10)).copied();
        let track = route_track(detour, rng.seed());
        let mut car = || {
            let parts: Vec<_> = Part::all().into_iter().filter(|_| rng.below(3) == 0).collect();
            CarRules::new(rng.pick(&CarModel::all()), &parts, detour)
        };
        let solution = Arc::new(Solution::new(Rules { track, cars: [car(), car()] }).unwrap());
        (solution.clone(), Solver::of_rally(solution, habit))
    };
    Rival::all().into_iter().map(Some).chain([None]).map(race).collect()
}

fn played(mut race: Contest, mut choose: impl FnMut(&Contest) -> Answer) -> Contest {
    while race.game.outcome().is_none() {
        race.answer(choose(&race), Help::None);
    }
    race
}

#[test]
fn the_best_reply_to_each_habit_has_the_known_chances() {
    let solution = solved(example());
    let standings = [([0, 0], [1, 1]), ([19, 25], [2, 1]), ([25, 19], [0, 3])];
    for (rival, expected) in [
        (Rival::Steady, ["0.8131 0.8189", "0.6997 0.8008", "0.6120 0.6585"]),
        (Rival::Gambler, ["0.7600 0.7659", "0.4683 0.6789", "0.4322 0.4896"]),
        (Rival::Chaser, ["0.7275 0.7459", "0.5641 0.6888", "0.4742 0.5193"]),
        (Rival::Navigator, ["0.5733 0.5888", "0.3524 0.6152", "0.4305 0.4875"]),
        (Rival::Champion, ["0.4970 0.5161", "0.3347 0.5694", "0.4185 0.4705"]),
    ] {
        let solver = Solver::of_rally(solution.clone(), Some(rival));
        let chances = standings.map(|(positions, shifts)| {
            let position = Position { standing: Standing { positions, shifts }, ..START };
            let advice = solver.advice(position).unwrap();
            let chance = |choice| format!("{:.4}", advice.chances(Answer::Move(choice)).win());
            Move::ALL.map(chance).join(" ")
        });
        assert_eq!(chances, expected, "{rival:?}");
    }
}

#[test]
fn the_best_reply_gives_away_nothing_and_wins_as_often_as_the_odds_say() {
    const RACES: u32 = 2000;
    for (solution, solver) in random_races(1) {
        let mut wins = 0.0;
        for seed in 0..RACES {
            let race = Contest::new(game(&solution, seed.into()), solver.clone());
            let race = played(race, |race| race.advice().unwrap().best());
            assert!(race.analysis.errors.iter().all(|&error| error < 1e-9));
            wins += race.chance();
        }
        let chance = solver.first_cars_chance(solution.rules.start());
        let share = wins / f64::from(RACES);
        let standard_error = (chance * (1.0 - chance) / f64::from(RACES)).sqrt();
        let habit = solver.habit();
        assert!((share - chance).abs() < 3.5 * standard_error, "{habit:?}: {share}, {chance}");
    }
}

#[test]
fn the_result_is_the_start_plus_luck_less_the_errors_and_every_part_is_seen_to_act() {
    let mut rng = Generator::new(0);
    let mut unseen = Part::all();
    for (solution, solver) in (2..5).flat_map(random_races) {
        for seed in 0..100 {
            let race = Contest::new(game(&solution, seed), solver.clone());
            let race = played(race, |race| rng.pick(&race.game.answers()));
            let Analysis { start, luck, errors: [own, other], .. } = race.analysis;
            assert!((start + luck - own + other - race.chance()).abs() < 1e-7, "seed {seed}");
            assert!(solver.habit().is_none() || other == 0.0);
            let events = race.game.events();
            unseen.retain(|&part| events.iter().all(|event| event.step.part() != Some(part)));
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn an_answer_that_is_right_only_because_of_the_habit_gets_credit() {
    let solution = solved(example());
    let solver = Solver::of_rally(solution.clone(), Some(Rival::Steady));
    let mut credits = 0;
    for seed in 0..100 {
        let race = Contest::new(game(&solution, seed), solver.clone());
        let race = played(race, |race| race.advice().unwrap().best());
        for decision in race.decisions.iter().filter(|decision| decision.is_outwitting) {
            let position = race.before(decision).game.position().unwrap();
            assert!(solution.advice(position).error(decision.answer) >= MISTAKE);
            credits += 1;
        }
        let regina = played(contest(&solution, Some(Rival::Champion), seed), |race| {
            race.advice().unwrap().best()
        });
        assert!(regina.decisions.iter().all(|decision| !decision.is_outwitting));
    }
    assert!(credits > 30, "{credits}");
}

/// Never change the hashes: a seed keeps its race.
#[test]
fn each_rival_keeps_every_answer() {
    let solution = Solution::new(with_parts(example(), ["nitro hook", "gearbox springs"])).unwrap();
    let rolls =
        Move::ALL.into_iter().flat_map(|choice| (1..=6).map(move |face| Roll { choice, face }));
    let questions: Vec<_> = rolls.map(QuestionKind::Face).chain([QuestionKind::Move]).collect();
    let hash = |rival| {
        let habit = Habit { rival, seat: Seat::Two, solution: &solution };
        let mut hasher = crc32fast::Hasher::new();
        for positions in (0..36).flat_map(|own| (0..36).map(move |other| [own, other])) {
            for shifts in [[0, 1], [1, 1], [3, 2], [2, 3]] {
                for &question in &questions {
                    let answer = habit.answer(Standing { positions, shifts }, question);
                    hasher.update(&answer.number().to_le_bytes());
                }
            }
        }
        hasher.finalize()
    };
    assert_eq!(
        Rival::all().into_iter().map(hash).collect::<Vec<_>>(),
        [8_428_139, 2_354_315_024, 3_647_789_820, 3_417_324_548, 1_434_088_354]
    );
}
