//! The choices for a dice race.

use crate::dice::Die;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Players {
    /// Against the computer.
    #[default]
    One,
    Two,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct DiceSetup {
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
    pub players: Players,
    pub coach: bool,
}
