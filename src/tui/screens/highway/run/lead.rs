//! Whether a ghost or the player is in front, and when a change of places counts as a pass.

use crate::highway::TICKS_PER_SECOND;

/// In seconds. A smaller lead changes no place, so that cars side by side do not swap every tick.
pub const CLEAR_LEAD: f64 = 0.06;
/// A lead has held once it has been clear for this long.
const HOLD_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Leader {
    /// The player starts in last place.
    #[default]
    Ghost,
    Player,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Lead {
    pub leader: Leader,
    /// The ticks for which the leader has been clearly in front, without a break.
    clear_ticks: u32,
    /// The latest leader whose lead held. Nobody has one on the start line.
    holder: Option<Leader>,
}

impl Lead {
    /// Takes the ghost's lead after a tick. Returns who has just completed a pass, which is a lead
    /// that holds after the other car's lead had held.
    pub fn follow(&mut self, seconds: f64) -> Option<Leader> {
        if seconds.abs() < CLEAR_LEAD {
            self.clear_ticks = 0;
            return None;
        }
        let leader = if seconds > 0.0 { Leader::Ghost } else { Leader::Player };
        self.clear_ticks = if leader == self.leader { self.clear_ticks + 1 } else { 1 };
        self.leader = leader;
        if self.clear_ticks != HOLD_TICKS {
            return None;
        }
        let earlier = self.holder.replace(leader)?;
        (earlier != leader).then_some(leader)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The passes in a race where the ghost has each of these leads for one second.
    fn passes(leads: &[f64]) -> Vec<Leader> {
        let mut lead = Lead::default();
        let ticks = leads.iter().flat_map(|&seconds| (0..TICKS_PER_SECOND).map(move |_| seconds));
        ticks.filter_map(|seconds| lead.follow(seconds)).collect()
    }

    #[test]
    fn a_pass_counts_once_it_has_held_for_two_seconds() {
        assert_eq!(passes(&[0.5, 0.5, -0.5, 0.5, 0.5, -0.5]), []);
        assert_eq!(passes(&[0.5, 0.5, -0.5, -0.5, -0.5, -0.5]), [Leader::Player]);
        assert_eq!(passes(&[-0.5, -0.5, 0.5, 0.5]), [Leader::Ghost]);
    }

    #[test]
    fn the_better_start_is_no_pass() {
        assert_eq!(passes(&[0.0, 0.0, 0.0, 0.1, -0.5, -0.5, -0.5]), []);
    }
}
