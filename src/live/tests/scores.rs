//! What each side's records say of a race, however it ends.

use super::*;
use crate::profile::records::Records;

/// The races won, lost and unfinished, for the host and then for the guest.
fn scores(pair: &mut Pair) -> [[usize; 3]; 2] {
    [Host, Guest].map(|role| {
        let mut records = Records::default();
        for update in pair.take_updates(role) {
            records.add(&update);
        }
        let score = records.live.into_values().next().unwrap_or_default();
        [score.won as usize, score.lost as usize, score.unfinished.len()]
    })
}

fn begun() -> Pair {
    let mut pair = Pair::new(GameKind::Rally, 1);
    pair.play(Host);
    pair
}

#[test]
fn leaving_after_the_first_move_loses_on_both_sides() {
    let mut pair = begun();
    pair.leave(Guest);
    assert_eq!(scores(&mut pair), [[1, 0, 0], [0, 1, 0]]);

    let mut pair = Pair::new(GameKind::Rally, 1);
    pair.leave(Host);
    assert_eq!(scores(&mut pair), [[0; 3]; 2]);
}

#[test]
fn a_lost_link_and_a_closed_host_leave_the_race_unfinished() {
    let mut pair = begun();
    pair.cut();
    pair.leave(Host);
    assert_eq!(scores(&mut pair), [[0, 0, 1]; 2]);

    let mut pair = begun();
    pair.host.interrupt();
    pair.deliver(usize::MAX);
    assert_eq!(scores(&mut pair), [[0, 0, 1]; 2]);
    assert_eq!(pair.guest.connection, Connection::Ended(Ending::HostGone("Ada".to_owned())));
}

/// A classic race in which the host's last link is on the wire.
fn almost_over() -> Pair {
    let mut pair = Pair::new(GameKind::Classic, 2);
    while !pair.race(Host).is_over() {
        pair.choose(Host);
        pair.choose(Guest);
        pair.deliver(1);
    }
    assert!(!pair.race(Guest).is_over());
    pair
}

#[test]
fn a_result_counts_only_once_both_sides_know_it() {
    let mut pair = almost_over();
    pair.cut();
    assert_eq!(scores(&mut pair), [[0, 0, 1]; 2]);
    pair.connect().unwrap();
    let [[won, lost, _], guests] = scores(&mut pair);
    assert_eq!((won + lost, guests), (1, [lost, won, 0]));
}

#[test]
fn a_goodbye_that_crosses_the_last_roll_leaves_the_real_result() {
    let mut finished = almost_over();
    finished.deliver(usize::MAX);
    let expected = scores(&mut finished);
    for role in [Host, Guest] {
        let mut pair = almost_over();
        pair.leave(role);
        assert_eq!(scores(&mut pair), expected, "{role:?}");
    }
}
