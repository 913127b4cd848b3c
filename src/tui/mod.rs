//! The full-screen front end, and the loop that runs it. docs/architecture.md follows one key
//! press from here to the picture.

mod app;
mod config;
mod event;
mod input;
mod pixels;
mod prelude;
mod route;
mod runtime;
mod screen;
mod screens;
mod session;
mod sound;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io;
use std::process::ExitCode;

use crate::error::Error;
use crate::util::calendar;
use app::App;
pub use config::{Config, Loaded};
pub use route::Route;
use runtime::Runtime;
pub use session::Launch;
pub use style::{Camera, Colors, Glyphs, Graphics, ThemeName};

/// Plays until the player quits.
pub fn run(launch: Launch) -> Result<ExitCode, Error> {
    let mut app = App::new(launch, calendar::now());
    let mut runtime = Runtime::open(&app).map_err(Error::Terminal)?;
    let status = event_loop(&mut app, &mut runtime);
    runtime.close(app);
    status.map_err(Error::Terminal)
}

/// An event goes into the state machine, and ratatui renders the new state. The `App` does no I/O,
/// and the `Runtime` does it all.
fn event_loop(app: &mut App, runtime: &mut Runtime) -> io::Result<ExitCode> {
    loop {
        let event = if let Some(event) = runtime.ready_event(app)? {
            event
        } else {
            runtime.draw(|frame| app.draw(frame))?;
            runtime.wait_for_event(app)?
        };
        app.handle(event);
        if let Some(status) = app.exit_status() {
            return Ok(status.into());
        }
        runtime.perform(app.take_effects())?;
    }
}
