//! The season: rallies against the five rivals in order, in a car that gains a part before each.
//! A seed keeps its season for good, so the way in which it is drawn must not change.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rally::{self, CarRules, Part, generate_track};
use super::solver::Solver;
use super::{Outcome, Rules, Track};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::rng::Generator;
use crate::util::toml;

pub const LIVES: usize = 3;
pub const OFFERED: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Leagues {
    offered: Vec<String>,
    league: Vec<LeagueEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeagueEntry {
    name: String,
    #[serde(default)]
    perfect: bool,
    rivals: Vec<Vec<String>>,
}

static LEAGUES: LazyLock<Leagues> =
    LazyLock::new(|| toml::asset(include_str!("../../assets/leagues.toml")));

/// The default is the lowest league.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct League(usize);

impl Named for League {
    fn all() -> Vec<Self> {
        (0..LEAGUES.league.len()).map(Self).collect()
    }

    fn name(self) -> &'static str {
        &LEAGUES.league[self.0].name
    }
}

impl League {
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().get(number.checked_sub(1)?).copied()
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// The habit that a rival drives by in this league.
    pub fn habit(self, rival: Rival) -> Rival {
        if LEAGUES.league[self.0].perfect { Rival::Champion } else { rival }
    }

    pub fn parts_of(self, rival: Rival) -> Vec<Part> {
        Part::from_ids(&LEAGUES.league[self.0].rivals[rival as usize]).expect("the IDs of parts")
    }
}

/// What a season needs next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeasonState {
    Picking([Part; OFFERED]),
    Racing,
    Won,
    Lost,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Season {
    pub seed: u64,
    pub league: League,
    parts: Vec<Part>,
    results: Vec<Outcome>,
}

impl Season {
    pub fn new(seed: u64, league: League) -> Self {
        Self { seed, league, parts: Vec::new(), results: Vec::new() }
    }

    /// The parts that have been picked, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The results of the races so far.
    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    pub fn rivals_beaten(&self) -> usize {
        self.results.iter().filter(|&&result| result == Outcome::Win).count()
    }

    /// The rival in each race so far.
    pub fn rivals_raced(&self) -> Vec<Rival> {
        let by_rival = self.results.split_inclusive(|&result| result == Outcome::Win);
        by_rival.zip(Rival::all()).flat_map(|(races, rival)| vec![rival; races.len()]).collect()
    }

    pub fn lives(&self) -> usize {
        LIVES - (self.results.len() - self.rivals_beaten())
    }

    /// The rival to beat next, or the last one in a season that is won.
    pub fn rival(&self) -> Rival {
        Rival::all().get(self.rivals_beaten()).copied().unwrap_or(Rival::Champion)
    }

    /// The habit that the rival drives by.
    pub fn habit(&self) -> Rival {
        self.league.habit(self.rival())
    }

    pub fn state(&self) -> SeasonState {
        if self.rivals_beaten() == Rival::all().len() {
            SeasonState::Won
        } else if self.lives() == 0 {
            SeasonState::Lost
        } else if self.parts.len() == self.rivals_beaten() {
            SeasonState::Picking(self.offer())
        } else {
            SeasonState::Racing
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state(), SeasonState::Won | SeasonState::Lost)
    }

    /// Does nothing unless the part is on offer.
    pub fn pick(&mut self, part: Part) {
        if matches!(self.state(), SeasonState::Picking(offer) if offer.contains(&part)) {
            self.parts.push(part);
        }
    }

    /// Does nothing unless a race is due.
    pub fn add_result(&mut self, outcome: Outcome) {
        if self.state() == SeasonState::Racing {
            self.results.push(outcome);
        }
    }

    /// The seed of the next race's track and rolls. It depends only on the rival and the attempt.
    pub fn race_seed(&self) -> u64 {
        let attempt =
            self.results.iter().rev().take_while(|&&result| result != Outcome::Win).count();
        self.generator(1 + attempt).seed()
    }

    pub fn track(&self) -> Track {
        generate_track(self.race_seed())
    }

    /// The rules of both cars in the next race.
    pub fn cars(&self) -> [CarRules; 2] {
        [CarRules::with(&self.parts), CarRules::with(&self.league.parts_of(self.rival()))]
    }

    /// How much each of these parts would add to the chance to win the next race. It solves four
    /// races, so the full screen calls it in the background.
    pub fn worth(&self, offer: [Part; OFFERED]) -> [f64; OFFERED] {
        let without = self.chance_with(None);
        offer.map(|part| self.chance_with(Some(part)) - without)
    }

    fn chance_with(&self, extra: Option<Part>) -> f64 {
        let mut season = self.clone();
        season.parts.extend(extra);
        let rules = Rules::Rally(rally::Rules { track: season.track(), cars: season.cars() });
        let solver = Solver::new(&rules, Some(self.habit())).expect("the track is a generated one");
        solver.first_cars_chance(rally::START)
    }

    /// The first parts of a shuffled list that the car does not have.
    fn offer(&self) -> [Part; OFFERED] {
        let mut rng = self.generator(0);
        let mut unshuffled = Part::from_ids(&LEAGUES.offered).expect("the IDs of parts");
        let shuffled = std::iter::repeat_with(|| unshuffled.remove(rng.index(unshuffled.len())));
        let mut new = shuffled.filter(|part| !self.parts.contains(part));
        std::array::from_fn(|_| new.next().expect("more parts than a car can have"))
    }

    /// A generator of its own for each rival and purpose.
    fn generator(&self, purpose: usize) -> Generator {
        let stream = 1 + self.rivals_beaten() * (LIVES + 1) + purpose;
        Generator::new(self.seed ^ ((stream as u64) << 56))
    }
}
