//! The sections that a generated stage is made of. Recordings depend on these numbers.

use super::layout::{Stream, Works};
use crate::util::num::to_f64;

/// The velocity of a good driver, which decides where the traffic of a section has to start.
const PLAYER_VELOCITY: f64 = 105.0;

/// A stretch of a generated stage with a character of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Convoys,
    Works,
    Narrows,
    Rush,
    Weavers,
    Open,
}

impl Section {
    /// The sections that a stage can be named for.
    pub(super) const MAIN: [Self; 5] =
        [Self::Convoys, Self::Works, Self::Narrows, Self::Rush, Self::Weavers];

    pub fn name(self) -> &'static str {
        match self {
            Self::Convoys => "convoys",
            Self::Works => "road works",
            Self::Narrows => "a narrow road",
            Self::Rush => "rush hour",
            Self::Weavers => "restless drivers",
            Self::Open => "open road",
        }
    }

    /// The last word in the title of a stage that is named for this section.
    pub(super) fn title_word(self) -> &'static str {
        match self {
            Self::Convoys => "Haul",
            Self::Works => "Detour",
            Self::Narrows => "Squeeze",
            Self::Rush => "Rush",
            Self::Weavers => "Weave",
            Self::Open => "Sprint",
        }
    }

    /// The text of the sign that warns of this section.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Convoys => "CONVOYS: cross in the gaps between them",
            Self::Works => "ROAD WORKS: the right lanes close in turn",
            Self::Narrows => "NARROW ROAD: only two lanes are open",
            Self::Rush => "RUSH HOUR: every lane is full",
            Self::Weavers => "RESTLESS DRIVERS: watch for the arrows",
            Self::Open => "OPEN ROAD: use the boost",
        }
    }
}

/// A section, and the stretch of the road that it takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlacedSection {
    pub kind: Section,
    pub start: f64,
    pub end: f64,
}

impl PlacedSection {
    /// The closed stretches. The two left lanes never close.
    pub(super) fn works(self, lanes: usize) -> Vec<Works> {
        let Self { kind, start, end } = self;
        let third = (end - start) / 3.0;
        let closed = |index: usize| {
            let from = start + third * to_f64(index) + 30.0;
            Works { lane: (lanes - 1 - index % 2).max(2), from, to: from + third - 70.0 }
        };
        match kind {
            Section::Works => (0..3).map(closed).collect(),
            Section::Narrows => (2..lanes)
                .rev()
                .map(|lane| Works { lane, from: start + 60.0 * to_f64(lanes - lane), to: end })
                .collect(),
            Section::Convoys | Section::Rush | Section::Weavers | Section::Open => Vec::new(),
        }
    }

    /// The traffic of one lane, placed so that a good driver meets it in this section.
    pub(super) fn stream(self, lane: usize, velocity: u32) -> Stream {
        let share = 1.0 - f64::from(velocity) / PLAYER_VELOCITY;
        let open = Stream {
            lane,
            from: self.start * share,
            to: self.end * share,
            gap: [85.0, 140.0],
            velocity,
            restless: 0.0,
            convoy: None,
        };
        match self.kind {
            Section::Convoys if lane > 0 => {
                Stream { gap: [80.0, 135.0], convoy: Some([2, 3]), ..open }
            }
            Section::Rush => Stream { gap: [50.0, 90.0], restless: 0.15, ..open },
            Section::Weavers => Stream { gap: [65.0, 110.0], restless: 0.8, ..open },
            Section::Narrows | Section::Works => Stream { gap: [60.0, 105.0], ..open },
            Section::Open | Section::Convoys => open,
        }
    }
}
