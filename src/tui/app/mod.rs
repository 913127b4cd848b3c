//! The state machine: a stack of screens, and the pages and notices that may cover them.

mod bunch;
mod input;
mod view;

use std::time::Duration;

use jiff::civil::DateTime;
use ratatui::layout::Size;

use super::event::Event;
use super::input::{Action, InputModes};
use super::route::Route;
use super::screen::{Activity, Keyboard, MIN_SIZE, Mouse, Screen, ScreenEvent, Status, Transition};
use super::screens;
use super::session::{Effect, Launch, ScreenId, Session, WorkResult};
use super::sound::{Audio, Sound};
use super::terminal::TerminalEvent;
use super::widgets::ClickMap;
use super::widgets::page::Page;
use bunch::Bunch;

/// A key that comes sooner than this was not meant to dismiss a notice.
const NOTICE_GUARD: Duration = Duration::from_secs(1);

/// A screen that another one covers.
struct Covered {
    id: ScreenId,
    screen: Box<dyn Screen>,
    /// The results of its work that have come meanwhile.
    results: Vec<WorkResult>,
}

pub struct App {
    pub session: Session,
    /// The modes that the terminal was last asked for.
    pub input_modes: InputModes,
    screen: Box<dyn Screen>,
    /// The screens to go back to, with the latest last.
    stack: Vec<Covered>,
    /// The help, while it covers the screen.
    page: Option<Page>,
    size: Size,
    clicks: ClickMap,
    /// How long the current notice has been showing.
    notice_age: Duration,
    /// Why the last paste did nothing. It shows until the next key.
    paste_reply: Option<&'static str>,
    was_live: bool,
    /// What the speaker was last told.
    audio: Option<Audio>,
    /// The input that came while the screen was waiting for work in the background.
    postponed: Vec<TerminalEvent>,
    /// Characters that may be the start of a paste.
    bunch: Option<Bunch>,
    exit_status: Option<u8>,
}

impl App {
    pub fn new(launch: Launch, now: DateTime) -> Self {
        let mut session = Session::new(launch, now);
        Self {
            input_modes: InputModes { mouse: session.config.mouse, releases: true },
            stack: Vec::new(),
            screen: screens::open(Route::Title, &mut session),
            page: None,
            session,
            size: Size::ZERO,
            clicks: ClickMap::default(),
            notice_age: Duration::ZERO,
            paste_reply: None,
            was_live: false,
            audio: None,
            postponed: Vec::new(),
            bunch: None,
            exit_status: None,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Started(size) => self.start(size),
            Event::Terminal(event) => {
                self.session.note_presence(&event);
                self.input(event);
            }
            Event::Link(snapshot) => self.send(ScreenEvent::Link(&snapshot)),
            Event::LiveResult(update) => self.session.record(*update),
            Event::TimePassed(elapsed, now) => self.advance(elapsed, now),
            Event::Saved(result) => self.session.saved(*result),
            Event::WorkDone(owner, result) => self.deliver(owner, result),
            Event::SoundFailure(reason) => self.session.notices.set_sound_failure(reason),
        }
    }

    /// A result for a screen that has closed is dropped.
    fn deliver(&mut self, owner: ScreenId, result: WorkResult) {
        if owner == self.session.front {
            self.receive(result);
        } else if let Some(covered) = self.stack.iter_mut().find(|covered| covered.id == owner) {
            covered.results.push(result);
        }
    }

    fn receive(&mut self, result: WorkResult) {
        if let Some(transition) = self.screen.receive(result, &mut self.session) {
            self.follow(transition);
            self.hide_if_too_small();
        }
        for event in std::mem::take(&mut self.postponed) {
            self.input(event);
        }
    }

    /// Opens the screen that the command line asks for.
    pub fn start(&mut self, size: Size) {
        let start = self.session.launch.start.clone();
        if let Some(under) = screens::under(&start) {
            self.open(under);
            self.push(start);
        } else {
            self.open(start);
        }
        self.resize(size);
        if let Some(message) = self.session.launch.pasted.take() {
            self.paste(&message);
        }
    }

