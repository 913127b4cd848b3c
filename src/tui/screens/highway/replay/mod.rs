//! Watching a recording.

mod seek_index;
#[cfg(test)]
mod tests;
mod timeline;

use std::rc::Rc;
use std::time::Duration;

use super::hud::{RoadView, Sky};
use super::{MAX_CATCH_UP, TICK, first_camera, request_rivals, share};
use crate::highway::recording::Recording;
use crate::messages;
use crate::setup::{HighwaySetup, RunKind};
use crate::tui::input::{Keymap, LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Activity, Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Session, WorkResult};
use crate::tui::style::Camera;
use crate::tui::widgets::middle;
use crate::tui::widgets::page::Entry;
use crate::util::named::Named;
use seek_index::{Moment, SeekIndex};
use timeline::Timeline;

/// Each speed is twice the one before it.
const SPEEDS: [&str; 6] = ["1/4x", "1/2x", "1x", "2x", "4x", "8x"];
const USUAL_SPEED: usize = 2;
/// Two seconds.
const SKIP_TICKS: isize = 80;

pub struct ReplayScreen {
    index: SeekIndex,
    /// The ticks played after the countdown, and the run as it then was.
    position: usize,
    moment: Moment,
    camera: Option<Camera>,
    speed: usize,
    is_paused: bool,
    /// Whether the player asked to share the run while its rivals were still being simulated.
    awaits_rivals: bool,
    /// The time since the last tick was due.
    lag: Duration,
}

impl ReplayScreen {
    pub fn new(recording: Rc<Recording>, camera: Option<Camera>, session: &mut Session) -> Self {
        request_rivals(&recording.road, session);
        let index = SeekIndex::new(recording);
        let moment = index.at(0);
        let camera = first_camera(camera, &moment.run.game.road, session);
        Self {
            index,
            position: 0,
            moment,
            camera,
            speed: USUAL_SPEED,
            is_paused: false,
            awaits_rivals: false,
            lag: Duration::ZERO,
        }
    }

    fn is_at_end(&self) -> bool {
        self.position == self.index.length
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    /// The real time that a tick takes.
    fn tick_time(&self) -> Duration {
        TICK * (1 << USUAL_SPEED) / (1 << self.speed)
    }

    fn seek(&mut self, position: usize) {
        self.position = position.min(self.index.length);
        self.moment = self.index.at(self.position);
        self.lag = Duration::ZERO;
    }

    /// Plays the run through again, if its rivals were not ready the first time.
    fn add_rivals(&mut self) {
        let stage = self.index.recording.road.stage();
        if stage.is_some_and(|stage| stage.are_rivals_ready()) && self.moment.targets.field() == 1 {
            self.index = SeekIndex::new(Rc::clone(&self.index.recording));
            self.moment = self.index.at(self.position);
        }
    }

    fn skip(&mut self, ticks: isize) {
        self.seek(self.position.saturating_add_signed(ticks));
    }

    /// The message names the run's medal, so it has to wait for the rivals.
    fn share(&mut self, session: &Session) -> Option<Transition> {
        self.awaits_rivals = !self.moment.run.game.road.are_rivals_ready();
        if self.awaits_rivals {
            return None;
        }
        let draft = share::of_replay(&self.index.recording, self.index.result, &session.config);
        Some(Transition::Push(Route::Share(draft)))
    }

    /// How the run ended. The note names the medal, so it shows only once the rivals are ready.
    fn ending(&self) -> Option<String> {
        let game = &self.moment.run.game;
        if game.road.are_rivals_ready() { messages::ending(game) } else { None }
    }

    /// The speed, or what the replay is doing if it is not playing.
    fn state(&self) -> String {
        let speed = SPEEDS[self.speed];
        if self.is_at_end() {
            "■ end".to_owned()
        } else if self.is_paused {
            format!("paused {speed}")
        } else {
            format!("▸ {speed}")
        }
    }
}

impl Screen for ReplayScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match action {
            Action::Back => return Some(Transition::Pop),
            Action::Confirm | Action::Pause if !self.is_at_end() => self.is_paused ^= true,
            Action::Confirm | Action::Pause | Action::Restart => {
                self.seek(0);
                self.is_paused = false;
            }
            Action::Step => {
                self.skip(1);
                self.is_paused = true;
            }
            Action::Left => self.skip(-SKIP_TICKS),
            Action::Right => self.skip(SKIP_TICKS),
            Action::Scroll(lines) => self.skip(lines),
            Action::Digit(tenths) => self.seek(self.index.length * usize::from(tenths) / 10),
            Action::Click(position) => self.seek(position),
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Camera => self.camera = self.camera.map(|camera| camera.stepped(1)),
            Action::Share => {
                self.is_paused = true;
                return self.share(session);
            }
            Action::TakeOver if !self.moment.run.game.is_game_over() => {
                self.is_paused = true;
                let recording = &self.index.recording;
                let setup = HighwaySetup {
                    kind: RunKind::Practice(Rc::clone(recording), self.position),
                    ..HighwaySetup::solo(recording.settings.clone(), recording.road.clone())
                };
                return Some(Transition::Push(Route::Drive(setup, self.camera)));
            }
            Action::Ghost => {
                self.is_paused = true;
                let rival = Rc::clone(&self.index.recording);
                let setup =
                    HighwaySetup::challenge(rival, session.config.local_name(), session.today);
                return Some(Transition::Push(Route::Drive(setup, None)));
            }
            _ => {}
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        self.is_paused |= matches!(event, ScreenEvent::Hidden);
        let ScreenEvent::Elapsed(elapsed) = event else {
            return;
        };
        self.lag =
            if self.is_playing() { self.lag + elapsed.min(MAX_CATCH_UP) } else { Duration::ZERO };
        while let Some(rest) = self.lag.checked_sub(self.tick_time()).filter(|_| self.is_playing())
        {
            self.index.step(&mut self.moment);
            if self.speed == USUAL_SPEED {
                session.play(self.moment.run.sounds());
            }
            self.position += 1;
            self.lag = rest;
        }
    }

