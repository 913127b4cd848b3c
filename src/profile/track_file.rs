//! Reads a track from a player's file.

use std::path::Path;

use toml_edit::{Item, Table, Value};

use crate::dice::{NamedTrack, Track, TrackError};
use crate::profile::{StoreError, StoredFile};
use crate::util::{text, toml};

const NOT_PAIRS: &str = "the jumps must be pairs of whole numbers, as in [[6, 11], [9, 4]]";

/// The items that a track's file can have.
#[derive(Default)]
struct Fields<'a> {
    name: Option<&'a Item>,
    length: Option<&'a Item>,
    jumps: Option<&'a Item>,
}

struct Jump {
    /// The spot where the jump starts, and the spot where it ends.
    spots: [i64; 2],
    /// Where the jump is written in the file.
    offset: usize,
}

/// `None` if there is no such file. A track without a name is named after its file.
pub fn load_track(path: &Path) -> Result<Option<NamedTrack>, StoreError> {
    let Some(bytes) = StoredFile::new(path, 1).read()? else {
        return Ok(None);
    };
    let mistake = |line, reason| StoreError::Mistake(path.to_owned(), line, reason);
    let source =
        text::decode(&bytes).map_err(|line| mistake(line, "it is not UTF-8 text".to_owned()))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let track = parse(&source, &stem);
    track.map(Some).map_err(|error| mistake(text::line_at(&source, error.offset), error.reason))
}

fn parse(source: &str, default_name: &str) -> Result<NamedTrack, toml::Error> {
    let document = toml::parse(source)?;
    let fields = Fields::read(document.as_table())?;
    let name = fields.name()?.unwrap_or(default_name);
    let name = text::cut(name.trim(), NamedTrack::MAX_NAME);
    Ok(NamedTrack { name, track: fields.track()? })
}

impl<'a> Fields<'a> {
    fn read(table: &'a Table) -> Result<Self, toml::Error> {
        let mut fields = Self::default();
        for (key, item) in table {
            match key.to_ascii_lowercase().as_str() {
                "name" if fields.name.is_none() => fields.name = Some(item),
                "length" if fields.length.is_none() => fields.length = Some(item),
                "jumps" if fields.jumps.is_none() => fields.jumps = Some(item),
                // A misspelled `jumps` must not give a track without any.
                _ => {
                    let key = text::quoted(key);
                    let reason = format!("{key}: a track has one name, length and jumps each");
                    return Err(toml::Error::at(item, reason));
                }
            }
        }
        Ok(fields)
    }

    fn name(&self) -> Result<Option<&'a str>, toml::Error> {
        let Some(item) = self.name else { return Ok(None) };
        item.as_str().map(Some).ok_or_else(|| toml::Error::at(item, "put the name in quotes"))
    }

    fn track(&self) -> Result<Track, toml::Error> {
        let length_offset = self.length.map_or(0, toml::offset);
        let length =
            toml::integer(self.length.and_then(Item::as_value), &TrackError::Length.to_string())
                .map_err(|reason| toml::Error { offset: length_offset, reason })?;
        let jumps = self.jumps()?;
        let spots: Vec<_> = jumps.iter().map(|jump| jump.spots).collect();
        Track::new(length, &spots).map_err(|error| {
            let offset = match error {
                TrackError::Length => Some(length_offset),
                _ => jumps.iter().rfind(|jump| error.is_about(jump.spots)).map(|jump| jump.offset),
            };
            let offset = offset.or(self.jumps.map(toml::offset)).unwrap_or(0);
            toml::Error { offset, reason: error.to_string() }
        })
    }

    fn jumps(&self) -> Result<Vec<Jump>, toml::Error> {
        let Some(item) = self.jumps else { return Ok(Vec::new()) };
        let list = item.as_array().ok_or_else(|| toml::Error::at(item, NOT_PAIRS))?;
        list.iter().map(Jump::read).collect()
    }
}

impl Jump {
    fn read(value: &Value) -> Result<Self, toml::Error> {
        let offset = value.span().unwrap_or_default().start;
        let pair = value.as_array().filter(|pair| pair.len() == 2);
        let spot = |index| {
            toml::integer(pair.and_then(|pair| pair.get(index)), NOT_PAIRS)
                .map_err(|reason| toml::Error { offset, reason })
        };
        Ok(Self { spots: [spot(0)?, spot(1)?], offset })
    }
}
