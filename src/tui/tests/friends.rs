//! A friend's challenge, from the paste to the reply.

use super::rally::against;
use super::*;
use crate::challenge::{Attempt, Challenge, DiceChallenge, Score, SharedGame};
use crate::dice::puzzle::DailyPuzzles;
use crate::dice::{NamedTrack, Track};
use crate::highway::Keys;
use crate::profile::records::{AttemptSlot, Progress, SavedAttempt};
use crate::rival::Rival;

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
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self.sync()
    }
}

#[test]
fn a_pasted_challenge_waits_on_its_card_and_the_reply_has_both_results() {
    let mut player = Player::new(Route::Title, SIMPLE, None);
    player.paste("3 hello").sees("That paste holds no challenge.").sees("1 Classic race");
    player.paste(&challenge(true)).wait(9000);
    player.sees("A challenge from Ada").sees("Sunrise Coast").sees("To beat: ");
    let theirs = crate::messages::result(player.stored.friends[0].result);
    player.press("⏎").wait(3500).sees(" of 5 ").finish_stage().sees("Ada wins by").press("c");
    assert!(player.clipboard.starts_with("Player drove Sunrise Coast in "));
    assert!(player.clipboard.contains(&format!(", against Ada's {theirs}. You won, Ada!")));
    player.press("⎋⎋⎋").sees("Ada 1, you 0").lacks("your turn").press("{Ada}").sees("behind");
}

#[test]
fn only_the_best_run_of_a_friend_is_kept_until_it_is_deleted() {
    let [slow, quick] = [false, true].map(challenge);
    let mut player = Player::new(Route::Title, SIMPLE, None);
    player.paste(&slow).press("⎋⎋").paste(&quick).press("⎋⎋").paste(&slow);
    let [kept] = &player.stored.friends[..] else { panic!("not one run") };
    assert_eq!(kept.result, Recording::from_text(&quick).unwrap().result());

    player.press("⎋⎋{The tour}").sees("Ada").press("⏎").wait(3500).sees(" of 5 ");
    player
        .press("⎋")
        .click("Menu")
        .press("⎋{Friends}⏎")
        .click("Delete")
        .sees("Delete this result of Ada?");
    player.press("⏎").sees("Ada").press("⌫→⏎").lacks("Ada");
    assert_eq!(player.stored.friends, []);
}

#[test]
fn a_damaged_challenge_says_so() {
    let mut player = Player::at_menu();
    player
        .press("{Friends}⏎")
        .sees("Paste the whole message")
        .paste("hello")
        .press("⏎")
        .sees("holds no challenge and no invite");
    player.paste(&fixture("coast").to_code()[..100]).sees("is damaged");
}

#[test]
fn pastes_on_friends_open_no_second_screen() {
    let mut player = Player::at_menu();
    let challenge = challenge(true);
    player.press("{Friends}").paste(&challenge).paste(&challenge).press("⎋").paste(&challenge);
    player.press("⎋⎋").sees("1 Classic race");
}

#[test]
fn a_run_whose_file_is_gone_can_be_deleted_or_pasted_again() {
    let mut player = Player::at_menu();
    player.paste(&challenge(true));
    // The recordings have files of their own, which a relaunch here leaves behind.
    let mut deleting = player.relaunched(Route::Friends);
    deleting.press("⏎").sees("file of this run is gone").click("Delete").press("→⏎");
    assert_eq!(deleting.stored.friends, []);

    let mut pasting = player.relaunched(Route::Friends);
    pasting.paste(&challenge(true)).press("⎋⏎").sees("Watch");
}

#[test]
fn the_page_keys_and_end_move_through_a_long_list() {
    let mut player = Player::at_menu();
    let mut recording = Recording::clone(&fixture("coast"));
    for number in 10..40 {
        recording.settings.name = format!("Friend {number}");
        player.paste(&recording.to_code());
    }
    player.press("⎋").lacks("Friend 20").press("⇟⇟").sees("Friend 20");
    player.lacks("Friend 10").press("⇲").sees("Friend 10 0, you 0");
}

