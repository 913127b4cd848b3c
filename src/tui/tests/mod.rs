//! Whole games played through the state machine, with no terminal and no waiting.

mod board;
mod bunches;
mod camera;
mod cars;
mod coach;
mod corners;
mod cup;
mod daily;
mod dice;
mod display;
mod friends;
mod highway;
mod keys;
mod layout;
mod live;
mod log;
mod names;
mod pictures;
mod puzzles;
mod racing;
mod rally;
mod records;
mod replay;
mod rivals;
mod season;
mod settings;
mod slow_terminal;
mod sound;
mod storm;
mod table;
mod throttle;
mod title;
mod tour;

use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use jiff::civil::{Date, date};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::app::App;
use super::event::Event;
use super::input::Action;
use super::session::{Effect, Job, LinkRequest, SaveResult, ScreenId, Work};
use super::sound::{Audio, Sound};
use super::style::{DisplayOptions, ThemeName};
use super::terminal::held_keys::HeldKeys;
use super::{Colors, Config, Glyphs, Graphics, Launch, Route};
use crate::dice::Die;
use crate::highway::recording::Recording;
use crate::highway::tour::Stage;
use crate::highway::{Road, Settings};
use crate::profile::records::Records;
use crate::profile::season::SeasonRequest;
use crate::setup::{DiceSetup, HighwaySetup, RunKind};
use crate::util::name::PlayerName;
use crate::util::num::to_u16;

const TODAY: Date = date(2027, 1, 13);
pub const RICH: DisplayOptions = DisplayOptions {
    graphics: Graphics::Rich,
    colors: Colors::Rgb,
    glyphs: Glyphs::Unicode,
    animated: true,
};

const STILL: DisplayOptions = DisplayOptions { animated: false, ..RICH };

/// Cars and coins are text here, so tests can find them.
const SIMPLE: DisplayOptions = DisplayOptions { graphics: Graphics::Simple, ..RICH };

/// Plays the part of the event loop.
struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    /// Stands in for the records file.
    stored: Records,
    /// And this for the settings file.
    settings: String,
    clipboard: String,
    heard: Vec<Sound>,
    bells: usize,
    link_requests: Vec<LinkRequest>,
    /// The effects that have been taken from the app, and are not performed yet.
    effects: Vec<Effect>,
    /// With `Some`, background work is put aside here, and is not done at once.
    late_work: Option<Vec<(ScreenId, Work)>>,
    audio: Option<Audio>,
    today: Date,
    held_keys: HeldKeys,
    now: Instant,
}

impl Player {
    fn new(start: Route, display: DisplayOptions, seed: Option<u64>) -> Self {
        let mut start = start;
        if let (
            Route::Drive(HighwaySetup { road: Road::Classic { seed: own }, .. }, _),
            Some(seed),
        ) = (&mut start, seed)
        {
            *own = seed;
        }
        let DisplayOptions { graphics, colors, glyphs, animated } = display;
        let config = Config {
            graphics,
            animation: animated,
            name: Some(PlayerName::default()),
            ..Config::new(PlayerName::default())
        };
        let mut player = Self {
            app: App::new(
                Launch {
                    start,
                    seed,
                    entropy: 1,
                    colors,
                    glyphs,
                    is_in_tmux: false,
                    config,
                    record: None,
                    pasted: None,
                    notice: None,
                },
                TODAY.at(18, 30, 0, 0),
            ),
            terminal: Terminal::new(TestBackend::new(0, 0)).unwrap(),
            stored: Records::default(),
            settings: String::new(),
            clipboard: String::new(),
            heard: Vec::new(),
            bells: 0,
            link_requests: Vec::new(),
            effects: Vec::new(),
            late_work: None,
            audio: None,
            today: TODAY,
            held_keys: HeldKeys::new(false),
            now: Instant::now(),
        };
        player.app.start((80, 24).into());
        player.resize(80, 24).do_work();
        player
    }

    /// The same player after a restart, with nothing but what was saved.
    fn relaunched(&self, start: Route) -> Self {
        let mut later = Self::new(Route::Title, self.app.session.display(), None);
        later.stored = serde_json::from_str(&self.stored.to_json()).unwrap();
        later.sync().open(start);
        later
    }

    /// As if the command line had asked for this screen.
    fn open(&mut self, start: Route) -> &mut Self {
        self.app.session.launch.start = start;
        self.app.start((80, 24).into());
        self.do_work();
        self
    }

    fn at_menu() -> Self {
        Self::new(Route::Title, RICH, None)
    }

    fn racing(roll: i64) -> Self {
        Self::new(fixed_race(roll), RICH, None)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.app.resize((width, height).into());
        self
    }

