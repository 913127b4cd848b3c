//! The dice race: what each key does. [`view`] draws it.

mod backdrop;
mod cars;
mod coach;
mod crowd;
mod cup_race;
mod die;
mod form;
mod glyph_die;
mod jumps;
mod lanes;
mod layout;
mod log;
mod moves;
mod playback;
mod racer;
mod reach;
mod result;
mod review;
mod ruler;
mod scale;
mod state;
mod view;
mod words;

use crate::dice::Rival;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::end_menu;
use crate::tui::widgets::pause::{Pause, PauseChoice};
pub use form::DieForm;
use review::Review;
pub use state::DiceScreen;
use state::{Next, Phase};

impl DiceScreen {
    /// `None` in the middle of a cup race, which cannot be thrown away.
    fn again(&self) -> Option<Transition> {
        Some(Transition::Replace(match &self.cup {
            Some(cup) => self.game.outcome().map(|_| Route::CupRace(cup.rival))?,
            None => Route::Dice(self.setup.clone()),
        }))
    }

    fn leave(&self) -> Transition {
        let has_won_cup =
            self.cup.as_ref().is_some_and(|cup| cup.rival == Rival::Champion && cup.score.is_won());
        if has_won_cup { Transition::Replace(Route::Podium) } else { Transition::Pop }
    }
}

impl Screen for DiceScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if let Phase::Showing(_) = self.phase {
            self.finish_showing(session);
            // The key was meant for a race that turns out to be over.
            if self.game.outcome().is_some() {
                return None;
            }
        }
        match (&mut self.phase, action) {
            (_, Action::PageUp | Action::PageDown | Action::Scroll(_)) => self.scroll.act(action),
            (Phase::Over(..), Action::Restart) => return self.again(),
            (Phase::Over(..), Action::Back) => return Some(self.leave()),
            (Phase::Over(..), Action::Review) => {
                return Some(Transition::Page(Review::of(self)?.page()));
            }
            (Phase::Over(_, ending), _) => match ending.act(action)? {
                Next::Again => return self.again(),
                Next::Leave => return Some(self.leave()),
                Next::Review => return Some(Transition::Page(Review::of(self)?.page())),
            },
            (Phase::Paused(pause), _) => match pause.act(action)? {
                PauseChoice::Resume => self.phase = Phase::Choosing,
                PauseChoice::Restart => return self.again(),
                PauseChoice::Menu => return Some(self.leave()),
                PauseChoice::Quit => return Some(Transition::Quit),
            },
            (_, Action::Back | Action::Pause) => {
                self.phase =
                    Phase::Paused(if self.cup.is_some() { Pause::in_cup() } else { Pause::new() });
            }
            (_, Action::Restart) => return self.again(),
            (_, Action::Coach) => self.toggle_coach(session),
            _ => {
                let choice = self.moves.act_numbered(action)?;
                self.choose(choice, session);
            }
        }
        None
    }

    fn handle(&mut self, event: Event, session: &mut Session) {
        let length = playback::round_length(self);
        match (&mut self.phase, event) {
            (Phase::Showing(age), Event::Elapsed(elapsed)) if *age + elapsed < length => {
                *age += elapsed;
            }
            (Phase::Showing(_), Event::Elapsed(_) | Event::Hidden) => self.finish_showing(session),
            (Phase::Over(_, ending), Event::Elapsed(elapsed)) => ending.advance(elapsed),
            (_, Event::Closing)
                if self.game.outcome().is_none() && !self.game.rounds().is_empty() =>
            {
                self.record(session);
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn status(&self) -> Status {
        let mut hints = match &self.phase {
            Phase::Over(..) => {
                let review = self.odds.as_ref().map(|_| Hint::new(&[Action::Review], "review"));
                end_menu::HINTS.into_iter().chain(review).chain([Hint::BACK]).collect()
            }
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Choosing | Phase::Showing(_) => {
                let mut hints = vec![
                    Hint::new(&[Action::Digit(1), Action::Digit(2)], "play"),
                    Hint::CHOOSE_ROW,
                    Hint::new(&[Action::Confirm], "roll"),
                ];
                hints.extend(self.odds.is_some().then_some(Hint::new(&[Action::Coach], "coach")));
                hints.extend([
                    Hint::new(&[Action::Pause], "pause"),
                    Hint::new(&[Action::Restart], "restart"),
                ]);
                hints
            }
        };
        hints.retain(|hint| self.cup.is_none() || hint.actions != [Action::Restart]);
        hints.push(Hint::new(PAGES, "log"));
        let (activity, next_wake) = match &self.phase {
            Phase::Over(_, ending) => (Activity::Idle, ending.next_wake()),
            _ if self.game.rounds().is_empty() => (Activity::Idle, None),
            Phase::Showing(_) => (Activity::InGame, Some(FRAME)),
            Phase::Choosing | Phase::Paused(_) => (Activity::InGame, None),
        };
        Status { activity, next_wake, ..Status::new(hints) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::dice(&self.setup, keymap)
    }
}
