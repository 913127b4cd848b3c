//! A track with its name, and the built-in tracks.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Track;
use crate::util::toml;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedTrack {
    pub name: String,
    pub track: Track,
}

impl NamedTrack {
    /// In columns.
    pub const MAX_NAME: usize = 24;

    pub fn built_in() -> &'static [Self] {
        #[derive(Deserialize)]
        struct Entry {
            name: String,
            length: i64,
            jumps: Vec<[i64; 2]>,
        }
        static TRACKS: LazyLock<Vec<NamedTrack>> = LazyLock::new(|| {
            let track = |Entry { name, length, jumps }| NamedTrack {
                name,
                track: Track::new(length, &jumps).expect("a valid track"),
            };
            toml::asset_list(include_str!("../../assets/tracks.toml"))
                .into_iter()
                .map(track)
                .collect()
        });
        &TRACKS
    }

    /// A built-in track, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::built_in().iter().find(|track| track.name.eq_ignore_ascii_case(name))
    }
}
