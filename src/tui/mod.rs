//! The full-screen front end, and the loop that runs it.
//!
//! ```text
//! terminal ─► Event ─► keys ─► Action ─► App ─► screens ─► paint ─► terminal
//! ```

mod app;
mod keys;
mod ledger;
mod paint;
mod scene;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crate::calendar;
use crate::failure::{Failure, complain};
use crate::records::Store;
use crate::setup::Launch;
use app::App;
use ledger::Ledger;
use terminal::{Event, Terminal};

/// How long a flood of input may hold back the next frame.
const LONGEST_BATCH: Duration = Duration::from_millis(10);

/// Plays until the player quits. `entropy` seeds the games when no seed was chosen.
pub fn run(launch: Launch, entropy: u64) -> Result<ExitCode, Failure> {
    let (colors, mut store) = (launch.look.colors, Store::in_data_folder());
    let mut app = App::new(launch, entropy, calendar::today());
    let status = Terminal::open(colors)
        .and_then(|mut terminal| event_loop(&mut app, &mut terminal, &mut store));

    // However the loop ended, a game in progress counts.
    app.quit();
    sync_records(app.ledger(), &mut store);
    app.ledger().notices().iter().for_each(complain);
    status.map_err(Failure::Terminal)
}

fn sync_records(ledger: &mut Ledger, store: &mut Store) {
    ledger.sync(|results| store.update(results));
    for notice in store.take_notices() {
        ledger.tell(notice);
    }
}

fn event_loop(app: &mut App, terminal: &mut Terminal, store: &mut Store) -> io::Result<ExitCode> {
    let mut clock = Instant::now();
    app.resize(terminal.size());
    loop {
        // A result is on disk before it is on the screen.
        sync_records(app.ledger(), store);
        terminal.draw(|buffer| app.draw(buffer))?;

        let mut next = terminal.wait(app.next_wake().map(|delay| clock + delay))?;
        let now = Instant::now();
        app.advance(now - clock, calendar::today());
        clock = now;

        while let Some(event) = next {
            match event {
                Event::Key(key) => keys::action(key).into_iter().for_each(|action| app.act(action)),
                Event::NotEscape => app.undo_back(),
                Event::Resized => app.resize(terminal.size()),
                // The size may have changed while we were stopped.
                Event::Away => {
                    app.interrupt();
                    app.resize(terminal.size());
                }
                #[cfg(unix)]
                Event::Signal(number) => return Ok(ExitCode::from(128 + number)),
            }
            if app.has_quit() {
                return Ok(ExitCode::SUCCESS);
            }
            next = if now.elapsed() < LONGEST_BATCH { terminal.wait(Some(now))? } else { None };
        }
    }
}
