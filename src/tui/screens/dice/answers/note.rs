//! What one play would do, in the words and signs of the table and the cards.

use crate::dice::rally::Effect;
use crate::dice::{Play, Position, RaceEvent, Rules, Step};
use crate::tui::prelude::*;
use crate::tui::screens::dice::board::JumpKind;
use crate::tui::style::Rgb;

/// Something that happens on the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    Win,
    /// A finish that is a tie if the other car finishes too.
    MaybeWin,
    Jump(JumpKind),
    /// The tyres hold on oil.
    Grip,
    Shunt,
    GainsShifts(usize),
}

impl Note {
    pub fn word(self) -> String {
        match self {
            Self::Win => "WIN".to_owned(),
            Self::MaybeWin => "WIN?".to_owned(),
            Self::Jump(kind) => kind.name().to_owned(),
            Self::Grip => "grip".to_owned(),
            Self::Shunt => "shunt".to_owned(),
            Self::GainsShifts(1) => "+shift".to_owned(),
            Self::GainsShifts(count) => format!("+{count} shifts"),
        }
    }

    fn sign(self) -> Option<char> {
        match self {
            Self::Win | Self::MaybeWin | Self::Grip => None,
            Self::Jump(kind) => Some(kind.sign()),
            Self::Shunt => Some('!'),
            Self::GainsShifts(_) => Some('+'),
        }
    }

    pub fn color(self, theme: &Theme) -> Rgb {
        match self {
            Self::Win | Self::MaybeWin | Self::Shunt => theme.accent,
            Self::Jump(kind) => kind.color(theme),
            Self::Grip | Self::GainsShifts(_) => theme.good,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    /// Where the car ends up, unless it stays where it is.
    pub spot: Option<u32>,
    pub notes: Vec<Note>,
}

impl Preview {
    pub fn new(rules: &Rules, position: Position, play: Play, is_finish_a_win: bool) -> Self {
        let seat = position.question.seat;
        let events = rules.events(position.standing, seat, play);
        let win = if is_finish_a_win { Note::Win } else { Note::MaybeWin };
        let note = |event: &RaceEvent| match event.step {
            Step::Shunted { .. } => Some(Note::Shunt),
            _ if event.seat != seat => None,
            Step::Drive { to, .. } if to >= rules.track().length() => Some(win),
            Step::Jump { from, to } => Some(Note::Jump(JumpKind::of([from, to]))),
            Step::PartActs(part) if part.effect() == Effect::IgnoresOil => Some(Note::Grip),
            _ => None,
        };
        let mut notes: Vec<_> = events.iter().filter_map(note).collect();
        let gains =
            events.iter().filter(|event| event.seat == seat && event.step.gains_shift()).count();
        notes.extend((gains > 0).then_some(Note::GainsShifts(gains)));
        let stays = events
            .iter()
            .any(|event| matches!(event.step, Step::Drive { from, to, .. } if from == to));
        Self { spot: (!stays).then(|| rules.end(position.standing, seat, play)), notes }
    }

    /// The note that matters most.
    pub fn main_note(&self) -> Option<Note> {
        let moving = self.notes.iter().rfind(|note| !matches!(note, Note::GainsShifts(_)));
        moving.or(self.notes.last()).copied()
    }

    pub fn color(&self, theme: &Theme) -> Rgb {
        let plain = if self.spot.is_some() { theme.text } else { theme.muted };
        self.main_note().map_or(plain, |note| note.color(theme))
    }

    /// The spot and its signs, in as few columns as can be.
    pub fn signed(&self) -> String {
        match (self.spot, self.main_note()) {
            (None, _) => "-".to_owned(),
            (_, Some(Note::Win)) => Note::Win.word(),
            (Some(spot), Some(Note::MaybeWin)) => format!("{spot}?"),
            (Some(spot), _) => {
                let signs = self.notes.iter().filter_map(|note| note.sign());
                spot.to_string().chars().chain(signs).collect()
            }
        }
    }
}
