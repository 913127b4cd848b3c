//! Watching a recording.

mod seek_index;
#[cfg(test)]
mod tests;
mod timeline;

use std::rc::Rc;

use super::hud::{RoadView, Sky};
use super::run::{Run, Targets};
use super::{MAX_CATCH_UP, TICK, first_camera, prepare, share};
use crate::highway::recording::Recording;
use crate::messages;
use crate::setup::{HighwaySetup, RunKind};
use crate::tui::screens::prelude::*;
use seek_index::SeekIndex;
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
    run: Run,
    camera: Option<Camera>,
    speed: usize,
    is_paused: bool,
    /// The time since the last tick was due.
    lag: Duration,
}

impl ReplayScreen {
    pub fn new(recording: Rc<Recording>, camera: Option<Camera>, session: &mut Session) -> Self {
        prepare(&recording.road, session);
        let index = SeekIndex::new(recording);
        let run = index.at(0);
        let camera = first_camera(camera, &run.game.road, session);
        Self {
            index,
            position: 0,
            run,
            camera,
            speed: USUAL_SPEED,
            is_paused: false,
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
        (self.run, self.lag) = (self.index.at(self.position), Duration::ZERO);
    }

    fn skip(&mut self, ticks: isize) {
        self.seek(self.position.saturating_add_signed(ticks));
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
                let message = share::message(&self.index.recording, self.index.result, None);
                return Some(Transition::Push(Route::Share(message)));
            }
            Action::TakeOver if !self.run.game.is_game_over() => {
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
                let (rival, name) =
                    (Rc::clone(&self.index.recording), &session.config.highway.name);
                return Some(Transition::Push(Route::Drive(
                    HighwaySetup::challenge(rival, name, session.today),
                    None,
                )));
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
            self.index.step(&mut self.run);
            if self.speed == USUAL_SPEED {
                session.play(self.run.sounds());
            }
            (self.position, self.lag) = (self.position + 1, rest);
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let [above, below] = area.layout(&Layout::vertical([Fill(1), Length(Timeline::ROWS)]));
        let note = messages::ending(&self.run.game);
        let sky = if note.is_some() { Sky::Empty } else { Sky::Callouts };
        let road = RoadView {
            run: &self.run,
            camera: self.camera.unwrap_or_default(),
            targets: &Targets::default(),
            wreck: 1.0,
            sky,
            ui,
        };
        frame.render_widget(&road, above);
        if let Some(note) = note {
            let (sky, plate) = (
                road.sky_area(above),
                format!("  {note}  ").fg(ui.theme.accent).bg(ui.theme.background),
            );
            frame.render_widget(
                plate.bold().into_centered_line(),
                Rect { height: 1, ..middle(sky, sky.width, 1) },
            );
        }
        let state = match (self.is_at_end(), self.is_paused) {
            (true, _) => "■ end".to_owned(),
            (_, true) => format!("paused {}", SPEEDS[self.speed]),
            _ => format!("▸ {}", SPEEDS[self.speed]),
        };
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
            (!self.run.game.is_game_over()).then_some(Hint::new(&[Action::TakeOver], "drive")),
            Some(Hint::new(&[Action::Ghost], "race")),
            Some(Hint::BACK),
            self.camera.map(|_| Hint::new(&[Action::Camera], "camera")),
            Some(Hint::new(&[Action::Step], "step")),
            Some(Hint::new(&[Action::Share], "share")),
            Some(Hint::new(&[Action::Digit(0), Action::Digit(9)], "jump")),
        ];
        let Size { width, height } = RoadView::min_size(&self.run, self.camera);
        Status {
            activity: if self.is_playing() { Activity::Live } else { Activity::Menu },
            // A faster replay runs more ticks per frame, at the same frame rate.
            next_wake: self
                .is_playing()
                .then(|| self.tick_time().max(TICK).saturating_sub(self.lag)),
            min_size: Size::new(width, height + Timeline::ROWS),
            engine: self.is_playing().then(|| self.run.game.player().velocity()),
            ..Status::new(hints.into_iter().flatten().collect::<Vec<_>>())
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Replay", keymap)
    }
}
