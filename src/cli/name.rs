//! The name that plain mode sends to friends.

use std::io::{self, Write};

use super::environment;
use crate::error::{Error, print_error};
use crate::tui::Config;
use crate::util::name::PlayerName;

pub(super) fn settings() -> Config {
    Config::new(environment::login_name()).load().config
}

/// The name in the settings, or else the default one.
pub fn without_asking() -> PlayerName {
    settings().name.unwrap_or_default()
}

/// The name in the settings. If there is none, asks for it at the terminal and saves it.
pub fn asking(output: &mut dyn Write) -> Result<PlayerName, Error> {
    let before = settings();
    if let Some(name) = before.name {
        return Ok(name);
    }
    let name = loop {
        write!(
            output,
            "What name should your friends see? Enter alone takes \"{}\": ",
            before.login
        )?;
        output.flush()?;
        let Some(line) = io::stdin().lines().next() else {
            return Ok(PlayerName::default());
        };
        match line.map_err(Error::Input)?.trim() {
            "" => break before.login.clone(),
            typed => match PlayerName::new(typed) {
                Ok(name) => break name,
                Err(reason) => print_error(reason),
            },
        }
    };
    let now = Config { name: Some(name.clone()), ..before.clone() };
    if let Err(error) = now.save_changes_since(&before) {
        print_error(format!("could not save the name: {error}"));
    }
    Ok(name)
}
