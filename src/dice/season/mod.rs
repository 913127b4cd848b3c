//! The season: rallies against the five rivals in order, in a car that gains a part before each.
//! A seed keeps its season for good, so the way in which it is drawn must not change.

mod league;
mod odds;

use super::rally::{self, CarModel, CarRules, Detour, Part, route_track};
use super::{Outcome, Track};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::rng::Generator;
pub use league::League;
pub use odds::PickOdds;

pub const LIVES: usize = 3;
pub const OFFERED: usize = 3;
/// The stream of random numbers that orders the detours. The rivals' own streams are below it.
const DETOUR_STREAM: usize = 64;

/// The two ways to a rival.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RouteChoice {
    Main,
    Detour,
}

impl RouteChoice {
    pub const BOTH: [Self; 2] = [Self::Main, Self::Detour];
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
    pub car: CarModel,
    parts: Vec<Part>,
    /// One for each part.
    routes: Vec<RouteChoice>,
    results: Vec<Outcome>,
}

impl Season {
    pub fn new(seed: u64, league: League, car: CarModel) -> Self {
        Self { seed, league, car, parts: Vec::new(), routes: Vec::new(), results: Vec::new() }
    }

    /// The parts that have been picked, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The routes that have been picked, in order.
    pub fn routes(&self) -> &[RouteChoice] {
        &self.routes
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
    pub fn pick(&mut self, part: Part, route: RouteChoice) {
        if matches!(self.state(), SeasonState::Picking(offer) if offer.contains(&part)) {
            self.parts.push(part);
            self.routes.push(route);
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

    /// The route of the next race. Until the pick, that is the main road.
    pub fn route(&self) -> RouteChoice {
        self.routes.get(self.rivals_beaten()).copied().unwrap_or(RouteChoice::Main)
    }

    /// The detour to the present rival. No season offers the same one twice.
    pub fn offered_detour(&self) -> Detour {
        let mut rng = self.stream(DETOUR_STREAM);
        let mut detours = rng.shuffled(league::offered_detours());
        detours.nth(self.rivals_beaten()).expect("more detours than rivals")
    }

    /// `None` for the main road.
    pub fn detour_of(&self, route: RouteChoice) -> Option<Detour> {
        (route == RouteChoice::Detour).then(|| self.offered_detour())
    }

    pub fn track_of(&self, route: RouteChoice) -> Track {
        route_track(self.detour_of(route), self.race_seed())
    }

    /// The rules of the next race.
    pub fn rules(&self) -> rally::Rules {
        self.rules_with(None, self.route())
    }

    /// The rules of the next race, if the player took this route and added this part.
    pub fn rules_with(&self, extra: Option<Part>, route: RouteChoice) -> rally::Rules {
        let parts: Vec<_> = self.parts.iter().copied().chain(extra).collect();
        let detour = self.detour_of(route);
        let rival = self.rival();
        let cars = [
            CarRules::new(self.car, &parts, detour),
            CarRules::new(self.league.car_of(rival), &self.league.parts_of(rival), detour),
        ];
        rally::Rules { track: self.track_of(route), cars }
    }

    /// The first parts of a shuffled list that the car lacks and can use.
    fn offer(&self) -> [Part; OFFERED] {
        let mut rng = self.generator(0);
        let shuffled = rng.shuffled(league::offered_parts());
        let mut new =
            shuffled.filter(|&part| !self.parts.contains(&part) && self.car.can_use(part));
        std::array::from_fn(|_| new.next().expect("more parts than a car can have"))
    }

    /// A generator of its own for each rival and purpose.
    fn generator(&self, purpose: usize) -> Generator {
        self.stream(1 + self.rivals_beaten() * (LIVES + 1) + purpose)
    }

    fn stream(&self, number: usize) -> Generator {
        Generator::new(self.seed ^ ((number as u64) << 56))
    }
}
