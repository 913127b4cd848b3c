//! Switches the terminal's modes on, and off again however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::terminal;

use super::platform;
use crate::error::complain;

/// What switches each mode on, and what switches it off.
const MODES: [(&str, &str); 5] = [
    // The alternate screen. GNU screen and the Linux console have none, so clear up too.
    ("\x1b[?1049h", "\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?1049l"),
    // No cursor.
    ("\x1b[?25l", "\x1b[?25h"),
    // Reports of the focus.
    ("\x1b[?1004h", "\x1b[?1004l"),
    // Marks around pasted text. crossterm reads them only on Unix.
    if cfg!(unix) { ("\x1b[?2004h", "\x1b[?2004l") } else { ("", "") },
    // Clicks and the wheel. crossterm's command would report every motion too.
    if cfg!(unix) { ("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l") } else { ("", "") },
];

/// How long a terminal is given to take a change of modes.
const PATIENCE: Duration = Duration::from_millis(150);

/// Global because the panic hook needs it.
static ON: AtomicBool = AtomicBool::new(false);

pub fn are_on() -> bool {
    ON.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    // A shell resets the mode while we are stopped, but crossterm would think it still raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    ON.store(true, Ordering::SeqCst);
    send(&MODES.map(|(on, _)| on).concat())?;
    #[cfg(windows)]
    crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each step is still worth a try.
pub fn leave() {
    if !ON.swap(false, Ordering::SeqCst) {
        return;
    }
    let _ = send(&MODES.iter().rev().map(|&(_, off)| off).collect::<String>());
    #[cfg(windows)]
    let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
    // From the background, that would stop us. The shell has set its own mode by then.
    if !platform::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

/// Where a stalled terminal has left no room, the codes take the place of waiting frames.
/// So it finds them when it wakes.
fn send(codes: &str) -> io::Result<()> {
    if platform::write(codes.as_bytes(), PATIENCE)? < codes.len() {
        platform::drop_queued_output();
        platform::write(codes.as_bytes(), PATIENCE)?;
    }
    Ok(())
}

/// Makes a panic on any thread restore the terminal, say why, and end the program.
pub fn restore_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        leave();
        complain(format_args!("this is a bug: {panic}"));
        std::process::exit(1);
    }));
}
