//! A live race on the full screen, against the other side of the real protocol.

use super::*;
use crate::live::tests::{Guest, Host, Pair};
use crate::live::{Connection, Ending, Hosting, Plan, Side, Snapshot};
use crate::setup::GameKind;
use crate::tui::terminal::TerminalEvent;

const INVITE: &str = "192.168.1.20:7223/0000-0000-0000";

/// Ada hosts on the full screen, and the test plays for Bob.
struct Table {
    ada: Player,
    pair: Pair,
}

impl Table {
    fn new(game: GameKind, display: DisplayOptions) -> Self {
        let mut table = Self { ada: hosting(display), pair: Pair::new(game, 1) };
        table.sync();
        table
    }

    /// Does the link's work.
    fn sync(&mut self) -> &mut Player {
        loop {
            for request in std::mem::take(&mut self.ada.link_requests) {
                match request {
                    LinkRequest::Send(command) => self.pair.command(Host, command),
                    LinkRequest::Leave => self.pair.leave(Host),
                    LinkRequest::Open(_) => {}
                }
            }
            for update in self.pair.take_updates(Host) {
                self.ada.app.handle(Event::LiveResult(update.into()));
            }
            if self.ada.show(self.pair.snapshot(Host)).link_requests.is_empty() {
                return &mut self.ada;
            }
        }
    }

    fn press(&mut self, keys: &str) -> &mut Player {
        for key in keys.chars() {
            self.ada.press(&key.to_string());
            self.sync();
        }
        &mut self.ada
    }

    fn bob_plays(&mut self) -> &mut Player {
        self.pair.play(Guest);
        self.sync()
    }

    fn finish(&mut self) -> &mut Player {
        while !self.pair.race(Host).is_over() {
            self.press("⏎");
            self.bob_plays();
        }
        self.ada.wait(10_000)
    }
}

impl Player {
    fn show(&mut self, snapshot: Snapshot) -> &mut Self {
        self.app.handle(Event::Link(snapshot.into()));
        self.sync()
    }
}

/// With two addresses, and no guest yet.
fn hosting(display: DisplayOptions) -> Player {
    let plan = Plan::new(Side::Host(Hosting::default()));
    let mut player = Player::new(Route::Live(plan.into()), display, None);
    let listening = Pair::new(GameKind::Classic, 1).snapshot(Host).listening;
    player.show(Snapshot { listening, ..Snapshot::default() });
    player
}

pub fn screens(display: DisplayOptions) -> Vec<(&'static str, Player)> {
    let after = |play: fn(&mut Table)| {
        let mut table = Table::new(GameKind::Rally, display);
        play(&mut table);
        table.sync().wait(3000);
        table.ada
    };
    let mut joining = Player::new(Route::Friends, display, None);
    joining.paste(INVITE);
    let mut internet = hosting(display);
    internet.press("i");
    let mut failed = hosting(display);
    failed.show(Snapshot::ended(Ending::PortInUse(7223)));
    vec![
        ("live_invite", hosting(display)),
        ("live_failed", failed),
        ("live_join", joining),
        ("live_internet", internet),
        ("live_waiting", after(|table| _ = table.press("⏎⏎"))),
        ("live_lost", after(|table| table.pair.cut())),
        ("live_left", after(|table| table.pair.leave(Guest))),
        ("live_over", after(|table| _ = table.finish())),
    ]
}

#[test]
fn the_host_waits_still_and_copies_the_invite_of_any_address() {
    let mut ada = hosting(RICH);
    assert_eq!(ada.app.next_wake(), None);
    assert!(ada.press("c").clipboard.contains("terminal:\nracegame join 192.168.1.20:7223/"));
    assert!(ada.press("↓⏎").clipboard.contains("racegame join 10.0.0.2:7223/"));
    assert!(matches!(ada.press("⎋").link_requests.last(), Some(LinkRequest::Leave)));
}

#[test]
fn it_is_clear_whose_turn_it_is_and_keys_out_of_turn_do_nothing() {
    let mut table = Table::new(GameKind::Rally, STILL);
    table.ada.sees("Your turn").sees("Ada 0/36").sees("Bob 0/36").lacks("coach");
    table.press("c").sees("A live race has no coach.");
    table.press("1⏎").sees("Bob's turn").resize(40, 14).sees("Waiting for Bob.").resize(80, 24);
    table.press("12⏎");
    assert_eq!(table.pair.race(Host).turn(), 2);
    table.bob_plays().sees("Bob rolled");
    table.bob_plays().sees("Your turn");
    assert_eq!(table.ada.app.next_wake(), None);
}

#[test]
fn the_turn_rings_the_bell_only_while_the_window_is_not_in_focus() {
    let mut table = Table::new(GameKind::Classic, STILL);
    table.press("1");
    assert_eq!(table.bob_plays().bells, 0);
    table.press("1").app.handle(Event::Terminal(TerminalEvent::Away));
    assert_eq!(table.bob_plays().bells, 1);
    table.press("1");
    assert_eq!(table.bob_plays().bells, 1);
}

#[test]
fn the_end_has_both_ratings_a_review_a_score_and_a_rematch() {
    let mut table = Table::new(GameKind::Rally, RICH);
    table.finish().sees("Ada gave away").sees("Bob gave away").sees("Live races: you");
    let score = &table.ada.stored.live["Bob"];
    assert_eq!(score.won + score.lost, 1);

    table.press("v");
    let titles: String = (0..40).map(|_| table.press("→").screen()).collect();
    assert!(titles.contains("Ada chose") && titles.contains("Bob chose"));

    table.press("⎋r").sees("Waiting for Bob to accept the rematch.");
    table.pair.command(Guest, crate::live::Command::Rematch);
    table.sync().sees("Bob's turn").sees("Round 1");
}

