//! The player's settings. docs/settings.md gives the file's format.

mod read;
#[cfg(test)]
mod tests;
mod write;

use super::input::Keymap;
use super::style::{Camera, Graphics, ThemeName};
use crate::highway::Settings;
use crate::profile::StoreError;
use crate::profile::config::ConfigFile;
use crate::util::name::PlayerName;
pub use write::{Change, edit};

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are the switches in the settings")]
pub struct Config {
    pub theme: ThemeName,
    pub graphics: Graphics,
    pub camera: Option<Camera>,
    /// Whether the best run is shown as a ghost car.
    pub ghost: bool,
    pub mouse: bool,
    pub animation: bool,
    pub ascii: bool,
    pub sound: bool,
    /// From 1 to [`MAX_VOLUME`](super::sound::MAX_VOLUME).
    pub volume: u8,
    /// The name that the player has chosen. No other name leaves this computer.
    pub name: Option<PlayerName>,
    /// Is suggested when the player is asked for a name.
    pub login: PlayerName,
    /// The name of the player's runs until they have chosen one. It is usually the login name.
    pub stand_in: PlayerName,
    /// The lanes and the difficulty of a run from the menu.
    pub highway: Settings,
    pub keymap: Keymap,
}

/// A part of the settings file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Section {
    /// The lines above the first table.
    Top,
    Highway,
    Keys,
}

impl Section {
    fn table_name(self) -> Option<&'static str> {
        match self {
            Self::Top => None,
            Self::Highway => Some("highway"),
            Self::Keys => Some("keys"),
        }
    }
}

/// The settings that could be read, and any problems with the file.
pub struct Loaded {
    pub config: Config,
    pub error: Option<StoreError>,
    /// Names in the file that this release does not know.
    pub unknown: Vec<StoreError>,
}

impl Config {
    /// The default settings.
    pub fn new(login: PlayerName) -> Self {
        Self {
            theme: ThemeName::default(),
            graphics: Graphics::default(),
            camera: None,
            ghost: true,
            mouse: true,
            animation: true,
            ascii: false,
            sound: false,
            volume: 8,
            name: None,
            stand_in: login.clone(),
            login,
            highway: Settings::default(),
            keymap: Keymap::default(),
        }
    }

    /// The name in the player's own records.
    pub fn local_name(&self) -> &PlayerName {
        self.name.as_ref().unwrap_or(&self.stand_in)
    }

    /// Whether a run with this name is the player's own, and must not be sent under that name.
    pub fn is_login(&self, name: &str) -> bool {
        name == &*self.login && self.login != PlayerName::default()
    }

    /// Overrides these settings with the ones in the settings file.
    pub fn load(mut self) -> Loaded {
        let found = ConfigFile::find().and_then(|file| Ok((file.read()?, file)));
        let (text, file) = match found {
            Ok(found) => found,
            Err(error) => return Loaded { config: self, error: Some(error), unknown: Vec::new() },
        };
        let report = self.read(&text);
        Loaded {
            config: self,
            error: report.mistake.map(|mistake| file.error(mistake)),
            unknown: report.unknown.into_iter().map(|name| file.error(name)).collect(),
        }
    }
}