#[test]
fn a_shared_message_is_shown_whole_and_the_mouse_is_left_free_to_select_it() {
    let mut player = Player::new(Route::Replay(fixture("coast"), None), SIMPLE, None);
    let screen = player.press("c").lacks("Copied").screen();
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    assert!(squeezed(&screen).contains(&squeezed(&player.clipboard)), "{screen}");
    assert!(!player.app.input_modes.mouse);
    assert!(player.press("⎋").app.input_modes.mouse);
}

fn named(name: &str, start: Route, seed: Option<u64>) -> Player {
    let mut player = Player::new(start, STILL, seed);
    player.app.session.config.name = PlayerName::new(name).ok();
    player
}

fn ann_after_a_flawless_rally() -> Player {
    let setup = against(Rival::Champion);
    let mut ann = named("Ann", race(setup.clone()), Some(2));
    ann.play_best(setup.contest(2).unwrap()).press("c");
    ann
}

pub fn anns_rally() -> String {
    ann_after_a_flawless_rally().clipboard
}

#[test]
fn a_reply_from_a_friend_who_lost_a_drive_says_that_you_won() {
    let mut player = Player::new(stage(1), SIMPLE, None);
    player.finish_stage().paste(&challenge(false)).sees("You beat Ada by ").lacks("To beat");
}

#[test]
fn a_shared_rally_has_the_same_rolls_and_one_attempt_and_both_friends_see_the_comparison() {
    let mut ann = ann_after_a_flawless_rally();
    let mut bob = named("Bob", Route::Title, None);
    bob.paste(&ann.clipboard)
        .sees("A challenge from Ann")
        .lacks("gave away")
        .press("⎋⎋")
        .sees("1 waiting");
    bob.press("{Friends}").sees("Ann: Rally against Regina").press("⏎⏎c").sees("has no coach");
    bob.press("⏎")
        .sees("You rolled 4")
        .press("r⎋")
        .click("Save and leave")
        .press("⏎")
        .sees("You rolled 4");
    bob.keep_pressing("⏎", "Go on")
        .sees("You gave away 84 points")
        .sees("Ann wins.")
        .sees("Ann gave away 0 points")
        .press("⎋");
    bob.sees("Ann wins.").sees("and Ann chose better.").sees("★").press("⏎");
    assert!(
        bob.clipboard
            .contains("Bob gave away 84 points, and Ann gave away 0 points. You won, Ann!")
    );
    bob.press("⎋⎋").sees("Ann 1, you 0").lacks("your turn");

    ann.press("⎋⎋").paste(&bob.clipboard).sees("You beat Bob!").sees("and you chose better.");
    ann.press("⎋").sees("Bob 0, you 1");
}

#[test]
fn a_second_try_at_a_shared_rally_is_not_shared_as_a_first_attempt() {
    let mut ann = ann_after_a_flawless_rally();
    ann.press("⎋r").keep_pressing("⏎", "Share").press("c");
    let Ok([Challenge::Dice(shared)]) =
        <[_; 1]>::try_from(Challenge::all_in(&ann.clipboard, ann.app.session.today).unwrap())
    else {
        panic!("{}", ann.clipboard);
    };
    assert_eq!(shared.attempt, None);
}

#[test]
fn todays_shared_games_are_the_one_attempt_and_the_friends_result_shows_on_today() {
    let mut ann = named("Ann", Route::Puzzles(TODAY), None);
    for puzzle in DailyPuzzles::of(TODAY).find() {
        ann.solve(&puzzle, true).press("⏎");
    }
    let mut bob = named("Bob", Route::Today, None);
    bob.paste(&ann.press("c").clipboard).press("⏎").keep_pressing("⏎", "You got").press("⎋");
    bob.sees("Ann wins.")
        .sees("You first differed in puzzle")
        .press("⎋⎋")
        .sees("Ann got 5 of 5 right");

    let rally = DiceChallenge { game: SharedGame::DailyRally(TODAY), attempt: None };
    bob.paste(&rally.to_code()).press("⏎");
    bob.sees("Daily rally").keep_pressing("⏎", "Daily streak");
    assert!(bob.stored.rally.daily[&TODAY].result.is_some());
}

