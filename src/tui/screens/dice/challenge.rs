//! A rally or a day of puzzles that a friend has shared. Until the player has played it, the screen
//! gives nothing away. Afterwards it compares the two of them.

use super::layout::{Areas, MainPanel};
use super::lesson::Lesson;
use super::scene::Scene;
use super::view::View;
use crate::challenge::{
    Attempt, Challenge, Comparison, DiceChallenge, Difference, SharedGame, SolvedGame,
};
use crate::dice::puzzle::Puzzle;
use crate::dice::rally::TooSlow;
use crate::messages::friends;
use crate::messages::share::{self, Draft};
use crate::races::ChallengeRace;
use crate::rival::Rival;
use crate::setup::DiceSetup;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Card, Panel, TitleBackdrop, wrap};
use crate::util::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Play,
    Reply,
    Back,
}

pub struct ChallengeScreen {
    game: SharedGame,
    /// `None` if the message only names the game, or is the player's own.
    friend: Option<Attempt>,
    /// Whether the message has another result than the friend's first, which is shown in its place.
    is_second_attempt: bool,
    /// `None` while the game is being solved.
    solved: Option<Result<SolvedGame, TooSlow>>,
    buttons: Choices<Button>,
}

impl ChallengeScreen {
    pub fn new(challenge: DiceChallenge, session: &mut Session) -> Self {
        let is_own = session
            .records
            .is_own(&Challenge::Dice(challenge.clone()), session.config.local_name());
        let DiceChallenge { game, attempt } = challenge;
        session.start(Work::SolveShared(game.clone()));
        let buttons = Choices::new(&[(Button::Back, "Back")]);
        Self {
            game,
            friend: attempt.filter(|_| !is_own),
            is_second_attempt: false,
            solved: None,
            buttons,
        }
    }

    /// Keeps the friend's result, unless they have sent one before.
    fn keep_attempt(&mut self, solved: &SolvedGame, session: &mut Session) {
        let challenge = DiceChallenge { game: self.game.clone(), attempt: self.friend.clone() };
        session.record_all(session.records.on_challenge(&challenge, solved));
        self.friend = self.friend.take().and_then(|sent| {
            let answers = session.records.first_attempt(&self.game, &sent.name)?.answers.to_vec();
            self.is_second_attempt = answers != sent.answers;
            Some(Attempt { answers, ..sent })
        });
    }

    fn friends_name(&self) -> String {
        let name = self.friend.as_ref().map_or("", |friend| &friend.name);
        text::cut(name, 12)
    }

    fn warning(&self) -> Option<String> {
        self.is_second_attempt.then(|| friends::first_attempt_stands(&self.friends_name()))
    }

    fn solved(&self) -> Option<&SolvedGame> {
        self.solved.as_ref()?.as_ref().ok()
    }

    fn has_played(&self, session: &Session) -> bool {
        self.solved().and_then(|solved| solved.score(&own_answers(&self.game, session))).is_some()
    }

    fn comparison(&self, session: &Session) -> Option<Comparison> {
        self.solved()?.compare(&own_answers(&self.game, session), &self.friend.as_ref()?.answers)
    }

    /// The records may have changed while another screen was in front.
    fn update_buttons(&mut self, session: &Session) {
        if let Some(Err(_)) = self.solved {
            return;
        }
        let first = match (self.has_played(session), &self.friend) {
            (true, Some(_)) => (Button::Reply, "Reply"),
            (true, None) => (Button::Play, "See your result"),
            (false, _) => (Button::Play, "Play"),
        };
        if !self.buttons.offers(first.0) {
            self.buttons = Choices::new(&[first, (Button::Back, "Back")]);
        }
    }

    fn play(&self, session: &Session) -> Option<Route> {
        if let SharedGame::Puzzles(set) = self.game {
            return Some(Route::SharedPuzzles(set));
        }
        let friend = self.friend.as_ref().map(|friend| friend.name.as_str());
        ChallengeRace::plan(&self.game, friend, &session.records, session.today).map(Route::from)
    }

    fn reply(&self, session: &Session) -> Option<Route> {
        let scores = self.comparison(session)?.scores;
        let answers = own_answers(&self.game, session);
        let friend = self.friend.as_ref()?.name.clone();
        let game = self.game.clone();
        Some(Route::Share(Draft::new(move |sender| {
            share::reply(game.clone(), answers.clone(), scores, &friend, sender)
        })))
    }

    fn invitation(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let heading = match self.friend {
            Some(_) => format!("A challenge from {}", self.friends_name()),
            None => "A shared game".to_owned(),
        };
        let terms = match self.game {
            SharedGame::Puzzles(_) => {
                "You get the same five puzzles, and answer each once. More right answers win."
            }
            SharedGame::Rally(_) | SharedGame::DailyRally(_) => {
                "You get the same track and the same rolls, and one attempt. Whoever gives away less of their chance to win beats the other."
            }
        };
        let head =
            vec![heading.fg(theme.accent).bold().into(), self.game.title().into(), Line::default()];
        if let Some(Err(reason)) = self.solved {
            return [head, wrap(&format!("Sorry: {reason}."), width, theme.warning)].concat();
        }
        [head, wrap(terms, width, theme.muted)].concat()
    }

