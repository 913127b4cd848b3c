//! Reads TOML: the game's own data, and players' files, with messages that name the usual mistakes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml_edit::{Document, Item, Value};

use super::text;

/// Something wrong in a player's file.
#[derive(Debug)]
pub struct Error {
    /// Where the mistake is, in bytes from the start of the file.
    pub offset: usize,
    pub reason: String,
}

impl Error {
    pub fn at(item: &Item, reason: impl Into<String>) -> Self {
        Self { offset: offset(item), reason: reason.into() }
    }
}

pub fn parse(source: &str) -> Result<Document<&str>, Error> {
    Document::parse(source).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        let line = source.lines().nth(text::line_at(source, offset) - 1).unwrap_or_default();
        // Word processors and web pages put these in, and they look like the right characters.
        let code = line.split('#').next().unwrap_or_default();
        let reason = if code.contains(['“', '”', '„', '‘', '’', '«', '»']) {
            "this line has curly quotes; use straight ones (\")".to_owned()
        } else if code.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            "this line has a no-break space or another special space; type an ordinary one"
                .to_owned()
        } else {
            text::fitted(error.message(), 100).trim().to_owned()
        };
        Error { offset, reason }
    })
}

/// Reads a whole number. Fails with `allowed`, or with advice if the number is in quotes.
pub fn integer(value: Option<&Value>, allowed: &str) -> Result<i64, String> {
    let quoted = value.and_then(Value::as_str).and_then(|word| text::whole_number(word.trim()));
    value.and_then(Value::as_integer).ok_or_else(|| match quoted {
        Some(number) => format!("write the number {number} without quotes"),
        None => allowed.to_owned(),
    })
}

pub fn offset(item: &Item) -> usize {
    item.span().unwrap_or_default().start
}

/// The contents of a data file in `assets/`.
pub fn asset<T: DeserializeOwned>(source: &str) -> T {
    // Going through an untyped value keeps the binary small: `toml_edit` adds code for each type.
    let value = toml_edit::de::from_str(source).expect("an asset is TOML");
    serde_json::from_value(value).expect("a valid asset")
}

/// The entries of a data file that is one list of tables.
pub fn asset_list<T: DeserializeOwned>(source: &str) -> Vec<T> {
    asset::<BTreeMap<String, Vec<T>>>(source).into_values().flatten().collect()
}
