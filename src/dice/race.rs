//! The classic race as the library offers it. The program itself plays a [`Game`](super::Game).

use super::{Die, Move, RaceCar, Round, Seat, Track, Turn};
use crate::util::rng::Generator;

/// How a race ended for car 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Only car 1 reached the finish.
    Win,
    /// Both cars did, however far past it each one is.
    Tie,
    /// Only car 2 did.
    Loss,
}

/// Two cars, their die and the rounds played so far.
#[derive(Debug, Clone)]
pub struct RaceGame {
    track: Track,
    die: Die,
    rng: Generator,
    cars: [RaceCar; 2],
    rounds: Vec<Round>,
}

impl RaceGame {
    /// A race on the start line. The same seed gives the same rolls.
    #[must_use]
    pub fn new(die: Die, seed: u64) -> Self {
        Self::on(Track::default(), die, seed)
    }

    pub(crate) fn on(track: Track, die: Die, seed: u64) -> Self {
        Self {
            track,
            die,
            rng: Generator::new(seed),
            cars: [RaceCar::new(1), RaceCar::new(2)],
            rounds: Vec::new(),
        }
    }

    /// Plays a round against the computer, which always makes a regular move.
    /// Returns `None`, and changes nothing, once the race is over.
    pub fn play(&mut self, choice: Move) -> Option<Round> {
        self.play_both([choice, Move::Regular])
    }

    /// Like [`play`](Self::play), with a choice of move for each car.
    pub fn play_both(&mut self, choices: [Move; 2]) -> Option<Round> {
        if self.outcome().is_some() {
            return None;
        }
        let round = Round(Seat::BOTH.map(|seat| {
            let car = &mut self.cars[seat];
            let choice = choices[seat];
            let roll = self.die.roll(&mut self.rng);
            let from = car.position();
            car.set_position(self.track.end(from, choice.spaces(roll)));
            Turn { choice, roll, from, to: car.position() }
        }));
        self.rounds.push(round);
        Some(round)
    }

    /// The die in use.
    #[must_use]
    pub fn die(&self) -> Die {
        self.die
    }

    /// Car 1, then car 2.
    #[must_use]
    pub fn cars(&self) -> [RaceCar; 2] {
        self.cars
    }

    /// Every round so far, oldest first.
    #[must_use]
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How the race ended, or `None` while it is on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.track.outcome(self.positions())
    }

    pub(crate) fn positions(&self) -> [u32; 2] {
        self.cars.map(|car| car.position())
    }
}
