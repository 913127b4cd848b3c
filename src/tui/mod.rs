//! The full-screen front end, and the loop that runs it.
//!
//! ```text
//! terminal ─► Event ─► keymap ─► Action ─► App ─► screens ─► widgets ─► Frame ─► terminal
//! ```

mod action;
mod app;
mod cast;
mod config;
mod glyphs;
mod keymap;
mod launch;
mod ledger;
mod look;
mod pixels;
mod place;
mod saver;
mod screen;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::error::{Error, complain};
use crate::util::calendar;
use app::App;
pub use config::{Config, Loaded};
pub use launch::{Launch, Start};
pub use look::{Camera, Colors, Glyphs, Graphics};
use saver::Saver;
use session::Clipboard;
use terminal::{Event, Reports, Tui};
pub use theme::Theme;

/// How long a flood of input may hold back the next frame.
const LONGEST_BATCH: Duration = Duration::from_millis(10);
/// How long a stalled terminal may hold up the last messages.
const LONGEST_FAREWELL: Duration = Duration::from_millis(300);

/// Plays until the player quits. `entropy` seeds the games when no seed was chosen.
pub fn run(launch: Launch, entropy: u64) -> Result<ExitCode, Error> {
    let (colors, record) = (launch.colors, launch.record.clone());
    let mut app = App::new(launch, entropy, calendar::today());
    let mut tui = Tui::open(colors, reports(&app)).map_err(Error::Terminal)?;
    let saver = Saver::start(record, tui.waker()).map_err(Error::Terminal)?;
    let status = event_loop(&mut app, &mut tui, &saver);

    // However the loop ended, a game in progress counts.
    app.quit();
    saver.sync(app.ledger(), true);
    drop(tui);
    saver.finish(app.ledger());
    say_farewell(app.clipboard().message.take(), app.ledger().notices().cloned().collect());
    status.map_err(Error::Terminal)
}

fn reports(app: &App) -> Reports {
    // With releases, a terminal sends keys in place of text, so no accent could be typed.
    Reports { mouse: app.wants_mouse(), releases: !app.is_typing() }
}

/// A challenge is printed, since not every terminal has a clipboard that programs can reach.
fn say_farewell(challenge: Option<String>, notices: Vec<String>) {
    let (done, is_done) = std::sync::mpsc::channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        if let Some(message) = challenge {
            let _ = writeln!(io::stdout(), "{message}");
        }
        notices.iter().for_each(complain);
        drop(done);
    });
    let _ = is_done.recv_timeout(LONGEST_FAREWELL);
}

fn event_loop(app: &mut App, tui: &mut Tui, saver: &Saver) -> io::Result<ExitCode> {
    let mut clock = Instant::now();
    app.resize(tui.size()?);
    loop {
        let may_wait = !app.is_live();
        saver.sync(app.ledger(), may_wait);
        tui.ask_for(reports(app))?;
        if let Clipboard { message: Some(message), is_due: is_due @ true } = app.clipboard() {
            *is_due = false;
            tui.copy(message)?;
        }
        tui.draw(|frame| app.draw(frame))?;

        let was_live = app.is_live();
        let mut next = tui.wait(app.next_wake().map(|delay| clock + delay))?;
        let now = Instant::now();
        app.advance(now - clock, calendar::today());
        clock = now;

        let mut has_reloaded = false;
        while let Some(event) = next {
            // Another window may have played since the records were read.
            if !has_reloaded
                && !was_live
                && matches!(event, Event::Key(_) | Event::Click(_) | Event::Back)
            {
                app.ledger().refresh();
                saver.sync(app.ledger(), true);
                has_reloaded = true;
            }
            match event {
                Event::Key(key) => app.key(key),
                Event::KeyState(key, state) => app.key_state(key, state),
                Event::Click(position) => app.click(position),
                Event::Wheel(lines) => app.wheel(lines),
                Event::Paste(text) => app.paste(&text),
                Event::Woken | Event::Back => {}
                Event::Resized => app.resize(tui.size()?),
                // The size may have changed while we were stopped.
                Event::Away => {
                    app.interrupt();
                    app.resize(tui.size()?);
                }
                Event::Signal(number) => return Ok(ExitCode::from(128 + number)),
            }
            if app.has_quit() {
                tui.wait_for_releases();
                return Ok(ExitCode::SUCCESS);
            }
            next = if now.elapsed() < LONGEST_BATCH { tui.wait(Some(now))? } else { None };
        }
        if was_live && !app.is_live() {
            tui.drop_queued_frames();
        }
    }
}
