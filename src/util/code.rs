//! The codes that players send to each other: base32 of a version byte, a body and a CRC-32.
//!
//! Chat and mail programs wrap the code, quote it and put text around it. So everything but the
//! letters and digits of base32 is dropped, and the checksum says where the code ends.

use std::cmp::Reverse;

use data_encoding::BASE32_NOPAD;
use serde::Serialize;

/// Only the likeliest starts are tried, which keeps the time linear in the text's length.
const MAX_STARTS: usize = 16;
const CHECKSUM_BYTES: usize = 4;
/// The CRC-32 of any message that is followed by its own CRC-32.
const CRC_RESIDUE: u32 = 0x2144_df1c;
/// How the codes of recordings (versions 1 to 3) and of dice games (versions 64 and 65) begin.
const PREFIXES: [&[u8]; 8] = [b"AEA", b"AIB", b"AMA", b"AMB", b"IAA", b"IAB", b"IEB", b"IEC"];
/// Ordinary text has no run of capitals this long, so such a run is a code, even if damaged.
const MIN_CODE_RUN: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FindError {
    NotFound,
    Damaged,
}

pub fn encode(version: u8, body: &impl Serialize) -> String {
    let mut bytes = postcard::to_extend(body, vec![version]).expect("a Vec has room");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    // Base32, since a chat takes `_` for emphasis and a command line takes `-` for an option.
    BASE32_NOPAD.encode(&bytes)
}

/// The bytes of each whole code in the text, in order and without their checksums. There is at
/// least one.
pub fn find(text: &str) -> Result<Vec<Vec<u8>>, FindError> {
    // Capitals alone are tried first, since that also drops noise such as `&gt;` and `<br>`.
    let capitals = Letters::of(text);
    let any_case = Letters::of(&text.to_ascii_uppercase());
    let is_damaged = capitals.runs.iter().any(|run| run.length >= MIN_CODE_RUN)
        || any_case.runs.iter().any(|run| any_case.has_prefix_at(run.start));
    let error = if is_damaged { FindError::Damaged } else { FindError::NotFound };
    [capitals, any_case].iter().map(Letters::find).find(|codes| !codes.is_empty()).ok_or(error)
}

/// The base32 characters of a text.
struct Letters {
    all: Vec<u8>,
    runs: Vec<LetterRun>,
}

/// Letters that stood together in the text, as a range of [`Letters::all`].
#[derive(Clone, Copy)]
struct LetterRun {
    start: usize,
    length: usize,
}

impl Letters {
    fn of(text: &str) -> Self {
        let mut all = Vec::new();
        let mut runs = Vec::new();
        for run in text.split(|c| !matches!(c, 'A'..='Z' | '2'..='7')).filter(|run| !run.is_empty())
        {
            runs.push(LetterRun { start: all.len(), length: run.len() });
            all.extend(run.bytes());
        }
        Self { all, runs }
    }

    fn has_prefix_at(&self, start: usize) -> bool {
        PREFIXES.iter().any(|prefix| self.all[start..].starts_with(prefix))
    }

    fn find(&self) -> Vec<Vec<u8>> {
        let mut runs = self.runs.clone();
        if runs.len() > MAX_STARTS {
            // The likeliest runs have a whole prefix, or else its first letter, and are long.
            runs.select_nth_unstable_by_key(MAX_STARTS, |run| {
                Reverse((self.has_prefix_at(run.start), self.all[run.start] == b'A', run.length))
            });
            runs.truncate(MAX_STARTS);
        }
        runs.sort_unstable_by_key(|run| run.start);
        let mut codes = Vec::new();
        let mut end = 0;
        for run in runs {
            // A wrapped line of one code is never the start of another.
            if run.start >= end
                && let Some(code) = self.code_at(run.start)
            {
                end = run.start + BASE32_NOPAD.encode_len(code.len() + CHECKSUM_BYTES);
                codes.push(code);
            }
        }
        codes
    }

    fn code_at(&self, start: usize) -> Option<Vec<u8>> {
        let mut letters = self.all[start..].to_vec();
        letters.resize(letters.len().next_multiple_of(8), b'A');
        let mut bytes = BASE32_NOPAD.decode(&letters).ok()?;
        let mut crc = crc32fast::Hasher::new();
        let length = 1 + bytes.iter().position(|&byte| {
            crc.update(&[byte]);
            crc.clone().finalize() == CRC_RESIDUE
        })?;
        bytes.truncate(length.checked_sub(CHECKSUM_BYTES)?);
        // A row of `A` or of `7` is bytes that are all 0 or all 255, whose checksum happens to be right.
        matches!(bytes.first(), Some(1..=254)).then_some(bytes)
    }
}
