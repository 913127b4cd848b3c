//! The highway by lines of text, for a person or a program.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::input::{Input, Token};
use super::reply::Format;
use super::signals;
use crate::error::{Error, print_error};
use crate::highway::autopilot::Autopilot;
use crate::highway::recording::Recording;
use crate::highway::{CarGame, Keys};
use crate::messages;
use crate::profile::replays;
use crate::setup::HighwaySetup;
use crate::util::text;

const MAX_TICKS: i64 = 1_000_000;

/// One line of input.
#[derive(Default)]
struct Command {
    keys: Keys,
    ticks: Option<i64>,
}

impl Command {
    /// Fails with what is wrong with the word.
    fn add(&mut self, word: &str, has_boost: bool) -> Result<(), &'static str> {
        let names =
            [("up", Keys::UP), ("down", Keys::DOWN), ("left", Keys::LEFT), ("right", Keys::RIGHT)];
        if let Some((_, key)) = names
            .into_iter()
            .chain(has_boost.then_some(("boost", Keys::BOOST)))
            .find(|(name, _)| word.eq_ignore_ascii_case(name))
        {
            self.keys = self.keys | key;
            return Ok(());
        }
        match text::whole_number(word) {
            None => Err("is neither a key nor a whole number"),
            Some(_) if self.ticks.is_some() => Err("is a second number of ticks"),
            Some(ticks @ 1..=MAX_TICKS) => {
                self.ticks = Some(ticks);
                Ok(())
            }
            Some(_) => Err("is out of range"),
        }
    }
}

/// A game under way, and its recording.
struct Drive {
    game: CarGame,
    /// Shared with the thread that saves the recording on a signal.
    recording: Arc<Mutex<Recording>>,
}

fn lock(recording: &Mutex<Recording>) -> MutexGuard<'_, Recording> {
    recording.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drive {
    fn tick(&mut self, keys: Keys) {
        lock(&self.recording).tick(&mut self.game, keys);
    }

    fn save_on_signal(&self, path: PathBuf) -> Result<(), Error> {
        let recording = Arc::clone(&self.recording);
        let save = move |_| {
            let saved = replays::record(&path, &lock(&recording).to_code(), false);
            saved.map_err(Error::Record).unwrap_or_else(print_error);
        };
        signals::before_ending(save).map_err(Error::Terminal)
    }

    fn run_autopilot(&mut self) {
        let mut autopilot = Autopilot::new();
        while !self.game.is_game_over() {
            let keys = autopilot.keys(&self.game);
            self.tick(keys);
        }
    }

    /// The keys count only for the first of the ticks.
    fn run_command(&mut self, command: &Command) {
        self.tick(command.keys);
        for _ in 1..command.ticks.unwrap_or(1) {
            if self.game.is_game_over() {
                break;
            }
            self.tick(Keys::NONE);
        }
    }

    /// Prints the state and runs a line of input in turn, until the game or the input ends.
    fn reply_to_input(
        &mut self,
        format: Format,
        input: impl BufRead,
        output: &mut impl Write,
    ) -> Result<(), Error> {
        let mut input = Input::new(input);
        let has_boost = self.game.tour().is_some();
        let boost = if has_boost { " [boost]" } else { "" };
        while !self.game.is_game_over() {
            format.reply(&self.game, None, output)?;
            match read_line(&mut input, has_boost)? {
                None => break,
                Some(Ok(command)) => self.run_command(&command),
                Some(Err(fault)) => print_error(format_args!(
                    "{fault}. A line is [up] [down] [left] [right]{boost} [TICKS], with 1 to {MAX_TICKS} ticks."
                )),
            }
        }
        Ok(())
    }
}

/// `record` is where the recording goes, once the game or the input ends, or a signal comes.
pub fn play(
    setup: &HighwaySetup,
    format: Format,
    record: Option<&Path>,
    input: impl BufRead,
    mut output: impl Write,
) -> Result<(), Error> {
    let rival = setup.rival().map(|rival| (&rival.settings.name, rival.result()));
    if let Some((name, result)) = rival {
        // The challenge goes to stderr, since a program may be parsing the replies.
        print_error(messages::to_beat(name, result));
    }
    if let Some(stage) = setup.road.stage()
        && stage.is_generated()
    {
        print_error(format_args!("{}: {}", stage.title, setup.road.command(&setup.settings)));
    }
    let game = setup.game();
    let mut drive = Drive { recording: Arc::new(Mutex::new(setup.recording(&game))), game };
    if let Some(path) = record {
        drive.save_on_signal(path.to_owned())?;
    }
    if setup.is_autopilot() {
        drive.run_autopilot();
    }
    let replied = drive.reply_to_input(format, input, &mut output);

    // Save before the last reply, since a program may act on that reply at once.
    let saved = record
        .map_or(Ok(()), |path| replays::record(path, &lock(&drive.recording).to_code(), true));
    let last = replied.and_then(|()| {
        if drive.game.is_game_over() {
            let verdict =
                rival.map(|(name, theirs)| messages::verdict(drive.game.result(), name, theirs));
            format.reply(&drive.game, verdict, &mut output)?;
        }
        Ok(())
    });
    saved.map_err(Error::Record).and(last)
}

/// The next line's command or its first error, or `None` at the end of the input.
fn read_line(
    input: &mut Input<impl BufRead>,
    has_boost: bool,
) -> Result<Option<Result<Command, String>>, Error> {
    let mut line = None;
    while let Some(token) = input.token()? {
        let so_far = line.get_or_insert_with(|| Ok(Command::default()));
        let Token::Word(word) = token else {
            break;
        };
        if let Ok(command) = so_far
            && let Err(fault) = command.add(&word, has_boost)
        {
            *so_far = Err(format!("{} {fault}", text::quoted(&word)));
        }
    }
    Ok(line)
}
