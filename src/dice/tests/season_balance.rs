//! How often four kinds of player win each league.
//!
//! ```sh
//! cargo test --release --lib seasons_are_balanced -- --ignored --nocapture
//! ```

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::dice::puzzle::reach;
use crate::dice::rally::{self, Part, Solution, rivals_answer};
use crate::dice::season::{League, Season, SeasonState};
use crate::dice::{Answer, Game, Outcome, Play, Position, Roll, Rolls, Rules, Seat};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::num::{mean, to_f64};
use crate::util::rng::Generator;

const SEASONS: u64 = 200;
/// How often each race is also played with other rolls, to tell how hard its rival is.
const REPEATS: u64 = 40;
/// What the thoughtful player takes a shift to be worth, in spots.
const SHIFT_SPOTS: f64 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Player {
    /// Picks the part that is worth most, and follows the coach. The others pick at random.
    Best,
    /// Makes the lead as large as possible.
    Thoughtful,
    /// Goes as far as possible.
    Greedy,
    EnterOnly,
}

const PLAYERS: [Player; 4] = [Player::Best, Player::Thoughtful, Player::Greedy, Player::EnterOnly];

impl Player {
    fn answer(self, solution: &Solution, rules: &Rules, position: Position) -> Answer {
        let value = |answer| match self {
            Self::Best => solution.advice(position).chances(answer).win(),
            Self::Thoughtful => lead(rules, position, answer),
            Self::Greedy => reach(rules, position, answer),
            Self::EnterOnly => 0.0,
        };
        let answers = rules.answers(position).into_iter();
        answers.reduce(|best, next| if value(next) > value(best) { next } else { best }).unwrap()
    }

    fn race(self, solution: &Solution, rival: Rival, seed: u64) -> Outcome {
        let mut game =
            Game::new(Rules::Rally(solution.rules.clone()), rally::START, Rolls::per_car(seed));
        while let Some(position) = game.position() {
            game.play(match position.question.seat {
                Seat::One => self.answer(solution, game.rules(), position),
                Seat::Two => rivals_answer(rival, solution, position),
            });
        }
        game.outcome().unwrap()
    }
}

fn lead(rules: &Rules, position: Position, answer: Answer) -> f64 {
    let before = position.standing;
    let after_play = |play: Play| {
        let after = before.after(&rules.events(before, Seat::One, play));
        let worth = |seat: Seat| {
            f64::from(after.positions[seat]) + SHIFT_SPOTS * to_f64(after.shifts[seat])
        };
        if after.positions[Seat::One] >= rules.track().length() {
            60.0
        } else {
            worth(Seat::One) - worth(Seat::Two)
        }
    };
    let after_roll = |roll: Roll| {
        rules.plays(before, Seat::One, roll).into_iter().map(after_play).fold(f64::MIN, f64::max)
    };
    match answer {
        Answer::Move(choice) => mean(rules.rolls(Seat::One, choice).map(after_roll)),
        Answer::Face(face) => after_play(position.question.roll().unwrap().played_as(face)),
    }
}

/// What the best player has met in one league.
#[derive(Default)]
struct Survey {
    /// For each rival, the chance to win each race.
    race_chances: [Vec<f64>; 5],
    /// For each part, 1 or 0 for each offer that held it: whether it was the best pick.
    best_picks: BTreeMap<&'static str, Vec<f64>>,
}

/// The players share their solved races, which take nearly all the time.
#[derive(Default)]
struct Solutions(Vec<Arc<Solution>>);

impl Solutions {
    fn of(&mut self, season: &Season) -> Arc<Solution> {
        let rules = rally::Rules { track: season.track(), cars: season.cars() };
        let known = self.0.iter().find(|solution| solution.rules == rules).cloned();
        known.unwrap_or_else(|| {
            self.0.push(Solution::new(rules).into());
            self.0[self.0.len() - 1].clone()
        })
    }

    fn best_pick(&mut self, season: &Season, offer: [Part; 3]) -> Part {
        let chances = offer.map(|part| {
            let mut picked = season.clone();
            picked.pick(part);
            (part, self.of(&picked).advice(rally::START).win())
        });
        chances.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0
    }
}

fn wins_season(
    player: Player,
    mut season: Season,
    solutions: &mut Solutions,
    survey: &mut Survey,
) -> bool {
    let mut rng = Generator::new(season.seed);
    loop {
        match season.state() {
            SeasonState::Won => return true,
            SeasonState::Lost => return false,
            SeasonState::Picking(offer) if player == Player::Best => {
                let best = solutions.best_pick(&season, offer);
                for part in offer {
                    survey.best_picks.entry(part.id()).or_default().push((part == best).into());
                }
                season.pick(best);
            }
            SeasonState::Picking(offer) => season.pick(rng.pick(&offer)),
            SeasonState::Racing => {
                let solution = solutions.of(&season);
                let race = |seed| player.race(&solution, season.league.habit(season.rival()), seed);
                if player == Player::Best {
                    let wins = (0..REPEATS).map(|repeat| {
                        f64::from(race(season.race_seed() + 1 + repeat) == Outcome::Win)
                    });
                    survey.race_chances[season.rival() as usize].push(mean(wins));
                }
                season.add_result(race(season.race_seed()));
            }
        }
    }
}

/// The share of seasons that each of [`PLAYERS`] wins.
fn measure(league: League, survey: &mut Survey) -> [f64; 4] {
    let mut wins = [0_u32; 4];
    for seed in 0..SEASONS {
        let mut solutions = Solutions::default();
        for (count, player) in wins.iter_mut().zip(PLAYERS) {
            *count +=
                u32::from(wins_season(player, Season::new(seed, league), &mut solutions, survey));
        }
    }
    wins.map(|count| f64::from(count) / f64::from(u32::try_from(SEASONS).unwrap()))
}

#[test]
#[ignore = "the measure behind docs/season.md, which takes about a quarter of an hour"]
fn seasons_are_balanced() {
    let mut survey = Survey::default();
    let mut shares = Vec::new();
    let mut is_regina_hardest = true;
    for league in League::all() {
        let won = measure(league, &mut survey);
        let races = std::mem::take(&mut survey.race_chances).map(mean);
        println!(
            "{}: {PLAYERS:?} win {won:.3?}; the best player wins each rival's race {races:.2?}",
            league.name()
        );
        is_regina_hardest &= races[..4].iter().all(|&chance| chance > races[4]);
        shares.push(won);
    }
    let picks: Vec<_> =
        survey.best_picks.into_iter().map(|(id, picks)| (id, mean(picks))).collect();
    println!("the best pick in this share of its offers: {picks:.2?}");

    let of = |player: Player| -> Vec<_> { shares.iter().map(|won| won[player as usize]).collect() };
    assert!((0.5..=0.7).contains(&of(Player::Thoughtful)[0]));
    assert!((0.25..=0.4).contains(&of(Player::Best)[3]));
    assert!(of(Player::EnterOnly).iter().all(|&share| share < 0.03));
    assert!(of(Player::Best).is_sorted_by(|easier, harder| easier > harder));
    assert!(is_regina_hardest);
    assert!(picks.iter().all(|&(_, share)| share >= 0.05));
}
