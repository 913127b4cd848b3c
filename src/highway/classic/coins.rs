//! The classic road's coins. Everyone on a seed gets the same ones, however they drive.

use std::collections::VecDeque;

use super::cars::tries;
use crate::highway::world::Viewpoint;
use crate::highway::{Coin, Highway, TICKS_PER_SECOND};
use crate::util::rng::Generator;

const MAX_COINS: usize = 24;
const LIFETIME: u32 = 400;
const DECREASE_PERIOD: u32 = 5;
/// Coins spawned after this many seconds of play give no time, so every run ends.
const TIME_BONUS_ENDS: f64 = 180.0;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::highway) struct CoinSpawner {
    /// Separate from the cars' generator, whose draws depend on where the player is.
    rng: Generator,
    last_id: u64,
    /// The ticks at which the recent coins appeared. Those that were taken count too.
    spawn_ticks: VecDeque<u32>,
}

impl CoinSpawner {
    pub fn new(seed: u64) -> Self {
        Self { rng: Generator::new(!seed), last_id: 0, spawn_ticks: VecDeque::new() }
    }

    pub fn add_random_coins(
        &mut self,
        road: &mut Highway,
        player: Viewpoint,
        probability: f64,
        tick: u32,
    ) {
        self.spawn_ticks.retain(|spawned| tick - spawned < LIFETIME);
        for _ in 0..tries(&mut self.rng, probability).min(MAX_COINS - self.spawn_ticks.len()) {
            let mut coin = self.random_coin(road.lanes(), player, tick);
            while road.coins().any(|other| {
                other.lane == coin.lane && other.is_within(&(coin.rear()..coin.distance))
            }) {
                coin.distance += Coin::LENGTH;
            }
            self.spawn_ticks.push_back(tick);
            road.coins.push(coin);
        }
    }

    fn random_coin(&mut self, lanes: usize, player: Viewpoint, tick: u32) -> Coin {
        let rng = &mut self.rng;
        let seconds_played = f64::from(tick) / f64::from(TICKS_PER_SECOND);
        let time_factor = (1.0 - seconds_played / TIME_BONUS_ENDS).max(0.0);
        let tenths = (rng.float_in(20.0..80.0) * time_factor).round();
        // Each decrease is 1% of the initial value, which leaves 20% when the coin expires.
        let score_decrease = rng.int_in(3..=10);
        self.last_id += 1;
        Coin {
            id: self.last_id,
            lane: rng.index(lanes),
            distance: rng.float_in(player.stretch(&(75.0..210.0))),
            velocity: rng.int_in(20..=50).into(),
            score_bonus: 100 * score_decrease,
            score_decrease,
            time_bonus: tenths / 10.0,
            time_decrease: tenths / 1000.0,
            decrease_period: DECREASE_PERIOD,
            age: 0,
            lifetime: LIFETIME,
        }
    }
}
