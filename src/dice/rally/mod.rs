//! The rally: the dice race in turns, with shifts, shunts and slipstreams. docs/rally.md has the rules.

mod rival;
mod solution;
#[cfg(test)]
mod tests;
mod track;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::event::with_jump;
use super::{Die, Event, Question, Rival, Standing, Step, Track};
use crate::util::rng::Generator;
pub use solution::Solution;
pub use track::generate_track;

pub const START: Standing = Standing { positions: [0, 0], shifts: [1, 1] };
pub const MAX_SHIFTS: usize = 3;
const SHUNT: u32 = 6;
/// How far behind the other car a slipstream is.
pub const SLIPSTREAM: RangeInclusive<u32> = 1..=3;

#[derive(Debug, Clone)]
pub(super) struct Rally {
    pub solution: Arc<Solution>,
    /// With no rival, a second person drives car 2.
    rival: Option<Rival>,
    /// Each car has its own generator, so that a choice changes no later roll.
    dice: [Generator; 2],
}

impl Rally {
    pub fn new(solution: Arc<Solution>, rival: Option<Rival>, seed: u64) -> Self {
        // The seed itself makes the track.
        Self { solution, rival, dice: [1, 2].map(|car| Generator::new(seed ^ car << 62)) }
    }

    pub fn roll(&mut self, seat: usize) -> u32 {
        Die::RANDOM.roll(&mut self.dice[seat])
    }

    /// `None` if the question is for a person.
    pub fn computers_answer(&self, standing: Standing, question: Question) -> Option<u32> {
        let rival = self.rival.filter(|_| question.seat == 1)?;
        Some(rival::answer(rival, &self.solution, standing, question))
    }
}

/// The shunt or the slipstream, if any, of a car that has just moved to its place in `standing`.
pub(super) fn meeting(track: &Track, standing: Standing, seat: usize) -> Vec<Event> {
    let Standing { positions: [own, other], shifts: [shifts, _] } = standing.seen_from(seat);
    if own == other && other > 0 {
        with_jump(track, 1 - seat, Step::Shunted { from: other, to: other.saturating_sub(SHUNT) })
    } else if SLIPSTREAM.contains(&other.saturating_sub(own)) && shifts < MAX_SHIFTS {
        vec![Event { seat, step: Step::Slipstream }]
    } else {
        Vec::new()
    }
}
