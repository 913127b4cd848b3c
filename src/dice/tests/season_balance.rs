//! How often three kinds of player win a season, in each league and in each car.
//!
//! ```sh
//! cargo test --release --lib are_balanced -- --ignored --nocapture
//! ```
//!
//! Each [`Player`] wins these shares of 100 seasons, or of 400 for Enter:
//!
//! | car | Club, only Enter | Club, thoughtful | Legend, thoughtful | Legend, best |
//! |---|---|---|---|---|
//! | saloon | 1.8% | 61% | 6% | 49% |
//! | buggy | 4.3% | 76% | 15% | 64% |
//! | dragster | 2.5% | 72% | 16% | 57% |
//! | truck | 2.5% | 60% | 4% | 48% |
//! | hot rod | 1.3% | 34% | 1% | 28% |
//! | kart | 0% | 31% | 1% | 41% |
//!
//! In the saloon, the best player wins 92% at Club, 80% in National, 64% in World and 25% in Masters.
//! When that player drives the five other cars in Legend, a detour beats the main road in 39% to 58%
//! of its offers, depending on the detour.

use std::collections::BTreeMap;

use crate::dice::rally::{CarModel, Part};
use crate::dice::rule_of_thumb::RuleOfThumb;
use crate::dice::season::{League, RouteChoice, Season, SeasonState};
use crate::dice::{Answer, Contest, Help};
use crate::setup::DiceSetup;
use crate::util::named::Named;
use crate::util::num::mean;
use crate::util::rng::Generator;

/// Two perfect drivers with bull bars can shunt each other for ever. That season counts as lost.
const STALEMATE_ROUNDS: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Player {
    /// Picks the part and the route with the best chance, and follows the coach.
    Best,
    /// Picks at random, and makes the lead as large as possible.
    Thoughtful,
    /// Picks the first part and the main road.
    EnterOnly,
}

impl Player {
    /// A share near its limit of 5% needs more seasons than the others.
    fn seasons(self) -> u64 {
        if self == Self::EnterOnly { 400 } else { 100 }
    }

    fn answer(self, contest: &Contest) -> Option<Answer> {
        let position = contest.game.position()?;
        Some(match self {
            Self::Best => contest.advice()?.best(),
            Self::Thoughtful => RuleOfThumb::LargestLead.answer(contest.game.rules(), position),
            Self::EnterOnly => contest.game.obvious_answer()?,
        })
    }
}

/// What the best player has picked.
#[derive(Default)]
struct Survey {
    /// For each car, how often each part was the best pick.
    parts: BTreeMap<&'static str, BTreeMap<&'static str, u32>>,
    /// For each detour, 1 or 0 for each offer: whether it was better than the main road.
    detours: BTreeMap<&'static str, Vec<f64>>,
}

fn solved(season: &Season) -> Contest {
    DiceSetup::season(season).contest(season.race_seed()).unwrap()
}

fn best_pick(season: &Season, offer: [Part; 3], survey: &mut Survey) -> (Part, RouteChoice) {
    let rated = |(part, route)| {
        let mut picked = season.clone();
        picked.pick(part, route);
        ((part, route), solved(&picked).chance())
    };
    let picks = offer.into_iter().flat_map(|part| RouteChoice::BOTH.map(|route| (part, route)));
    let ((part, route), _) =
        picks.map(rated).max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
    *survey.parts.entry(season.car.name()).or_default().entry(part.id()).or_default() += 1;
    let offers = survey.detours.entry(season.offered_detour().name()).or_default();
    offers.push((route == RouteChoice::Detour).into());
    (part, route)
}

fn wins_season(player: Player, mut season: Season, survey: &mut Survey) -> bool {
    let mut rng = Generator::new(season.seed);
    loop {
        match season.state() {
            SeasonState::Won => return true,
            SeasonState::Lost => return false,
            SeasonState::Picking(offer) => {
                let (part, route) = match player {
                    Player::Best => best_pick(&season, offer, survey),
                    Player::EnterOnly => (offer[0], RouteChoice::Main),
                    Player::Thoughtful => (rng.pick(&offer), rng.pick(&RouteChoice::BOTH)),
                };
                season.pick(part, route);
            }
            SeasonState::Racing => {
                let mut contest = solved(&season);
                while let Some(answer) = player.answer(&contest) {
                    if contest.game.round() > STALEMATE_ROUNDS {
                        return false;
                    }
                    contest.answer(answer, Help::None);
                }
                season.add_result(contest.game.outcome().unwrap());
            }
        }
    }
}

/// The share of seasons that the player wins.
fn measure(player: Player, league: League, car: CarModel, survey: &mut Survey) -> f64 {
    let is_won = |seed| f64::from(wins_season(player, Season::new(seed, league, car), survey));
    let share = mean((0..player.seasons()).map(is_won));
    println!("{}, {}: {player:?} wins {share:.3}", league.name(), car.name());
    share
}

#[test]
#[ignore = "a benchmark, which takes about a quarter of an hour"]
fn leagues_are_balanced() {
    let share = |league| measure(Player::Best, league, CarModel::SALOON, &mut Survey::default());
    let best: Vec<_> = League::all().into_iter().rev().map(share).collect();
    assert!((0.15..=0.3).contains(&best[0]) && best.is_sorted());
}

#[test]
#[ignore = "a benchmark, which takes about ten minutes"]
fn cars_are_balanced_against_pressing_enter() {
    let share = |car| measure(Player::EnterOnly, League::default(), car, &mut Survey::default());
    let shares: Vec<_> = CarModel::all().into_iter().map(share).collect();
    assert!(shares.iter().all(|&share| share < 0.05));
}

#[test]
#[ignore = "a benchmark, which takes about an hour"]
fn cars_are_balanced() {
    let mut survey = Survey::default();
    let mut at_club = Vec::new();
    for league in ["Club", "Legend"].map(|name| League::named(name).unwrap()) {
        for car in CarModel::all() {
            let players = [Player::Thoughtful, Player::Best];
            let shares = players.map(|player| measure(player, league, car, &mut survey));
            at_club.extend((league == League::default()).then_some(shares));
        }
    }
    let detours: BTreeMap<_, _> =
        survey.detours.into_iter().map(|(id, offers)| (id, mean(offers))).collect();
    println!("better than the main road: {detours:.2?}\nthe best picks: {:?}", survey.parts);
    let favourite = |picks: &BTreeMap<&'static str, u32>| {
        *picks.iter().max_by_key(|&(_, count)| count).unwrap().0
    };
    let favourites: std::collections::BTreeSet<_> = survey.parts.values().map(favourite).collect();

    for [thoughtful, _] in at_club {
        assert!((0.25..=0.8).contains(&thoughtful));
    }
    assert!(detours.values().all(|share| (0.2..=0.8).contains(share)));
    assert!(favourites.len() >= 4, "{favourites:?}");
}
