//! The login name leaves this computer only once the player has chosen it.

use super::rally::against;
use super::*;
use crate::challenge::Challenge;
use crate::rival::Rival;

fn with_login(start: Route, display: DisplayOptions) -> Player {
    let mut player = Player::new(Route::Title, display, Some(2));
    let config = &mut player.app.session.config;
    config.name = None;
    config.login = PlayerName::new("jsmith").unwrap();
    config.stand_in = config.login.clone();
    player.open(start);
    player
}

pub fn asked(display: DisplayOptions) -> Player {
    let mut player = with_login(Route::Friends, display);
    player.press("↓⏎");
    player
}

#[test]
fn the_first_share_asks_for_a_name_and_no_later_one_does() {
    let mut player = with_login(race(against(Rival::Steady)), STILL);
    player
        .keep_pressing("⏎", "Share")
        .press("c")
        .sees("What name should your friends see?")
        .sees("jsmith");
    assert_eq!(player.press("⎋").clipboard, "");

    player.press("cJo⏎").sees("Send this to a friend").press("⎋c").sees("Send this to a friend");
    assert_eq!(Challenge::all_in(&player.clipboard, TODAY).unwrap()[0].name(), Some("Jo"));
    assert!(player.settings.contains("name = \"Jo\"") && !player.clipboard.contains("jsmith"));
}

#[test]
fn a_run_that_was_driven_under_the_login_name_is_shared_under_the_chosen_one() {
    let mut player = with_login(Route::Tour, SIMPLE);
    player.press("⏎").finish_stage().press("cJo⏎");
    assert_eq!(Recording::from_text(&player.clipboard).unwrap().settings.name, "Jo");
}

#[test]
fn a_race_against_ones_own_run_is_shared_without_the_login_name() {
    let mut own_run = Recording::clone(&fixture("coast"));
    own_run.settings.name = "jsmith".to_owned();
    let mut player = with_login(Route::Replay(own_run.into(), None), SIMPLE);
    player.press("g").finish_stage().press("cJo⏎");
    assert!(player.clipboard.starts_with("Jo drove"));
    assert!(!player.clipboard.contains("jsmith"), "{}", player.clipboard);
}

#[test]
fn no_link_opens_before_the_name_is_chosen_and_enter_takes_the_login_name() {
    let mut player = asked(STILL);
    assert!(player.link_requests.is_empty());
    let [LinkRequest::Open(plan)] = &player.press("⏎").link_requests[..] else {
        panic!("no link")
    };
    assert_eq!(&*plan.name, "jsmith");
    assert!(player.settings.contains("name = \"jsmith\""));
}
