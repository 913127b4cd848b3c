//! The state machine: the present screen, and what may come between it and the player.

mod input;
mod view;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::action::Action;
use super::launch::Launch;
use super::ledger::Ledger;
use super::screen::{SMALLEST, Screen, Transition};
use super::screens;
use super::session::{Clipboard, Session};
use super::ui::ClickMap;
use super::widgets::page::Page;

/// A key that comes sooner than this was not meant to dismiss a notice.
const NOTICE_GUARD: Duration = Duration::from_secs(1);

pub struct App {
    screen: Box<dyn Screen>,
    /// Those to come back to, with the latest last.
    visited_from: Vec<Box<dyn Screen>>,
    /// The help or a review, while it covers the screen.
    page: Option<Page>,
    session: Session,
    size: Size,
    clicks: ClickMap,
    /// How long the present notice has been showing.
    notice_age: Duration,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, entropy: u64, today: Date) -> Self {
        let mut session = Session::new(&launch, entropy, today);
        Self {
            visited_from: screens::under(&launch.start).into_iter().collect(),
            screen: screens::first(launch.start, &mut session),
            page: None,
            session,
            size: Size::ZERO,
            clicks: ClickMap::default(),
            notice_age: Duration::ZERO,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn ledger(&mut self) -> &mut Ledger {
        &mut self.session.ledger
    }

    pub fn clipboard(&mut self) -> &mut Clipboard {
        &mut self.session.clipboard
    }

    pub fn act(&mut self, action: Action) {
        // The last frame is now out of date, and the next has not been seen.
        self.clicks.clear();
        if self.notice_age >= NOTICE_GUARD {
            self.session.ledger.dismiss_notices();
            self.notice_age = Duration::ZERO;
        }
        if action == Action::Quit && !(self.is_screen_in_front() && self.screen.guards_quit()) {
            self.quit();
        } else if !self.fits() {
            // A move that the player cannot see is not made.
            if action == Action::Back && self.can_back_out() {
                self.page = None;
                self.follow(Transition::Back);
            } else if action == Action::Camera {
                // The other camera may fit.
                self.screen.act(action, &mut self.session);
            }
        } else if let Some(page) = &mut self.page {
            if matches!(action, Action::Help | Action::Review) || page.act(action).is_break() {
                self.page = None;
            }
        } else if action == Action::Help {
            self.page = Some(self.help());
            self.interrupt();
        } else if let Some(transition) = self.screen.act(action, &mut self.session) {
            self.follow(transition);
        }
        self.interrupt_if_hidden();
    }

    pub fn quit(&mut self) {
        if !std::mem::replace(&mut self.has_quit, true) {
            self.leave_screen();
        }
    }

    pub fn advance(&mut self, elapsed: Duration, today: Date) {
        self.session.today = today;
        self.notice_age =
            if self.notice().is_some() { self.notice_age + elapsed } else { Duration::ZERO };
        self.screen.advance(elapsed, &mut self.session);
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.screen.next_wake()
    }

    /// Whether a game is running in real time.
    pub fn is_live(&self) -> bool {
        self.screen.is_live()
    }

    /// The player can no longer see the screen.
    pub fn interrupt(&mut self) {
        self.screen.interrupt(&mut self.session);
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.interrupt_if_hidden();
    }

    #[cfg(test)]
    pub fn set_theme(&mut self, theme: &'static super::theme::Theme) {
        self.session.config.theme = theme;
    }

    pub fn least_size(&self) -> Size {
        self.screen.least_size()
    }

    fn follow(&mut self, transition: Transition) {
        let next = match transition {
            Transition::To(screen) => screen,
            Transition::Visit(screen) => {
                return self.visited_from.push(std::mem::replace(&mut self.screen, screen));
            }
            Transition::Back => self.visited_from.pop().unwrap_or_else(screens::menu),
            Transition::Page(page) => return self.page = Some(page),
            Transition::Quit => return self.quit(),
        };
        self.leave_screen();
        self.screen = next;
    }

    fn leave_screen(&mut self) {
        if self.screen.has_game_under_way() {
            self.screen.abandon(&mut self.session);
        }
    }

    fn notice(&self) -> Option<&str> {
        self.session
            .ledger
            .latest_notice()
            .filter(|_| self.screen.is_between_games() && !self.screen.is_typing())
    }

    fn fits(&self) -> bool {
        self.has_room_for(self.least_size())
    }

    /// Whether a screen that does not fit may give way to the menu, with nothing lost.
    fn can_back_out(&self) -> bool {
        self.has_room_for(SMALLEST) && !self.screen.has_game_under_way()
    }

    fn has_room_for(&self, least: Size) -> bool {
        self.size.width >= least.width && self.size.height >= least.height
    }

    fn interrupt_if_hidden(&mut self) {
        if !self.fits() {
            self.interrupt();
        }
    }
}
