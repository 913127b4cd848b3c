//! The highway: what each key does, and when the game ticks. [`view`] draws it.

#[cfg(test)]
mod balance;
mod callout;
mod controls;
mod end_card;
mod flow;
mod ghost;
mod layout;
mod log;
mod pedals;
mod phase;
mod preview;
mod radar;
mod ranking;
mod replay;
mod road_view;
mod run;
mod scene;
mod share;
mod sign;
mod slides;
mod status;
mod summary;
mod view;

use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::help;
use crate::highway::TICKS_PER_SECOND;
use crate::store::records::RunState;
use crate::tui::action::{Action, Hint};
use crate::tui::keymap::Keymap;
use crate::tui::look::Camera;
use crate::tui::screen::{FRAME, Screen, Transition};
use crate::tui::session::Session;
use crate::tui::terminal::KeyState;
use crate::tui::ui::Ui;
use crate::tui::widgets::page::{Entry, Page};
use crate::tui::widgets::pause::{Pause, Unpause};
use crate::util::named::Named;
use controls::{Control, Controls};
use pedals::Pedals;
use phase::{CRASH, Phase, RESUME_BEAT};
pub use preview::Preview;
pub use replay::ReplayScreen;
use road_view::RoadView;
use run::Run;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// A shorter delay is a slow frame, and is caught up. A longer one is a stall, and is dropped.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(200);

pub struct HighwayScreen {
    run: Run,
    phase: Phase,
    camera: Option<Camera>,
    /// The keys to quit and to restart then lie right beside the player's fingers.
    steers_with_letters: bool,
    /// In practice, the moment at which the player took the wheel.
    practice_from: Option<Box<Run>>,
    has_shared: bool,
}

/// `None` in simple graphics, which have only the side view.
fn first_camera(run: &Run, session: &Session) -> Option<Camera> {
    let usual = if run.setup.stage.is_some() { Camera::Chase } else { Camera::Side };
    session.look().is_rich().then(|| session.config.camera.unwrap_or(usual))
}

impl HighwayScreen {
    fn step(&mut self, session: &mut Session) {
        self.run.stepped = true;
        self.tick(session);
    }

    fn pause(&mut self) {
        self.run.controls = Controls::default();
        self.phase = Phase::Paused(Pause::new());
    }

    fn resume(&mut self) {
        let counting_anyway = self.run.game.tick_number() < 0;
        self.phase = if counting_anyway {
            Phase::Driving(Duration::ZERO)
        } else {
            Phase::Resuming(3 * RESUME_BEAT)
        };
    }

    fn steer(&mut self, action: Action) {
        let Run { game, controls, .. } = &mut self.run;
        // A key from a countdown must not act after it, unless it is known to be still down.
        let is_counting = game.tick_number() < 0 || matches!(self.phase, Phase::Resuming(_));
        match Control::of(action, self.camera.unwrap_or_default()) {
            Some(Control::Turn(side)) if !is_counting => controls.turn(side, game),
            Some(Control::Boost) if !is_counting => controls.boost(game),
            Some(Control::Pedal(pedal)) if !is_counting => controls.pedals.press(pedal),
            _ => {}
        }
    }

    fn state_as_text(&self) -> Vec<Entry> {
        self.run.game.to_string().lines().map(|line| Entry::Text(line.to_owned())).collect()
    }
}

