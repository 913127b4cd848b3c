//! Tracks by name: the built-in ones, and those in a player's files.

use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;
use toml_edit::{Document, Item, Value};

use crate::dice::{Track, TrackError};
use crate::store::{StoreError, StoredFile};
use crate::util::text;

const LONGEST_NAME: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedTrack {
    pub name: String,
    pub track: Track,
}

impl NamedTrack {
    pub fn built_in() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            track: Vec<Entry>,
        }
        #[derive(Deserialize)]
        struct Entry {
            name: String,
            length: i64,
            jumps: Vec<[i64; 2]>,
        }
        static TRACKS: LazyLock<Vec<NamedTrack>> = LazyLock::new(|| {
            let file: File = toml_edit::de::from_str(include_str!("../../assets/tracks.toml"))
                .expect("valid TOML");
            let track = |Entry { name, length, jumps }| NamedTrack {
                name,
                track: Track::new(length, &jumps).expect("a valid track"),
            };
            file.track.into_iter().map(track).collect()
        });
        &TRACKS
    }

    /// A built-in one, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::built_in().iter().find(|track| track.name.eq_ignore_ascii_case(name))
    }

    /// `None` if there is no such file. One that gives no name has that of the file.
    pub fn load(path: &Path) -> Result<Option<Self>, StoreError> {
        let Some(bytes) = StoredFile::new(path, 1).read()? else {
            return Ok(None);
        };
        let mistake = |line, reason| StoreError::Mistake(path.to_owned(), line, reason);
        let source = text::decode(&bytes)
            .map_err(|line| mistake(line, "it is not UTF-8 text".to_owned()))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let track = Self::parse(&source, &stem);
        track.map(Some).map_err(|(offset, reason)| mistake(text::line_at(&source, offset), reason))
    }

    /// Fails with the place and the reason.
    fn parse(source: &str, default_name: &str) -> Result<Self, (usize, String)> {
        let document = Document::parse(source).map_err(|error| {
            (
                error.span().unwrap_or_default().start,
                text::fitted(error.message(), 100).trim().to_owned(),
            )
        })?;
        let place = |item: &Item| item.span().unwrap_or_default().start;
        let mut fields = [None; 3];
        for (key, item) in document.iter() {
            // A misspelled `jumps` must not give a track without any.
            let index = ["name", "length", "jumps"]
                .iter()
                .position(|known| key.eq_ignore_ascii_case(known));
            if index.is_none_or(|index| fields[index].replace(item).is_some()) {
                return Err((
                    place(item),
                    format!("{}: a track has one name, length and jumps each", text::quoted(key)),
                ));
            }
        }
        let [name, length, jumps] = fields;
        let name = match name {
            Some(item) => {
                item.as_str().ok_or((place(item), "put the name in quotes".to_owned()))?
            }
            None => default_name,
        };
        let length_fault = || (length.map_or(0, place), TrackError::Length.to_string());
        let pairs = match jumps {
            Some(item) => pairs(item).ok_or((
                place(item),
                "the jumps must be pairs of whole numbers, as in [[6, 11], [9, 4]]".to_owned(),
            ))?,
            None => Vec::new(),
        };
        match Track::new(length.and_then(Item::as_integer).ok_or_else(length_fault)?, &pairs) {
            Ok(track) => Ok(Self {
                name: text::fitted(name.trim(), LONGEST_NAME).trim_end().to_owned(),
                track,
            }),
            Err(TrackError::Length) => Err(length_fault()),
            Err(error) => Err((jumps.map_or(0, place), error.to_string())),
        }
    }
}

fn pairs(item: &Item) -> Option<Vec<[i64; 2]>> {
    let pair = |value: &Value| {
        value.as_array()?.iter().map(Value::as_integer).collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    item.as_array()?.iter().map(pair).collect()
}
