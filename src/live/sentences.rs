//! The sentences of a live race.

use super::LiveRace;
use crate::messages::counted;
use crate::profile::records::Records;

/// As in `Live races: you 2, Ann 3`.
pub fn score(race: &LiveRace, records: &Records) -> String {
    let score = records.live.get(&race.friend).cloned().unwrap_or_default();
    let ties = (score.tied > 0).then(|| format!(", {}", counted(score.tied, "tie", "s")));
    let friend = race.friend_label();
    format!("Live races: you {}, {friend} {}{}", score.won, score.lost, ties.unwrap_or_default())
}

pub fn waiting(race: &LiveRace) -> String {
    let friend = race.friend_label();
    if race.is_over() {
        format!("Waiting for {friend} to accept the rematch.")
    } else {
        format!("Waiting for {friend}.")
    }
}
