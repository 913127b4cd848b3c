//! What must hold on every screen at every size.

use ratatui::layout::Size;

use super::*;
use crate::dice::{NamedTrack, Track};

/// Each screen, reached as a player would.
fn every_screen(display: DisplayOptions) -> Vec<(&'static str, Player)> {
    let after = |start: Route, keys: &str, millis: u64| {
        let mut player = Player::new(start, display, Some(3));
        player.press(keys).wait(millis);
        player
    };
    let mut reviewed = after(Route::Title, "⏎⏎2222222222", 3000);
    reviewed.press("v");
    let mut podium = Player::new(Route::Cup, display, None);
    podium.win_the_cup().wait(3000);
    let jumps: Vec<_> = (1..30).map(|index| [2 * index + 1, (7 * index) % 30 * 2]).collect();
    let crowded = NamedTrack { name: "Crowded".to_owned(), track: Track::new(60, &jumps).unwrap() };
    let mut with_records = Player::new(Route::Title, display, None);
    with_records
        .press("{Classic highway}⏎")
        .find_a_coin()
        .wait(90_000)
        .press("⎋{Classic highway}«Road»→⏎")
        .wait(90_000)
        .press("⎋{Classic race}⏎")
        .keep_pressing("1", "Play again");
    with_records.press("⎋{Records}");
    let mut with_rally =
        after(Route::Title, &format!("{{Today}}{{Daily rally}}{}", "⏎".repeat(50)), 0);
    with_rally.press("⎋⎋{Records}{All your rallies}");
    let page = |player: &Player, keys| {
        let mut later = player.relaunched(Route::Records);
        later.press(keys);
        later
    };
    let mut screens = vec![
        ("title", after(Route::Title, "", 0)),
        ("race_form", after(Route::Title, "⏎12", 0)),
        ("race", after(Route::Title, "⏎⏎212", 1500)),
        ("race_moving", after(fixed_race(5), "2", 500)),
        ("race_paused", after(fixed_race(5), "1p", 0)),
        ("race_won", after(fixed_race(5), "222", 3000)),
        ("highway_setup", after(Route::Title, "{Classic highway}", 0)),
        ("highway_countdown", after(highway(Settings::default()), "", 1100)),
        ("highway", after(autopilot(), "", 9500)),
        ("highway_chase", after(autopilot(), "v", 9500)),
        (
            "highway_chase_over",
            after(highway(Settings { lanes: 12, ..Settings::default() }), "v", 90_000),
        ),
        ("highway_paused", after(highway(Settings::default()), "p", 0)),
        ("highway_state", after(highway(Settings::default()), "pi", 0)),
        ("highway_over", after(highway(Settings::default()), "", 90_000)),
        (
            "highway_1_lane",
            after(highway(Settings { lanes: 1, ..Settings::default() }), "", 90_000),
        ),
        (
            "highway_12_lanes",
            after(highway(Settings { lanes: 12, ..Settings::default() }), "", 4000),
        ),
        ("race_coach", after(Route::Title, "⏎⏎21c", 0)),
        ("race_review", reviewed),
        ("race_two_players", after(Route::Title, "⏎↓2⏎211", 0)),
        ("rally_form", after(Route::Title, "{Quick rally}→", 0)),
        ("rally_shift", after(Route::Title, "{Quick rally}⏎c2", 1000)),
        ("rally_over", after(Route::Title, &format!("{{Quick rally}}⏎{}", "⏎".repeat(50)), 400)),
        ("puzzle", after(Route::Puzzles(TODAY), "", 0)),
        ("puzzle_explained", after(Route::Puzzles(TODAY), "⏎⏎⏎", 0)),
        ("puzzles_done", after(Route::Puzzles(TODAY), &"⏎".repeat(10), 0)),
        ("today", with_rally.relaunched(Route::Today)),
        ("records_cup", page(&podium, "{Classic race: the cup}")),
        ("records_classic", page(&with_records, "{Classic race}")),
        ("records_empty", after(Route::Records, "", 0)),
        ("records_highway", page(&with_records, "{Classic highway}")),
        ("records_rally", with_rally),
        ("records", with_records),
        ("cup", after(Route::Title, "{Classic race}«Play»→⏎", 0)),
        ("cup_locked", after(Route::Title, "{Classic race}«Play»→⏎3", 0)),
        ("cup_race", after(Route::Title, "{Classic race}«Play»→⏎⏎11", 2000)),
        (
            "cup_result",
            after(Route::Title, &format!("{{Classic race}}«Play»→⏎⏎{}", "1".repeat(60)), 3000),
        ),
        ("cup_podium", podium),
        (
            "race_crowded_track",
            after(race(DiceSetup { track: Some(crowded), ..DiceSetup::default() }), "11", 900),
        ),
        ("settings", after(Route::Title, "{Settings}", 0)),
        ("settings_keys", after(Route::Title, "{Settings}{Keys}⏎p", 0)),
        ("race_help", after(fixed_race(5), "?", 0)),
    ];
    screens.extend(tour_screens(display));
    screens.extend(season::screens(display));
    screens.extend(live::screens(display));
    screens
}

