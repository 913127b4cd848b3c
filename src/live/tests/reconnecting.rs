use super::*;

#[test]
fn a_cut_after_any_line_changes_nothing_in_the_race() {
    for game in GAMES {
        let mut unbroken = Pair::new(game, 5);
        unbroken.finish();
        for lines in 0..5 {
            let mut pair = Pair::new(game, 5);
            for role in [Guest, Host].into_iter().cycle().take(200) {
                pair.choose(role);
                pair.deliver(lines);
                pair.cut();
                pair.connect().unwrap();
                pair.assert_agree();
            }
            assert_eq!(pair.game(Guest).events(), unbroken.game(Guest).events());
            assert!(pair.race(Host).has_friend_seen_result());
        }
    }
}

#[test]
fn an_answer_that_is_given_while_the_link_is_lost_is_played_afterwards() {
    let mut pair = Pair::new(GameKind::Classic, 5);
    pair.cut();
    pair.play(Host);
    pair.play(Guest);
    assert_eq!(pair.race(Host).turn(), 0);
    pair.connect().unwrap();
    assert_eq!(pair.race(Guest).turn(), 2);
}

#[test]
fn a_new_process_gets_the_roll_that_the_old_one_never_saw() {
    let mut pair = Pair::new(GameKind::Rally, 6);
    pair.choose(Host);
    pair.deliver(2);
    assert!(pair.game(Guest).events().is_empty());
    let roll = pair.game(Host).events()[0].step;
    pair.cut();
    pair.guest = new_guest(&pair.host, "Bob", !6);
    pair.connect().unwrap();
    assert_eq!(pair.game(Guest).events()[0].step, roll);
    pair.finish();
    pair.assert_agree();
}

#[test]
fn a_rematch_that_started_while_the_guest_was_away_goes_ahead() {
    let mut pair = Pair::new(GameKind::Classic, 6);
    pair.finish();
    pair.command(Guest, Command::Rematch);
    pair.cut();
    pair.command(Host, Command::Rematch);
    pair.connect().unwrap();
    assert!(!pair.race(Guest).is_over());
    assert_eq!(pair.race(Guest).id(), pair.race(Host).id());
}

#[test]
fn only_the_guest_gets_the_seat_back() {
    let mut pair = Pair::new(GameKind::Classic, 7);
    let [namesake, stranger] = ["Bob", "Eve"].map(|name| new_guest(&pair.host, name, 9).hello());
    assert_eq!(pair.host.admit(namesake), Err(Refusal::Full));
    // The guest may notice a silent link before the host does.
    pair.guest.lose_connection();
    assert_eq!(pair.connect(), Ok(()));
    pair.cut();
    assert_eq!(pair.host.admit(stranger), Err(Refusal::Full));
    assert_eq!(pair.connect(), Ok(()));
}

#[test]
fn an_old_window_is_told_that_a_new_one_has_the_seat() {
    let mut pair = Pair::new(GameKind::Rally, 7);
    let plan = plan(Side::Guest(invite(&pair.host)), "Bob");
    let old =
        std::mem::replace(&mut pair.guest, Peer::new(plan, &Secret::new([!7; 32]), window(1)));
    pair.connect().unwrap();
    assert_eq!(pair.host.admit(old.hello()), Err(Refusal::Replaced));
    pair.finish();
    pair.assert_agree();
}
