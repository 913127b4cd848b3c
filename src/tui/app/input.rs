//! Turns keys and clicks into actions.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Position;

use super::App;
use crate::challenge::{Challenge, ChallengeError};
use crate::live::Invite;
use crate::tui::input::{Action, Key, KeyState};
use crate::tui::route::Route;
use crate::tui::screen::{Activity, Keyboard, ScreenEvent, Status, Transition};
use crate::tui::terminal::TerminalEvent;

impl App {
    pub(super) fn input(&mut self, event: TerminalEvent) {
        if event.is_from_player() && !matches!(event, TerminalEvent::Typed(_)) {
            self.end_bunch();
        }
        match event {
            _ if self.has_quit() => {}
            TerminalEvent::Signal(number) => self.exit(128 + number),
            TerminalEvent::Resized(size) => self.resize(size),
            TerminalEvent::Woken | TerminalEvent::FocusGained => {}
            _ if self.is_waiting() => self.postponed.push(event),
            TerminalEvent::Away => self.hide(),
            TerminalEvent::Key(key) => self.key(key),
            TerminalEvent::KeyState(key, state) => self.key_state(key, state),
            TerminalEvent::Click(position) => self.click(position),
            TerminalEvent::Wheel(lines) => self.wheel(lines),
            TerminalEvent::Paste(text) => self.paste(&text),
            TerminalEvent::Typed(typed) => self.typed(typed),
        }
    }

    pub fn key(&mut self, event: KeyEvent) {
        let key = Key::from(event);
        let is_text = self.is_typing();
        let keyboard = self.status().keyboard;
        if self.session.config.keymap.is_interrupt(key) {
            return self.quit();
        }
        if self.is_screen_in_front() {
            self.send(ScreenEvent::Key(event));
        }
        if is_text {
            self.clicks.clear();
            // Enter and Esc end the text, and that may lead to another screen.
            match event.code {
                KeyCode::Enter if keyboard == Keyboard::Message => self.act(Action::Confirm),
                KeyCode::Esc if keyboard == Keyboard::Message => self.act(Action::Back),
                _ => {}
            }
        } else if let Some(action) = self.action(key)
            && (event.is_press() || action.can_repeat())
        {
            self.act(action);
        }
    }

    pub fn key_state(&mut self, event: KeyEvent, state: KeyState) {
        for action in self.session.config.keymap.actions(event.into()) {
            self.send(ScreenEvent::KeyState(action, state));
        }
    }

    /// Of the actions that share a key, the one that the screen has a use for.
    fn action(&self, key: Key) -> Option<Action> {
        let actions = self.session.config.keymap.actions(key);
        let is_offered =
            |action: &&Action| self.status().hints.iter().any(|hint| hint.actions.contains(action));
        actions.iter().find(is_offered).or(actions.first()).copied()
    }

    pub fn click(&mut self, position: Position) {
        if let Some(action) = self.clicks.action_at(position).filter(|_| self.session.config.mouse)
        {
            self.act(action);
        }
    }

    /// Pasted text is never taken for keys. In a menu, a challenge opens its card.
    pub fn paste(&mut self, text: &str) {
        if self.is_typing() {
            return self.send_paste(text);
        }
        let Status { activity, keyboard, .. } = self.status();
        let challenge = Challenge::all_in(text, self.session.today);
        let holds_no_challenge =
            challenge.as_ref().is_err_and(ChallengeError::is_absent) && !Invite::is_in(text);
        self.clicks.clear();
        self.page = None;
        self.paste_reply = None;
        match activity {
            Activity::Menu | Activity::Turns if holds_no_challenge => {
                self.paste_reply = Some("That paste holds no challenge.");
            }
            Activity::Turns => self.paste_reply = Some("Paste that challenge in a menu."),
            Activity::Menu if keyboard == Keyboard::TakesPastes => self.send_paste(text),

            Activity::Menu if challenge.is_ok() && self.is_over_friends() => {
                // Otherwise Esc would lead back through the results of earlier pastes.
                while self.status().keyboard != Keyboard::TakesPastes {
                    self.follow(Transition::Pop);
                }
                self.send_paste(text);
            }
            Activity::Menu => {
                self.follow(Transition::Push(Route::Friends));
                self.send_paste(text);
            }
            Activity::Countdown | Activity::InGame | Activity::Live => {}
        }
    }

    fn is_over_friends(&self) -> bool {
        self.stack.iter().any(|covered| covered.screen.status().keyboard == Keyboard::TakesPastes)
    }

    fn send_paste(&mut self, text: &str) {
        if let Some(transition) = self.screen.paste(text, &mut self.session) {
            self.follow(transition);
        }
    }

    pub fn wheel(&mut self, lines: isize) {
        if self.session.config.mouse {
            self.act(Action::Scroll(lines));
        }
    }

    pub(super) fn is_typing(&self) -> bool {
        self.is_screen_in_front()
            && matches!(self.status().keyboard, Keyboard::Text | Keyboard::Message)
    }

    pub(super) fn is_screen_in_front(&self) -> bool {
        self.fits() && self.page.is_none()
    }
}
