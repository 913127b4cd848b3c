//! The busiest stage on a simulated terminal, with queues from 1 kB to 64 kB.

use std::collections::VecDeque;

use ratatui::layout::Size;

use super::*;
use crate::tui::terminal::output::Output;

const QUEUES: [usize; 4] = [1024, 4096, 18_000, 65_536];
/// Linux cannot take back this much of a terminal's queue.
const BEYOND_RECALL: usize = 4096;
const FAST: usize = 4000;

struct Link {
    app: App,
    output: Output,
    queue: VecDeque<u8>,
    capacity: usize,
    emulator: vt100::Parser,
    now: Instant,
}

impl Link {
    fn new(capacity: usize, (width, height): (u16, u16)) -> Self {
        let start = of_kind(RunKind::Autopilot, stage(6));
        let mut player = Player::new(start, RICH, None);
        player.resize(width, height).wait(5000);
        Self {
            app: player.app,
            output: Output::new(Colors::Rgb, Size::new(width, height)).unwrap(),
            queue: VecDeque::new(),
            capacity,
            emulator: vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0),
            now: Instant::now(),
        }
    }

    /// Returns the frames drawn. `speed` gives the bytes that are read in each millisecond.
    fn run(&mut self, millis: u32, speed: impl Fn(u32) -> usize) -> u32 {
        let mut frames = 0;
        for ms in 0..millis {
            self.now += Duration::from_millis(1);
            self.app.advance(Duration::from_millis(1), TODAY.into());
            if ms % 25 == 0 || self.output.is_outdated {
                self.output
                    .draw(|frame| {
                        frames += 1;
                        self.app.draw(frame);
                    })
                    .unwrap();
            }
            // The writer refills the queue as the reader empties it.
            let write = |bytes: &[u8]| {
                let accepted = bytes.len().min(self.capacity + speed(ms) - self.queue.len());
                self.queue.extend(&bytes[..accepted]);
                Ok(accepted)
            };
            assert!(!self.output.send(self.now, write).unwrap(), "it counted as stalled");
            let read: Vec<_> = self.queue.drain(..speed(ms).min(self.queue.len())).collect();
            // Only a slow link's screen is looked at.
            if speed(ms) < FAST {
                self.emulator.process(&read);
            }
        }
        frames
    }
}

#[test]
fn a_fast_terminal_that_is_often_busy_keeps_its_frames() {
    for capacity in QUEUES {
        for (size, period) in [((200, 50), 200), ((80, 24), 100)] {
            let speed = |ms| if ms % period < period / 5 { 0 } else { FAST };
            let frames = Link::new(capacity, size).run(2000, speed);
            assert!(frames >= 2 * 30, "{frames} frames through {capacity} bytes at {size:?}");
        }
    }
}

#[test]
fn a_terminal_that_recovers_gets_every_frame_at_once() {
    for capacity in QUEUES {
        let mut link = Link::new(capacity, (80, 24));
        assert!(link.run(5000, |_| 10) < 40);
        assert!(link.run(1000, |_| FAST) >= 40, "through {capacity} bytes");
    }
}

#[test]
fn at_10_kb_a_second_the_clock_keeps_time_and_a_pause_shows_within_a_second() {
    for (capacity, size) in
        QUEUES.into_iter().flat_map(|queue| [(queue, (80, 24)), (queue, (200, 50))])
    {
        let mut link = Link::new(capacity, size);
        link.run(8000, |_| 10);
        link.app.act(Action::Pause);
        link.queue.truncate(BEYOND_RECALL);
        link.output.drop_unsent();
        link.run(1000, |_| 10);
        assert!(link.emulator.screen().contents().contains("PAUSED"), "{capacity} at {size:?}");
        link.run(6000, |_| 100);
        assert!(link.emulator.screen().contents().contains(" 10.0 "), "{capacity} at {size:?}");
    }
}
