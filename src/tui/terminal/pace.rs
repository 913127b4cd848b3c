//! Learns how many bytes a slow terminal takes, and spaces the frames to suit.
//!
//! The system queues some 18 kB for a terminal and does not say how full that queue is.
//! Sending whenever there is room would keep a slow terminal seconds behind the game.
//! But between two refusals the queue is full at both ends, so what went in is what the
//! terminal took. That gives its speed, and sending a little less keeps the queue empty.

use std::time::{Duration, Instant};

use crate::util::num::real;

/// The share of the measured speed that is used. The measure can be a fifth too high.
const SHARE: f64 = 0.6;
/// With a longer break between refusals, the queue may have run empty.
const LONGEST_BREAK: Duration = Duration::from_millis(250);
/// But not if so few bytes have filled it again.
const PART_OF_QUEUE: usize = 10_000;
/// The queue holds more as writes are packed closer, which would spoil a short measure.
const SHORTEST_MEASURE: Duration = Duration::from_secs(1);
/// Fewer steps than this may be a fast terminal that was busy for a moment.
const FEWEST_STEPS: usize = 4;
/// A limit is then dropped, in case the terminal has become faster.
const LIMIT_LASTS: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Pace {
    /// All the bytes that the terminal has taken.
    taken: usize,
    last_refusal: Option<Instant>,
    /// In the present run of refusals, each moment at which `taken` had grown.
    steps: Vec<(Instant, usize)>,
    /// Bytes a second, and when that was measured.
    limit: Option<(f64, Instant)>,
    /// When the last frame was begun, and its bytes.
    last_frame: Option<(Instant, usize)>,
}

impl Pace {
    fn is_limited(&self, now: Instant) -> bool {
        self.limit.is_some_and(|(_, measured)| now < measured + LIMIT_LASTS)
    }

    /// When the terminal will have caught up, if it is slow and has not yet.
    pub fn busy_until(&self, now: Instant) -> Option<Instant> {
        let ((speed, _), (begun, bytes)) = self.limit.zip(self.last_frame)?;
        let end = begun + Duration::from_secs_f64(real(bytes) / speed);
        (end > now && self.is_limited(now)).then_some(end)
    }

    pub fn begin_frame(&mut self, bytes: usize, now: Instant) {
        self.last_frame = Some((now, bytes));
    }

    /// Notes a write. `is_refused` says that some of it was left over.
    /// Returns whether that gave a new limit.
    pub fn wrote(&mut self, bytes: usize, is_refused: bool, now: Instant) -> bool {
        self.taken += bytes;
        if !is_refused {
            return false;
        }
        // A limit that is too high must be measured again, across the breaks that it makes.
        let longest_break = if self.is_limited(now) { 4 * LONGEST_BREAK } else { LONGEST_BREAK };
        let is_refilled =
            self.steps.last().is_none_or(|&(_, taken)| self.taken - taken > PART_OF_QUEUE);
        if self
            .last_refusal
            .replace(now)
            .is_none_or(|last| now - last > longest_break && is_refilled)
        {
            self.steps.clear();
        }
        if self.steps.last().is_some_and(|&(_, taken)| taken == self.taken) {
            return false;
        }
        self.steps.push((now, self.taken));
        // Room comes in lumps, and the first step fell somewhere between two of them.
        if let [_, (since, before), ..] = self.steps[..]
            && self.steps.len() >= FEWEST_STEPS
            && now - since >= SHORTEST_MEASURE
        {
            let speed = real(self.taken - before) / (now - since).as_secs_f64();
            self.limit = Some((SHARE * speed, now));
            self.steps.clear();
            return true;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Offers a frame every 25 ms to a queue that is emptied by `speed(ms)` bytes a
    /// millisecond. Returns the bytes waiting, and the frames begun, in each second.
    fn simulate(seconds: u32, frame: usize, speed: impl Fn(u32) -> usize) -> Vec<(usize, u32)> {
        let (mut pace, start) = (Pace::default(), Instant::now());
        let (mut queued, mut pending) = (0_usize, 0);
        let mut report = vec![(0, 0); seconds as usize];
        for ms in (0..seconds * 1000).step_by(5) {
            let (now, second) = (start + Duration::from_millis(ms.into()), ms as usize / 1000);
            queued = queued.saturating_sub(5 * speed(ms));
            if ms % 25 == 0 && pending == 0 && pace.busy_until(now).is_none() {
                pending = frame;
                pace.begin_frame(pending, now);
                report[second].1 += 1;
            }
            let taken =
                pending.min(18_000_usize.saturating_sub(queued) / (frame / 2) * (frame / 2));
            (queued, pending) = (queued + taken, pending - taken);
            pace.wrote(taken, pending > 0, now);
            report[second].0 = queued;
        }
        report
    }

    #[test]
    fn a_slow_terminal_gets_fewer_frames_and_its_queue_empties() {
        for (queued, frames) in &simulate(25, 700, |_| 10)[9..] {
            assert!(*queued <= 700 && (7..=11).contains(frames), "{queued} B, {frames} frames");
        }
    }

    #[test]
    fn a_limit_that_is_too_high_is_measured_again() {
        let report = simulate(28, 6000, |ms| if ms < 3000 { 14 } else { 10 });
        for (queued, _) in &report[22..] {
            assert!(*queued <= 6000, "{report:?}");
        }
    }

    #[test]
    fn a_fast_terminal_that_stalls_once_is_not_held_back() {
        let report = simulate(4, 700, |ms| if (500..2000).contains(&ms) { 0 } else { 1000 });
        assert_eq!([report[2].1, report[3].1], [39, 40]);
    }

    #[test]
    fn a_terminal_that_becomes_fast_gets_every_frame_again() {
        assert_eq!(simulate(40, 700, |ms| if ms < 5000 { 10 } else { 1000 })[39].1, 40);
    }

    #[test]
    fn a_terminal_that_is_only_a_little_too_slow_is_measured_too() {
        // 14 kB a second are offered, and 10 kB are taken, in lumps.
        let report = simulate(25, 350, |ms| if ms % 400 == 0 { 800 } else { 0 });
        assert!(report[24].0 < 5000, "{report:?}");
    }
}
