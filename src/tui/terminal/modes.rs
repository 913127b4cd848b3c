//! Switches the terminal's modes on, and off again however the program ends.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::terminal;

use super::platform;
use crate::error::print_error;
use crate::tui::input::InputModes;

/// The escape sequences that switch a mode on and off.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mode {
    on: &'static str,
    off: &'static str,
}

/// GNU screen and the Linux console have no alternate screen, so leaving also clears the screen.
const SCREEN: Mode = Mode { on: "\x1b[?1049h", off: "\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?1049l" };
const NO_CURSOR: Mode = Mode { on: "\x1b[?25l", off: "\x1b[?25h" };
const FOCUS: Mode = Mode { on: "\x1b[?1004h", off: "\x1b[?1004l" };
/// Another program may have left the keypad sending codes that crossterm drops.
const PLAIN_KEYPAD: Mode = Mode { on: "\x1b>", off: "" };
const PASTE_MARKS: Mode = Mode { on: "\x1b[?2004h", off: "\x1b[?2004l" };
/// Clicks and the wheel. crossterm's command would report every motion too.
const MOUSE: Mode = Mode { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" };
/// With mouse reporting off, the wheel would send arrow keys. Switching this off turns that back
/// on, as most terminals start out, and then restores the saved state where that is supported.
const NO_WHEEL: Mode = Mode { on: "\x1b[?1007s\x1b[?1007l", off: "\x1b[?1007h\x1b[?1007r" };
/// The kitty keyboard protocol, for every key and with its shifted form. Other terminals ignore it.
const RELEASES: Mode = Mode { on: "\x1b[>15u", off: "\x1b[<u" };

impl InputModes {
    /// The modes that are needed, in the order in which they are switched on.
    fn modes(self) -> Vec<Mode> {
        let mut modes = vec![SCREEN, NO_CURSOR, FOCUS];
        modes.extend((!self.mouse).then_some(NO_WHEEL));
        // On Windows, input is not made of escape sequences.
        if cfg!(unix) {
            modes.extend([PLAIN_KEYPAD, PASTE_MARKS]);
            modes.extend(self.mouse.then_some(MOUSE));
            modes.extend(self.releases.then_some(RELEASES));
        }
        modes
    }
}

/// How long a terminal is given to take a change of modes.
const TIMEOUT: Duration = Duration::from_millis(150);

/// The modes that are on. Global because the panic hook needs it.
static ON: Mutex<Vec<Mode>> = Mutex::new(Vec::new());

fn on() -> MutexGuard<'static, Vec<Mode>> {
    ON.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn are_on() -> bool {
    !on().is_empty()
}

pub fn enter(input_modes: InputModes) -> io::Result<()> {
    // A shell resets the mode while we are stopped, but crossterm would think it still raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    change(input_modes)
}

pub fn change(input_modes: InputModes) -> io::Result<()> {
    let modes = input_modes.modes();
    if *on() == modes {
        return Ok(());
    }
    #[cfg(windows)]
    platform::report_mouse(input_modes.mouse);
    switch_to(&modes)
}

fn switch_to(modes: &[Mode]) -> io::Result<()> {
    let old = std::mem::replace(&mut *on(), modes.to_vec());
    let off = old.iter().rev().filter(|mode| !modes.contains(mode)).map(|mode| mode.off);
    let on = modes.iter().filter(|mode| !old.contains(mode)).map(|mode| mode.on);
    send(&off.chain(on).collect::<String>())
}

/// Errors are ignored: the terminal may be gone, and each step is still worth a try.
pub fn leave() {
    if !are_on() {
        return;
    }
    let _ = switch_to(&[]);
    #[cfg(windows)]
    platform::report_mouse(false);
    // In the background, this call would stop the process. The shell has set its own mode by then.
    if !platform::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

/// If a stalled terminal's queue is full, the codes replace the queued frames, so that the terminal
/// gets them when it recovers.
fn send(codes: &str) -> io::Result<()> {
    if platform::write(codes.as_bytes(), TIMEOUT)? < codes.len() {
        platform::drop_queued_output();
        platform::write(codes.as_bytes(), TIMEOUT)?;
    }
    Ok(())
}

/// Makes a panic on any thread restore the terminal, say why, and end the program.
pub fn restore_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        leave();
        print_error(format_args!("this is a bug: {panic}"));
        std::process::exit(1);
    }));
}