    fn receive(&mut self, result: WorkResult, session: &mut Session) -> Option<Transition> {
        if !matches!(result, WorkResult::RivalsSimulated) {
            return None;
        }
        self.add_rivals();
        if self.awaits_rivals { self.share(session) } else { None }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let [above, below] = area.layout(&Layout::vertical([Fill(1), Length(Timeline::ROWS)]));
        let note = self.ending();
        let sky = if note.is_some() { Sky::Empty } else { Sky::Callouts };
        let road = RoadView {
            run: &self.moment.run,
            camera: self.camera.unwrap_or_default(),
            targets: &self.moment.targets,
            wreck: 1.0,
            sky,
            ui,
        };
        frame.render_widget(&road, above);
        if let Some(note) = note {
            let sky = road.sky_area(above);
            let plate = format!("  {note}  ").fg(ui.theme.accent).bg(ui.theme.background);
            frame.render_widget(
                plate.bold().into_centered_line(),
                Rect { height: 1, ..middle(sky, sky.width, 1) },
            );
        }
        let state = self.state();
        frame.render_widget(
            &Timeline { index: &self.index, position: self.position, state: &state, ui },
            below,
        );
    }

    fn status(&self) -> Status {
        let hints = [
            Some(Hint::new(&[Action::Pause], if self.is_playing() { "pause" } else { "play" })),
            Some(Hint::new(LEFT_RIGHT, "skip")),
            Some(Hint::new(UP_DOWN, "speed")),
            (!self.moment.run.game.is_game_over())
                .then_some(Hint::new(&[Action::TakeOver], "drive")),
            Some(Hint::new(&[Action::Ghost], "race")),
            Some(Hint::BACK),
            self.camera.map(|_| Hint::new(&[Action::Camera], "camera")),
            Some(Hint::new(&[Action::Step], "step")),
            Some(Hint::new(&[Action::Share], "share")),
            Some(Hint::new(&[Action::Digit(0), Action::Digit(9)], "jump")),
        ];
        let Size { width, height } = RoadView::min_size(&self.moment.run, self.camera);
        Status {
            activity: if self.is_playing() { Activity::Live } else { Activity::Menu },
            keyboard: if self.awaits_rivals { Keyboard::Postponed } else { Keyboard::Actions },
            // A faster replay runs more ticks per frame, at the same frame rate.
            next_wake: self
                .is_playing()
                .then(|| self.tick_time().max(TICK).saturating_sub(self.lag)),
            min_size: Size::new(width, height + Timeline::ROWS),
            engine: self.is_playing().then(|| self.moment.run.game.player().velocity()),
            ..Status::new(hints.into_iter().flatten().collect::<Vec<_>>())
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Replay", keymap)
    }
}
