//! The way to the terminal, which never makes the game wait.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::pace::Pace;
use super::platform;

/// The longest that one try at writing takes.
const PATIENCE: Duration = Duration::from_millis(10);
const STALL: Duration = Duration::from_secs(1);
/// About what the system queues for a terminal.
const QUEUE_BYTES: usize = 16_000;

/// What became of a try at writing.
#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    Normal,
    /// The terminal has taken nothing for another second.
    Stalled,
    /// It turned out to be slow, and the frames that were waiting for it are gone.
    Dropped,
}

/// Takes a frame whole, and passes it on as fast as the terminal takes it.
pub struct Output {
    pending: Vec<u8>,
    frame_bytes: usize,
    last_progress: Instant,
    pace: Pace,
}

impl Output {
    pub fn new() -> Self {
        Self {
            pending: Vec::new(),
            frame_bytes: 0,
            last_progress: Instant::now(),
            pace: Pace::default(),
        }
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn busy_until(&self) -> Option<Instant> {
        self.pace.busy_until(Instant::now())
    }

    /// Gives up on the rest of a frame. The next must be a repaint.
    pub fn clear(&mut self) {
        self.pending.clear();
    }

    /// Drops the frames that may be waiting, here and in the system's queue.
    pub fn drop_backlog(&mut self) {
        self.clear();
        platform::drop_queued_output();
        self.pace.begin_frame(0, Instant::now());
    }

    pub fn send(&mut self) -> io::Result<Progress> {
        if !self.has_pending() {
            return Ok(Progress::Normal);
        }
        let taken = platform::write(&self.pending, PATIENCE)?;
        self.pending.drain(..taken);
        let now = Instant::now();
        let has_new_limit = self.pace.wrote(taken, self.has_pending(), now);

        let is_stalled = taken == 0 && now - self.last_progress >= STALL;
        if taken > 0 || is_stalled {
            self.last_progress = now;
        }
        // A queue of small frames holds the past, but one large frame holds the present.
        if has_new_limit && self.frame_bytes < QUEUE_BYTES {
            self.drop_backlog();
            return Ok(Progress::Dropped);
        }
        Ok(if is_stalled { Progress::Stalled } else { Progress::Normal })
    }
}

impl Write for Output {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        self.pending.extend(frame);
        self.frame_bytes = self.pending.len();
        self.last_progress = Instant::now();
        self.pace.begin_frame(self.frame_bytes, self.last_progress);
        Ok(frame.len())
    }

    /// The bytes go in [`send`](Self::send).
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
