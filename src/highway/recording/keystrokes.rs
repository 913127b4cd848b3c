//! Packs the keys of each tick into bytes, with one byte (a stroke) for each change.
//!
//! The top three bits say what happened, and the low five how many ticks after the last byte.

use crate::highway::Keys;

/// Strokes 0 to 3: the pedals that are down from then on.
const PEDALS: [&[Keys]; 4] = [&[], &[Keys::RIGHT], &[Keys::LEFT], &[Keys::RIGHT, Keys::LEFT]];
/// Strokes 4 to 6: a key that counts for one tick.
const TAPS: [Keys; 3] = [Keys::UP, Keys::DOWN, Keys::BOOST];
const FIRST_TAP: u8 = 4;
/// Stroke 7 only lets time pass.
const WAIT: u8 = 7;
const MAX_GAP: u8 = 31;

pub fn pack(ticks: &[Keys]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut pedals = 0;
    let mut gap = 0;
    for keys in ticks {
        let down = u8::from(keys.contains(Keys::RIGHT)) + 2 * u8::from(keys.contains(Keys::LEFT));
        let change = (std::mem::replace(&mut pedals, down) != down).then_some(down);
        let taps = (FIRST_TAP..)
            .zip(TAPS)
            .filter(|&(_, tap)| keys.contains(tap))
            .map(|(stroke, _)| stroke);
        bytes.extend(
            change.into_iter().chain(taps).map(|stroke| stroke << 5 | std::mem::take(&mut gap)),
        );
        if gap == MAX_GAP {
            bytes.push(WAIT << 5 | std::mem::take(&mut gap));
        }
        gap += 1;
    }
    bytes
}

/// Returns the keys of `count` ticks, or `None` if a stroke comes after the last tick.
pub fn unpack(bytes: &[u8], count: usize) -> Option<Vec<Keys>> {
    let mut ticks = Vec::new();
    let mut pedals = Keys::NONE;
    let mut tick = 0;
    for byte in bytes {
        tick += usize::from(byte & MAX_GAP);
        if tick >= count {
            return None;
        }
        ticks.resize(tick + 1, pedals);
        match byte >> 5 {
            WAIT => {}
            tap @ FIRST_TAP.. => ticks[tick] = ticks[tick] | TAPS[usize::from(tap - FIRST_TAP)],
            down => {
                pedals = PEDALS[usize::from(down)].iter().fold(Keys::NONE, |all, &key| all | key);
                ticks[tick] = pedals;
            }
        }
    }
    ticks.resize(count, pedals);
    Some(ticks)
}
