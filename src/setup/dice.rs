//! The choices for a dice race.

use crate::dice::{Die, NamedTrack, Rival, Track};
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Players {
    /// Against the computer.
    #[default]
    One,
    Two,
}

#[derive(Debug, Clone, Default)]
pub struct DiceSetup {
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
    pub players: Players,
    pub coach: bool,
    /// With neither of these, it is the classic race.
    pub track: Option<NamedTrack>,
    pub rival: Option<Rival>,
}

impl DiceSetup {
    pub fn track(&self) -> Track {
        self.track.as_ref().map(|named| named.track.clone()).unwrap_or_default()
    }

    pub fn is_classic(&self) -> bool {
        self.track.is_none() && self.rival.is_none()
    }

    /// Fails with the reason if a race with this die might never end.
    pub fn check(&self, die: Die) -> Result<Die, String> {
        match (die.fixed_roll(), &self.track, self.rival.unwrap_or_default()) {
            (Some(_), Some(named), _) if named.track.has_jumps() => Err(format!(
                "with a fixed die, the jumps of {} could go round for ever",
                named.name
            )),
            (Some(_), _, rival) if rival != Rival::Steady => Err(format!(
                "with a fixed die, the rival {} could stand still for ever",
                rival.name()
            )),
            _ => Ok(die),
        }
    }
}