    /// Arrows stand for themselves; `⏎` is Enter, `⎋` Esc, `⌫` Backspace, `⇱` Home, `⇲` End, and
    /// `⇞` and `⇟` the page keys. `«Name»` moves to that item of a menu, and `{Name}` also picks it.
    #[track_caller]
    fn press(&mut self, keys: &str) -> &mut Self {
        let Some((before, rest)) = keys.split_once(['{', '«']) else {
            return self.send(keys, KeyEventKind::Press);
        };
        let (name, after) = rest.split_once(['}', '»']).unwrap();
        self.press(before).select(name);
        if keys[before.len()..].starts_with('{') {
            self.press("⏎");
        }
        self.press(after)
    }

    #[track_caller]
    fn select(&mut self, name: &str) {
        let starts_with_name = |item: &str| {
            let label = item.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            // "Play" must not select "Players".
            label.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        };
        self.press("⇱");
        for _ in 0..30 {
            if self.screen().split(['▸', '>']).skip(1).any(starts_with_name) {
                return;
            }
            self.press("↓");
        }
        panic!("no item {name:?} in\n{}", self.screen());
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
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                letter => KeyCode::Char(letter),
            };
            for event in self.held_keys.read(KeyEvent { kind, ..code.into() }, self.now) {
                self.app.handle(Event::Terminal(event));
                self.do_work();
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
            self.app.advance(step, self.today.at(18, 30, 0, 0));
            left -= step;
        }
        self.sync()
    }

    /// Does the app's background work at once, unless it is to come late.
    fn do_work(&mut self) {
        for effect in self.app.take_effects() {
            match (effect, &mut self.late_work) {
                (Effect::Start(owner, work), Some(late)) => late.push((owner, work)),
                // It solves eight races, so a test that needs the result asks for it with `late_work`.
                (Effect::Start(_, Work::WeighPicks(..)), None) => {}
                (Effect::Start(owner, work), None) => self.finish_work(owner, work),
                (other, _) => self.effects.push(other),
            }
        }
    }

    fn finish_work(&mut self, owner: ScreenId, work: Work) {
        if let Work::SimulateRivals(stage) = &work {
            stage.reuse_rivals();
        }
        self.app.handle(Event::WorkDone(owner, work.run()));
        self.do_work();
    }

    /// Finishes the work that was put aside, with the latest first.
    fn finish_late_work(&mut self) -> &mut Self {
        for (owner, work) in self.late_work.take().into_iter().flatten().rev() {
            self.finish_work(owner, work);
        }
        self.sync()
    }

    /// Performs the app's effects, on stand-ins for the files and the clipboard.
    fn sync(&mut self) -> &mut Self {
        self.do_work();
        let mut done = 0;
        for effect in std::mem::take(&mut self.effects) {
            done += usize::from(matches!(effect, Effect::Save(Job::Result(_) | Job::Setting(_))));
            match effect {
                Effect::Save(Job::Result(result)) => self.stored.add(&result),
                Effect::Save(Job::Setting(change)) => {
                    self.settings = super::config::edit(&self.settings, &[change]).unwrap();
                }
                Effect::Bell => self.bells += 1,
                Effect::Link(request) => self.link_requests.push(request),
                Effect::Copy(text) => self.clipboard = text,
                Effect::SetAudio(audio) => self.audio = audio,
                Effect::Play(sound) if self.audio.is_some() => self.heard.push(sound),
                _ => {}
            }
        }
        self.app.session.saved(SaveResult {
            done,
            records: Some(self.stored.clone().into()),
            ..SaveResult::default()
        });
        self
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
            self.sync();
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
        Position::new(to_u16(x), to_u16(y))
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
        assert!(self.shows(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// The text may be wrapped over lines, with pictures or frames beside it.
    fn shows(&mut self, text: &str) -> bool {
        let screen = self.screen();
        let words: Vec<_> =
            screen.split([' ', '\n', '▄', '│']).filter(|word| !word.is_empty()).collect();
        screen.contains(text) || words.join(" ").contains(text)
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} in\n{}", self.screen());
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

fn fixed_race(roll: i64) -> Route {
    race(DiceSetup { die: Some(Die::fixed(roll).unwrap()), ..DiceSetup::default() })
}

fn race(setup: DiceSetup) -> Route {
    Route::SingleRace(setup)
}

fn highway(settings: Settings) -> Route {
    Route::Drive(HighwaySetup::solo(settings, Road::Classic { seed: 1 }), None)
}

fn stage(number: usize) -> Route {
    Route::Drive(
        HighwaySetup::named("Player", Road::Stage(Stage::tour()[number - 1].clone())),
        None,
    )
}

fn of_kind(kind: RunKind, route: Route) -> Route {
    let Route::Drive(setup, camera) = route else { unreachable!() };
    Route::Drive(HighwaySetup { kind, ..setup }, camera)
}

fn fixture(name: &str) -> Rc<Recording> {
    let path = format!("{}/tests/fixtures/recordings-v1/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    Rc::new(Recording::from_text(&std::fs::read_to_string(path).unwrap()).unwrap())
}

fn autopilot() -> Route {
    of_kind(RunKind::Autopilot, highway(Settings::default()))
}
