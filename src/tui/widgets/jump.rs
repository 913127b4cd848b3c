//! The signs and colours of ramps and oil.

use crate::tui::style::{Rgb, Theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JumpKind {
    Ramp,
    Oil,
}

impl JumpKind {
    pub fn of([from, to]: [u32; 2]) -> Self {
        if to > from { Self::Ramp } else { Self::Oil }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ramp => "ramp",
            Self::Oil => "oil",
        }
    }

    pub fn sign(self) -> char {
        match self {
            Self::Ramp => '/',
            Self::Oil => '@',
        }
    }

    pub fn arrow(self) -> char {
        match self {
            Self::Ramp => '→',
            Self::Oil => '←',
        }
    }

    pub fn color(self, theme: &Theme) -> Rgb {
        match self {
            Self::Ramp => theme.good,
            Self::Oil => theme.danger,
        }
    }
}
