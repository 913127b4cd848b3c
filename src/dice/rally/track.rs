//! Makes a rally's track from its seed. Seeds keep their tracks for good, so this must not change.

use crate::dice::Track;
use crate::util::rng::Generator;

const LENGTH: i64 = 36;
/// The first of the three spots that each jump may start on. No two jumps are side by side.
const STRETCHES: [i64; 7] = [5, 9, 14, 18, 22, 27, 31];
/// Which stretches have the three ramps. The other four have oil. Of all the mixed patterns,
/// these are the fairest to both cars, and make the rival matter most.
const RAMPS: [[usize; 3]; 8] =
    [[0, 2, 3], [0, 2, 5], [0, 3, 5], [0, 4, 5], [1, 3, 5], [2, 3, 4], [2, 3, 5], [2, 4, 5]];

/// Only whole numbers decide it, so it is the same on every platform.
pub fn generate_track(seed: u64) -> Track {
    let mut rng = Generator::new(seed);
    loop {
        let ramps = RAMPS[rng.below(8) as usize];
        let jumps: Vec<_> = STRETCHES
            .iter()
            .enumerate()
            .map(|(index, first)| {
                let start = first + i64::from(rng.below(3));
                let distance = 4 + i64::from(rng.below(4));
                [start, if ramps.contains(&index) { start + distance } else { start - distance }]
            })
            .collect();
        // A jump may lead off the track or onto another, and then all are drawn again.
        if let Ok(track) = Track::new(LENGTH, &jumps) {
            return track;
        }
    }
}
