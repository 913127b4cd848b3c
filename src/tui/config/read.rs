//! Reads the settings from TOML, and says where it is wrong.

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::{Config, Section};
use crate::highway::SettingError;
use crate::profile::config::Mistake;
use crate::tui::input::{Action, Key, Keymap};
use crate::tui::sound::MAX_VOLUME;
use crate::util::name::PlayerName;
use crate::util::named::Named;
use crate::util::{text, toml};

/// The most keys that one action can have. More would not fit on the help page.
const MAX_KEYS: usize = 8;
/// Limits the unknown names reported, since finding each one's line takes a pass over the file.
const MAX_UNKNOWN: usize = 20;
/// The settings that belong above the first table.
const TOP_SETTINGS: [&str; 10] = [
    "name",
    "theme",
    "graphics",
    "camera",
    "ghost",
    "mouse",
    "animation",
    "ascii",
    "sound",
    "volume",
];

#[derive(Debug, Default)]
pub struct Report {
    /// The first mistake. The other settings still apply.
    pub mistake: Option<Mistake>,
    pub unknown: Vec<Mistake>,
}

enum Fault {
    Unknown,
    /// The message says what is allowed.
    Wrong(String),
}

impl Fault {
    /// The fault of a name that is not a setting of its table.
    fn stray(name: &str, table: &str) -> Self {
        // A line that is added at the end of the file lands in the last table.
        if TOP_SETTINGS.contains(&name) {
            Self::Wrong(format!("it belongs at the top of the file, above [{table}]"))
        } else {
            Self::Unknown
        }
    }
}

impl<T: ToString> From<T> for Fault {
    fn from(reason: T) -> Self {
        Self::Wrong(reason.to_string())
    }
}

/// Normalizes a name for comparison: `Page-Up` becomes `page_up`.
pub fn plain_name(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

impl Config {
    pub(super) fn read(&mut self, source: &str) -> Report {
        let mut reader = Reader {
            config: self,
            source,
            seen: Vec::new(),
            bound: Vec::new(),
            report: Report::default(),
        };
        match toml::parse(source) {
            Ok(document) => reader.table(Section::Top, document.as_table()),
            Err(toml::Error { offset, reason }) => {
                let reason = format!("{reason}; settings look like name = \"Ada\" or mouse = true");
                reader.report.mistake = Some(reader.mistake(Some(offset..offset), reason));
            }
        }
        reader.report
    }
}

struct Reader<'a> {
    config: &'a mut Config,
    source: &'a str,
    /// The known settings that have been read.
    seen: Vec<(Section, String)>,
    /// The keys that the file itself has bound.
    bound: Vec<(Key, Action)>,
    report: Report,
}

