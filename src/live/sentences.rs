//! The sentences of a live race.

use std::time::Duration;

use super::{Listening, LiveRace};
use crate::messages::counted;
use crate::profile::records::Records;

/// As in `Live races: you 2, Ann 3`.
pub fn score(race: &LiveRace, records: &Records) -> String {
    let score = records.live.get(&race.friend).cloned().unwrap_or_default();
    let ties = (score.tied > 0).then(|| format!(", {}", counted(score.tied, "tie", "s")));
    let unfinished = score.unfinished.len();
    let unfinished = (unfinished > 0).then(|| format!(", {unfinished} unfinished"));
    let rest: String = ties.into_iter().chain(unfinished).collect();
    format!("Live races: you {}, {} {}{rest}", score.won, race.friend_label(), score.lost)
}

pub fn waiting(race: &LiveRace) -> String {
    let friend = race.friend_label();
    if race.is_over() {
        format!("Waiting for {friend} to accept the rematch.")
    } else {
        format!("Waiting for {friend}.")
    }
}

pub const LEAVING_LOSES: &str = "Leaving after the first move loses the race.";

pub fn duration(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..120 => counted(seconds, "second", "s"),
        seconds => counted(seconds / 60, "minute", "s"),
    }
}

/// Who can use an invite that has one of this computer's own addresses.
pub fn reach(listening: &Listening) -> &'static str {
    if listening.addresses.iter().all(|address| address.ip().is_loopback()) {
        "This invite works only on this computer."
    } else if listening.is_under_wsl {
        "Under WSL, no other computer can reach this address. Use a tunnel."
    } else {
        "This invite works for a friend on the same network."
    }
}

/// The ways across the internet, for a host on this port. Each is a sentence and perhaps a command.
pub fn ways_across_the_internet(port: u16) -> [(String, Option<String>); 4] {
    let vpn = "With a VPN such as Tailscale or WireGuard, or with IPv6 in both homes, \
        send the invite that has that address.";
    let router = format!(
        "Or have your router forward TCP port {port} to this computer. \
        Then give your public address and that port."
    );
    let tunnel = "With no open port in either home, run a tunnel such as bore in another \
        terminal. Then give the address that it prints.";
    let bore = format!("bore local {port} --to bore.pub");
    let login = format!(
        "If your friend can log in here with ssh, they run this, \
        and you give the address localhost:{port}."
    );
    let ssh = format!("ssh -fN -o ExitOnForwardFailure=yes -L {port}:localhost:{port} USER@HOST");
    [(vpn.to_owned(), None), (router, None), (tunnel.to_owned(), Some(bore)), (login, Some(ssh))]
}
