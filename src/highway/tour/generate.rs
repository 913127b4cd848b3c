//! Composes a stage from a seed. Recordings hold only the seed, so this must never change.

use std::sync::Arc;

use super::layout::{Coins, Stream, Works};
use super::stage::{StageData, StageId, Variation};
use super::{Stage, Weather};
use crate::highway::Generator;
use crate::util::num::to_f64;

/// The velocity of a good driver, which decides where the traffic of a section has to start.
const PLAYER_VELOCITY: f64 = 105.0;
/// The road before the first section.
const RUN_UP: f64 = 150.0;
/// Each place, and the word for it in a title.
const PLACES: [(&str, &str); 9] = [
    ("coast", "Bay"),
    ("desert", "Desert"),
    ("works", "Valley"),
    ("pass", "Pass"),
    ("rain", "Moor"),
    ("city", "City"),
    ("meadow", "Fields"),
    ("strip", "Strip"),
    ("canyon", "Canyon"),
];
/// Each place whose light is borrowed, with the weather under that light and the word for both.
const SKIES: [(&str, Weather, &str); 8] = [
    ("coast", Weather::Clear, "Dawn"),
    ("works", Weather::Clear, "Noon"),
    ("canyon", Weather::Clear, "Sunset"),
    ("speedway", Weather::Clear, "Dusk"),
    ("city", Weather::Clear, "Night"),
    ("rain", Weather::Rain, "Wet"),
    ("strip", Weather::Rain, "Neon"),
    ("pass", Weather::Snow, "Winter"),
];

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
    const MAIN: [Self; 5] = [Self::Convoys, Self::Works, Self::Narrows, Self::Rush, Self::Weavers];

    pub fn name(self) -> &'static str {
        ["convoys", "road works", "a narrow road", "rush hour", "restless drivers", "open road"]
            [self as usize]
    }

    /// The word in a title, and the sign by the road.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Convoys => ("Haul", "CONVOYS: cross in the gaps between them"),
            Self::Works => ("Detour", "ROAD WORKS: the right lanes close in turn"),
            Self::Narrows => ("Squeeze", "NARROW ROAD: only two lanes are open"),
            Self::Rush => ("Rush", "RUSH HOUR: every lane is full"),
            Self::Weavers => ("Weave", "RESTLESS DRIVERS: watch for the arrows"),
            Self::Open => ("Sprint", "OPEN ROAD: use the boost"),
        }
    }

    /// The closed stretches from `start` to `end`. The two left lanes never close.
    fn works(self, start: f64, end: f64, lanes: usize) -> Vec<Works> {
        let third = (end - start) / 3.0;
        let closed = |index: usize| {
            let from = start + third * to_f64(index) + 30.0;
            Works { lane: (lanes - 1 - index % 2).max(2), from, to: from + third - 70.0 }
        };
        match self {
            Self::Works => (0..3).map(closed).collect(),
            Self::Narrows => (2..lanes)
                .rev()
                .map(|lane| Works { lane, from: start + 60.0 * to_f64(lanes - lane), to: end })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The traffic of one lane that a good driver meets from `start` to `end`.
    fn stream(self, start: f64, end: f64, lane: usize, velocity: u32) -> Stream {
        let (gap, restless, convoy) = match self {
            Self::Convoys if lane > 0 => ([80.0, 135.0], 0.0, Some([2, 3])),
            Self::Rush => ([50.0, 90.0], 0.15, None),
            Self::Weavers => ([65.0, 110.0], 0.8, None),
            Self::Narrows | Self::Works => ([60.0, 105.0], 0.0, None),
            Self::Open | Self::Convoys => ([85.0, 140.0], 0.0, None),
        };
        let share = 1.0 - f64::from(velocity) / PLAYER_VELOCITY;
        Stream { lane, from: start * share, to: end * share, gap, velocity, restless, convoy }
    }
}

impl Stage {
    pub fn generate(seed: u64) -> Arc<Self> {
        // The seed itself lays the cars out.
        let mut rng = Generator::new(!seed);
        let ((place, noun), (light, weather, adjective)) = (rng.pick(&PLACES), rng.pick(&SKIES));
        let (lanes, main) = (3 + rng.index(3), rng.pick(&Section::MAIN));
        let mut others: Vec<_> = Section::MAIN
            .into_iter()
            .chain([Section::Open])
            .filter(|&other| other != main)
            .collect();
        let mut other = || others.remove(rng.index(others.len()));
        // The main section comes twice, and is the finale.
        let order = [other(), main, other(), main];
        // Lanes of nearly the same pace would block each other for a long time.
        let fastest = rng.int_in(54..=62);
        let velocities = [0, 14, 22, 28, 33].map(|slower| fastest - slower);

        let (mut sections, mut works, mut traffic, mut start) =
            (Vec::new(), Vec::new(), Vec::new(), RUN_UP);
        for section in order {
            let end = start + 10.0 * f64::from(rng.int_in(42..=56));
            works.extend(section.works(start, end, lanes));
            // A slow driver is still on the road when the traffic beyond the finish comes into view.
            let last = if sections.len() == order.len() - 1 { 1.15 * end } else { end };
            for (lane, velocity) in (0..lanes).zip(velocities) {
                traffic.push(section.stream(start, last, lane, velocity));
            }
            sections.push((start, section));
            start = end;
        }
        let mut streams = Vec::new();
        for mut stream in traffic {
            // Cars that start before a closure would queue at it, unless they can change lane.
            let closures = works.iter().filter(|works: &&Works| works.lane == stream.lane);
            if closures.clone().any(|works| works.to > stream.from) {
                stream.restless = 1.0;
            }
            // Room for the last car or convoy of the section before.
            stream.from += 20.0;
            stream.to -= stream.convoy.map_or(0.0, |_| 55.0);
            for works in closures {
                if works.from < stream.to + 70.0 && works.to > stream.from {
                    streams.push(Stream { to: works.from - 70.0, ..stream.clone() });
                    stream.from = works.to + 10.0;
                }
            }
            streams.push(stream);
        }
        let data = StageData {
            id: StageId::Generated(seed),
            name: "random".to_owned(),
            title: format!("{adjective} {noun} {}", main.words().0),
            place: place.to_owned(),
            seed,
            lanes,
            start_lane: 1,
            length: start,
            limit: 150.0,
            medals: None,
            variation: Some(Variation { light, weather, sections }),
            braking: if weather == Weather::Rain { 0.5 } else { 1.0 },
            traffic: streams,
            works,
            coins: Coins { every: 190.0, row: 3 },
        };
        Arc::new(Self::new(data).expect("a generated stage keeps the rules"))
    }
}
