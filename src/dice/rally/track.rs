//! Makes a rally's track from its seed. Seeds keep their tracks for good, so this must not change.

use serde::Deserialize;

use super::Detour;
use crate::dice::Track;
use crate::util::rng::Generator;

const LENGTH: i64 = 36;
/// The first of the three spots that each jump may start on. No two jumps are side by side.
const STRETCHES: [i64; 7] = [5, 9, 14, 18, 22, 27, 31];
/// Which stretches have the three ramps. The other four have oil. Of all the mixed patterns,
/// these are the fairest to both cars, and make the rival matter most.
const RAMPS: [[usize; 3]; 8] =
    [[0, 2, 3], [0, 2, 5], [0, 3, 5], [0, 4, 5], [1, 3, 5], [2, 3, 4], [2, 3, 5], [2, 4, 5]];

/// Makes a detour's track differ from the main road of the same seed.
const DETOUR_STREAM: u64 = 1 << 55;
/// A stretch starts at least this far before the finish.
const RUN_IN: i64 = 5;

/// A detour's kind of track. Each stretch that has no ramp has oil.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackShape {
    length: i64,
    ramps: usize,
}

/// The main road of a seed. Only whole numbers decide it, so it is the same on every platform.
pub fn generate_track(seed: u64) -> Track {
    generate(seed, LENGTH, |rng, _| RAMPS[rng.below(8) as usize].to_vec())
}

/// The track of a seed on a detour, or with `None` on the main road.
pub fn route_track(detour: Option<Detour>, seed: u64) -> Track {
    match detour.map(Detour::shape) {
        None => generate_track(seed),
        Some(None) => generate_track(seed ^ DETOUR_STREAM),
        Some(Some(shape)) => generate(seed ^ DETOUR_STREAM, shape.length, |rng, stretches| {
            // A ramp on the last stretch would lead past the finish.
            rng.shuffled((0..stretches - 1).collect()).take(shape.ramps).collect()
        }),
    }
}

/// `draw_ramps` picks the stretches that have ramps, out of so many.
fn generate(
    seed: u64,
    length: i64,
    draw_ramps: impl Fn(&mut Generator, usize) -> Vec<usize>,
) -> Track {
    let mut rng = Generator::new(seed);
    let stretches: Vec<_> =
        STRETCHES.into_iter().filter(|first| first + RUN_IN <= length).collect();
    loop {
        let ramps = draw_ramps(&mut rng, stretches.len());
        let jump = |(index, first): (usize, &i64)| {
            let start = first + i64::from(rng.below(3));
            let distance = 4 + i64::from(rng.below(4));
            [start, if ramps.contains(&index) { start + distance } else { start - distance }]
        };
        let jumps: Vec<_> = stretches.iter().enumerate().map(jump).collect();
        // A jump may lead off the track or onto another, and then all are drawn again.
        if let Ok(track) = Track::new(length, &jumps) {
            return track;
        }
    }
}
