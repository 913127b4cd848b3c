//! Composes a stage from a seed. Recordings hold only the seed, so this must never change.

use std::sync::Arc;

use jiff::civil::Date;

use super::corner::{Corner, Corners};
use super::layout::{Coins, Stream, Works};
use super::section::{PlacedSection, Section};
use super::stage::{Stage, StageData, StageId, Variation, Weather};
use crate::highway::{Generator, Side};
use crate::util::calendar;

/// The road before the first section.
const RUN_UP: f64 = 150.0;

#[derive(Clone, Copy)]
struct Scenery {
    /// An entry of `assets/places.toml`.
    place: &'static str,
    /// The second word of the title.
    noun: &'static str,
}

const SCENERIES: [Scenery; 9] = [
    Scenery { place: "coast", noun: "Bay" },
    Scenery { place: "desert", noun: "Desert" },
    Scenery { place: "works", noun: "Valley" },
    Scenery { place: "pass", noun: "Pass" },
    Scenery { place: "rain", noun: "Moor" },
    Scenery { place: "city", noun: "City" },
    Scenery { place: "meadow", noun: "Fields" },
    Scenery { place: "strip", noun: "Strip" },
    Scenery { place: "canyon", noun: "Canyon" },
];

#[derive(Clone, Copy)]
struct Sky {
    /// The place whose light is borrowed.
    light: &'static str,
    weather: Weather,
    /// The first word of the title.
    adjective: &'static str,
}

const SKIES: [Sky; 8] = [
    Sky { light: "coast", weather: Weather::Clear, adjective: "Dawn" },
    Sky { light: "works", weather: Weather::Clear, adjective: "Noon" },
    Sky { light: "canyon", weather: Weather::Clear, adjective: "Sunset" },
    Sky { light: "speedway", weather: Weather::Clear, adjective: "Dusk" },
    Sky { light: "city", weather: Weather::Clear, adjective: "Night" },
    Sky { light: "rain", weather: Weather::Rain, adjective: "Wet" },
    Sky { light: "strip", weather: Weather::Rain, adjective: "Neon" },
    Sky { light: "pass", weather: Weather::Snow, adjective: "Winter" },
];

impl Stage {
    pub fn daily(day: Date) -> Arc<Self> {
        Self::generate(calendar::seed(day))
    }

    pub fn generate(seed: u64) -> Arc<Self> {
        // The bits are flipped, because the generator that lays the cars out uses `seed`.
        let mut rng = Generator::new(!seed);
        let scenery = rng.pick(&SCENERIES);
        let sky = rng.pick(&SKIES);
        let lanes = 3 + rng.index(3);
        let main = rng.pick(&Section::MAIN);
        let order = section_order(main, &mut rng);
        let velocities = lane_velocities(&mut rng);
        let sections = place_sections(order, &mut rng);

        let length = sections.last().map_or(RUN_UP, |last| last.end);
        let works: Vec<_> = sections.iter().flat_map(|section| section.works(lanes)).collect();
        let traffic = traffic(&sections, &velocities[..lanes], &works);
        let data = StageData {
            id: StageId::Generated(seed),
            name: "random".to_owned(),
            title: format!("{} {} {}", sky.adjective, scenery.noun, main.title_word()),
            place: scenery.place.to_owned(),
            seed,
            lanes,
            start_lane: 1,
            length,
            limit: 150.0,
            medals: None,
            variation: Some(Variation { light: sky.light, weather: sky.weather, sections }),
            braking: if sky.weather == Weather::Rain { 0.5 } else { 1.0 },
            traffic,
            works,
            corners: Corners::default(),
            coins: Coins { every: 190.0, row: 3 },
        };
        Arc::new(Self::new(data).expect("a generated stage keeps the rules"))
    }

