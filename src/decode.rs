//! Turns bytes into characters, in the encodings that shells and editors write.

use std::io::{self, BufRead};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A whole file as text, or `None` if some of it is not text.
pub fn whole_text(bytes: &[u8]) -> Option<String> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text.trim_start_matches(BYTE_ORDER_MARK).to_owned());
    }
    let mut decoder = Decoder::new(bytes);
    let text: String = std::iter::from_fn(|| decoder.next_char().ok().flatten()).collect();
    (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// Holds the way to join two bytes into a code unit.
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
///
/// It never waits for more bytes than the current character needs. The
/// decoding crates peek at three, which would hang on a typed `5` and Enter.
pub struct Decoder<R> {
    source: R,
    /// Unknown until the first byte arrives.
    encoding: Option<Encoding>,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None }
    }

    /// The next character, or U+FFFD for bytes that are not one.
    pub fn next_char(&mut self) -> io::Result<Option<char>> {
        loop {
            let Some(first) = self.byte_if(|_| true)? else {
                return Ok(None);
            };
            let c = match self.encoding {
                None => self.first_char(first)?,
                Some(Encoding::Utf8) => self.utf8(first)?,
                Some(Encoding::Utf16(join)) => self.utf16(first, join)?,
            };
            if c != BYTE_ORDER_MARK {
                return Ok(Some(c));
            }
        }
    }

    fn first_char(&mut self, first: u8) -> io::Result<char> {
        let join = match first {
            0xff if self.byte_if(|byte| byte == 0xfe)?.is_some() => u16::from_le_bytes,
            0xfe if self.byte_if(|byte| byte == 0xff)?.is_some() => u16::from_be_bytes,
            _ => {
                self.encoding = Some(Encoding::Utf8);
                return self.utf8(first);
            }
        };
        self.encoding = Some(Encoding::Utf16(join));
        Ok(BYTE_ORDER_MARK)
    }

    fn utf8(&mut self, first: u8) -> io::Result<char> {
        if first.is_ascii() {
            return Ok(first.into());
        }
        let mut bytes = vec![first];
        for _ in 1..first.leading_ones().min(4) {
            bytes.extend(self.byte_if(|byte| byte.leading_ones() == 1)?);
        }
        let text = String::from_utf8_lossy(&bytes);
        Ok(text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn utf16(&mut self, first: u8, join: fn([u8; 2]) -> u16) -> io::Result<char> {
        let Some(second) = self.byte_if(|_| true)? else {
            return Ok(char::REPLACEMENT_CHARACTER);
        };
        let mut units = vec![join([first, second])];
        let starts_a_pair = (0xd800..0xdc00).contains(&units[0]);
        if starts_a_pair
            && let Some(third) = self.byte_if(|_| true)?
            && let Some(fourth) = self.byte_if(|_| true)?
        {
            units.push(join([third, fourth]));
        }
        let c = char::decode_utf16(units).next().and_then(Result::ok);
        Ok(c.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// Takes the next byte if there is one and it is wanted.
    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let byte = loop {
            match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                bytes => break bytes?.first().copied().filter(|&byte| wanted(byte)),
            }
        };
        self.source.consume(byte.is_some().into());
        Ok(byte)
    }
}