/// The tour, and what can be done with a recording of it.
fn tour_screens(display: DisplayOptions) -> Vec<(&'static str, Player)> {
    let after = |start: Route, keys: &str, millis: u64| {
        let mut player = Player::new(start, display, None);
        player.press(keys).wait(millis);
        player
    };
    let finished = |keys: &str, millis: u64| {
        let mut player = after(stage(1), "", 0);
        player.finish_stage().press(keys).wait(millis);
        player
    };
    let pasted = |text: &str, keys: &str| {
        let mut player = after(Route::Title, "", 0);
        player.paste(text).press(keys);
        player
    };
    let rally = friends::anns_rally();
    let replay = |name| Route::Replay(fixture(name), None);
    vec![
        ("tour_map", finished("⎋", 0)),
        ("tour_start", after(stage(4), "", 500)),
        ("tour_corner", after(stage(12), "", 15_000)),
        ("tour_ghost", finished("r", 3000)),
        ("tour_finish", finished("", 0)),
        ("share", finished("c", 0)),
        ("tour_records", finished("⎋⎋{Records}{The tour}⏎", 0)),
        (
            "tour_random",
            after(
                Route::Drive(HighwaySetup::named("Player", Road::Stage(Stage::generate(7))), None),
                "",
                4500,
            ),
        ),
        ("friends", pasted(&fixture("coast").to_code(), "⎋")),
        ("friends_card", pasted(&fixture("coast").to_code(), "")),
        ("friends_rally", pasted(&rally, "")),
        ("friends_comparison", pasted(&rally, &format!("{}⎋", "⏎".repeat(30)))),
        ("name", super::names::asked(display)),
        ("friends_paste", after(Route::Title, "{Friends}⏎", 0)),
        ("replay", after(replay("works"), "1", 1000)),
        ("replay_side", after(replay("rain"), "v5p", 0)),
        ("replay_end", after(replay("classic"), "9", 60_000)),
        ("replay_practice", after(replay("desert"), "3x", 1000)),
        ("challenge", after(replay("classic"), "g", 500)),
        ("challenge_over", after(replay("classic"), "g", 200_000)),
    ]
}

/// Reaching the screens takes long, so each test does it once and runs every check.
#[test]
fn every_screen_works_in_simple_graphics() {
    for (name, mut player) in
        every_screen(SIMPLE).into_iter().filter(|(name, _)| !name.contains("chase"))
    {
        let Size { width, height } = player.app.status().min_size;
        let screens = [(width, height), (80, 24)]
            .map(|(width, height)| player.resize(width, height).screen());
        insta::assert_snapshot!(name, screens.join("\n\n"));
        check_sizes(name, &mut player);
        display::check_glyphs(name, &mut player);
        display::check_contrast(name, &mut player, &[Colors::Rgb, Colors::Ansi256, Colors::Ansi16]);
        storm::run(name, &mut player);
    }
}

#[test]
fn every_screen_works_in_pixels() {
    for (name, mut player) in every_screen(RICH) {
        check_sizes(name, &mut player);
        display::check_contrast(name, &mut player, &[Colors::Rgb, Colors::Ansi256]);
        storm::run(name, &mut player);
    }
}

/// Each size shows the screen, or the size that it needs. `RACEGAME_ALL_SIZES` asks for the full sweep.
fn check_sizes(name: &str, player: &mut Player) {
    let needed = player.app.status().min_size;
    let rows: Vec<_> = if std::env::var_os("RACEGAME_ALL_SIZES").is_some() {
        // Layouts change with each row or two, but only at a few widths.
        [40, 60, 72, 100]
            .into_iter()
            .flat_map(|width| (0..=32).map(move |height| (width, height)))
            .collect()
    } else {
        let Size { width, height } = needed;
        [
            (width, height - 1),
            (width, height),
            (40, 20),
            (60, 17),
            (72, 18),
            (80, 18),
            (80, 21),
            (100, 32),
        ]
        .into()
    };
    let others = [
        (0, 20),
        (1, 1),
        (9, 20),
        (20, 2),
        (39, 24),
        (59, 24),
        (71, 45),
        (130, 39),
        (170, 47),
        (320, 14),
        (320, 90),
    ];
    for (width, height) in rows.into_iter().chain(others) {
        let screen = player.resize(width, height).screen();
        if width >= 20 && height >= 2 {
            let is_too_small = width < needed.width || height < needed.height;
            assert_eq!(screen.contains(&needed.to_string()), is_too_small, "{name}:\n{screen}");
            // While text is typed, q is a letter.
            let last_hint =
                if matches!(name, "friends_paste" | "live_join" | "name") && !is_too_small {
                    "Esc back"
                } else {
                    "q quit"
                };
            assert!(screen.ends_with(last_hint), "{name} at {width}x{height}:\n{screen}");
        }
    }
}

#[test]
fn the_race_shows_all_that_matters_at_every_size() {
    let [mut racing, mut coached, mut over] = [5; 3].map(Player::racing);
    racing.press("12").wait(2000);
    coached.press("12c");
    over.press("222").wait(3000);
    for width in [40, 79, 80, 100, 200] {
        for height in (14..=24).chain([30, 36, 46]) {
            racing
                .resize(width, height)
                .sees("You 15/20")
                .sees("Computer 10/20")
                .sees("1 Regular")
                .sees("2 Double")
                .sees("Computer moves 5 spaces")
                .sees("~~~")
                .sees("▲");
            coached.resize(width, height).sees("100%").sees("is best").sees("2 Double");
            over.resize(width, height)
                .sees("You 20/20")
                .sees("Congratulations, you win!")
                .sees("won 1")
                .sees("Did not count")
                .sees("Menu");
        }
    }
}

#[test]
fn the_cells_of_the_narrowest_move_table_stand_apart() {
    let mut player = Player::new(race(DiceSetup::default()), SIMPLE, Some(3));
    player.resize(40, 14);
    while player.screen().contains("2 Double") {
        let screen = player.screen();
        for name in ["1 Regular", "2 Double"] {
            let row = screen.lines().find_map(|line| line.split_once(name)).unwrap().1;
            assert_eq!(row.split_whitespace().count(), 6, "{screen}");
        }
        player.press("1").wait(3000);
    }
}
