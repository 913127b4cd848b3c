//! Switches the terminal's modes on, and off again however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use crate::failure::complain;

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
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableFocusChange)?;
    // Windows has no paste event.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each step is still worth a try.
pub fn leave() {
    if !ON.swap(false, Ordering::SeqCst) {
        return;
    }
    if cfg!(unix) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    let _ = execute!(
        io::stdout(),
        DisableFocusChange,
        SetAttribute(Attribute::Reset),
        LeaveAlternateScreen,
        Show
    );
    let _ = terminal::disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal, say why, and end the program.
pub fn restore_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        leave();
        complain(format_args!("this is a bug: {panic}"));
        std::process::exit(1);
    }));
}
