//! A friend's challenge, from the paste to the reply.

use super::*;
use crate::highway::Keys;

/// Ada's run of the first stage: a quick one, or one with no key pressed.
fn challenge(is_quick: bool) -> String {
    let mut recording = Recording::clone(&fixture("coast"));
    if !is_quick {
        let mut game = HighwaySetup::named("Ada", recording.road).game();
        recording = Recording::of(&game);
        while !game.is_game_over() {
            recording.tick(&mut game, Keys::NONE);
        }
    }
    recording.settings.name = "Ada".to_owned();
    format!("Can you beat this?\r\n{}", recording.to_code())
}

impl Player {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self.sync()
    }
}

#[test]
fn a_pasted_challenge_waits_on_its_card_and_the_reply_has_both_results() {
    let mut player = Player::new(Route::Title, SIMPLE, None);
    player.paste("3 hello").sees("1 Classic race").paste(&challenge(true)).wait(9000);
    player.sees("A challenge from Ada").sees("Sunrise Coast").sees("To beat: ");
    let theirs = crate::messages::result(player.stored.friends[0].result);
    player.press("⏎").wait(3500).sees(" of 5 ").finish_stage().sees("Ada wins by").press("c");
    assert!(player.clipboard.starts_with("Player drove Sunrise Coast in "));
    assert!(player.clipboard.contains(&format!(", against Ada's {theirs}.")));
}

#[test]
fn only_the_best_run_of_a_friend_is_kept_until_it_is_deleted() {
    let [slow, quick] = [false, true].map(challenge);
    let mut player = Player::new(Route::Title, SIMPLE, None);
    player.paste(&slow).press("⎋⎋").paste(&quick).press("⎋⎋").paste(&slow);
    let [kept] = &player.stored.friends[..] else { panic!("not one run") };
    assert_eq!(kept.result, Recording::from_text(&quick).unwrap().result());

    player.press("⎋⎋5").sees("Ada").press("⏎").wait(3500).sees(" of 5 ");
    player.press("⎋").click("Menu").press("⎋7↓⏎").click("Delete").lacks("Ada");
    assert_eq!(player.stored.friends, []);
}

#[test]
fn a_damaged_challenge_says_so() {
    let mut player = Player::at_menu();
    player.press("7⏎").sees("Paste the whole message").paste("hello").sees("holds no recording");
    player.paste(&fixture("coast").to_code()[..100]).sees("is damaged");
}
