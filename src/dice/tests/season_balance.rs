//! How often four kinds of player win each league.
//!
//! ```sh
//! cargo test --release --lib seasons_are_balanced -- --ignored --nocapture
//! ```

use std::collections::BTreeMap;

use crate::dice::rally::{self, Part};
use crate::dice::rule_of_thumb::RuleOfThumb;
use crate::dice::season::{League, Season, SeasonState};
use crate::dice::solver::Solver;
use crate::dice::{Answer, Game, Outcome, Position, Rolls, Rules};
use crate::util::named::Named;
use crate::util::num::mean;
use crate::util::rng::Generator;

const SEASONS: u64 = 200;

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
    fn answer(self, Solved { rules, solver }: &Solved, position: Position) -> Answer {
        match self {
            Self::Best => solver.advice(position).unwrap().best(),
            Self::Thoughtful => RuleOfThumb::LargestLead.answer(rules, position),
            Self::Greedy => RuleOfThumb::Farthest.answer(rules, position),
            Self::EnterOnly => rules.answers(position)[0],
        }
    }

    fn race(self, solved: &Solved, seed: u64) -> Outcome {
        let mut game = Game::new(solved.rules.clone(), rally::START, Rolls::per_car(seed));
        while let Some(position) = game.position() {
            let computers = solved.solver.computers_answer(position);
            game.play(computers.unwrap_or_else(|| self.answer(solved, position)));
        }
        game.outcome().unwrap()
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

#[derive(Clone)]
struct Solved {
    rules: Rules,
    solver: Solver,
}

impl Solved {
    fn chance(&self) -> f64 {
        self.solver.first_cars_chance(rally::START)
    }
}

/// The players share their solved races, which take nearly all the time.
#[derive(Default)]
struct Solutions(BTreeMap<(u64, Vec<String>), Solved>);

impl Solutions {
    fn of(&mut self, season: &Season) -> Solved {
        let solve = || {
            let rules = Rules::Rally(rally::Rules { track: season.track(), cars: season.cars() });
            Solved { solver: Solver::new(&rules, Some(season.habit())).unwrap(), rules }
        };
        let key = (season.race_seed(), Part::ids(season.parts()));
        self.0.entry(key).or_insert_with(solve).clone()
    }

    fn best_pick(&mut self, season: &Season, offer: [Part; 3]) -> Part {
        let chances = offer.map(|part| {
            let mut picked = season.clone();
            picked.pick(part);
            (part, self.of(&picked).chance())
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
                let solved = solutions.of(&season);
                if player == Player::Best {
                    survey.race_chances[season.rival() as usize].push(solved.chance());
                }
                season.add_result(player.race(&solved, season.race_seed()));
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
