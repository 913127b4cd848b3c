//! Which sound goes with what, and when there is none.

use super::Sound::*;
use super::*;
use crate::dice::NamedTrack;

impl Player {
    /// The sounds since the last call.
    pub fn hears(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.heard)
    }

    pub fn with_sound(route: Route, seed: Option<u64>) -> Self {
        let mut player = Self::new(route, RICH, seed);
        assert_eq!(player.press("m").hears(), [Coin]);
        player
    }

    fn finds_no_device(&mut self) -> &mut Self {
        self.app.session.notices.set_sound_failure(Some("no device".to_owned()));
        self
    }

    fn engine(&self) -> Option<f64> {
        self.audio?.engine
    }
}

#[test]
fn the_sound_is_off_until_the_player_asks() {
    assert_eq!(Player::racing(5).press("2").wait(3000).hears(), []);
    let mut player = Player::at_menu();
    player.sees("m sound").sees("Sound is off").press("m").sees("Sound is on");
    player.press("{Settings}«Volume»→→→←").sees("9 of 10");
    assert_eq!(player.audio, Some(Audio { volume: 9, engine: None }));
    assert_eq!(player.press("↑⏎").audio, None);
    assert_eq!(player.settings, "sound = false\nvolume = 9\n");
}

#[test]
fn each_event_of_a_dice_race_is_heard_as_it_is_shown() {
    let mut player = Player::with_sound(fixed_race(5), None);
    assert_eq!(player.press("2").hears(), [Die]);
    assert_eq!(player.wait(400).hears(), []);
    assert_eq!(player.wait(100).hears(), [Double]);
    assert_eq!(player.press("2").wait(4000).hears().last(), Some(&Win));

    let heard = Player::with_sound(fixed_race(4), None).keep_pressing("2", "Menu").hears();
    assert_eq!(heard.last(), Some(&Loss));

    let on = |name| DiceSetup { track: NamedTrack::named(name).cloned(), ..DiceSetup::default() };
    let rally = DiceSetup {
        game: crate::setup::GameKind::Rally,
        rival: Some(crate::rival::Rival::Champion),
        ..DiceSetup::default()
    };
    for (setup, seed, keys, sound) in [
        (on("strip"), 0, "2", Dud),
        (on("glacier"), 1, "1", Ramp),
        (on("speedway"), 1, "2", Oil),
        (rally, 19, "2←⏎", Shunt),
    ] {
        let heard = Player::with_sound(race(setup), Some(seed)).press(keys).wait(5000).hears();
        assert!(heard.contains(&sound), "no {sound:?} in {heard:?}");
    }
}

#[test]
fn a_stage_is_heard_from_the_countdown_to_the_medal_and_a_pause_is_silent() {
    let mut player = Player::with_sound(of_kind(RunKind::Autopilot, stage(6)), None);
    assert_eq!(player.wait(3100).hears(), [Count, Count, Count, Go]);
    assert!(player.engine() > Some(0.0));
    assert_eq!((player.press("p").wait(5000).engine(), player.hears()), (None, vec![]));
    let heard = player.press("p").wait(60_000).hears();
    for sound in [Coin, NearMiss(1), NearMiss(2), Boost] {
        assert!(heard.contains(&sound), "no {sound:?} in {heard:?}");
    }
    assert_eq!((heard.last(), player.engine()), (Some(&Medal), None));
}

#[test]
fn a_replay_is_heard_too() {
    let mut player = Player::with_sound(Route::Replay(fixture("crash"), None), None);
    assert_eq!((player.wait(20_000).hears().last(), player.engine()), (Some(&Crash), None));
}

#[test]
fn a_missing_device_shows_in_the_hint_line_of_a_drive_and_covers_nothing() {
    for (route, width) in [(highway(Settings::default()), 60), (stage(1), 80)] {
        let mut player = Player::with_sound(route, None);
        let before = player.resize(width, 24).wait(3500).screen();
        let after = player.finds_no_device().screen();
        let (picture, hint_line) = after.rsplit_once('\n').unwrap();
        assert!(before.starts_with(picture), "{after}");
        assert!(hint_line.starts_with(" ! No sound device "), "{hint_line}");
        assert!(hint_line.ends_with("q quit"), "{hint_line}");
        player.wait(4900).finds_no_device().wait(100).lacks("No sound device");
    }
}

#[test]
fn a_dice_race_gives_the_reason_for_a_missing_device_in_place_of_the_warning() {
    let mut player = Player::with_sound(fixed_race(5), None);
    player.press("2").wait(3500).finds_no_device();
    player.sees("without sound: no device.").lacks("No sound device");
}

#[test]
fn a_failure_is_told_once_and_taken_back_when_the_device_returns() {
    let mut player = Player::with_sound(Route::Title, None);
    player.finds_no_device().sees("without sound: no device.").lacks("No sound device");
    player.wait(1000).press("↓").finds_no_device().lacks("without sound");
    player.sees("Sound is on, but has no device");
    player.app.session.notices.set_sound_failure(None);
    player.sees("Sound is on ").lacks("no device");
    assert!(player.app.session.exit_notices().is_empty());
    player.finds_no_device().sees("without sound");
}
