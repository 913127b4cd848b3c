//! Splits input into words and lines, holding no more than one word in memory.

use std::io::BufRead;

use crate::decode::Decoder;
use crate::failure::Failure;

const LONGEST_WORD: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Word(String),
    /// LF, CRLF or a lone CR.
    LineEnd,
}

pub struct Input<R> {
    decoder: Decoder<R>,
    /// The white space that ended the last word.
    held: Option<char>,
    after_cr: bool,
    /// A terminal reports the end only once, and then waits for more.
    ended: bool,
}

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Self {
        Self { decoder: Decoder::new(source), held: None, after_cr: false, ended: false }
    }

    /// The next word, on whatever line, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<String>, Failure> {
        while let Some(token) = self.token()? {
            if let Token::Word(word) = token {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }

    pub fn token(&mut self) -> Result<Option<Token>, Failure> {
        let mut word = String::new();
        while let Some(c) = self.next_char()? {
            if c.is_whitespace() && !word.is_empty() {
                self.held = Some(c);
                break;
            }
            let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
            if c == '\r' || (c == '\n' && !after_cr) {
                return Ok(Some(Token::LineEnd));
            }
            if !c.is_whitespace() {
                word.push(c);
            }
            if word.len() > LONGEST_WORD {
                return Err(Failure::WordTooLong);
            }
        }
        Ok((!word.is_empty()).then_some(Token::Word(word)))
    }

    fn next_char(&mut self) -> Result<Option<char>, Failure> {
        if self.held.is_some() || self.ended {
            return Ok(self.held.take());
        }
        let c = self.decoder.next_char().map_err(Failure::Input)?;
        self.ended = c.is_none();
        Ok(c)
    }
}
