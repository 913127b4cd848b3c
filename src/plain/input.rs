//! Splits input into words and lines, in bounded memory.

use std::io::{BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

use crate::error::Error;

const MAX_WORD: usize = 4096;
/// The bytes of text that are decoded at a time.
const CHUNK: usize = 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Word(String),
    /// LF, CRLF or a lone CR.
    LineEnd,
}

pub struct Input<R> {
    source: R,
    decoder: Decoder,
    /// Decoded but not yet used, with the next character last.
    chars: Vec<char>,
    after_cr: bool,
    /// A terminal reports the end only once, and then waits for more.
    ended: bool,
}

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: UTF_8.new_decoder(),
            chars: Vec::new(),
            after_cr: false,
            ended: false,
        }
    }

    /// The next word, on whatever line, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<String>, Error> {
        while let Some(token) = self.token()? {
            if let Token::Word(word) = token {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }

    pub fn token(&mut self) -> Result<Option<Token>, Error> {
        let mut word = String::new();
        while let Some(c) = self.next_char()? {
            if c.is_whitespace() && !word.is_empty() {
                self.chars.push(c);
                break;
            }
            let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
            if c == '\r' || (c == '\n' && !after_cr) {
                return Ok(Some(Token::LineEnd));
            }
            if !c.is_whitespace() {
                word.push(c);
            }
            if word.len() > MAX_WORD {
                return Err(Error::WordTooLong);
            }
        }
        Ok((!word.is_empty()).then_some(Token::Word(word)))
    }

    fn next_char(&mut self) -> Result<Option<char>, Error> {
        while self.chars.is_empty() && !self.ended {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                bytes => bytes.map_err(Error::Input)?,
            };
            self.ended = bytes.is_empty();
            let mut text = String::with_capacity(CHUNK);
            let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, self.ended);
            self.source.consume(read);
            // Concatenated files may each have a byte-order mark.
            self.chars.extend(text.chars().rev().filter(|&c| c != '\u{feff}'));
        }
        Ok(self.chars.pop())
    }
}