    fn results(&self, comparison: &Comparison, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let friend = self.friends_name();
        let [own, theirs] = comparison.scores.map(friends::full_score);
        let mut lines =
            vec![friends::winner(comparison.scores, &friend).fg(theme.accent).bold().into()];
        lines.extend(wrap(&format!("You {own}."), width, theme.player));
        lines.extend(wrap(&format!("{friend} {theirs}."), width, theme.text));
        lines
    }

    fn render_card(&self, comparison: Option<&Comparison>, frame: &mut Frame, area: Rect, ui: Ui) {
        frame.render_widget(&TitleBackdrop { title: "Friends", description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let width = inside.width.min(60);
        let mut lines = match comparison {
            Some(comparison) => {
                let same = "You gave the very same answers.".fg(ui.theme.muted).into();
                [self.results(comparison, width, ui.theme), vec![same]].concat()
            }
            None => self.invitation(width, ui.theme),
        };
        lines.extend(
            self.warning().iter().flat_map(|warning| wrap(warning, width, ui.theme.warning)),
        );
        lines.push(Line::default());
        frame.render_widget(&Card { lines, buttons: self.buttons.buttons(ui) }, inside);
    }

    fn render_difference(
        &self,
        comparison: &Comparison,
        difference: &Difference,
        frame: &mut Frame,
        area: Rect,
        ui: Ui,
    ) {
        let friend = self.friends_name();
        let puzzle = Puzzle { contest: difference.contest.clone(), rival: Rival::Champion };
        let (setup, seed) =
            self.game.race().unwrap_or((DiceSetup::puzzle(&puzzle), puzzle.rival as u64));
        let scene = &Scene::still(&setup, &difference.contest.game, ui.theme);
        let areas = Areas::new(area, setup.game, MainPanel::Answers);
        let view = View { setup: &setup, seed, scene, areas, ui };
        view.render_top_bar(frame, &format!("You and {friend}"), Vec::new());

        let inside =
            areas.open(frame, &Panel::colored("Result", ui.theme.accent, ui.theme), areas.aside);
        let results = if areas.is_framed {
            self.results(comparison, inside.width, ui.theme)
        } else {
            let [own, theirs] = comparison.scores.map(friends::score);
            vec![format!("You {own}").into(), format!("{friend} {theirs}").into()]
        };
        let lesson = Lesson {
            contest: difference.contest.clone(),
            chosen: difference.answers[0],
            explanation: difference.explanation.clone(),
        };
        frame.render_widget(Paragraph::new(results), inside);
        let mut lead = friends::who_was_right(difference, &friend);
        if self.is_second_attempt {
            lead = format!("{friend}'s first attempt stands. {lead}");
        }
        lesson.render_led_by(&lead, view, frame, &friends::choices(difference, &friend));
        // The table only shows the decision, and takes no answer.
        ui.clicks.clear();
    }
}

fn own_answers(game: &SharedGame, session: &Session) -> Vec<u32> {
    session.records.own_attempt(game).unwrap_or_default().answers.to_vec()
}

impl Screen for ChallengeScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        self.update_buttons(session);
        let has_buttons =
            self.comparison(session).is_none_or(|comparison| comparison.difference.is_none());
        let button = match action {
            Action::Back => Button::Back,
            Action::Share => Button::Reply,
            _ if has_buttons => self.buttons.act(action)?,
            Action::Confirm => Button::Reply,
            _ => return None,
        };
        match button {
            Button::Play => self.play(session).map(Transition::Push),
            Button::Reply => self.reply(session).map(Transition::Push),
            Button::Back => Some(Transition::Pop),
        }
    }

    fn receive(&mut self, result: WorkResult, session: &mut Session) -> Option<Transition> {
        let WorkResult::SharedSolved(solved) = result else {
            return None;
        };
        if let Ok(solved) = &solved {
            self.keep_attempt(solved, session);
        }
        self.solved = Some(solved);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.update_buttons(session);
        match &self.comparison(session) {
            Some(comparison @ Comparison { difference: Some(difference), .. }) => {
                self.render_difference(comparison, difference, frame, area, ui);
            }
            comparison => self.render_card(comparison.as_ref(), frame, area, ui),
        }
    }

    fn status(&self) -> Status {
        let confirm = if self.buttons.offers(Button::Reply) { "reply" } else { "select" };
        let keyboard = if self.solved.is_some() { Keyboard::Actions } else { Keyboard::Postponed };
        Status { keyboard, ..Status::new([Hint::new(&[Action::Confirm], confirm), Hint::BACK]) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        [help::topic("Friends", keymap), help::topic("The board", keymap)].concat()
    }
}
