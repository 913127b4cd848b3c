//! Runs each piece of background work on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use crate::tui::event::Event;
use crate::tui::session::{ScreenId, Work, WorkResult};

pub struct Workers {
    sender: Sender<(ScreenId, WorkResult)>,
    results: Receiver<(ScreenId, WorkResult)>,
    running: usize,
}

impl Workers {
    pub fn new() -> Self {
        let (sender, results) = mpsc::channel();
        Self { sender, results, running: 0 }
    }

    /// `wake` is called when there is a result.
    pub fn start(
        &mut self,
        owner: ScreenId,
        work: Work,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || {
            _ = sender.send((owner, work.run()));
            wake();
        })?;
        self.running += 1;
        Ok(())
    }

    /// The results that come by the deadline.
    pub fn collect(&mut self, deadline: Instant) -> Vec<Event> {
        let mut results = Vec::new();
        while self.running > 0
            && let Ok((owner, result)) =
                self.results.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.running -= 1;
            results.push(Event::WorkDone(owner, result));
        }
        results
    }
}
