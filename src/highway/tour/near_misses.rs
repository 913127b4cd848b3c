//! What counts as a near miss.

use crate::highway::{Car, Highway, Settings, Side};

/// A near miss counts only if the player is at least this much faster than the car.
const MIN_CLOSING: f64 = 20.0;
/// A near miss continues a chain if it comes within this many ticks of the last.
const CHAIN_TICKS: i64 = 120;

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct NearMisses {
    pub count: u32,
    pub best_chain: u32,
    /// The length of the latest chain, and the tick of its last near miss.
    chain: Option<(u32, i64)>,
    /// The `Car::model` of each car that has given a near miss. A car counts only once.
    rewarded: Vec<u64>,
}

impl NearMisses {
    /// Pulling out is late with fewer ticks than this to go before a crash.
    pub const LATE_TICKS: f64 = 24.0;

    /// Returns the chain's new length on a near miss. `lane` is the player's lane before this tick.
    pub(super) fn detect(
        &mut self,
        road: &Highway,
        player: &Car,
        lane: usize,
        tick: i64,
    ) -> Option<u32> {
        let is_new = |car: &&Car| !self.rewarded.contains(&car.model());
        let dodged = left_late(road, player, lane).into_iter().filter(is_new);
        let threaded = threaded(road, player).into_iter().flatten().filter(is_new);
        let cars: Vec<_> = dodged.chain(threaded).map(Car::model).collect();
        if cars.is_empty() {
            return None;
        }
        self.rewarded.extend(cars);
        let chain = 1 + self
            .chain
            .filter(|&(_, last)| tick - last <= CHAIN_TICKS)
            .map_or(0, |(length, _)| length);
        self.chain = Some((chain, tick));
        self.count += 1;
        self.best_chain = self.best_chain.max(chain);
        Some(chain)
    }

    pub(super) fn break_chain(&mut self) {
        self.chain = None;
    }
}

fn closing(player: &Car, car: &Car) -> Option<f64> {
    Some(player.velocity - car.velocity).filter(|&closing| closing >= MIN_CLOSING)
}

/// The car that the player was about to hit, in a lane that they have just left.
fn left_late<'a>(road: &'a Highway, player: &Car, lane: usize) -> Option<&'a Car> {
    let leader = road.around(lane, player.distance).1.filter(|_| lane != player.lane)?;
    let reach = closing(player, leader)? * Settings::TICK_LENGTH * NearMisses::LATE_TICKS;
    (player.gap_to(leader) < reach).then_some(leader)
}

/// The two cars that the player is passing between.
fn threaded<'a>(road: &'a Highway, player: &Car) -> Option<[&'a Car; 2]> {
    let beside = |side: Side| {
        let car = road.around(side.of(player.lane, road.lanes())?, player.rear()).1?;
        closing(player, car).filter(|_| car.rear() <= player.distance).map(|_| car)
    };
    Some([beside(Side::Left)?, beside(Side::Right)?])
}
