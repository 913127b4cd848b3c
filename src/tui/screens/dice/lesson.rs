//! One decision on the board, with the reason for its best answer. The review, the coach and the
//! puzzles all show it in this way.

use super::answers::{AnswerPanel, Verdict};
use super::board::{Mark, MarkKind};
use super::view::View;
use crate::dice::explain::{self, Explanation, Prospect};
use crate::dice::{Answer, Contest, Move};
use crate::messages::{self, reasons};
use crate::tui::prelude::*;

pub struct Lesson {
    /// The race before the decision.
    pub contest: Contest,
    pub chosen: Answer,
    pub explanation: Explanation,
}

impl Lesson {
    /// `None` if no person is asked a question.
    pub fn new(contest: Contest, chosen: Answer) -> Option<Self> {
        let explanation = Explanation::new(&contest, chosen)?;
        Some(Self { contest, chosen, explanation })
    }

    pub fn render(&self, view: View, frame: &mut Frame, title: &str) {
        self.render_led_by(
            &format!("{}.", reasons::headline(&self.explanation)),
            view,
            frame,
            title,
        );
    }

    /// `lead` is the sentence before the reason.
    pub fn render_led_by(&self, lead: &str, view: View, frame: &mut Frame, title: &str) {
        let explanation = &self.explanation;
        let best_plays =
            Move::ALL.map(|choice| explain::best_plays(&self.contest, choice).unwrap_or_default());
        let panel = AnswerPanel {
            selected: Some(self.chosen),
            advice: Some(&explanation.advice),
            verdict: Some(Verdict {
                better: explanation.better,
                worse: explanation.worse,
                best_plays: &best_plays,
            }),
            ..AnswerPanel::new(view, &self.contest, explanation.position)
        };
        panel.render_in(view, frame, title);

        let rival = &view.scene.racers[explanation.position.question.seat.other()].name;
        let why = reasons::why(explanation, self.contest.game.rules(), rival);
        let mut message = format!("{lead} {why}");
        if self.contest.solver.habit().is_none() {
            message = format!("{message} {}", messages::PERFECT_PLAY);
        }
        view.render_board(frame, self.marks(), Some(&message));
    }

    /// Where the two answers lead, with the rolls that the reason names.
    fn marks(&self) -> Vec<Mark> {
        let [better, worse] = self.explanation.prospects();
        let mark = |kind| move |prospect: &Prospect| Mark { spot: prospect.end, kind };
        better
            .iter()
            .map(mark(MarkKind::Better))
            .chain(worse.iter().map(mark(MarkKind::Worse)))
            .collect()
    }
}