#[test]
fn a_classic_race_ends_with_a_review_of_both_cars_too() {
    let mut table = Table::new(GameKind::Classic, STILL);
    table.finish().sees("Ada gave away 7 points").sees("Bob gave away 15 points");
    table.press("v").sees("points better than");
    let titles: String = (0..10).map(|_| table.press("→").screen()).collect();
    assert!(titles.contains("Bob chose"));
}

#[test]
fn a_lost_link_shows_until_it_is_back() {
    let mut table = Table::new(GameKind::Rally, STILL);
    table.pair.cut();
    table.press("1").sees("The connection to Bob is lost.");
    table.pair.connect().unwrap();
    table.sync().lacks("is lost").sees("Ada rolled");
}

#[test]
fn a_key_that_was_meant_for_the_race_does_not_hide_why_it_has_ended() {
    let mut table = Table::new(GameKind::Rally, STILL);
    table.pair.leave(Guest);
    table.sync().press("⏎").sees("Bob has left.").wait(2000).press("⏎").sees("Settings");
    assert!(table.ada.stored.live.is_empty());
}

#[test]
fn leaving_asks_first_and_then_tells_the_friend() {
    let mut table = Table::new(GameKind::Classic, STILL);
    table.press("⎋").sees("Leaving ends the race for Bob too.");
    table.press("⏎").sees("Your turn");
    table.press("⎋→⏎").sees("Settings");
    let left = Connection::Ended(Ending::FriendLeft("Ada".to_owned()));
    assert_eq!(table.pair.snapshot(Guest).connection, left);
}

#[test]
fn an_invite_can_be_typed_and_a_mistake_in_it_is_named() {
    let mut bob = Player::new(Route::Friends, RICH, None);
    bob.press("⏎");
    bob.press(&INVITE.replace("0000-0000-0000", "0000-0000-000q⏎")).sees("is mistyped");
    assert!(bob.link_requests.is_empty());
    bob.press("⌫0⏎").sees("Connecting to 192.168.1.20:7223");
    assert!(matches!(bob.link_requests[..], [LinkRequest::Open(_)]));
}

#[test]
fn an_invite_that_is_pasted_into_a_menu_connects_only_after_enter() {
    let mut bob = Player::at_menu();
    bob.paste(&format!("Race me!\nracegame join {INVITE}")).sees("to join this race").sees(INVITE);
    assert!(bob.link_requests.is_empty());
    bob.press("⏎").sees("Connecting to 192.168.1.20:7223");
}

#[test]
fn friends_hosts_and_joins_and_counts_the_live_races() {
    let mut table = Table::new(GameKind::Rally, STILL);
    let has_won = table.finish().stored.live["Bob"].won == 1;
    let mut ada = table.ada.relaunched(Route::Friends);
    ada.sees(if has_won { "Bob 0, you 1" } else { "Bob 1, you 0" }).sees("1 game");
    ada.press("«Host»→⏎").sees("Host a classic race").press("⎋");
    ada.press("{Bob}").sees("Live races").press("⌫→⏎").lacks("Bob");
    assert!(ada.stored.live.is_empty());
}

#[test]
fn a_friends_car_has_the_friends_colour() {
    let mut ada = Table::new(GameKind::Rally, RICH).ada;
    let (column, row) = ada.find("Bob 0/36");
    assert_eq!(ada.buffer().content[80 * row + column].fg, ThemeName::Sunset.load().friend.into());
}

#[test]
fn quitting_a_race_that_has_begun_says_that_it_loses_and_then_does() {
    let mut table = Table::new(GameKind::Rally, STILL);
    table.press("1q").sees("you lose this race to Bob");
    table.press("→⏎");
    let score = &table.ada.stored.live["Bob"];
    assert_eq!((score.lost, score.unfinished.len()), (1, 0));
}

#[test]
fn the_host_can_give_the_address_of_a_tunnel() {
    let mut ada = hosting(STILL);
    ada.sees("works for a friend on the same network")
        .press("i")
        .sees("bore local 7223")
        .press("⎋");
    ada.press("→→⏎bore.pub⏎").sees("needs a name and a port").paste(":41234").press("⏎");
    assert!(ada.press("⏎").clipboard.contains("racegame join bore.pub:41234/"));
}

#[test]
fn with_no_network_the_lobby_says_so_and_can_look_again() {
    let mut snapshot = Pair::new(GameKind::Classic, 1).snapshot(Host);
    snapshot.listening.as_mut().unwrap().addresses.clear();
    let mut ada = hosting(STILL);
    ada.show(Snapshot { race: None, ..snapshot })
        .sees("on no network")
        .lacks("racegame join")
        .press("c↓r");
    assert!(matches!(
        ada.link_requests.last(),
        Some(LinkRequest::Send(crate::live::Command::ReadAddresses))
    ));
}

#[test]
fn the_field_keeps_a_pasted_part_of_an_invite() {
    let (address, key) = INVITE.split_once('/').unwrap();
    let mut bob = Player::new(Route::Friends, STILL, None);
    bob.press("⏎")
        .paste(address)
        .press("/")
        .paste(key)
        .press("⏎")
        .sees("Connecting to 192.168.1.20:7223");
}
