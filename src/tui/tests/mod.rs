//! Whole games played through the state machine, with no terminal and no waiting.

mod camera;
mod coach;
mod cup;
mod dice;
mod highway;
mod keys;
mod layout;
mod look;
mod records;
mod replay;
mod settings;
mod slow_terminal;
mod storm;
mod tour;

use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use jiff::civil::{Date, date};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::app::App;
use super::ledger::{Job, Receipt};
use super::look::Look;
use super::terminal::Event;
use super::terminal::held_keys::HeldKeys;
use super::theme::Theme;
use super::{Colors, Config, Glyphs, Graphics, Launch, Start};
use crate::dice::Die;
use crate::highway::Settings;
use crate::highway::recording::Recording;
use crate::highway::tour::Stage;
use crate::setup::{DiceSetup, HighwaySetup};
use crate::store::records::Records;
use crate::util::num::cells;

const TODAY: Date = date(2027, 1, 13);
pub const FULL_LOOK: Look =
    Look { graphics: Graphics::Rich, colors: Colors::Rgb, glyphs: Glyphs::Unicode, animated: true };

/// Cars and coins are text here, so tests can find them.
const SIMPLE_LOOK: Look = Look { graphics: Graphics::Simple, ..FULL_LOOK };

/// Plays the part of the event loop.
struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    /// Stands in for the records file.
    stored: Records,
    /// And this for the settings file.
    settings: String,
    today: Date,
    held_keys: HeldKeys,
    now: Instant,
}

impl Player {
    fn new(start: Start, look: Look, seed: Option<u64>) -> Self {
        let Look { graphics, colors, glyphs, animated } = look;
        let config = Config { graphics, animation: animated, ..Config::new(Settings::default()) };
        let mut player = Self {
            app: App::new(
                Launch {
                    start,
                    seed,
                    colors,
                    glyphs,
                    is_in_tmux: false,
                    config,
                    record: None,
                    notice: None,
                },
                1,
                TODAY,
            ),
            terminal: Terminal::new(TestBackend::new(0, 0)).unwrap(),
            stored: Records::default(),
            settings: String::new(),
            today: TODAY,
            held_keys: HeldKeys::new(false),
            now: Instant::now(),
        };
        player.resize(80, 24);
        player
    }

    fn at_menu() -> Self {
        Self::new(Start::Menu, FULL_LOOK, None)
    }

    fn racing(roll: i64) -> Self {
        Self::new(fixed_race(roll), FULL_LOOK, None)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.app.resize((width, height).into());
        self
    }

    /// Arrows stand for themselves; `⏎` is Enter, `⎋` Esc, `⌫` Backspace, `⇞` and `⇟` the page keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys, KeyEventKind::Press)
    }

    fn release(&mut self, keys: &str) -> &mut Self {
        self.send(keys, KeyEventKind::Release)
    }

    /// Holds a key as most terminals show it: a press, a delay, and then repeats.
    fn hold(&mut self, key: &str, delay: u64, millis: u64) -> &mut Self {
        self.press(key).wait(delay);
        for _ in (delay..millis).step_by(33) {
            self.press(key).wait(33);
        }
        self
    }

    fn send(&mut self, keys: &str, kind: KeyEventKind) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '⇞' => KeyCode::PageUp,
                '⇟' => KeyCode::PageDown,
                letter => KeyCode::Char(letter),
            };
            for event in self.held_keys.read(KeyEvent { kind, ..code.into() }, self.now) {
                match event {
                    Event::Key(key) => self.app.key(key),
                    Event::KeyState(key, state) => self.app.key_state(key, state),
                    _ => unreachable!(),
                }
            }
        }
        self.sync()
    }

    /// Lets game time pass, waking the app whenever it asks.
    fn wait(&mut self, millis: u64) -> &mut Self {
        let mut left = Duration::from_millis(millis);
        self.now += left;
        while !left.is_zero() {
            let step = self.app.next_wake().map_or(left, |wake| wake.min(left));
            self.app.advance(step, self.today);
            left -= step;
        }
        self.sync()
    }

    fn sync(&mut self) -> &mut Self {
        while let Some(job) = self.app.ledger().next_job() {
            let receipt = self.perform(job);
            self.app.ledger().settle(receipt);
        }
        self
    }

    fn perform(&mut self, job: Job) -> Receipt {
        match job {
            Job::Records(results) => {
                for result in &results {
                    self.stored.add(result);
                }
                Receipt::Records(Ok(self.stored.clone()), Vec::new())
            }
            Job::Settings(changes) => {
                self.settings = super::config::edit(&self.settings, &changes).unwrap();
                Receipt::Settings(Ok(()))
            }
        }
    }

    /// Starts the highway again until a run with no keys has taken a coin.
    fn find_a_coin(&mut self) -> &mut Self {
        for _ in 0..200 {
            let screen = self.wait(12_000).screen();
            if !screen.contains("Score 0 ") && !screen.contains("Final score") {
                return self;
            }
            self.press("r");
            self.stored = Records::default();
            self.app.ledger().refresh();
        }
        panic!("no run took a coin");
    }

    /// Presses the keys once a tick until the text shows.
    #[track_caller]
    fn keep_pressing(&mut self, keys: &str, until: &str) -> &mut Self {
        for _ in 0..4000 {
            if self.screen().contains(until) {
                break;
            }
            self.press(keys).wait(25);
        }
        self.sees(until)
    }

    fn buffer(&mut self) -> &Buffer {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self.terminal.backend().buffer()
    }

    /// Clicks where the text first shows.
    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let place = self.place(text);
        self.app.click(place);
        self.sync()
    }

    #[track_caller]
    fn place(&mut self, text: &str) -> Position {
        let (x, y) = self.find(text);
        Position::new(cells(x), cells(y))
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| {
            row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned()
        };
        buffer.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// The column and row at which the text first shows.
    #[track_caller]
    fn find(&mut self, text: &str) -> (usize, usize) {
        let screen = self.screen();
        let place = |(y, row): (usize, &str)| Some((row[..row.find(text)?].chars().count(), y));
        screen
            .lines()
            .enumerate()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }
}

fn fixed_race(roll: i64) -> Start {
    Start::Dice(DiceSetup { die: Some(Die::fixed(roll).unwrap()), ..DiceSetup::default() })
}

fn highway(settings: Settings) -> Start {
    Start::Highway(HighwaySetup::new(settings))
}

fn stage(number: u8) -> Start {
    Start::Highway(HighwaySetup::tour("Player".to_owned(), Stage::numbered(number).unwrap()))
}

fn fixture(name: &str) -> Rc<Recording> {
    let path = format!("{}/tests/fixtures/recordings-v1/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    Rc::new(Recording::from_text(&std::fs::read_to_string(path).unwrap()).unwrap())
}

fn autopilot() -> Start {
    Start::Highway(HighwaySetup { autopilot: true, ..HighwaySetup::new(Settings::default()) })
}
