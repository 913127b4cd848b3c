//! The rules of either dice game, behind one set of questions.

use super::{
    Answer, Move, Play, Position, QuestionKind, RaceEvent, Roll, Seat, Standing, Track, classic,
    rally,
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a game keeps its rules behind a pointer")]
pub enum Rules {
    Classic(classic::Rules),
    Rally(rally::Rules),
}

impl Rules {
    pub fn track(&self) -> &Track {
        match self {
            Self::Classic(rules) => &rules.track,
            Self::Rally(rules) => &rules.track,
        }
    }

    /// The rules of shifts, shunts and slipstreams, if the game has them.
    pub fn rally(&self) -> Option<&rally::Rules> {
        match self {
            Self::Classic(_) => None,
            Self::Rally(rules) => Some(rules),
        }
    }

    /// The faces of a car's die, in rising order. A fixed die has one side.
    pub fn faces(&self, seat: Seat) -> Vec<u32> {
        match self {
            Self::Classic(rules) => rules.die.faces().collect(),
            Self::Rally(rules) => {
                let mut faces = rules.cars[seat].die.to_vec();
                faces.sort_unstable();
                faces
            }
        }
    }

    /// The rolls that a move may get, all equally likely.
    pub fn rolls(&self, seat: Seat, choice: Move) -> impl Iterator<Item = Roll> + use<> {
        self.faces(seat).into_iter().map(move |face| Roll { choice, face })
    }

    /// The ways in which a car may play a roll. Keeping the roll is first.
    pub fn plays(&self, standing: Standing, seat: Seat, roll: Roll) -> Vec<Play> {
        match self {
            Self::Rally(rules) if standing.shifts[seat] > 0 => rules.cars[seat].plays(roll),
            Self::Classic(_) | Self::Rally(_) => vec![roll.kept()],
        }
    }

    /// The answers that are allowed. The first is the usual one, which spends nothing.
    pub fn answers(&self, position: Position) -> Vec<Answer> {
        match position.question.kind {
            QuestionKind::Move => Move::ALL.map(Answer::Move).to_vec(),
            QuestionKind::Face(roll) => {
                let plays = self.plays(position.standing, position.question.seat, roll);
                plays.into_iter().map(|play| Answer::Face(play.face)).collect()
            }
        }
    }

    /// All that happens if a car makes this play.
    pub fn events(&self, standing: Standing, seat: Seat, play: Play) -> Vec<RaceEvent> {
        match self {
            Self::Classic(rules) => rules.events(standing, seat, play.roll),
            Self::Rally(rules) => rules.events(standing, seat, play),
        }
    }

    /// Where this play leaves the car. Every spot past the line counts as the line.
    pub fn end(&self, standing: Standing, seat: Seat, play: Play) -> u32 {
        let after = standing.after(&self.events(standing, seat, play));
        after.positions[seat].min(self.track().length())
    }
}