impl Reader<'_> {
    fn table(&mut self, section: Section, table: &dyn TableLike) {
        for (written, item) in table.iter() {
            let name = plain_name(written);
            let span = table.key(written).and_then(toml_edit::Key::span);
            let is_twice = self.seen.contains(&(section, name.clone()));
            let result = if is_twice {
                Err("it is set twice".into())
            } else {
                self.setting(section, &name, item)
            };
            match result {
                Ok(()) => self.seen.push((section, name)),
                Err(Fault::Unknown) if self.report.unknown.len() < MAX_UNKNOWN => {
                    let reason =
                        format!("{} is not a setting here, and is ignored", text::quoted(written));
                    self.report.unknown.push(self.mistake(span, reason));
                }
                Err(Fault::Wrong(reason)) if self.report.mistake.is_none() => {
                    self.report.mistake = Some(self.mistake(span, format!("{name}: {reason}")));
                }
                Err(_) => {}
            }
        }
    }

    fn setting(&mut self, section: Section, name: &str, item: &Item) -> Result<(), Fault> {
        match section {
            Section::Top => self.top_setting(name, item),
            Section::Highway => self.highway_setting(name, item),
            Section::Keys => self.key_setting(name, item),
        }
    }

    fn top_setting(&mut self, name: &str, item: &Item) -> Result<(), Fault> {
        let switch = || item.as_bool().ok_or("use true or false, without quotes");
        let table = || item.as_table_like().ok_or(format!("it must be a table, headed [{name}]"));
        let config = &mut *self.config;
        match name {
            "name" => {
                let name = item.as_str().ok_or("put the name in quotes")?;
                config.name = Some(PlayerName::new(name.trim())?);
            }
            "theme" => config.theme = one_of(item)?,
            "graphics" => config.graphics = one_of(item)?,
            "camera" => config.camera = one_of(item)?,
            "ghost" => config.ghost = switch()?,
            "mouse" => config.mouse = switch()?,
            "animation" => config.animation = switch()?,
            "ascii" => config.ascii = switch()?,
            "sound" => config.sound = switch()?,
            "volume" => config.volume = volume(item)?,
            "highway" => self.table(Section::Highway, table()?),
            "keys" => self.table(Section::Keys, table()?),
            _ => return Err(Fault::Unknown),
        }
        Ok(())
    }

    fn highway_setting(&mut self, name: &str, item: &Item) -> Result<(), Fault> {
        let highway = &mut self.config.highway;
        match name {
            "lanes" => {
                let lanes = toml::integer(item.as_value(), &SettingError::Lanes.to_string())?;
                *highway = highway.clone().with_lanes(lanes.try_into().unwrap_or(0))?;
            }
            "difficulty" => highway.difficulty = one_of(item)?,
            _ => return Err(Fault::stray(name, "highway")),
        }
        Ok(())
    }

    fn key_setting(&mut self, name: &str, item: &Item) -> Result<(), Fault> {
        // Some names, such as `sound`, are both a setting and an action.
        let is_setting = TOP_SETTINGS.contains(&name) && item.is_bool();
        match Action::named(name) {
            Some(action) if !is_setting => self.binding(action, item),
            _ => Err(Fault::stray(name, "keys")),
        }
    }

    fn binding(&mut self, action: Action, item: &Item) -> Result<(), Fault> {
        let mut keys = Vec::new();
        for name in key_names(item)? {
            let key = name.parse::<Key>()?;
            Keymap::check(action, key).map_err(|reason| format!("{reason}; choose another key"))?;
            if let Some(other) = self.earlier_clash(action, key) {
                return Err(
                    format!("{key} is already \"{}\"; a key has one action", other.name()).into()
                );
            }
            keys.push(key);
        }
        self.bound.extend(keys.iter().map(|&key| (key, action)));
        self.config.keymap.bind(action, keys);
        Ok(())
    }

    /// An action that has this key from an earlier line, and cannot share it with `action`.
    fn earlier_clash(&self, action: Action, key: Key) -> Option<Action> {
        let mut owners =
            self.bound.iter().filter(|&&(bound, _)| bound == key).map(|&(_, owner)| owner);
        owners.find(|&owner| action.clashes_with(owner))
    }

    fn mistake(&self, span: Option<Range<usize>>, reason: String) -> Mistake {
        Mistake { line: text::line_at(self.source, span.map_or(0, |span| span.start)), reason }
    }
}

fn key_names(item: &Item) -> Result<Vec<&str>, String> {
    let names: Option<Vec<_>> = match item.as_array() {
        Some(list) => list.iter().map(Value::as_str).collect(),
        None => item.as_str().map(|name| vec![name]),
    };
    let names = names.filter(|names| names.len() <= MAX_KEYS);
    names.ok_or(format!("use a key in quotes, or a list of up to {MAX_KEYS}"))
}

fn volume(item: &Item) -> Result<u8, String> {
    let allowed = format!("use a whole number from 1 to {MAX_VOLUME}");
    let volume = toml::integer(item.as_value(), &allowed)?;
    (1..=MAX_VOLUME).find(|&step| volume == i64::from(step)).ok_or(allowed)
}

fn one_of<T: Named>(item: &Item) -> Result<T, String> {
    item.as_str().and_then(T::named).ok_or_else(|| {
        let names: Vec<_> =
            T::all().into_iter().map(|choice| format!("\"{}\"", choice.name())).collect();
        format!("use one of {}", names.join(", "))
    })
}
