//! A question from a rally, with all that it takes to ask it again. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::puzzle::Puzzle;
use crate::dice::rally::{self, CarModel, CarRules, Part};
use crate::dice::solver::Solver;
use crate::dice::{
    Contest, Move, Position, Question, QuestionKind, Roll, Rules, Seat, Standing, Track,
};
use crate::rival::Rival;
use crate::util::named::Named;

/// Each pair has the player's value first.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPosition {
    length: u32,
    jumps: Vec<[u32; 2]>,
    parts: [Vec<String>; 2],
    /// Without it, both cars are saloons.
    #[serde(skip_serializing_if = "Option::is_none")]
    cars: Option<[String; 2]>,
    /// The ID of the detour, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
    /// Who was in the other car.
    rival: String,
    /// The habit that the answer was judged against. Version 1.2 judged against Regina's.
    #[serde(skip_serializing_if = "Option::is_none")]
    habit: Option<String>,
    positions: [u32; 2],
    shifts: [usize; 2],
    /// If the question is about a face: the number of the move, and the roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<[u32; 2]>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedPosition {
    /// `None` unless the game is a rally that is asking seat one.
    pub fn of(Contest { game, solver, .. }: &Contest, rival: Rival) -> Option<Self> {
        let rules = game.rules().rally()?;
        let Position { standing, question } =
            game.position().filter(|at| at.question.seat == Seat::One)?;
        let models = rules.cars.each_ref().map(|car| car.model);
        Some(Self {
            length: rules.track.length(),
            jumps: rules.track.jumps().collect(),
            parts: rules.cars.each_ref().map(|car| Part::ids(&car.parts)),
            cars: (models != [CarModel::SALOON; 2])
                .then(|| models.map(|model| model.name().to_owned())),
            route: rules.cars[Seat::One].detour.map(|detour| detour.name().to_owned()),
            rival: rival.name().to_owned(),
            habit: solver.habit().map(|habit| habit.name().to_owned()),
            positions: standing.positions,
            shifts: standing.shifts,
            roll: question.roll().map(|roll| [roll.choice.number(), roll.face]),
            unknown: Unknown::new(),
        })
    }

    pub fn is_playable(&self) -> bool {
        self.position().is_some()
    }

    /// Solves the track. `None` if the file was edited into something that is no position.
    pub fn to_puzzle(&self) -> Option<Puzzle> {
        let habit = self.habit.as_deref().and_then(Rival::named);
        // A position without a habit was judged against Regina, so she is shown in the other car.
        let rival = if habit.is_some() { self.rival() } else { Rival::Champion };
        let rules = Rules::Rally(self.rules()?);
        let solver = Solver::new(&rules, habit.or(Some(Rival::Champion))).ok()?;
        Some(Puzzle::new(rules, solver, self.position()?, rival))
    }

    /// Who was in the other car.
    pub fn rival(&self) -> Rival {
        Rival::named(&self.rival).unwrap_or(Rival::Champion)
    }

    fn rules(&self) -> Option<rally::Rules> {
        let track = Track::from_saved(self.length, &self.jumps)?;
        let [own, other] = Seat::BOTH.map(|seat| {
            let model = self.cars.as_ref().map(|ids| ids[seat].as_str());
            CarRules::from_ids(model, &self.parts[seat], self.route.as_deref())
        });
        Some(rally::Rules { track, cars: [own?, other?] })
    }

    fn position(&self) -> Option<Position> {
        let Self { positions, shifts, .. } = *self;
        let kind = match self.roll {
            None => QuestionKind::Move,
            Some([number, face @ 1..=6]) if shifts[Seat::One] > 0 => {
                let choice = Move::ALL.into_iter().find(|choice| choice.number() == number)?;
                QuestionKind::Face(Roll { choice, face })
            }
            Some(_) => return None,
        };
        let is_on_track = positions.iter().all(|&spot| spot < self.length);
        let cars = self.rules()?.cars;
        let are_shifts_allowed =
            Seat::BOTH.into_iter().all(|seat| shifts[seat] <= cars[seat].max_shifts);
        let position = Position {
            standing: Standing { positions, shifts },
            question: Question { seat: Seat::One, kind },
        };
        (is_on_track && are_shifts_allowed).then_some(position)
    }
}
