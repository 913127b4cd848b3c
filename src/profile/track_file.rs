//! Reads a track from a player's file.

use std::path::Path;

use toml_edit::{Item, Value};

use crate::dice::{NamedTrack, Track, TrackError};
use crate::profile::{StoreError, StoredFile};
use crate::util::{text, toml};

const MAX_NAME: usize = 24;

/// A value with its offset in the file.
type Located<T> = (usize, T);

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
    track.map(Some).map_err(|(offset, reason)| mistake(text::line_at(&source, offset), reason))
}

/// Fails with the offset and the reason.
fn parse(source: &str, default_name: &str) -> Result<NamedTrack, Located<String>> {
    let document = toml::parse(source)?;
    let mut fields = [None; 3];
    for (key, item) in document.iter() {
        // A misspelled `jumps` must not give a track without any.
        let index =
            ["name", "length", "jumps"].iter().position(|known| key.eq_ignore_ascii_case(known));
        if index.is_none_or(|index| fields[index].replace(item).is_some()) {
            return Err((
                toml::offset(item),
                format!("{}: a track has one name, length and jumps each", text::quoted(key)),
            ));
        }
    }
    let [name, length, jumps] = fields;
    let name = match name {
        Some(item) => {
            item.as_str().ok_or((toml::offset(item), "put the name in quotes".to_owned()))?
        }
        None => default_name,
    };
    let length_offset = length.map_or(0, toml::offset);
    let length = toml::integer(length.and_then(Item::as_value), &TrackError::Length.to_string())
        .map_err(|reason| (length_offset, reason))?;
    let (offsets, pairs): (Vec<_>, Vec<_>) =
        jumps.map_or(Ok(Vec::new()), pairs)?.into_iter().unzip();
    let track = Track::new(length, &pairs).map_err(|error| {
        let offset = match error {
            TrackError::Length => Some(length_offset),
            _ => pairs.iter().rposition(|&jump| error.is_about(jump)).map(|index| offsets[index]),
        };
        (offset.or(jumps.map(toml::offset)).unwrap_or(0), error.to_string())
    })?;
    Ok(NamedTrack { name: text::fitted(name.trim(), MAX_NAME).trim_end().to_owned(), track })
}

/// Each jump with its offset. Fails with the offset and the reason.
fn pairs(item: &Item) -> Result<Vec<Located<[i64; 2]>>, Located<String>> {
    const ALLOWED: &str = "the jumps must be pairs of whole numbers, as in [[6, 11], [9, 4]]";
    let pair = |value: &Value| {
        let offset = value.span().unwrap_or_default().start;
        let pair = value.as_array().filter(|pair| pair.len() == 2);
        let spot = |index| {
            toml::integer(pair.and_then(|pair| pair.get(index)), ALLOWED)
                .map_err(|reason| (offset, reason))
        };
        Ok((offset, [spot(0)?, spot(1)?]))
    };
    item.as_array().ok_or((toml::offset(item), ALLOWED.to_owned()))?.iter().map(pair).collect()
}
