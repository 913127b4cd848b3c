//! The highway: what each key does, and when the game ticks. [`view`] draws it.

mod end_card;
mod finish;
mod flow;
mod lost_time;
mod summary;
mod view;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

use super::control::Control;
use super::hud::RoadView;
use super::run::{Run, Targets};
use super::{MAX_CATCH_UP, TICK};
use crate::highway::autopilot::Autopilot;
use crate::highway::controls::Controls;
use crate::profile::counting::{MAX_PAUSES, Uncounted};
use crate::profile::ranking::Ranking;
use crate::profile::records::RunState;
use crate::setup::HighwaySetup;
use crate::tui::input::{KeyState, Keymap};
use crate::tui::prelude::*;
use crate::tui::screen::{Activity, Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Session, WorkResult};
use crate::tui::style::Camera;
use crate::tui::widgets::FRAME;
use crate::tui::widgets::end_menu::{self, EndMenu};
use crate::tui::widgets::page::{Entry, Page};
use crate::tui::widgets::pause::{Pause, PauseChoice};
use crate::util::named::Named;
use flow::Next;

/// The length of each count in the 3, 2, 1 after a pause.
const RESUME_BEAT: Duration = Duration::from_millis(300);
const CRASH: Duration = Duration::from_millis(800);

enum Phase {
    /// Holds the time that has passed since the last tick was due.
    Driving(Duration),
    Paused(Pause),
    /// Paused, with the state as text on top.
    Inspecting(Page),
    /// Holds the time until the game goes on.
    Resuming(Duration),
    /// Holds the time since the impact.
    Crashing(Duration),
    Over(EndMenu<Next>),
}

pub struct DriveScreen {
    setup: HighwaySetup,
    run: Run,
    controls: Controls,
    autopilot: Option<Autopilot>,
    targets: Targets,
    ranking: Ranking,
    phase: Phase,
    camera: Option<Camera>,
    /// Steering with letters puts the quit and restart keys right beside the player's fingers.
    steers_with_letters: bool,
    has_stepped: bool,
    /// Whether a tick is due, but waits for the rivals that are being simulated.
    awaits_rivals: bool,
    pauses: u32,
    /// Where a finished run has lost its time, as a sentence.
    lost_time: Option<String>,
}

impl DriveScreen {
    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Driving(_) | Phase::Resuming(_))
    }

    fn is_under_way(&self) -> bool {
        !self.run.game.is_game_over() && self.run.game.tick_number() > 0
    }

    fn control(&self, action: Action) -> Option<Control> {
        Control::of(action, self.camera.unwrap_or_default())
    }

    fn step(&mut self, session: &mut Session) {
        self.has_stepped = true;
        self.ranking.uncounted.get_or_insert(Uncounted::Stepped);
        self.tick(session);
    }

    /// What the pause card says about the records. The limit on pauses shows only once it is near.
    fn pause_warning(&self) -> Option<String> {
        if let Some(reason) = self.ranking.uncounted {
            return Some(format!("This run does not count: {reason}"));
        }
        (self.pauses + 1 >= MAX_PAUSES).then(|| {
            format!("Pause {} of {MAX_PAUSES}. A run with more does not count.", self.pauses)
        })
    }

    fn pause(&mut self) {
        self.pauses += u32::from(matches!(self.phase, Phase::Driving(_)) && self.is_under_way());
        self.ranking.uncounted = self.ranking.uncounted.or(Uncounted::of_pauses(self.pauses));
        self.controls.pause(&self.run.game);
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
        let control = self.control(action);
        let game = &self.run.game;
        let controls = &mut self.controls;
        // A tap during a countdown must not act after it.
        let is_counting = game.tick_number() < 0 || matches!(self.phase, Phase::Resuming(_));
        match control {
            Some(Control::Turn(side)) if !is_counting => controls.turn(side, game),
            Some(Control::Boost) if !is_counting => controls.boost(game),
            Some(Control::Pedal(pedal)) if is_counting => controls.pedals.press_early(pedal, game),
            Some(Control::Pedal(pedal)) => controls.pedals.press(pedal, game),
            _ => {}
        }
    }

    /// Called for every key, since any other key stops the repeats of a pedal.
    fn note_key(&mut self, key: KeyEvent, keymap: &Keymap) {
        let control =
            keymap.actions(key.into()).into_iter().find_map(|action| self.control(action));
        self.steers_with_letters |= matches!(control, Some(Control::Turn(_) | Control::Pedal(_)))
            && matches!(key.code, KeyCode::Char(_));
        if !matches!(control, Some(Control::Pedal(_))) {
            self.controls.pedals.interrupt_repeats();
        }
    }

    fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        match &mut self.phase {
            Phase::Driving(_) if self.awaits_rivals => {}
            Phase::Driving(lag) => {
                *lag = if elapsed > MAX_CATCH_UP { TICK } else { *lag + elapsed };
                while let Phase::Driving(lag) = &mut self.phase
                    && !self.awaits_rivals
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

    fn hints(&self) -> Vec<Hint> {
        let step = Hint::new(&[Action::Step], "step");
        let camera = self.camera.map(|_| Hint::new(&[Action::Camera], "camera"));
        let mut hints = match &self.phase {
            Phase::Over(ending) => {
                let share = ending
                    .choices
                    .offers(Next::Share)
                    .then_some(Hint::new(&[Action::Share], "share"));
                end_menu::HINTS.into_iter().chain(share).chain([Hint::BACK]).collect()
            }
            Phase::Paused(pause) if pause.is_asking() => Pause::HINTS[..3].to_vec(),
            // The help names the keys to step and to list the cars, which a newcomer does not need.
            Phase::Paused(_) if !self.has_stepped => Pause::HINTS.to_vec(),
            Phase::Paused(_) => [
                &Pause::HINTS[..1],
                &[step, Hint::new(&[Action::Inspect], "state")],
                &Pause::HINTS[1..],
            ]
            .concat(),
            Phase::Inspecting(_) => [&Page::HINTS[..], &[step]].concat(),
            Phase::Driving(_) | Phase::Resuming(_) | Phase::Crashing(_) => {
                return self.driving_hints(camera);
            }
        };
        hints.extend(camera);
        hints
    }

    fn driving_hints(&self, camera: Option<Hint>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if !self.setup.is_autopilot() {
            let (lane, speed) = Control::axes(self.camera.unwrap_or_default());
            hints.push(Hint::new(lane, "lane"));
            hints.push(Hint::new(speed, "speed"));
            if self.run.game.tour().is_some() {
                hints.push(Hint::new(&[Action::Boost], "boost"));
            }
        }
        hints.push(Hint::new(&[Action::Pause], "pause"));
        hints.extend(camera);
        hints.push(Hint::new(&[Action::Restart], "restart"));
        if !self.targets.ghosts.is_empty() {
            hints.push(Hint::new(&[Action::Ghost], "ghosts"));
        }
        hints
    }

    fn next_wake(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Driving(_) if self.awaits_rivals => None,
            Phase::Driving(lag) => Some(TICK.saturating_sub(*lag)),
            Phase::Resuming(_) | Phase::Crashing(_) => Some(FRAME),
            Phase::Over(ending) => ending.next_wake(),
            Phase::Paused(_) | Phase::Inspecting(_) => None,
        }
    }

    fn state_as_text(&self) -> Vec<Entry> {
        self.run.game.to_string().lines().map(|line| Entry::Text(line.to_owned())).collect()
    }
}

