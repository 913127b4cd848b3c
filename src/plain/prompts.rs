//! The prompts of the dice games.

use super::console::Prompt;
use crate::dice::rally::CarModel;
use crate::dice::{Answer, Die, Game, Question, QuestionKind};
use crate::messages;
use crate::setup::DiceSetup;
use crate::util::text;

pub struct DiePrompt<'a>(pub &'a DiceSetup);

impl Prompt for DiePrompt<'_> {
    type Answer = Die;

    fn text(&self) -> String {
        "Dice roll or -1 for random? ".to_owned()
    }

    fn check(&self, number: Option<i64>) -> Result<Die, String> {
        let reason = match number.map(Die::from_answer) {
            Some(Ok(die)) => {
                let refusal = |reason| format!("will not do: {reason}. Enter -1 for random.");
                return self.0.check(die).map_err(refusal);
            }
            Some(Err(error)) => format!("is not a roll: {error}"),
            None => "is not a whole number".to_owned(),
        };
        Err(format!("{reason}. Enter 1 to {}, or -1 for random.", Die::MAX_FIXED))
    }
}

/// Asks for a move, or for the face to play.
pub struct TurnPrompt<'a> {
    pub game: &'a Game,
    pub question: Question,
    /// What goes before the question, such as the coach's line or a player's name.
    pub preface: String,
}

impl TurnPrompt<'_> {
    /// The faces that may be played, as in `3, 4 or 5`.
    fn faces(&self) -> String {
        let mut faces: Vec<_> = self.game.answers().into_iter().map(Answer::number).collect();
        faces.sort_unstable();
        messages::alternatives(faces)
    }
}

impl Prompt for TurnPrompt<'_> {
    type Answer = Answer;

    fn text(&self) -> String {
        let question = match self.question.kind {
            QuestionKind::Move => "1=regular move, 2=double or nothing? ".to_owned(),
            QuestionKind::Face(roll) => {
                format!("You rolled {}. Play {}? ", roll.face, self.faces())
            }
        };
        format!("{}{question}", self.preface)
    }

    fn help(&self) -> Option<String> {
        const KEYS: &str =
            "After a roll, enter the face to play, or +1 or -1 to shift the roll up or down.";
        let cars = &self.game.rules().rally()?.cars;
        let mut rules = messages::rally_rules(cars, self.question.seat);
        let models = cars.iter().map(|car| car.model).filter(|&model| model != CarModel::SALOON);
        rules.extend(models.map(messages::car_rule));
        rules.extend(cars.iter().flat_map(|car| &car.parts).map(|&part| messages::part_rule(part)));
        Some(format!("{}\n{KEYS}", rules.join("\n")))
    }

    /// After a roll, `+1` and `-1` stand for the faces next to it.
    fn parse(&self, word: &str) -> Option<i64> {
        let number = text::whole_number(word)?;
        let is_signed = word.starts_with(|c| matches!(text::ascii_numeral(c), '+' | '-'));
        match self.question.roll() {
            Some(roll) if is_signed && matches!(number, -1 | 1) => {
                Some(i64::from(roll.face) + number)
            }
            _ => Some(number),
        }
    }

    fn check(&self, number: Option<i64>) -> Result<Answer, String> {
        let number = number.and_then(|number| u32::try_from(number).ok());
        let answer = number.and_then(|number| self.game.answer_numbered(number));
        answer.ok_or_else(|| match self.question.kind {
            QuestionKind::Move => {
                "is not a move. Enter 1 for a regular move or 2 for double or nothing.".to_owned()
            }
            QuestionKind::Face(roll) => format!(
                "is not a face that you can play. Enter {}; any but {} spends a shift.",
                self.faces(),
                roll.face
            ),
        })
    }
}