impl Screen for HighwayScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match (&mut self.phase, action) {
            (_, Action::Camera) => {
                self.camera = self.camera.map(|camera| camera.stepped(1));
                // The key that was a pedal is now a lane key.
                self.run.controls.pedals = Pedals::default();
            }
            (_, Action::Ghost) if self.run.ghost.is_some() => {
                self.run.shows_ghost ^= true;
                if self.run.setup.rival.is_none() {
                    session.configure(|config| config.ghost = self.run.shows_ghost);
                }
            }
            (Phase::Driving(_) | Phase::Resuming(_), Action::Restart | Action::Quit)
                if self.steers_with_letters =>
            {
                self.pause();
                self.phase = Phase::Paused(Pause::asking(action));
            }
            (Phase::Crashing(_), _) if self.steers_with_letters => {}
            (
                Phase::Driving(_) | Phase::Resuming(_) | Phase::Crashing(_) | Phase::Inspecting(_),
                Action::Restart,
            ) => return Some(self.again(session)),
            (Phase::Over(ending), _) => {
                let next = ending.act(action)?;
                return self.follow(next, session);
            }
            (Phase::Inspecting(_), Action::Pause) => self.resume(),
            (Phase::Paused(_), Action::Step) => self.step(session),
            (Phase::Inspecting(_), Action::Step) => {
                self.step(session);
                let entries = self.state_as_text();
                if let Phase::Inspecting(page) = &mut self.phase {
                    page.entries = entries;
                }
            }
            (Phase::Inspecting(page), _) => {
                if action == Action::Inspect || page.act(action).is_break() {
                    self.pause();
                }
            }
            (Phase::Paused(_), Action::Inspect) => {
                self.phase = Phase::Inspecting(Page::new("State", self.state_as_text()));
            }
            (Phase::Paused(pause), _) => match pause.act(action)? {
                Unpause::Resume => self.resume(),
                Unpause::Restart => return Some(self.again(session)),
                Unpause::Menu => return Some(Transition::Back),
                Unpause::Quit => return Some(Transition::Quit),
            },
            (Phase::Driving(_) | Phase::Resuming(_), Action::Pause | Action::Back) => self.pause(),
            (Phase::Driving(_) | Phase::Resuming(_), _) => self.steer(action),
            (Phase::Crashing(_), _) => {}
        }
        None
    }

    fn key(&mut self, key: KeyEvent, session: &mut Session) -> ControlFlow<()> {
        let control = session
            .config
            .keymap
            .actions(key.into())
            .into_iter()
            .find_map(|action| Control::of(action, self.camera.unwrap_or_default()));
        if matches!(self.phase, Phase::Driving(_) | Phase::Resuming(_)) {
            self.steers_with_letters |=
                matches!(control, Some(Control::Turn(_) | Control::Pedal(_)))
                    && matches!(key.code, KeyCode::Char(_));
            if !matches!(control, Some(Control::Pedal(_))) {
                self.run.controls.pedals.interrupt_repeats();
            }
        }
        ControlFlow::Continue(())
    }

    fn key_state(&mut self, action: Action, state: KeyState) {
        if let Some(Control::Pedal(pedal)) = Control::of(action, self.camera.unwrap_or_default())
            && matches!(self.phase, Phase::Driving(_) | Phase::Resuming(_))
        {
            self.run.controls.pedals.set_state(pedal, state);
        }
    }

    fn is_modal(&self) -> bool {
        matches!(&self.phase, Phase::Paused(pause) if pause.is_asking())
    }

    fn guards_quit(&self) -> bool {
        match &self.phase {
            Phase::Driving(_) | Phase::Resuming(_) | Phase::Crashing(_) => self.steers_with_letters,
            Phase::Paused(pause) => pause.is_asking(),
            Phase::Inspecting(_) | Phase::Over(..) => false,
        }
    }

    fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        match &mut self.phase {
            Phase::Driving(lag) => {
                *lag = if elapsed > LONGEST_CATCH_UP { TICK } else { *lag + elapsed };
                while let Phase::Driving(lag) = &mut self.phase
                    && let Some(rest) = lag.checked_sub(TICK)
                {
                    *lag = rest;
                    self.tick(session);
                }
            }
            Phase::Resuming(left) if elapsed < *left => *left = left.saturating_sub(elapsed),
            Phase::Resuming(_) => self.phase = Phase::Driving(Duration::ZERO),
            Phase::Crashing(age) if *age + elapsed < CRASH => *age += elapsed,
            Phase::Crashing(_) => self.end(session),
            Phase::Over(ending) => ending.advance(elapsed),
            Phase::Paused(_) | Phase::Inspecting(_) => {}
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Driving(lag) => Some(TICK.saturating_sub(*lag)),
            Phase::Resuming(_) | Phase::Crashing(_) => Some(2 * FRAME),
            Phase::Over(ending) => ending.next_wake(),
            Phase::Paused(_) | Phase::Inspecting(_) => None,
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Driving(_)) && self.has_game_under_way()
    }

    fn interrupt(&mut self, _session: &mut Session) {
        if let Phase::Driving(_) | Phase::Resuming(_) = self.phase {
            self.pause();
        }
    }

    fn has_game_under_way(&self) -> bool {
        !self.run.game.is_game_over() && self.run.game.tick_number() > 0
    }

    fn abandon(&mut self, session: &mut Session) {
        self.run.record(RunState::Left, session);
    }

    fn is_between_games(&self) -> bool {
        matches!(self.phase, Phase::Over(..)) || self.run.game.tick_number() < 0
    }

    fn least_size(&self) -> Size {
        RoadView::least_size(&self.run, self.camera)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn hints(&self) -> Vec<Hint> {
        let step = Hint::new(&[Action::Step], "step");
        let (lane, speed) = Control::axes(self.camera.unwrap_or_default());
        let mut hints = match &self.phase {
            Phase::Over(ending) => ending.hints(),
            Phase::Paused(pause) if pause.is_asking() => Pause::HINTS[..3].to_vec(),
            Phase::Paused(_) => [
                &Pause::HINTS[..1],
                &[step, Hint::new(&[Action::Inspect], "state")],
                &Pause::HINTS[1..],
            ]
            .concat(),
            Phase::Inspecting(_) => [&Page::HINTS[..], &[step]].concat(),
            _ => {
                let keys = [
                    Hint::new(lane, "lane"),
                    Hint::new(speed, "speed"),
                    Hint::new(&[Action::Pause], "pause"),
                    Hint::new(&[Action::Restart], "restart"),
                ];
                let mut keys = keys[if self.run.setup.autopilot { 2 } else { 0 }..].to_vec();
                if self.run.setup.stage.is_some() && !self.run.setup.autopilot {
                    keys.insert(2, Hint::new(&[Action::Boost], "boost"));
                }
                keys.extend(self.run.ghost.as_ref().map(|_| Hint::new(&[Action::Ghost], "ghost")));
                keys
            }
        };
        hints.extend(self.camera.map(|_| Hint::new(&[Action::Camera], "camera")));
        hints
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let rules = if self.run.setup.stage.is_some() { help::tour } else { help::highway };
        rules(keymap, self.camera.unwrap_or_default())
    }
}
