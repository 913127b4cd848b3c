//! Which sound goes with what, and when there is none.

use super::Sound::*;
use super::*;
use crate::dice::NamedTrack;

impl Player {
    /// The sounds since the last call.
    fn hears(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.heard)
    }

    fn with_sound(route: Route, seed: Option<u64>) -> Self {
        let mut player = Self::new(route, RICH, seed);
        assert_eq!(player.press("m").hears(), [Coin]);
        player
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
    player.press("9↓↓↓↓↓↓↓↓↓→→→←").sees("9 of 10");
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
        mode: crate::setup::DiceMode::Rally(None),
        rival: Some(crate::dice::Rival::Champion),
        ..DiceSetup::default()
    };
    for (setup, seed, keys, sound) in [
        (on("strip"), 0, "2", Dud),
        (on("glacier"), 1, "1", Ramp),
        (on("speedway"), 1, "2", Oil),
        (rally, 19, "21", Shunt),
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
    for sound in [Coin, NearMiss(1), NearMiss(2), Boost, Pass] {
        assert!(heard.contains(&sound), "no {sound:?} in {heard:?}");
    }
    assert_eq!((heard.last(), player.engine()), (Some(&Medal), None));
}

#[test]
fn a_replay_is_heard_too() {
    let mut player = Player::with_sound(Route::Replay(fixture("crash"), None), None);
    assert_eq!((player.wait(20_000).hears().last(), player.engine()), (Some(&Crash), None));
}
