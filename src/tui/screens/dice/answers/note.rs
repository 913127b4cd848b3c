//! What one play would do, in the words and signs of the table and the cards.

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
    Shunt,
    GainsShift,
}

impl Note {
    /// Those that have a sign.
    pub const SIGNED: [Self; 4] =
        [Self::Jump(JumpKind::Ramp), Self::Jump(JumpKind::Oil), Self::Shunt, Self::GainsShift];

    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "WIN",
            Self::MaybeWin => "WIN?",
            Self::Jump(kind) => kind.name(),
            Self::Shunt => "shunt",
            Self::GainsShift => "+●",
        }
    }

    /// The words for it where there is room.
    pub fn phrase(self) -> &'static str {
        if self == Self::GainsShift { "earn a shift" } else { self.word() }
    }

    pub fn sign(self) -> Option<char> {
        match self {
            Self::Win | Self::MaybeWin => None,
            Self::Jump(kind) => Some(kind.sign()),
            Self::Shunt => Some('!'),
            Self::GainsShift => Some('+'),
        }
    }

    pub fn color(self, theme: &Theme) -> Rgb {
        match self {
            Self::Win | Self::MaybeWin | Self::Shunt => theme.accent,
            Self::Jump(kind) => kind.color(theme),
            Self::GainsShift => theme.good,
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
            step => step.gains_shift().then_some(Note::GainsShift),
        };
        let mut notes: Vec<_> = events.iter().filter_map(note).collect();
        notes.dedup();
        let stays = events
            .iter()
            .any(|event| matches!(event.step, Step::Drive { from, to, .. } if from == to));
        Self { spot: (!stays).then(|| rules.end(position.standing, seat, play)), notes }
    }

    /// The note that matters most.
    pub fn main_note(&self) -> Option<Note> {
        let moving = self.notes.iter().rfind(|&&note| note != Note::GainsShift);
        moving.or(self.notes.last()).copied()
    }

    pub fn color(&self, theme: &Theme) -> Rgb {
        let plain = if self.spot.is_some() { theme.text } else { theme.muted };
        self.main_note().map_or(plain, |note| note.color(theme))
    }

    /// The spot and its signs, in at most `width` columns.
    pub fn signed(&self, width: usize) -> String {
        let Some(spot) = self.spot else {
            return if width < 4 { "-" } else { "stay" }.to_owned();
        };
        match self.main_note() {
            Some(Note::MaybeWin) if width < 4 => format!("{spot}?"),
            Some(note @ (Note::Win | Note::MaybeWin)) => note.word().to_owned(),
            _ => {
                let signs = self.notes.iter().filter_map(|note| note.sign());
                spot.to_string().chars().chain(signs).take(width).collect()
            }
        }
    }

    /// The notes as words, or only the main one if they would take more than `width` columns.
    pub fn words(&self, width: usize) -> String {
        let all: Vec<_> = self.notes.iter().map(|note| note.word()).collect();
        let all = all.join(" ").replace(" +", "+");
        if all.chars().count() <= width {
            all
        } else {
            self.main_note().map_or("", Note::word).to_owned()
        }
    }
}
