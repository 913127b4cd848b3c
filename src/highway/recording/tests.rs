//! Recordings play as they always have, and a damaged code is refused.
//!
//! Recordings depend on the rules in `src/highway/`, on `assets/stages.toml`, and on how `util::rng` turns
//! xoshiro256++'s bits into numbers. The rules use only arithmetic that IEEE 754 defines exactly.
//! `tests/fixtures/recordings-v*/` has 21 runs, each with a running hash of the state after every tick.
//! They pass on x86-64. Version 1's have also passed on aarch64:
//!
//! ```sh
//! CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
//! CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
//! cargo test --lib --target aarch64-unknown-linux-gnu recording
//! ```
//!
//! If they fail after a change, never rewrite them. Add a
//! new version of the rules, as docs/architecture.md describes.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;

use super::code::{Body, SavedRoad};
use super::*;
use crate::highway::SettingError;
use crate::highway::tour::{Medal, Stage};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/recordings-v1")
}

fn code() -> String {
    fs::read_to_string(folder().join("coast.txt")).unwrap().trim().to_owned()
}

/// A running hash of the state after every tick, written out once a second and at the end.
fn hashes(recording: &Recording) -> String {
    let mut hash = crc32fast::Hasher::new();
    let mut lines = String::new();
    let end = recording.play(|game| {
        let mut add =
            |values: &[u64]| values.iter().for_each(|value| hash.update(&value.to_le_bytes()));
        add(&[
            game.score(),
            game.time_left().to_bits(),
            game.tour().map_or(0, |tour| tour.boost.ticks.into()),
        ]);
        for car in game.highway().cars() {
            add(&[
                car.id,
                car.lane as u64,
                car.distance.to_bits(),
                car.velocity.to_bits(),
                car.length.to_bits(),
            ]);
        }
        for coin in game.highway().coins() {
            add(&[
                coin.id,
                coin.lane as u64,
                coin.distance.to_bits(),
                coin.score_bonus.into(),
                coin.time_bonus.to_bits(),
            ]);
        }
        if game.tick_number() % 40 == 0 {
            writeln!(lines, "{} {:08x}", game.tick_number(), hash.clone().finalize()).unwrap();
        }
    });
    let medal = end.medal();
    format!(
        "{lines}end {:08x} {:?} {:?} {medal:?}\n",
        hash.finalize(),
        end.game_over(),
        end.result()
    )
}

/// If this fails, the rules have changed. Never rewrite a fixture: see the top of this file.
#[test]
fn every_version_plays_the_same_in_every_tick() {
    let folders = ["recordings-v1", "recordings-v2", "recordings-v3"]
        .map(|name| folder().with_file_name(name));
    let paths = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")) {
        let code = fs::read_to_string(&path).unwrap();
        let recording = Recording::from_text(&code).unwrap();
        assert_eq!(
            hashes(&recording),
            fs::read_to_string(path.with_extension("hashes")).unwrap(),
            "{path:?}"
        );
        assert_eq!(recording.to_code(), code.trim());
        let cut_short = code[..code.len() - 8].to_lowercase();
        assert_eq!(Recording::from_text(&cut_short), Err(RecordingError::Damaged));
        count += 1;
    }
    assert_eq!(count, 21);
}

/// A friend must get the same medal for the same time.
#[test]
fn a_generated_stage_keeps_its_name_and_its_medals() {
    let stage = Stage::generate(7);
    assert_eq!(
        (&*stage.title, Medal::ALL.map(|medal| stage.time_for(medal).0)),
        ("Noon City Detour", [77_800, 62_200, 50_600])
    );
}

#[test]
fn a_code_is_found_in_a_chat_message() {
    let code = code();
    let whole = Recording::from_text(&code).unwrap();
    let (start, end) = code.split_at(70);
    for text in [
        format!("\u{feff}{start}\r\n{end}\r\n"),
        format!("  `{start} {end}`"),
        format!("```\n{code}\n```"),
        format!("racegame replay {code}."),
        format!("> “{start}\n> {end}”"),
        format!("Try this one: {code}\nGood luck!"),
        format!("**{code}** (edited)"),
        format!("_{}_ any good?", code.to_lowercase()),
        format!("racegame.exe challenge {code}?"),
        format!("On Monday, Ada wrote:\r\n>> {start}=\r\n>> {end}\r\n-- \r\nADA AT HOME"),
        format!("<p>&gt; {start}<br>&gt; {end}</p>"),
        format!("{}{code}", "An AEA and a Chat ".repeat(5) + &"a long Afternoon ".repeat(5000)),
        format!("Ada did it. Can you beat that?\nracegame\nchallenge '{code}'"),
    ] {
        assert_eq!(Recording::from_text(&text).as_ref(), Ok(&whole), "{text}");
    }
}

