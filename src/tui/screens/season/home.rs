//! The season's first screen, where the player goes on with a season or starts one. What it
//! offers comes from the records each time, since a race or another window may have changed them.

use super::home_view;
use crate::dice::season::{League, Season, SeasonState};
use crate::profile::records::{GameResult, SavedSeason, SeasonSlot};
use crate::setup::Seeds;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::menu::{Choices, is_move, moved};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    GoOn,
    New,
    Start,
    LastSeason,
    Cancel,
}

/// What the player must agree to before a season starts.
pub struct Question {
    pub warnings: Vec<String>,
    pub buttons: Choices<Button>,
}

pub struct SeasonScreen {
    /// `None` stands for the league that follows from the last season.
    league: Option<League>,
    /// Whether the player has asked for the leagues, though a season is under way.
    wants_new: bool,
    /// The index of the selected button.
    button: usize,
    pub(super) question: Option<Question>,
    /// The session's own seeds, while a friend's seed stands in for them.
    own_seeds: Option<Seeds>,
}

/// The saved season, unless it is over.
fn unfinished(session: &Session) -> Option<Season> {
    session.season().map(|stakes| stakes.season()).filter(|season| !season.is_over())
}

/// A season with `--seed` is only practice, so it may be in any league.
pub fn is_open(league: League, session: &Session) -> bool {
    session.seeds.is_fixed() || league <= session.records.season.highest_open_league()
}

/// The last season's league, or the next one after a win.
fn suggested_league(session: &Session) -> League {
    let highest = session.records.season.highest_open_league();
    let Some(last) = session.season().map(|stakes| stakes.season()) else {
        return highest;
    };
    let next = last.league.next().filter(|_| last.state() == SeasonState::Won);
    let league = next.unwrap_or(last.league);
    if is_open(league, session) { league } else { highest }
}

impl SeasonScreen {
    pub fn new(league: Option<League>) -> Self {
        Self { league, wants_new: false, button: 0, question: None, own_seeds: None }
    }

    /// A friend's season, which plays as it would with `--seed`.
    pub fn shared(league: League, seed: u64, session: &mut Session) -> Self {
        let friends_seeds = Seeds::new(Some(seed), session.seeds.draw_random());
        let own_seeds = std::mem::replace(&mut session.seeds, friends_seeds);
        Self { own_seeds: Some(own_seeds), ..Self::new(Some(league)) }
    }

    /// The season to go on with. `None` while the player is choosing a league.
    pub(super) fn under_way(&self, session: &Session) -> Option<Season> {
        let has_asked_seed =
            |season: &Season| session.seeds.fixed().is_none_or(|seed| seed == season.seed);
        unfinished(session).filter(|season| !self.wants_new && has_asked_seed(season))
    }

    pub(super) fn league(&self, session: &Session) -> League {
        self.league.unwrap_or_else(|| suggested_league(session))
    }

    pub(super) fn buttons(&self, session: &Session) -> Choices<Button> {
        let has_ended = session.season().is_some_and(|stakes| stakes.season().is_over());
        let mut buttons = Choices::new(if self.under_way(session).is_some() {
            &[(Button::GoOn, "Go on"), (Button::New, "New season")]
        } else if has_ended {
            &[(Button::Start, "Start"), (Button::LastSeason, "Last season")]
        } else {
            &[(Button::Start, "Start")]
        });
        buttons.act(Action::Select(self.button));
        buttons
    }

    fn press(&mut self, button: Button, session: &mut Session) -> Option<Transition> {
        self.button = 0;
        match button {
            Button::GoOn | Button::LastSeason => return Some(Transition::Push(Route::SeasonStep)),
            Button::New => self.wants_new = true,
            Button::Start if is_open(self.league(session), session) => {
                self.question = Question::before_start(session);
                return self.question.is_none().then(|| self.start(session));
            }
            Button::Start | Button::Cancel => {}
        }
        None
    }

    fn start(&mut self, session: &mut Session) -> Transition {
        let seed = session.seeds.draw();
        let saved = SavedSeason::new(seed, self.league(session));
        session.record(GameResult::SeasonStarted(
            SeasonSlot::of(session.seeds.is_fixed()),
            saved.into(),
        ));
        self.league = None;
        self.wants_new = false;
        Transition::Push(Route::SeasonStep)
    }

    fn answer(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let buttons = &mut self.question.as_mut()?.buttons;
        let button = if action == Action::Back { Button::Cancel } else { buttons.act(action)? };
        self.question = None;
        self.wants_new = false;
        (button == Button::Start).then(|| self.start(session))
    }

    /// The league that an action selects, if any.
    fn league_after(&self, action: Action, session: &Session) -> Option<League> {
        League::numbered(match action {
            Action::Digit(digit) => digit.into(),
            Action::Select(index) => index + 1,
            _ if is_move(action) => {
                moved(self.league(session).number() - 1, League::all().len(), action) + 1
            }
            _ => return None,
        })
    }
}

impl Question {
    /// `None` if there is nothing to warn of.
    fn before_start(session: &Session) -> Option<Self> {
        let mut warnings = Vec::new();
        let mut buttons = [(Button::Start, "Start"), (Button::Cancel, "Back")];
        if let Some(season) = unfinished(session) {
            let beaten = season.rivals_beaten();
            warnings.push(format!(
                "Give up your {} season? You have beaten {beaten} of its 5 rivals.",
                season.league.name()
            ));
            buttons = [(Button::Cancel, "Keep it"), (Button::Start, "Give it up")];
        }
        if session.seeds.is_fixed() {
            warnings.push(
                "A season with a known seed is practice. It sets no record, and opens no league."
                    .to_owned(),
            );
        }
        (!warnings.is_empty()).then(|| Self { warnings, buttons: Choices::new(&buttons) })
    }
}

impl Screen for SeasonScreen {
    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        if let ScreenEvent::Closing = event
            && let Some(seeds) = self.own_seeds.take()
        {
            session.seeds = seeds;
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if self.question.is_some() {
            return self.answer(action, session);
        }
        if action == Action::Back {
            return (!std::mem::take(&mut self.wants_new)).then_some(Transition::Pop);
        }
        if self.under_way(session).is_none()
            && let Some(league) = self.league_after(action, session)
        {
            self.league = Some(league);
            return None;
        }
        let mut buttons = self.buttons(session);
        let pressed = buttons.act(action);
        self.button = buttons.index();
        self.press(pressed?, session)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        home_view::draw(self, frame, area, session, ui);
    }

    fn status(&self) -> Status {
        Status::new([Hint::SELECT, Hint::BACK, Hint::new(UP_DOWN, "league"), Hint::CHOOSE_COLUMN])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The season", keymap)
    }
}
