//! What the environment says about the terminal.

use std::io::{self, IsTerminal};
use std::process::Command;

use crate::tui::Glyphs;
use crate::util::name::PlayerName;

/// A variable's value. An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The login name if it is a valid player's name, or else the default name.
pub fn login_name() -> PlayerName {
    let mut logins = ["USER", "LOGNAME", "USERNAME"].into_iter().filter_map(variable);
    logins.find_map(|login| PlayerName::new(&login).ok()).unwrap_or_default()
}

pub fn can_go_full_screen(has_piped_source: bool) -> bool {
    (has_piped_source || io::stdin().is_terminal())
        && has_screen()
        && variable("TERM").as_deref() != Some("dumb")
}

#[cfg(unix)]
fn has_screen() -> bool {
    io::stdout().is_terminal()
}

/// `is_terminal` is also true of the pipes of Git Bash without `ConPTY`, which give no keys.
#[cfg(windows)]
fn has_screen() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::output_handle().is_ok_and(|handle| ConsoleMode::from(handle).mode().is_ok())
}

/// Whether the game runs in GNU screen, and not in tmux, which may call itself `screen` too.
pub fn is_gnu_screen() -> bool {
    let is_named = variable("TERM").is_some_and(|term| term.starts_with("screen"));
    (is_named || variable("STY").is_some()) && variable("TMUX").is_none()
}

pub fn glyphs() -> Glyphs {
    let Some(locale) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) else {
        // No locale means ASCII on Unix. The Windows console always takes Unicode.
        return if cfg!(windows) { Glyphs::Unicode } else { Glyphs::Ascii };
    };
    // In these locales, GNU screen draws every box line and block two cells wide.
    let is_east_asian = ["ja_", "ko_", "zh_"].iter().any(|language| locale.starts_with(language));
    if !is_utf8(&locale) || is_east_asian && is_gnu_screen() {
        Glyphs::Ascii
    } else if variable("TERM").is_some_and(|term| term.starts_with("linux")) {
        Glyphs::Console
    } else {
        Glyphs::Unicode
    }
}

fn is_utf8(locale: &str) -> bool {
    if locale.to_ascii_lowercase().replace('-', "").contains("utf8") {
        return true;
    }
    if locale.contains('.') || !locale.contains('_') {
        return false;
    }
    // `en_IN` is UTF-8 and `en_US` is Latin-1, and only the system can tell. A locale
    // that it lacks came over ssh, most likely from a terminal that takes UTF-8.
    let answer = Command::new("locale").arg("charmap").output();
    answer.map_or(true, |answer| matches!(answer.stdout.trim_ascii(), b"UTF-8" | b"ANSI_X3.4-1968"))
}