impl Screen for DriveScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match (&mut self.phase, action) {
            (_, Action::Camera) => {
                self.camera = self.camera.map(|camera| camera.stepped(1));
                // The key that was a pedal is now a lane key.
                self.controls.pedals.forget_keys();
            }
            (_, Action::Ghost) if !self.targets.ghosts.is_empty() => {
                self.targets.hides_ghosts ^= true;
                if self.setup.rival().is_none() {
                    session.configure(|config| config.ghost = !self.targets.hides_ghosts);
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
                let next = match action {
                    Action::Restart => Next::Again,
                    Action::Back => Next::Leave,
                    Action::Share => ending.shortcut(Next::Share)?,
                    _ => ending.act(action)?,
                };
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
                self.ranking.uncounted.get_or_insert(Uncounted::ListedCars);
                self.phase = Phase::Inspecting(Page::new("State", self.state_as_text()));
            }
            (Phase::Paused(pause), _) => match pause.act(action)? {
                PauseChoice::Resume => self.resume(),
                PauseChoice::Restart => return Some(self.again(session)),
                PauseChoice::Menu => return Some(Transition::Pop),
                PauseChoice::Quit => return Some(Transition::Quit),
            },
            (Phase::Driving(_) | Phase::Resuming(_), Action::Pause | Action::Back) => self.pause(),
            (Phase::Driving(_) | Phase::Resuming(_), _) => self.steer(action),
            (Phase::Crashing(_), _) => {}
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        match event {
            ScreenEvent::Elapsed(elapsed) => self.advance(elapsed, session),
            ScreenEvent::Key(key) if self.is_running() => {
                self.note_key(key, &session.config.keymap);
            }
            ScreenEvent::KeyState(action, state) if self.is_running() => {
                if let Some(Control::Pedal(pedal)) = self.control(action) {
                    match state {
                        KeyState::Held => self.controls.pedals.hold(pedal),
                        KeyState::Unknown => self.controls.pedals.unhold(pedal),
                        KeyState::Released => self.controls.pedals.release(pedal),
                    }
                }
            }
            ScreenEvent::Hidden if self.is_running() => self.pause(),
            ScreenEvent::Closing if self.is_under_way() => self.record(RunState::Left, session),
            _ => {}
        }
    }

    fn receive(&mut self, result: WorkResult, session: &mut Session) -> Option<Transition> {
        if matches!(result, WorkResult::RivalsSimulated) && self.awaits_rivals {
            self.tick(session);
        }
        None
    }

    fn status(&self) -> Status {
        let activity = match &self.phase {
            Phase::Driving(_) => Activity::Live,
            Phase::Resuming(_) | Phase::Crashing(_) | Phase::Paused(_) | Phase::Inspecting(_) => {
                Activity::InGame
            }
            Phase::Over(_) => Activity::Menu,
        };
        let keyboard = match &self.phase {
            _ if self.awaits_rivals => Keyboard::Postponed,
            Phase::Driving(_) | Phase::Resuming(_) | Phase::Crashing(_)
                if self.steers_with_letters =>
            {
                Keyboard::GuardsQuit
            }
            Phase::Paused(pause) if pause.is_asking() => Keyboard::Question,
            _ => Keyboard::Actions,
        };
        Status {
            activity: if self.run.game.tick_number() <= 0 { Activity::Countdown } else { activity },
            keyboard,
            next_wake: self.next_wake(),
            min_size: RoadView::min_size(&self.run, self.camera),
            engine: (activity == Activity::Live).then(|| self.run.game.player().velocity()),
            ..Status::new(self.hints())
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let rules = if self.run.game.tour().is_some() { "The tour" } else { "Highway" };
        help::driving(rules, keymap, self.camera.unwrap_or_default())
    }
}
