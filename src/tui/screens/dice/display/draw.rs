//! Draws a race under way, its end and its review.

use super::{Phase, RaceDisplay, ending};
use crate::dice::solver::Advice;
use crate::dice::{Answer, Contest, Position, Question, Rules};
use crate::messages::{self, whole_percent};
use crate::races::Race;
use crate::tui::prelude::*;
use crate::tui::screens::dice::answers::{AnswerPanel, question_title};
use crate::tui::screens::dice::layout::{Areas, MainPanel};
use crate::tui::screens::dice::lesson::Lesson;
use crate::tui::screens::dice::scene::Scene;
use crate::tui::screens::dice::view::View;
use crate::tui::session::Session;

impl RaceDisplay {
    /// A `warning` takes the place of any other message over the board.
    pub fn draw(
        &mut self,
        warning: Option<String>,
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        let Race { setup, seed, contest, .. } = &self.race;
        let scene = &match &self.phase {
            Phase::Animating(animation) => animation.scene(setup, &contest.game, ui.theme),
            _ => Scene::still(setup, &self.shown_contest().game, ui.theme),
        };
        let is_over = matches!(self.phase, Phase::Over(_));
        let areas = Areas::new(
            area,
            setup.game,
            if is_over { MainPanel::Card } else { MainPanel::Answers },
        );
        let view = View { setup, seed: *seed, scene, areas, ui };
        let mut log = self.log;

        view.render_terms(frame, &self.terms);
        view.render_log(frame, &mut log);
        match &self.phase {
            Phase::Asking | Phase::Animating(_) => self.render_question(warning, view, frame),
            Phase::Explaining => self.render_coachs_reason(view, frame),
            Phase::Over(menu) => ending::render(&self.race, menu, view, frame, session),
            Phase::Reviewing(review, _) => review.render(view, frame),
        }
        self.log = log;
    }

    /// The race at the latest question that the player has seen.
    fn shown_contest(&self) -> &Contest {
        match &self.phase {
            Phase::Animating(animation) => &animation.before,
            Phase::Reviewing(review, _) => &review.lesson().contest,
            Phase::Asking | Phase::Explaining | Phase::Over(_) => &self.race.contest,
        }
    }

    fn render_question(&self, warning: Option<String>, view: View, frame: &mut Frame) {
        let contest = self.shown_contest();
        let advice = contest.advice().filter(|_| view.setup.coach);
        let Some(panel) = self.answer_panel(view, advice.as_ref()) else {
            return;
        };
        let question = panel.position.question;
        panel.render_in(view, frame, &question_title(view, question));

        let is_still = matches!(self.phase, Phase::Asking);
        let waiting = self.waiting.as_ref().filter(|_| is_still && !view.areas.is_framed);
        let waiting = waiting.and_then(|waiting| waiting.notice.clone());
        let advice = panel.advice.map(|advice| coach(advice, question, contest, view));
        let tie = (is_still && panel.may_tie()).then(|| {
            let other = &view.scene.racers[question.seat.other()].name;
            format!("A finish marked ? is a tie if {other} also finishes in this round.")
        });
        let message = warning.or(self.message.clone()).or(waiting).or(advice).or(tie);
        view.render_board(frame, panel.landings(), message.as_deref());
    }

    /// The answers to the current question, or while a roll is animated, the moves of the car that rolled.
    fn answer_panel<'a>(
        &'a self,
        view: View<'a>,
        advice: Option<&'a Advice>,
    ) -> Option<AnswerPanel<'a>> {
        let contest = self.shown_contest();
        let asked = contest.game.position()?;
        let Some(throw) = view.scene.throw else {
            let selected = match (&self.waiting, &self.phase) {
                (Some(waiting), Phase::Asking) => waiting.chosen,
                _ => {
                    view.setup.players.is_at_keyboard(asked.question.seat).then_some(self.selected)
                }
            };
            return Some(AnswerPanel {
                selected,
                advice,
                ..AnswerPanel::new(view, contest, asked)
            });
        };
        let position =
            Position { standing: throw.standing, question: Question::of_move(throw.seat) };
        Some(AnswerPanel {
            selected: Some(Answer::Move(throw.roll.choice)),
            rolled: throw.has_settled.then_some(throw.roll.face),
            advice: advice.filter(|_| position == asked),
            ..AnswerPanel::new(view, contest, position)
        })
    }

    fn render_coachs_reason(&self, view: View, frame: &mut Frame) {
        if let Some(lesson) = Lesson::new(self.race.contest.clone(), self.selected) {
            lesson.render(view, frame, "Coach");
        }
    }
}

fn coach(advice: &Advice, question: Question, contest: &Contest, view: View) -> String {
    let best = messages::answer_name(question, advice.best());
    let [win, tie, loss] = advice.chances(advice.best()).shares().map(whole_percent);
    let other = &view.scene.racers[question.seat.other()].name;
    let odds = match contest.game.rules() {
        Rules::Rally(_) if contest.solver.habit().is_some() => format!("{win} against {other}"),
        Rules::Rally(_) => format!("{win}, if {other} plays perfectly"),
        Rules::Classic(_) if tie == "0%" => format!("{win}, loses {loss}"),
        Rules::Classic(_) => format!("{win}, ties {tie}, loses {loss}"),
    };
    format!("Coach: \"{best}\" is best.\nBest play wins {odds}.")
}
