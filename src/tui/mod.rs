//! The full-screen front end, and the loop that runs it.
//!
//! ```text
//! terminal ─► Event ─► keys ─► Action ─► App ─► screens ─► paint ─► terminal
//! ```

mod app;
mod keys;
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

use crate::failure::Failure;
use crate::setup::Launch;
use app::App;
use terminal::{Event, Terminal};

/// How long a flood of input may hold back the next frame.
const LONGEST_BATCH: Duration = Duration::from_millis(10);

/// Plays until the player quits. `entropy` seeds the games when no seed was chosen.
pub fn run(launch: Launch, entropy: u64) -> Result<ExitCode, Failure> {
    let colors = launch.look.colors;
    let mut app = App::new(launch, entropy);
    let status =
        Terminal::open(colors).and_then(|mut terminal| event_loop(&mut app, &mut terminal));
    status.map_err(Failure::Terminal)
}

fn event_loop(app: &mut App, terminal: &mut Terminal) -> io::Result<ExitCode> {
    let mut clock = Instant::now();
    app.resize(terminal.size());
    loop {
        terminal.draw(|buffer| app.draw(buffer))?;

        let mut next = terminal.wait(app.next_wake().map(|delay| clock + delay))?;
        let now = Instant::now();
        app.advance(now - clock);
        clock = now;

        while let Some(event) = next {
            match event {
                Event::Key(key) => keys::action(key).into_iter().for_each(|action| app.act(action)),
                Event::NotEscape => app.undo_back(),
                Event::Resized => app.resize(terminal.size()),
                Event::Away => app.interrupt(),
                Event::Signal(number) => return Ok(ExitCode::from(128 + number)),
            }
            if app.has_quit() {
                return Ok(ExitCode::SUCCESS);
            }
            next = if now.elapsed() < LONGEST_BATCH { terminal.wait(Some(now))? } else { None };
        }
    }
}
