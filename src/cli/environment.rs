//! What the environment says about the terminal.

use std::io::{self, IsTerminal};

use clap::ColorChoice;

use crate::highway::Settings;
use crate::setup::Colors;

/// A variable's value. An empty one counts as unset.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The default settings, under the login name if there is one that will do.
pub fn highway_settings() -> Settings {
    let mut logins = ["USER", "LOGNAME", "USERNAME"].into_iter().filter_map(variable);
    logins.find_map(|login| Settings::default().with_name(&login).ok()).unwrap_or_default()
}

pub fn can_go_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
}

pub fn colors(choice: ColorChoice) -> Colors {
    let term = variable("TERM").unwrap_or_default();
    let offered = if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")) {
        Colors::Rgb
    } else if term.contains("256") || term.ends_with("-direct") || cfg!(windows) {
        Colors::Ansi256
    } else if term.starts_with("vt") && !term.starts_with("vte") || term.ends_with("-mono") {
        Colors::None
    } else {
        Colors::Ansi16
    };
    match choice {
        ColorChoice::Always => offered.max(Colors::Ansi16),
        ColorChoice::Auto if variable("NO_COLOR").is_none() => offered,
        ColorChoice::Auto | ColorChoice::Never => Colors::None,
    }
}

pub fn has_unicode() -> bool {
    match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) {
        Some(locale) => locale.to_ascii_lowercase().replace('-', "").contains("utf8"),
        // No locale means ASCII on Unix. The Windows console always takes Unicode.
        None => cfg!(windows),
    }
}
