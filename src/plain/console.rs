//! Asks at a prompt until the answer is one that is allowed.

use std::io::{BufRead, Write};

use super::input::Input;
use crate::error::{Error, print_error};
use crate::util::text;

/// What plain mode prints of a dice game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The classic drawing.
    Drawing,
    /// The drawing, with each roof over its wheels.
    AlignedDrawing,
    /// Words in place of the drawing.
    Words,
    /// A line of JSON for each question, in place of everything else.
    Json,
}

#[derive(Debug, Clone, Copy)]
pub struct Transcript {
    pub view: View,
    /// Print each answer, as a terminal would have.
    pub echo: bool,
    /// Whether the game counts for the records.
    pub is_stored: bool,
}

/// A question whose answer is a number.
pub trait Prompt {
    type Answer;

    fn text(&self) -> String;

    /// What `?` prints, if anything.
    fn help(&self) -> Option<String> {
        None
    }

    fn parse(&self, word: &str) -> Option<i64> {
        text::whole_number(word)
    }

    /// The answer that a word other than a number gives, if any.
    fn keyword(&self, _word: &str) -> Option<Self::Answer> {
        None
    }

    /// Fails with the end of a sentence that begins with the word that was typed.
    fn check(&self, number: Option<i64>) -> Result<Self::Answer, String>;
}

pub struct Console<'a> {
    input: Input<Box<dyn BufRead + 'a>>,
    pub output: &'a mut dyn Write,
    pub transcript: Transcript,
}

impl<'a> Console<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: &'a mut dyn Write,
        transcript: Transcript,
    ) -> Self {
        Self { input: Input::new(Box::new(input)), output, transcript }
    }

    pub fn is_json(&self) -> bool {
        self.transcript.view == View::Json
    }

    /// Prints a line for a person. JSON has no such lines.
    pub fn say(&mut self, line: &str) -> Result<(), Error> {
        if !self.is_json() {
            writeln!(self.output, "{line}")?;
        }
        Ok(())
    }

    pub fn ask<P: Prompt>(&mut self, prompt: &P) -> Result<P::Answer, Error> {
        loop {
            let word = self.read_word(prompt)?;
            if let Some(answer) = prompt.keyword(&word) {
                return Ok(answer);
            }
            let help = prompt.help().filter(|_| word == "?");
            match (prompt.check(prompt.parse(&word)), help) {
                (Ok(answer), _) => return Ok(answer),
                (_, Some(help)) if self.is_json() => print_error(help),
                (_, Some(help)) => self.say(&help)?,
                (Err(reason), None) => print_error(format!("{} {reason}", text::quoted(&word))),
            }
        }
    }

    fn read_word(&mut self, prompt: &impl Prompt) -> Result<String, Error> {
        if !self.is_json() {
            write!(self.output, "{}", prompt.text())?;
        }
        self.output.flush()?;
        let word = self.input.word().and_then(|word| word.ok_or(Error::InputEnded));
        let number = word.as_deref().ok().and_then(|word| prompt.parse(word));
        let is_exact = |number: &i64| !matches!(*number, i64::MIN | i64::MAX);
        let keyword = word.as_ref().ok().filter(|word| prompt.keyword(word).is_some()).cloned();
        let echo = number.filter(is_exact).map(|number| number.to_string()).or(keyword);
        self.say(&echo.filter(|_| self.transcript.echo).unwrap_or_default())?;
        // A complaint on stderr must come after the line that it is about.
        self.output.flush()?;
        word
    }
}
