//! The highway by lines of text, for a person or a program.

use std::io::{BufRead, Write};

use super::input::{Input, Token};
use super::phrases;
use crate::error::{Error, complain};
use crate::highway::autopilot::Autopilot;
use crate::highway::{CarGame, Keys};
use crate::setup::HighwaySetup;
use crate::util::text;

const MOST_TICKS: i64 = 1_000_000;

/// One line of input.
#[derive(Default)]
struct Command {
    keys: Keys,
    ticks: Option<i64>,
}

impl Command {
    /// Fails with what is wrong with the word.
    fn add(&mut self, word: &str) -> Result<(), &'static str> {
        let names =
            [("up", Keys::UP), ("down", Keys::DOWN), ("left", Keys::LEFT), ("right", Keys::RIGHT)];
        if let Some((_, key)) = names.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name))
        {
            self.keys = self.keys | key;
            return Ok(());
        }
        match text::whole_number(word) {
            None => Err("is neither a key nor a whole number"),
            Some(_) if self.ticks.is_some() => Err("is a second number of ticks"),
            Some(ticks @ 1..=MOST_TICKS) => {
                self.ticks = Some(ticks);
                Ok(())
            }
            Some(_) => Err("is out of range"),
        }
    }
}

pub fn play(
    setup: HighwaySetup,
    seed: u64,
    input: impl BufRead,
    mut output: impl Write,
) -> Result<(), Error> {
    let mut game = CarGame::new(setup.settings, seed);
    if setup.autopilot {
        let mut pilot = Autopilot::new();
        while !game.is_game_over() {
            game.update_keystrokes(pilot.keys(&game));
            game.tick();
        }
    }
    let mut input = Input::new(input);
    loop {
        writeln!(output, "{game}")?;
        if let Some(reason) = game.game_over() {
            writeln!(
                output,
                "{} {}",
                phrases::game_over(reason),
                phrases::final_score(game.score())
            )?;
        }
        writeln!(output)?;
        output.flush()?;
        if game.is_game_over() {
            return Ok(());
        }
        match read_line(&mut input)? {
            None => return Ok(()),
            Some(Ok(command)) => {
                game.update_keystrokes(command.keys);
                for _ in 0..command.ticks.unwrap_or(1) {
                    game.tick();
                }
            }
            Some(Err(fault)) => complain(format_args!(
                "{fault}. A line is [up] [down] [left] [right] [TICKS], with 1 to {MOST_TICKS} ticks."
            )),
        }
    }
}

/// The next line's command or its first fault, or `None` at the end of the input.
fn read_line(input: &mut Input<impl BufRead>) -> Result<Option<Result<Command, String>>, Error> {
    let mut line = None;
    while let Some(token) = input.token()? {
        let so_far = line.get_or_insert_with(|| Ok(Command::default()));
        let Token::Word(word) = token else {
            break;
        };
        if let Ok(command) = so_far
            && let Err(fault) = command.add(&word)
        {
            *so_far = Err(format!("{} {fault}", text::quoted(&word)));
        }
    }
    Ok(line)
}