    /// The side effects requested since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        // A terminal that reports releases sends keys instead of text, so accents cannot be typed.
        let releases = !self.is_typing();
        let mouse = self.session.config.mouse && self.status().mouse == Mouse::Clicks;
        let modes = InputModes { mouse, releases };
        let is_live = self.is_live();
        let mut effects = Vec::new();
        if modes != self.input_modes {
            self.input_modes = modes;
            effects.push(Effect::SetInputModes(modes));
        }
        let has_left_live_play = self.was_live && !is_live;
        self.was_live = is_live;
        if has_left_live_play && !self.has_quit() {
            effects.push(Effect::DropQueuedFrames);
        }
        let config = &self.session.config;
        let audio =
            config.sound.then(|| Audio { volume: config.volume, engine: self.status().engine });
        if audio != self.audio {
            self.audio = audio;
            effects.push(Effect::SetAudio(audio));
        }
        effects.extend(self.session.take_effects());
        effects
    }

    pub fn act(&mut self, action: Action) {
        // The last frame's click targets are out of date, and the next frame is not drawn yet.
        self.clicks.clear();
        self.paste_reply = None;
        if self.notice_age >= NOTICE_GUARD {
            self.session.notices.dismiss();
            self.notice_age = Duration::ZERO;
        }
        let is_guarded =
            matches!(self.status().keyboard, Keyboard::GuardsQuit | Keyboard::Question);
        if action == Action::Quit && !(is_guarded && self.is_screen_in_front()) {
            self.quit();
        } else if action == Action::Sound {
            self.session.configure(|config| config.sound ^= true);
            self.session.play([Sound::Coin]);
        } else if !self.fits() {
            // Ignore moves while the player cannot see the screen.
            if action == Action::Back && self.can_back_out() {
                self.page = None;
                self.follow(Transition::Pop);
            } else if action == Action::Camera {
                // The other camera may fit.
                self.screen.act(action, &mut self.session);
            }
        } else if let Some(page) = &mut self.page {
            if matches!(action, Action::Help | Action::Inspect) || page.act(action).is_break() {
                self.page = None;
            }
        } else if action == Action::Help {
            self.page = Some(self.help());
            self.hide();
        } else if let Some(transition) = self.screen.act(action, &mut self.session) {
            self.follow(transition);
        }
        self.hide_if_too_small();
    }

    pub fn quit(&mut self) {
        self.exit(0);
    }

    fn exit(&mut self, status: u8) {
        if !self.has_quit() {
            self.exit_status = Some(status);
            self.send(ScreenEvent::Closing);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, now: DateTime) {
        self.session.set_clock(now);
        self.notice_age =
            if self.notice().is_some() { self.notice_age + elapsed } else { Duration::ZERO };
        self.session.notices.advance(elapsed);
        self.send(ScreenEvent::Elapsed(elapsed));
        self.age_bunch(elapsed);
    }

    /// The player can no longer see the screen.
    pub fn hide(&mut self) {
        self.send(ScreenEvent::Hidden);
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.hide_if_too_small();
    }

    fn hide_if_too_small(&mut self) {
        if !self.fits() {
            self.hide();
        }
    }

    pub fn has_quit(&self) -> bool {
        self.exit_status.is_some()
    }

    /// `None` while the game goes on.
    pub fn exit_status(&self) -> Option<u8> {
        self.exit_status
    }

    /// Whether the screen is only waiting for work in the background.
    pub fn is_waiting(&self) -> bool {
        self.status().keyboard == Keyboard::Postponed
    }

    pub fn status(&self) -> Status {
        self.screen.status()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.status().next_wake.into_iter().chain(self.bunch.as_ref().map(Bunch::time_left)).min()
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.status().activity, Activity::Menu | Activity::Countdown)
    }

    pub fn is_live(&self) -> bool {
        self.status().activity == Activity::Live
    }

    fn send(&mut self, event: ScreenEvent) {
        self.screen.handle(event, &mut self.session);
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Push(route) => self.push(route),
            Transition::Replace(route) => {
                self.send(ScreenEvent::Closing);
                self.open(route);
            }
            Transition::Pop => {
                self.send(ScreenEvent::Closing);
                self.pop();
            }
            Transition::Show(title, entries) => self.page = Some(Page::new(title, entries)),
            Transition::Quit => self.quit(),
        }
    }

    /// Returns the screen that was in front.
    fn open(&mut self, route: Route) -> Box<dyn Screen> {
        self.session.new_screen();
        std::mem::replace(&mut self.screen, screens::open(route, &mut self.session))
    }

    fn push(&mut self, route: Route) {
        let id = self.session.front;
        let screen = self.open(route);
        self.stack.push(Covered { id, screen, results: Vec::new() });
    }

    fn pop(&mut self) {
        let Some(Covered { id, screen, results }) = self.stack.pop() else {
            self.open(Route::Title);
            return;
        };
        self.screen = screen;
        self.session.front = id;
        for result in results {
            self.deliver(id, result);
        }
    }

    fn notice(&self) -> Option<&str> {
        self.paste_reply.or(self.session.notices.latest()).filter(|_| self.allows_notice())
    }

    fn allows_notice(&self) -> bool {
        let would_cover_traffic =
            matches!(self.status().activity, Activity::InGame | Activity::Live);
        !would_cover_traffic && !self.is_typing()
    }

    fn fits(&self) -> bool {
        self.has_room_for(self.status().min_size)
    }

    /// Whether a screen that does not fit may give way to the menu, with nothing lost.
    fn can_back_out(&self) -> bool {
        self.has_room_for(MIN_SIZE) && self.is_idle()
    }

    fn has_room_for(&self, size: Size) -> bool {
        self.size.width >= size.width && self.size.height >= size.height
    }
}
