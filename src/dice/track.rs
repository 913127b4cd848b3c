//! A track: its length, and the ramps and oil on it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Die, Move, Outcome, TRACK_LENGTH};

const LENGTHS: RangeInclusive<u32> = 10..=60;

/// Why some numbers are not a track.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TrackError {
    #[error("the length must be a whole number from 10 to 60")]
    Length,
    #[error("the jump {0:?} must start on 1 to {1}")]
    Start([i64; 2], u32),
    #[error("the jump {0:?} must end on 0 to {1}")]
    End([i64; 2], u32),
    #[error("two jumps start on {0}")]
    SameStart(u32),
    #[error("the jump {0:?} ends where a jump starts")]
    EndsOnStart([u32; 2]),
    #[error("{choice} alone can never finish from spot {1}", choice = if *.0 == Move::Regular { "the regular move" } else { "double or nothing" })]
    Trap(Move, u32),
}

impl TrackError {
    /// Whether this jump is the one at fault.
    pub fn is_about(self, jump: [i64; 2]) -> bool {
        match self {
            Self::Start(own, _) | Self::End(own, _) => own == jump,
            Self::SameStart(start) | Self::EndsOnStart([start, _]) => jump[0] == i64::from(start),
            Self::Length | Self::Trap(..) => false,
        }
    }
}

/// A checked track, on which a race can always end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Track {
    length: u32,
    /// From each jump's first spot to its second.
    jumps: BTreeMap<u32, u32>,
}

impl Default for Track {
    /// The classic track.
    fn default() -> Self {
        Self { length: TRACK_LENGTH, jumps: BTreeMap::new() }
    }
}

impl Track {
    /// A track as records and codes store it. `None` if an edit has made it impossible.
    pub(crate) fn from_saved(length: u32, jumps: &[[u32; 2]]) -> Option<Self> {
        let jumps: Vec<_> = jumps.iter().map(|jump| jump.map(i64::from)).collect();
        Self::new(length.into(), &jumps).ok()
    }

    pub fn new(length: i64, jumps: &[[i64; 2]]) -> Result<Self, TrackError> {
        let length = u32::try_from(length)
            .ok()
            .filter(|length| LENGTHS.contains(length))
            .ok_or(TrackError::Length)?;
        let spot = |number, first| {
            u32::try_from(number).ok().filter(|spot| (first..length).contains(spot))
        };
        let mut track = Self { length, jumps: BTreeMap::new() };
        for &jump in jumps {
            let start = spot(jump[0], 1).ok_or(TrackError::Start(jump, length - 1))?;
            let end = spot(jump[1], 0).ok_or(TrackError::End(jump, length - 1))?;
            if track.jumps.insert(start, end).is_some() {
                return Err(TrackError::SameStart(start));
            }
        }
        if let Some(jump) = track.jumps().find(|[_, end]| track.jumps.contains_key(end)) {
            return Err(TrackError::EndsOnStart(jump));
        }
        let trap = Move::ALL
            .into_iter()
            .find_map(|choice| Some(TrackError::Trap(choice, track.trap(choice)?)));
        trap.map_or(Ok(track), Err)
    }

    /// The spot that a car must reach.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The first and second spot of each jump, in order along the track.
    pub fn jumps(&self) -> impl Iterator<Item = [u32; 2]> + Clone {
        self.jumps.iter().map(|(&start, &end)| [start, end])
    }

    pub fn has_jumps(&self) -> bool {
        !self.jumps.is_empty()
    }

    /// Where the jump that starts on this spot leads, if there is one.
    pub fn jump(&self, spot: u32) -> Option<u32> {
        self.jumps.get(&spot).copied()
    }

    /// Where a car ends up that moves so many spaces.
    pub fn end(&self, from: u32, spaces: u32) -> u32 {
        let landing = from + spaces;
        self.jump(landing).filter(|_| spaces > 0).unwrap_or(landing)
    }

    /// Where each face of the die would take a car. All past the line is the line.
    pub fn ends(&self, from: u32, choice: Move, die: Die) -> impl Iterator<Item = u32> {
        die.faces().map(move |roll| self.end(from, choice.spaces(roll)).min(self.length))
    }

    /// The outcome when a round leaves the cars on these spots, if there is one yet.
    pub fn outcome(&self, positions: [u32; 2]) -> Option<Outcome> {
        match positions.map(|position| position >= self.length) {
            [true, false] => Some(Outcome::Win),
            [true, true] => Some(Outcome::Tie),
            [false, true] => Some(Outcome::Loss),
            [false, false] => None,
        }
    }

    /// The first spot that a car can stand on, and never finish from with this move.
    fn trap(&self, choice: Move) -> Option<u32> {
        let mut stuck: Vec<_> =
            (0..self.length).filter(|spot| !self.jumps.contains_key(spot)).collect();
        let has_way_out = |spot: u32, stuck: &[u32]| {
            self.ends(spot, choice, Die::RANDOM).any(|end| !stuck.contains(&end))
        };
        while let Some(index) = stuck.iter().rposition(|&spot| has_way_out(spot, &stuck)) {
            stuck.remove(index);
        }
        stuck.first().copied()
    }
}