    /// The stage of this seed, with corners.
    pub fn generate_with_corners(seed: u64) -> Arc<Self> {
        let straight = Self::generate(seed);
        let (scene, _) = straight.title.rsplit_once(' ').unwrap_or_default();
        let data = StageData {
            id: StageId::GeneratedWithCorners(seed),
            title: format!("{scene} Bends"),
            corners: corners(straight.length, &straight.works, seed),
            ..(**straight).clone()
        };
        Arc::new(Self::new(data).expect("a generated stage keeps the rules"))
    }
}

/// Corners from the run-up to the finish, wherever no lane is closed.
fn corners(length: f64, works: &[Works], seed: u64) -> Corners {
    let mut rng = Generator::new(seed.rotate_left(32) ^ 1);
    let mut corners = Vec::new();
    let mut from = RUN_UP + 100.0;
    loop {
        let to = from + 10.0 * f64::from(rng.int_in(7..=13));
        if to > length - 50.0 {
            return Corners(corners);
        }
        let side = rng.pick(&[Side::Left, Side::Right]);
        let limit = rng.pick(&[60.0, 70.0, 80.0]);
        let is_clear = works.iter().all(|works| to < works.from || works.to < from);
        // The first is kept in any case, so that the stage has a corner.
        if is_clear || corners.is_empty() {
            corners.push(Corner { from, to, side, limit });
        }
        from = to + 10.0 * f64::from(rng.int_in(12..=22));
    }
}

/// The main section comes second and last. The other two differ from it and from each other.
fn section_order(main: Section, rng: &mut Generator) -> [Section; 4] {
    let all = Section::MAIN.into_iter().chain([Section::Open]);
    let mut others: Vec<_> = all.filter(|&other| other != main).collect();
    let mut take_other = || others.remove(rng.index(others.len()));
    [take_other(), main, take_other(), main]
}

/// The lanes differ in pace, since lanes of nearly the same pace would block the road for long.
fn lane_velocities(rng: &mut Generator) -> [u32; 5] {
    let fastest = rng.int_in(54..=62);
    [0, 14, 22, 28, 33].map(|slower| fastest - slower)
}

/// Gives each section a random length, and puts them end to end.
fn place_sections(order: [Section; 4], rng: &mut Generator) -> Vec<PlacedSection> {
    let mut sections = Vec::new();
    let mut start = RUN_UP;
    for kind in order {
        let end = start + 10.0 * f64::from(rng.int_in(42..=56));
        sections.push(PlacedSection { kind, start, end });
        start = end;
    }
    sections
}

/// The traffic of every section. `velocities` has one entry for each lane.
fn traffic(sections: &[PlacedSection], velocities: &[u32], works: &[Works]) -> Vec<Stream> {
    let mut sections = sections.to_vec();
    // A slow driver is still on the road when the traffic beyond the finish comes into view.
    if let Some(last) = sections.last_mut() {
        last.end *= 1.15;
    }
    let mut streams = Vec::new();
    for section in sections {
        for (lane, &velocity) in velocities.iter().enumerate() {
            streams.extend(split_at_works(section.stream(lane, velocity), works));
        }
    }
    streams
}

/// The parts of a stream that lie clear of the road works in its lane.
fn split_at_works(mut stream: Stream, works: &[Works]) -> Vec<Stream> {
    let closures: Vec<_> = works.iter().filter(|works| works.lane == stream.lane).collect();
    // Cars that start before a closure would queue at it, unless they can change lane.
    if closures.iter().any(|closure| closure.to > stream.from) {
        stream.restless = 1.0;
    }
    // Leave room for the last car or convoy of the section before.
    stream.from += 20.0;
    if stream.convoy.is_some() {
        stream.to -= 55.0;
    }
    let mut parts = Vec::new();
    for closure in closures {
        if closure.from < stream.to + 70.0 && closure.to > stream.from {
            parts.push(Stream { to: closure.from - 70.0, ..stream.clone() });
            stream.from = closure.to + 10.0;
        }
    }
    parts.push(stream);
    parts
}
