//! What each answer to a question would do: the table of both moves, or a card for each face.

mod cards;
mod cell;
mod keys;
mod note;
mod table;

use super::board::{Mark, MarkKind};
use super::view::View;
use crate::dice::explain::Prospect;
use crate::dice::solver::Advice;
use crate::dice::{
    Answer, Contest, Move, Play, Position, Question, QuestionKind, Roll, Rules, Seat, Step,
};
use crate::messages::{self, reasons};
use crate::setup::Players;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Panel;
use cards::FaceCards;
pub use keys::{Pick, hints, how_to_shift, pick};
use note::{Note, Preview};
use table::MoveTable;

pub struct AnswerPanel<'a> {
    pub rules: &'a Rules,
    pub position: Position,
    pub selected: Option<Answer>,
    /// The face that has come up for the selected move.
    pub rolled: Option<u32>,
    pub advice: Option<&'a Advice>,
    pub verdict: Option<Verdict<'a>>,
    /// In a classic round, the other car may finish too.
    pub is_finish_a_win: bool,
    /// What goes before the faces, as in "You roll".
    pub heading: &'static str,
    pub color: Rgb,
    pub ui: Ui<'a>,
}

/// The two answers that a lesson compares.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub better: Answer,
    pub worse: Answer,
    /// For each move, the best way to play each side of the die.
    pub best_plays: &'a [Vec<Prospect>; 2],
}

impl<'a> AnswerPanel<'a> {
    /// With nothing selected, and no advice.
    pub fn new(view: View<'a>, contest: &'a Contest, position: Position) -> Self {
        let seat = position.question.seat;
        let heading = match (view.setup.players, seat) {
            (Players::Two, Seat::One) => "P1 rolls",
            (Players::Two, Seat::Two) => "P2 rolls",
            (_, Seat::One) => "You roll",
            (_, Seat::Two) => "Roll",
        };
        Self {
            rules: contest.game.rules(),
            position,
            selected: None,
            rolled: None,
            advice: None,
            verdict: None,
            is_finish_a_win: contest.is_finish_a_win(seat),
            heading,
            color: view.scene.racers[seat].color,
            ui: view.ui,
        }
    }

    /// Draws the answers in the view's main panel, with any caption in its bottom edge.
    pub fn render_in(&self, view: View, frame: &mut Frame, title: &str) {
        let areas = view.areas;
        let theme = self.ui.theme;
        let panel = Panel::colored(title, self.color, theme).with_caption(self.caption());
        areas.open(frame, &panel, areas.main);
        frame.render_widget(self, areas.main.inner(Margin::new(1, areas.is_framed.into())));
    }

    /// The spots that the selected answer can land on.
    pub fn landings(&self) -> Vec<Mark> {
        let Position { standing, question } = self.position;
        let plays: Vec<_> = match (self.selected, question.roll()) {
            (Some(Answer::Face(face)), Some(roll)) => vec![roll.played_as(face)],
            (Some(Answer::Move(choice)), _) => {
                let is_possible = |roll: &Roll| self.rolled.is_none_or(|face| face == roll.face);
                self.rules
                    .rolls(question.seat, choice)
                    .filter(is_possible)
                    .map(Roll::kept)
                    .collect()
            }
            _ => Vec::new(),
        };
        let events =
            plays.into_iter().flat_map(|play| self.rules.events(standing, question.seat, play));
        let landing = |step| match step {
            Step::Drive { from, to, .. } if from != to => {
                Some(Mark { spot: self.rules.track().length().min(to), kind: MarkKind::Landing })
            }
            _ => None,
        };
        events.filter_map(|event| landing(event.step)).collect()
    }

    /// Whether some roll finishes, although the other car may finish too.
    pub fn may_tie(&self) -> bool {
        let seat = self.position.question.seat;
        let mut rolls = Move::ALL.into_iter().flat_map(|choice| self.rules.rolls(seat, choice));
        rolls.any(|roll| self.preview(roll.kept()).notes.contains(&Note::MaybeWin))
    }

    /// The words under a rally's table: in a lesson what the cells show, and else how far a shift reaches.
    fn caption(&self) -> Option<String> {
        let Position { standing, question } = self.position;
        let car = &self.rules.rally().filter(|_| question.roll().is_none())?.cars[question.seat];
        if self.verdict.is_some() {
            return Some("Each roll at its best, and the chance to win".to_owned());
        }
        let reach = match car.shift_range {
            1 => "the next column".to_owned(),
            range => format!("up to {range} columns away"),
        };
        let extra = match car.shift_bonus() {
            0 => String::new(),
            spots => format!("; nitro adds {spots}"),
        };
        (standing.shifts[question.seat] > 0).then(|| format!("A shift plays {reach}{extra}"))
    }

    fn plays(&self, roll: Roll) -> Vec<Play> {
        self.rules.plays(self.position.standing, self.position.question.seat, roll)
    }

    fn preview(&self, play: Play) -> Preview {
        Preview::new(self.rules, self.position, play, self.is_finish_a_win)
    }

    /// The sign that the board has for this answer, if a lesson compares it.
    fn mark(&self, answer: Answer) -> Option<MarkKind> {
        let verdict = self.verdict?;
        let better = (answer == verdict.better).then_some(MarkKind::Better);
        better.or((answer == verdict.worse).then_some(MarkKind::Worse))
    }

    /// An answer's name, with a pointer if it is selected, or its sign in a lesson.
    fn label(&self, answer: Answer, name: &str) -> Span<'static> {
        let is_selected = self.selected == Some(answer);
        let span = match self.mark(answer) {
            Some(mark) => format!("{}{name}", mark.sign()).fg(mark.color(self.ui.theme)).bold(),
            None if is_selected => format!("▸{name}").fg(self.color).bold(),
            None => format!(" {name}").into(),
        };
        if is_selected { span.reversed() } else { span }
    }

    /// The coach's figure, in as many words as fit.
    fn chance(&self, answer: Answer, width: u16) -> Option<Span<'static>> {
        let advice = self.advice?;
        let theme = self.ui.theme;
        let decimals = reasons::decimals(advice);
        let percent = format!("{:.decimals$}%", 100.0 * advice.chances(answer).win());
        let mut texts = [" to win", " win"].into_iter().map(|words| format!("{percent}{words}"));
        let text = texts.find(|text| text.len() <= width.into()).unwrap_or(percent);
        Some(if answer == advice.best() {
            text.fg(theme.good).bold()
        } else {
            text.fg(theme.muted)
        })
    }
}

impl Widget for &AnswerPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.position.question.kind {
            QuestionKind::Move => MoveTable::new(self, area).render(buffer),
            QuestionKind::Face(roll) => FaceCards { panel: self, roll }.render(area, buffer),
        }
    }
}

/// The answers in their order on the screen.
fn in_order(mut answers: Vec<Answer>) -> Vec<Answer> {
    answers.sort_unstable_by_key(|answer| answer.number());
    answers
}

pub fn question_title(view: View, question: Question) -> String {
    let name = &view.scene.racers[question.seat].name;
    match question.kind {
        QuestionKind::Face(roll) => {
            format!("{name} rolled {} on a {} move", roll.face, messages::move_name(roll.choice))
        }
        QuestionKind::Move if question.seat == Seat::One && view.setup.players != Players::Two => {
            "Your move: the spot that each roll leads to".to_owned()
        }
        QuestionKind::Move => format!("{name}'s move"),
    }
}
