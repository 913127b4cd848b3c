//! The season's first screen, where the player goes on with a season or starts one. What it
//! offers comes from the records each time, since a race or another window may have changed them.

mod view;

use crate::dice::season::{League, Season};
use crate::profile::season::{SeasonProgress, SeasonRequest, Unfinished};
use crate::tui::input::{Keymap, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::menu::{Choices, is_move, moved};
use crate::tui::widgets::page::Entry;
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    GoOn,
    New,
    Start,
    LastSeason,
    Cancel,
}

/// What the player must agree to before a season starts.
struct Question {
    warnings: Vec<String>,
    buttons: Choices<Button>,
}

/// A league that the player has moved to.
#[derive(Clone, Copy)]
struct ChosenLeague {
    league: League,
    /// The choice holds until one more season has ended, so that a win offers the next league.
    seasons_ended: u32,
}

pub struct SeasonScreen {
    request: SeasonRequest,
    chosen: Option<ChosenLeague>,
    /// Whether the player has asked for the leagues, though a season is under way.
    wants_new: bool,
    /// The index of the selected button.
    button: usize,
    question: Option<Question>,
}

impl SeasonScreen {
    pub fn new(request: SeasonRequest) -> Self {
        Self { request, chosen: None, wants_new: false, button: 0, question: None }
    }

    /// The latest season in the request's slot, which may be over.
    fn progress(&self, session: &Session) -> Option<SeasonProgress> {
        SeasonProgress::open(self.request.slot(), &session.records)
    }

    /// The season to go on with. `None` while the player is choosing a league.
    fn under_way(&self, session: &Session) -> Option<Season> {
        match self.request.resolve(&session.records).unfinished? {
            Unfinished::Wanted(season) if !self.wants_new => Some(season),
            Unfinished::Wanted(_) | Unfinished::Other(_) => None,
        }
    }

    fn league(&self, session: &Session) -> League {
        match self.chosen {
            Some(chosen) if chosen.seasons_ended == session.records.season.ended() => chosen.league,
            _ => self.request.resolve(&session.records).league,
        }
    }

    fn choose(&mut self, league: League, session: &Session) {
        self.chosen = Some(ChosenLeague { league, seasons_ended: session.records.season.ended() });
    }

    fn buttons(&self, session: &Session) -> Choices<Button> {
        let has_ended = self.progress(session).is_some_and(|progress| progress.season().is_over());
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
            Button::GoOn | Button::LastSeason => {
                return Some(Transition::Push(Route::SeasonStep(self.request.slot())));
            }
            Button::New => self.wants_new = true,
            Button::Start if self.request.is_open(self.league(session), &session.records) => {
                self.question = Question::before_start(self.request, session);
                return self.question.is_none().then(|| self.start(session));
            }
            Button::Start | Button::Cancel => {}
        }
        None
    }

    fn start(&mut self, session: &mut Session) -> Transition {
        let request = self.request;
        let league = self.league(session);
        // Whatever was asked for, the new season is the one to go on with.
        self.request = SeasonRequest { league: None, car: None, ..request };
        self.choose(league, session);
        self.wants_new = false;
        let Some(car) = request.settled_car(&session.records) else {
            return Transition::Push(Route::Showroom(request, league));
        };
        let update = request.start(league, car, &mut session.seeds);
        session.record(update);
        Transition::Push(Route::SeasonStep(request.slot()))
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
    fn before_start(request: SeasonRequest, session: &Session) -> Option<Self> {
        let mut warnings = Vec::new();
        let mut buttons = [(Button::Start, "Start"), (Button::Cancel, "Back")];
        if let Some(unfinished) = request.resolve(&session.records).unfinished {
            let season = unfinished.season();
            let beaten = season.rivals_beaten();
            warnings.push(format!(
                "Give up your {} season? You have beaten {beaten} of its 5 rivals.",
                season.league.name()
            ));
            buttons = [(Button::Cancel, "Keep it"), (Button::Start, "Give it up")];
        }
        if request.seed.is_some() {
            warnings.push(
                "A season with a known seed is practice. It sets no record, and opens no league."
                    .to_owned(),
            );
        }
        (!warnings.is_empty()).then(|| Self { warnings, buttons: Choices::new(&buttons) })
    }
}

impl Screen for SeasonScreen {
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
            self.choose(league, session);
            return None;
        }
        let mut buttons = self.buttons(session);
        let pressed = buttons.act(action);
        self.button = buttons.index();
        self.press(pressed?, session)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.render(frame, area, session, ui);
    }

    fn status(&self) -> Status {
        Status::new([Hint::SELECT, Hint::BACK, Hint::new(UP_DOWN, "league"), Hint::CHOOSE_COLUMN])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The season", keymap)
    }
}
