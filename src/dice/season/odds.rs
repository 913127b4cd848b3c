//! What each pick in the garage is worth.

use super::{OFFERED, RouteChoice, Season};
use crate::dice::Rules;
use crate::dice::rally::Part;
use crate::dice::solver::Solver;

/// The chances to win the next race with best play. Each array has an entry for each route.
#[derive(Debug, Clone, Copy)]
pub struct PickOdds {
    without_part: [f64; 2],
    with_part: [[f64; OFFERED]; 2],
}

impl PickOdds {
    /// Solves eight races, so the full screen calls it in the background.
    pub fn new(season: &Season, offer: [Part; OFFERED]) -> Self {
        Self {
            without_part: RouteChoice::BOTH.map(|route| chance(season, None, route)),
            with_part: RouteChoice::BOTH
                .map(|route| offer.map(|part| chance(season, Some(part), route))),
        }
    }

    /// How much each part on offer adds to the chance on this route.
    pub fn worth_of_parts(&self, route: RouteChoice) -> [f64; OFFERED] {
        self.with_part[route as usize].map(|chance| chance - self.without_part[route as usize])
    }

    /// The chance on each route, with the part that has this place in the offer.
    pub fn chances_of_routes(&self, place: usize) -> [f64; 2] {
        self.with_part.map(|chances| chances[place])
    }
}

fn chance(season: &Season, extra: Option<Part>, route: RouteChoice) -> f64 {
    let rules = season.rules_with(extra, route);
    let start = rules.start();
    let solver = Solver::new(&Rules::Rally(rules), Some(season.habit()));
    solver.expect("the track is a generated one").first_cars_chance(start)
}