#[test]
fn an_attempt_that_was_judged_against_a_perfect_rival_is_graded_again_beside_a_friends() {
    let setup = against(Rival::Steady);
    let mut ann = named("Ann", race(setup.clone()), Some(2));
    let finished =
        ann.play_with(setup.contest(2).unwrap(), |contest| contest.advice().unwrap().best());
    let game = SharedGame::rally(&setup, 2);
    let old_score = Score::Rally { won: true, given_away: 12 };
    let now = SavedAttempt::new("", &finished.answer_numbers(), Some(old_score));

    let mut bob = named("Bob", Route::Title, None);
    bob.stored.add(&Progress::open(AttemptSlot(game), &bob.stored).save(now, None));
    bob.sync().paste(&ann.press("c").clipboard).lacks("12 points").press("⎋").sees("Ann 0, you 0");
    assert!(bob.stored.to_json().contains("\"given_away\": 12"));
}

fn quoting(reply: &str, earlier: &str) -> String {
    format!("{reply}\n\nOn Monday, you wrote:\n> {}", earlier.replace('\n', "\n> "))
}

/// Bob's reply, after he has pressed only Enter.
fn bobs_reply(message: &str) -> String {
    let mut bob = named("Bob", Route::Title, None);
    bob.paste(message).keep_pressing("⏎", "Go on").press("⎋⏎");
    bob.clipboard
}

#[test]
fn a_reply_that_quotes_your_own_message_gives_the_friends_result_even_after_you_change_your_name() {
    let mut ann = ann_after_a_flawless_rally();
    let own = ann.clipboard.clone();
    ann.app.session.config.name = PlayerName::new("Annie").ok();
    ann.press("⎋⎋").paste(&quoting(&bobs_reply(&own), &own)).sees("You beat Bob!");
    ann.press("⎋").paste(&own).sees("A shared game").press("⎋").sees("Bob 0, you 1").lacks("Ann");
}

#[test]
fn a_second_result_under_one_name_says_that_the_first_stands() {
    let mut ann = ann_after_a_flawless_rally();
    let own = ann.clipboard.clone();
    let game = SharedGame::rally(&against(Rival::Champion), 2);
    let answers = ann.stored.own_attempt(&game).unwrap().answers.to_vec();
    let better = DiceChallenge { game, attempt: Some(Attempt { name: "Bob".to_owned(), answers }) };
    ann.press("⎋⎋").paste(&bobs_reply(&own)).lacks("stands").press("⎋");
    ann.paste(&better.to_code()).sees("Bob's first attempt stands").sees("You beat Bob!");
}

#[test]
fn the_end_card_names_the_winner_of_the_challenge_and_not_of_the_race() {
    let setup = against(Rival::Champion);
    let best = |contest: &crate::dice::Contest| contest.advice().unwrap().best();
    let is_lost = |&seed: &u64| {
        let mut player = named("Ann", race(setup.clone()), Some(seed));
        player.play_best(setup.contest(seed).unwrap()).shows("Sorry, you lose")
    };
    let seed = (0..20).find(is_lost).unwrap();
    let mut bob = named("Bob", race(setup.clone()), Some(seed));
    bob.keep_pressing("⏎", "Share").press("c");

    let mut ann = named("Ann", Route::Title, None);
    ann.paste(&bob.clipboard).press("⏎").play_with(setup.contest(seed).unwrap(), best);
    ann.sees("You beat Bob!").sees("Bob gave away").lacks("Sorry, you lose");
}

#[test]
fn a_code_with_a_track_that_is_too_slow_is_refused() {
    let oil: Vec<_> = (1..60).filter(|spot| spot % 6 != 0).map(|spot| [spot, 0]).collect();
    let track = NamedTrack { name: "Slick".to_owned(), track: Track::new(60, &oil).unwrap() };
    let game = SharedGame::rally(&DiceSetup { track: Some(track), ..against(Rival::Steady) }, 1);
    let code = DiceChallenge { game, attempt: None }.to_code();
    Player::at_menu().paste(&code).sees("would take hundreds of turns").lacks("Play");
}

#[test]
fn a_second_paste_takes_the_place_of_the_first() {
    let mut player = Player::at_menu();
    player.paste(&anns_rally()).paste(&fixture("coast").to_code());
    player.press("⎋⎋").sees("Classic race");
}
