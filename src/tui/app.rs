//! The state machine: the present screen, and what all screens share around it.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::keys::{self, Action, Hint};
use super::ledger::Ledger;
use super::paint::{Surface, ascii};
use super::scene::{Goto, SMALLEST};
use super::screens::{DieChoice, Drive, Race, RecordBook, Screen, SetupForm, Title};
use super::session::{Session, Tally};
use super::widgets::page::{Entry, Page};
use super::widgets::{bars, too_small};
use crate::setup::{Launch, Start};

/// Every hint line and help page ends with these.
const ALWAYS: [Hint; 2] = [(keys::HELP, "help"), (keys::QUIT, "quit")];
/// A key that comes sooner than this was not meant to dismiss a notice.
const NOTICE_GUARD: Duration = Duration::from_secs(1);
/// Shorter than the highway's count after a pause, so that no driving is ever taken back.
const LATEST_UNDO: Duration = Duration::from_millis(800);

pub struct App {
    screen: Screen,
    /// The help or a review, while it covers the screen.
    page: Option<Page>,
    session: Session,
    /// How long the present notice has been showing.
    notice_age: Duration,
    has_quit: bool,
    /// There while the last action was a Back that may yet be taken back.
    before_back: Option<Snapshot>,
}

/// All that a Back can change.
struct Snapshot {
    screen: Screen,
    page: Option<Page>,
    tallies: [Tally; 2],
    age: Duration,
}

impl App {
    pub fn new(launch: Launch, entropy: u64, today: Date) -> Self {
        let mut session = Session::new(&launch, entropy, today);
        let screen = match launch.start {
            Start::Menu => Screen::Title(Title::new()),
            Start::Dice(setup) => Screen::Race(Race::new(setup, &mut session).into()),
            Start::Highway(setup) => Screen::Drive(Drive::new(setup, &mut session).into()),
        };
        Self {
            screen,
            page: None,
            session,
            notice_age: Duration::ZERO,
            has_quit: false,
            before_back: None,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn ledger(&mut self) -> &mut Ledger {
        &mut self.session.ledger
    }

    pub fn act(&mut self, action: Action) {
        self.before_back = (action == Action::Back).then(|| Snapshot {
            screen: self.screen.clone(),
            page: self.page.clone(),
            tallies: self.session.tallies,
            age: Duration::ZERO,
        });
        if self.notice_age >= NOTICE_GUARD {
            self.session.ledger.dismiss_notices();
            self.notice_age = Duration::ZERO;
        }
        if action == Action::Quit {
            self.quit();
        } else if !self.fits() {
            // A move that the player cannot see is not made.
            if action == Action::Back && self.can_back_out() {
                self.page = None;
                self.go(Goto::Title);
            }
        } else if let Some(page) = &mut self.page {
            if matches!(action, Action::Help | Action::Review)
                || page.act(action, self.session.size).is_break()
            {
                self.page = None;
            }
        } else if action == Action::Help {
            self.page = Some(self.help());
            self.interrupt();
        } else if let Some(goto) = self.screen.scene_mut().act(action, &mut self.session) {
            self.go(goto);
        }
    }

    pub fn quit(&mut self) {
        if !std::mem::replace(&mut self.has_quit, true) {
            self.screen.leave(&mut self.session);
        }
    }

    /// Takes back a Back that the player did not press.
    pub fn undo_back(&mut self) {
        if let Some(Snapshot { screen, page, tallies, .. }) = self.before_back.take() {
            (self.screen, self.page, self.session.tallies) = (screen, page, tallies);
            self.interrupt_if_hidden();
        }
    }

    pub fn advance(&mut self, elapsed: Duration, today: Date) {
        self.session.today = today;
        self.before_back.take_if(|snapshot| {
            snapshot.age += elapsed;
            snapshot.age > LATEST_UNDO
        });
        self.notice_age =
            if self.notice().is_some() { self.notice_age + elapsed } else { Duration::ZERO };
        self.screen.scene_mut().advance(elapsed, &mut self.session);
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.screen.scene().next_wake()
    }

    pub fn interrupt(&mut self) {
        self.screen.scene_mut().interrupt(&mut self.session);
    }

    pub fn resize(&mut self, size: Size) {
        self.session.size = size;
        self.interrupt_if_hidden();
    }

    pub fn least_size(&self) -> Size {
        self.screen.scene().least_size()
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let scene = self.screen.scene();
        let mut surface = Surface::new(buffer, self.session.look);
        let last_row = surface.height - 1;
        let hints = if self.fits() {
            let mut body = surface.rows(0, last_row);
            scene.draw(&mut body, &self.session);
            if let Some(notice) = self.notice() {
                bars::notice(&mut body, notice);
            }
            if let Some(page) = &self.page {
                page.draw(&mut body);
                [&Page::HINTS[..], &ALWAYS[1..]].concat()
            } else {
                [&scene.hints()[..], &ALWAYS].concat()
            }
        } else {
            too_small::draw(&mut surface, self.least_size(), scene.has_game_under_way());
            self.can_back_out()
                .then_some((keys::BACK, "menu"))
                .into_iter()
                .chain([ALWAYS[1]])
                .collect()
        };
        if last_row > 0 {
            bars::hint_line(&mut surface.rows(last_row, 1), &hints);
        }
        if self.session.look.ascii {
            ascii::convert(buffer);
        }
    }

    fn go(&mut self, goto: Goto) {
        let session = &mut self.session;
        let next = match goto {
            Goto::Title => Screen::Title(Title::new()),
            Goto::DieChoice(players) => Screen::DieChoice(DieChoice::new(players)),
            Goto::Race(setup) => Screen::Race(Race::new(setup, session).into()),
            Goto::SetupForm => Screen::SetupForm(SetupForm::new()),
            Goto::Drive(setup) => Screen::Drive(Drive::new(setup, session).into()),
            Goto::Records => Screen::Records(RecordBook::new(session)),
            Goto::Page(page) => {
                self.page = Some(page);
                return;
            }
            Goto::Quit => return self.quit(),
        };
        std::mem::replace(&mut self.screen, next).leave(session);
        self.interrupt_if_hidden();
    }

    fn notice(&self) -> Option<&str> {
        self.session.ledger.latest_notice().filter(|_| self.screen.scene().is_between_games())
    }

    fn fits(&self) -> bool {
        self.has_room_for(self.least_size())
    }

    /// Whether a screen that does not fit may give way to the menu, with nothing lost.
    fn can_back_out(&self) -> bool {
        self.has_room_for(SMALLEST) && !self.screen.scene().has_game_under_way()
    }

    fn has_room_for(&self, least: Size) -> bool {
        self.session.size.width >= least.width && self.session.size.height >= least.height
    }

    fn interrupt_if_hidden(&mut self) {
        if !self.fits() {
            self.interrupt();
        }
    }

    fn help(&self) -> Page {
        let mut entries = self.screen.scene().rules();
        entries.push(Entry::Heading("Keys"));
        let keys = self.screen.scene().hints().into_iter().chain(ALWAYS);
        entries.extend(keys.map(|(binding, meaning)| Entry::Key(binding.all_keys, meaning)));
        Page::new("Help", entries)
    }
}
