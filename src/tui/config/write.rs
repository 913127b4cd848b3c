//! Writes settings as TOML, and leaves the rest of a player's file as it is.

use toml_edit::{Array, DocumentMut, Item, RawString, TableLike, Value};

use super::read::plain_name;
use super::{Config, Section};
use crate::profile::StoreError;
use crate::profile::config::{ConfigFile, Mistake};
use crate::tui::input::{Action, Bindable, Key, Keymap};
use crate::util::name::PlayerName;
use crate::util::named::Named;

/// A setting's new value.
#[derive(Debug, Clone)]
pub struct Change {
    section: Section,
    name: &'static str,
    value: Value,
}

impl Config {
    /// Only changes are saved, so that a command-line flag never ends up in the file.
    pub fn changes_since(&self, before: &Self) -> Vec<Change> {
        let has_changed = |(new, old): &(Change, Change)| match new.name {
            // Choosing the login name changes no value that is shown.
            "name" => self.name != before.name,
            _ => new.value.to_string() != old.value.to_string(),
        };
        self.values()
            .into_iter()
            .zip(before.values())
            .filter(has_changed)
            .map(|(new, _)| new)
            .collect()
    }

    /// The changes needed to other actions that lose a key to `changes`. Another window may have
    /// bound those keys since this one read the file.
    fn displaced_by(&self, changes: &[Change]) -> Vec<Change> {
        let mut after = self.clone();
        for change in changes.iter().filter(|change| change.section == Section::Keys) {
            if let Some(action) = Action::named(change.name)
                && let Some(names) = change.value.as_array()
            {
                let keys = names.iter().filter_map(|name| name.as_str()?.parse().ok());
                after.keymap.bind(action, keys.collect());
            }
        }
        for Bindable { action, name, .. } in Action::BINDABLE {
            let is_changed =
                changes.iter().any(|change| change.section == Section::Keys && change.name == name);
            let has_lost_all_keys =
                after.keymap.keys(action).is_empty() && !self.keymap.keys(action).is_empty();
            if has_lost_all_keys && !is_changed {
                bind_free_defaults(&mut after.keymap, action);
            }
        }
        after.changes_since(self)
    }

    /// Saves what has changed, for plain mode. The full screen saves in the background.
    pub fn save_changes_since(&self, before: &Self) -> Result<(), StoreError> {
        ConfigFile::find()?.update(|text| edit(text, &self.changes_since(before)))
    }

    pub fn to_toml(&self) -> String {
        apply(DocumentMut::new(), &self.values())
    }

    fn values(&self) -> Vec<Change> {
        let top = |name, value| Change { section: Section::Top, name, value };
        let highway = |name, value| Change { section: Section::Highway, name, value };
        let keys = Action::BINDABLE.map(|Bindable { action, name, .. }| Change {
            section: Section::Keys,
            name,
            value: self.keymap.keys(action).iter().map(|key| key.file_name()).collect(),
        });
        let others = [
            top("name", self.local_name().to_string().into()),
            top("theme", self.theme.name().into()),
            top("graphics", self.graphics.name().into()),
            top("camera", self.camera.name().into()),
            top("ghost", self.ghost.into()),
            top("mouse", self.mouse.into()),
            top("animation", self.animation.into()),
            top("ascii", self.ascii.into()),
            top("sound", self.sound.into()),
            top("volume", i64::from(self.volume).into()),
            highway("lanes", i64::try_from(self.highway.lanes).unwrap_or_default().into()),
            highway("difficulty", self.highway.difficulty.name().into()),
        ];
        others.into_iter().chain(keys).collect()
    }
}

/// Gives an action those of its default keys that no other action needs.
fn bind_free_defaults(keymap: &mut Keymap, action: Action) {
    let is_free = |&key: &Key| keymap.clashes(action, key).next().is_none();
    let free = Keymap::default().keys(action).iter().copied().filter(is_free).collect();
    keymap.bind(action, free);
}

/// The file's text with the changes made. Text that has a mistake is refused.
pub fn edit(source: &str, changes: &[Change]) -> Result<String, Mistake> {
    let mut stored = Config::new(PlayerName::default());
    if let Some(mistake) = stored.read(source).mistake {
        return Err(mistake);
    }
    let changes = &[changes, &stored.displaced_by(changes)].concat();
    let mut document: DocumentMut = source.parse().expect("it has been checked");
    // In a file with only comments, they would otherwise end up below the new settings.
    let heading =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let separator = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    let mut edited = [heading.as_str(), separator, &apply(document, changes)].concat();
    if source.contains("\r\n") {
        edited = edited.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok(edited)
}

fn apply(mut document: DocumentMut, changes: &[Change]) -> String {
    for Change { section, name, value } in changes {
        let mut place: &mut dyn TableLike = document.as_table_mut();
        if let Some(table) = section.table_name() {
            let item = entry(place, table, toml_edit::table());
            place = item.as_table_like_mut().expect("the file has been checked");
        }
        let old = entry(place, name, Item::Value(value.clone()));
        let mut new = value.clone();
        if let Some(old) = old.as_value() {
            // Keeps the spacing, and a comment at the end of the line.
            new.decor_mut().clone_from(old.decor());
        }
        if let (Some(old), Some(new)) = (old.as_array(), new.as_array_mut()) {
            new.set_trailing(comments(old));
        }
        *old = Item::Value(new);
    }
    document.to_string()
}

/// The comments inside a list, which all end up after its new items.
fn comments(list: &Array) -> String {
    let around =
        list.iter().flat_map(|value| [value.decor().prefix(), value.decor().suffix()]).flatten();
    let lines = around.chain([list.trailing()]).filter_map(RawString::as_str).flat_map(str::lines);
    lines.filter(|line| line.contains('#')).flat_map(|line| [" ", line.trim(), "\n"]).collect()
}

/// The item of that name, however the player has spelled it.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str, default: Item) -> &'a mut Item {
    let written = table.iter().map(|(key, _)| key).find(|key| plain_name(key) == name);
    let key = written.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(default)
}
