//! The state machine: the present screen, and what all screens share around it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::keys::{self, Action, Hint};
use super::paint::{Surface, ascii};
use super::scene::Goto;
use super::screens::Screen;
use super::session::{Session, Tally};
use super::widgets::page::{Entry, Page};
use super::widgets::{bars, too_small};
use crate::setup::Launch;

/// Every hint line and help page ends with these.
const ALWAYS: [Hint; 2] = [(keys::HELP, "help"), (keys::QUIT, "quit")];

pub struct App {
    screen: Screen,
    /// The help, while it covers the screen.
    help: Option<Page>,
    session: Session,
    has_quit: bool,
    /// What the last action changed, if it was Back. Back never changes more than this.
    before_back: Option<(Screen, Option<Page>, Tally)>,
}

impl App {
    pub fn new(launch: Launch, entropy: u64) -> Self {
        let mut session = Session::new(&launch, entropy);
        Self {
            screen: Screen::first(launch.start, &mut session),
            help: None,
            session,
            has_quit: false,
            before_back: None,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn act(&mut self, action: Action) {
        self.before_back = (action == Action::Back)
            .then(|| (self.screen.clone(), self.help.clone(), self.session.tally));
        if action == Action::Quit {
            self.go(Goto::Quit);
        } else if !self.fits() {
            // A move that the player cannot see is not made.
        } else if let Some(help) = &mut self.help {
            if action == Action::Help || help.act(action, self.session.size).is_break() {
                self.help = None;
            }
        } else if action == Action::Help {
            let keys = self.screen.scene().hints();
            self.interrupt();
            self.help = Some(self.help_page(keys));
        } else if let Some(goto) = self.screen.scene_mut().act(action, &mut self.session) {
            self.go(goto);
        }
    }

    /// Takes back a Back that the player did not press.
    pub fn undo_back(&mut self) {
        if let Some(before) = self.before_back.take() {
            (self.screen, self.help, self.session.tally) = before;
            self.interrupt_if_hidden();
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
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
            if let Some(help) = &self.help {
                help.draw(&mut body);
                [&Page::HINTS[..], &ALWAYS[1..]].concat()
            } else {
                [&scene.hints()[..], &ALWAYS].concat()
            }
        } else {
            too_small::draw(&mut surface, self.least_size());
            ALWAYS[1..].to_vec()
        };
        if last_row > 0 {
            bars::hint_line(&mut surface.rows(last_row, 1), &hints);
        }
        if self.session.look.ascii {
            ascii::convert(buffer);
        }
    }

    fn go(&mut self, goto: Goto) {
        match Screen::open(goto, &mut self.session) {
            Some(screen) => self.screen = screen,
            None => self.has_quit = true,
        }
        self.interrupt_if_hidden();
    }

    fn fits(&self) -> bool {
        let (least, size) = (self.least_size(), self.session.size);
        size.width >= least.width && size.height >= least.height
    }

    fn interrupt_if_hidden(&mut self) {
        if !self.fits() {
            self.interrupt();
        }
    }

    fn help_page(&self, keys: Vec<Hint>) -> Page {
        let mut entries = self.screen.scene().rules();
        entries.push(Entry::Heading("Keys"));
        let keys = keys.into_iter().chain(ALWAYS);
        entries.extend(keys.map(|(binding, meaning)| Entry::Key(binding.all_keys, meaning)));
        Page::new("Help", entries)
    }
}
