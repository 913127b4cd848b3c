//! The full-screen front end, and the loop that runs it.
//!
//! ```text
//! terminal ─► Event ─► keymap ─► Action ─► App ─► screens ─► widgets ─► Frame ─► terminal
//! ```

mod action;
mod app;
mod glyphs;
mod keymap;
mod launch;
mod ledger;
mod look;
mod screen;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::error::{Error, complain};
use crate::store::records::Store;
use crate::util::calendar;
use action::Action;
use app::App;
pub use launch::{Launch, Start};
use ledger::Ledger;
pub use look::{Colors, Glyphs, Look};
use terminal::{Event, Tui};

/// How long a flood of input may hold back the next frame.
const LONGEST_BATCH: Duration = Duration::from_millis(10);
/// How long a stalled terminal may hold up the last messages.
const LONGEST_FAREWELL: Duration = Duration::from_millis(500);

/// Plays until the player quits. `entropy` seeds the games when no seed was chosen.
pub fn run(launch: Launch, entropy: u64) -> Result<ExitCode, Error> {
    let (colors, mut store) = (launch.look.colors, Store::in_data_folder());
    let mut app = App::new(launch, entropy, calendar::today());
    let status = Tui::open(colors).and_then(|mut tui| event_loop(&mut app, &mut tui, &mut store));

    // However the loop ended, a game in progress counts.
    app.quit();
    sync_records(app.ledger(), &mut store);
    say_farewell(app.ledger().notices().to_vec());
    status.map_err(Error::Terminal)
}

fn say_farewell(notices: Vec<String>) {
    let (done, is_done) = std::sync::mpsc::channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        notices.iter().for_each(complain);
        drop(done);
    });
    let _ = is_done.recv_timeout(LONGEST_FAREWELL);
}

fn sync_records(ledger: &mut Ledger, store: &mut Store) {
    ledger.sync(|results| store.update(results));
    for notice in store.take_notices() {
        ledger.tell(notice);
    }
}

fn event_loop(app: &mut App, tui: &mut Tui, store: &mut Store) -> io::Result<ExitCode> {
    let mut clock = Instant::now();
    app.resize(tui.size()?);
    loop {
        // A result is on disk before it is on the screen.
        sync_records(app.ledger(), store);
        tui.draw(|frame| app.draw(frame))?;

        let was_live = app.is_live();
        let mut next = tui.wait(app.next_wake().map(|delay| clock + delay))?;
        let now = Instant::now();
        app.advance(now - clock, calendar::today());
        clock = now;

        while let Some(event) = next {
            match event {
                Event::Key(key) => app.key(key),
                Event::Click(position) => app.click(position),
                Event::Wheel(lines) => app.act(Action::Scroll(lines)),
                Event::Resized => app.resize(tui.size()?),
                // The size may have changed while we were stopped.
                Event::Away => {
                    app.interrupt();
                    app.resize(tui.size()?);
                }
                Event::Signal(number) => return Ok(ExitCode::from(128 + number)),
            }
            if app.has_quit() {
                return Ok(ExitCode::SUCCESS);
            }
            next = if now.elapsed() < LONGEST_BATCH { tui.wait(Some(now))? } else { None };
        }
        if was_live && !app.is_live() {
            tui.hurry();
        }
    }
}
