//! Whether to use colour, and how many colours the terminal has.

use std::io;

use clap::{ColorChoice, ValueEnum};
use termprofile::{DetectorSettings, EnvVarSource, TermProfile, TermVars};

use super::environment::{is_gnu_screen, variable};
use crate::tui::Colors;

/// The colour depth for the full screen.
pub fn depth(flag: ColorChoice) -> Colors {
    let minimum = match variable("FORCE_COLOR").as_deref() {
        Some("2") => Colors::Ansi256,
        Some("3") => Colors::Rgb,
        _ => Colors::Ansi16,
    };
    match or_environment(flag) {
        ColorChoice::Always => offered().max(minimum),
        ColorChoice::Auto => offered(),
        ColorChoice::Never => Colors::None,
    }
}

/// The choice for the help and for errors, taken from a command line that did not parse.
pub fn for_messages() -> ColorChoice {
    let args: Vec<_> = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let mut words = args.iter().flat_map(|arg| arg.splitn(2, '='));
    let value = words.by_ref().find(|&word| word == "--color").and(words.next());
    let flag = value.and_then(|word| ColorChoice::from_str(word, false).ok());
    or_environment(flag.unwrap_or_default())
}

/// Resolves `auto` from the usual environment variables.
fn or_environment(flag: ColorChoice) -> ColorChoice {
    let is_on = |name| variable(name).map(|value| value != "0" && value != "false");

    if flag != ColorChoice::Auto {
        return flag;
    }
    if variable("NO_COLOR").is_some() {
        return ColorChoice::Never;
    }
    match is_on("FORCE_COLOR").or(is_on("CLICOLOR_FORCE").filter(|&on| on)) {
        Some(true) => ColorChoice::Always,
        Some(false) => ColorChoice::Never,
        None if is_on("CLICOLOR") == Some(false) => ColorChoice::Never,
        None => ColorChoice::Auto,
    }
}

/// The colour depth that the terminal says it has.
fn offered() -> Colors {
    let term = variable("TERM").unwrap_or_default();
    if term.starts_with("vt") && !term.starts_with("vte") || term.ends_with("-mono") {
        return Colors::None;
    }
    let variables =
        TermVars::from_source(&TerminalVariables, &io::stdout(), DetectorSettings::new());
    match TermProfile::detect_with_vars(variables) {
        // GNU screen inherits `COLORTERM`, but misreads RGB.
        TermProfile::TrueColor if !is_gnu_screen() => Colors::Rgb,
        TermProfile::TrueColor | TermProfile::Ansi256 => Colors::Ansi256,
        _ if cfg!(windows) => Colors::Ansi256,
        _ => Colors::Ansi16,
    }
}

/// The variables that describe the terminal, without those of build servers.
struct TerminalVariables;

impl EnvVarSource for TerminalVariables {
    fn var(&self, name: &str) -> Option<String> {
        let value = variable(name)?;
        match name {
            // tmux converts RGB to what its own terminal has, so it need not be asked.
            "TERM" if variable("TMUX").is_some() || value.starts_with("tmux") => {
                Some("xterm-256color".to_owned())
            }
            "TERM_PROGRAM" if value == "tmux" => None,
            // termprofile would ignore `COLORTERM`, which Terminal.app sets if it supports RGB.
            "TERM_PROGRAM" if value == "Apple_Terminal" && variable("COLORTERM").is_some() => None,
            "TERM" | "COLORTERM" | "TERM_PROGRAM" | "TERM_PROGRAM_VERSION" => Some(value),
            _ => None,
        }
    }
}