#[test]
fn every_cut_and_every_wrong_character_is_refused() {
    let code = code();
    // The last character has spare bits, and a code cut before it is padded with zeros.
    for index in 3..code.len() - 2 {
        let start = &code[..index];
        let end = &code[index + 1..];
        let wrong = ['A', 'Q', '7', '0', '!', 'é'].map(|c| format!("{start}{c}{end}"));
        for text in
            wrong.into_iter().chain([code[..=index].to_owned()]).filter(|text| *text != code)
        {
            assert_eq!(Recording::from_text(&text), Err(RecordingError::Damaged), "{text}");
        }
    }
}

#[test]
fn a_megabyte_of_false_starts_is_refused() {
    assert_eq!(Recording::from_text(&"AEA ".repeat(250_000)), Err(RecordingError::Damaged));
    assert_eq!(Recording::from_text("Good luck!"), Err(RecordingError::NotFound));
}

#[test]
fn an_undamaged_code_is_still_checked_against_the_limits() {
    let body = || Body {
        road: SavedRoad::Stage(1),
        name: "Ada",
        countdown: 0,
        ticks: 144_000,
        keystrokes: &[],
    };
    let classic = |lanes, tick_length, coins| Body {
        road: SavedRoad::Classic {
            seed: 1,
            lanes,
            difficulty: 0,
            tick_length,
            traffic: None,
            coins,
        },
        ..body()
    };
    assert!(Recording::from_text(&body().to_code(1)).unwrap().play(|_| {}).is_game_over());
    assert_eq!(Recording::from_text(&body().to_code(4)), Err(RecordingError::Newer(4)));
    for (body, error) in [
        (Body { ticks: 144_001, ..body() }, RecordingError::TooLong),
        (Body { ticks: 3, keystrokes: &[3], ..body() }, RecordingError::Damaged),
        (Body { name: "\x1b[2J", ..body() }, SettingError::Name.into()),
        (Body { countdown: 2401, ..body() }, SettingError::Countdown.into()),
        (classic(13, 0.01, None), SettingError::Lanes.into()),
        (classic(5, f64::NAN, None), SettingError::TickLength.into()),
        (classic(5, 0.01, Some(1.0)), SettingError::Probability.into()),
    ] {
        assert_eq!(Recording::from_text(&body.to_code(1)), Err(error));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_keys_play_back_to_the_same_game(presses in prop::collection::vec((0..32_u8, 1..70_usize), 0..40), is_stage: bool) {
        let mut game = if is_stage { crate::highway::tests::on_stage(&Stage::tour()[4], 9) } else { CarGame::new(Settings::default(), 3) };
        let mut recording = Recording::of(&game);
        for (bits, ticks) in presses {
            let all = [Keys::UP, Keys::DOWN, Keys::BOOST, Keys::LEFT, Keys::RIGHT];
            let keys = (0..).zip(all).filter(|(bit, _)| bits >> bit & 1 == 1).fold(Keys::NONE, |keys, (_, key)| keys | key);
            for tick in 0..ticks {
                let keys = if tick == 0 { keys } else { keys.only(Keys::LEFT | Keys::RIGHT) };
                recording.tick(&mut game, keys);
            }
        }
        let played = Recording::from_text(&recording.to_code()).unwrap().play(|_| {});
        prop_assert_eq!(played.to_string(), game.to_string());
    }
}

#[test]
fn a_stage_that_is_not_known_is_from_a_newer_racegame() {
    let body =
        Body { road: SavedRoad::Stage(200), name: "Ada", countdown: 0, ticks: 0, keystrokes: &[] };
    let error = Recording::from_text(&body.to_code(3)).unwrap_err();
    assert!(error.to_string().contains("from a newer racegame"), "{error}");
}
