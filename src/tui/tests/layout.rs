//! What must hold on every screen at every size.

use super::*;
use crate::dice::Track;
use crate::setup::NamedTrack;

/// Each screen, reached as a player would.
pub fn every_screen(look: Look) -> Vec<(&'static str, Player)> {
    let after = |start: Start, keys: &str, millis: u64| {
        let mut player = Player::new(start, look, Some(3));
        player.press(keys).wait(millis);
        player
    };
    let mut reviewed = after(Start::Menu, "⏎⏎2222222222", 3000);
    reviewed.press("v");
    let mut podium = Player::new(Start::Cup, look, None);
    podium.win_the_cup().wait(3000);
    let jumps: Vec<_> = (1..30).map(|index| [2 * index + 1, (7 * index) % 30 * 2]).collect();
    let crowded = NamedTrack { name: "Crowded".to_owned(), track: Track::new(60, &jumps).unwrap() };
    let mut with_records = Player::new(Start::Menu, look, None);
    with_records
        .press("4⏎")
        .find_a_coin()
        .wait(90_000)
        .press("⎋6")
        .wait(90_000)
        .press("⎋⏎⏎")
        .keep_pressing("1", "Play again");
    with_records.press("⎋8");
    let mut screens = vec![
        ("title", after(Start::Menu, "", 0)),
        ("die_choice", after(Start::Menu, "⏎12", 0)),
        ("race", after(Start::Menu, "⏎⏎212", 1500)),
        ("race_moving", after(fixed_race(5), "2", 500)),
        ("race_paused", after(fixed_race(5), "1p", 0)),
        ("race_won", after(fixed_race(5), "222", 3000)),
        ("highway_setup", after(Start::Menu, "4", 0)),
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
        ("race_coach", after(Start::Menu, "⏎⏎21c", 0)),
        ("race_review", reviewed),
        ("race_two_players", after(Start::Menu, "3⏎211", 0)),
        ("records", with_records),
        ("cup", after(Start::Menu, "2", 0)),
        ("cup_locked", after(Start::Menu, "23", 0)),
        ("cup_race", after(Start::Menu, "2⏎11", 2000)),
        ("cup_result", after(Start::Menu, &format!("2⏎{}", "1".repeat(60)), 3000)),
        ("cup_podium", podium),
        (
            "race_crowded_track",
            after(
                Start::Dice(DiceSetup { track: Some(crowded), ..DiceSetup::default() }),
                "11",
                900,
            ),
        ),
        ("settings", after(Start::Menu, "9", 0)),
        ("settings_keys", after(Start::Menu, "9↓↓↓↓↓↓↓↓↓⏎⏎p", 0)),
        ("race_help", after(fixed_race(5), "?", 0)),
    ];
    screens.extend(tour_screens(look));
    screens
}

/// The tour, and what can be done with a recording of it.
fn tour_screens(look: Look) -> Vec<(&'static str, Player)> {
    let after = |start: Start, keys: &str, millis: u64| {
        let mut player = Player::new(start, look, None);
        player.press(keys).wait(millis);
        player
    };
    let finished = |keys: &str, millis: u64| {
        let mut player = after(stage(1), "", 0);
        player.finish_stage().press(keys).wait(millis);
        player
    };
    let replay = |name| Start::Replay(fixture(name));
    vec![
        ("tour_map", finished("⎋", 0)),
        ("tour_start", after(stage(4), "", 500)),
        ("tour_ghost", finished("r", 3000)),
        ("tour_finish", finished("c", 0)),
        ("tour_records", finished("⎋⎋8⏎", 0)),
        ("replay", after(replay("works"), "1", 1000)),
        ("replay_side", after(replay("rain"), "v5p", 0)),
        ("replay_end", after(replay("classic"), "9", 60_000)),
        ("replay_practice", after(replay("desert"), "3x", 1000)),
        ("challenge", after(replay("classic"), "g", 500)),
        ("challenge_over", after(replay("classic"), "g", 200_000)),
    ]
}

#[test]
fn screens_match_their_snapshots() {
    // As text, pixels would be mere noise.
    for (name, mut player) in
        every_screen(SIMPLE_LOOK).into_iter().filter(|(name, _)| !name.contains("chase"))
    {
        let least = player.app.least_size();
        let sizes = [(least.width, least.height), (80, 24), (200, 50)];
        let screens = sizes.map(|(width, height)| {
            format!("{width}x{height}\n{}", player.resize(width, height).screen())
        });
        insta::assert_snapshot!(name, screens.join("\n\n"));
    }
}

#[test]
fn every_size_shows_the_screen_or_the_size_needed() {
    let widths = [0, 1, 2, 9, 20, 39, 40, 41, 59, 60, 71, 72, 80, 100, 130, 170, 320];
    for (name, mut player) in [FULL_LOOK, SIMPLE_LOOK].into_iter().flat_map(every_screen) {
        let least = player.app.least_size();
        for (width, height) in widths
            .into_iter()
            .flat_map(|width| (0..=32).chain([37, 39, 41, 45, 47, 90]).map(move |h| (width, h)))
        {
            let screen = player.resize(width, height).screen();
            if width >= 20 && height >= 2 {
                let too_small = width < least.width || height < least.height;
                let asks = screen.contains(&format!("{}x{}", least.width, least.height));
                assert_eq!(asks, too_small, "{name} at {width}x{height}:\n{screen}");
                assert!(screen.ends_with("q quit"), "{name} at {width}x{height}:\n{screen}");
            }
        }
    }
}

#[test]
fn the_race_shows_all_that_matters_at_every_size() {
    let [mut racing, mut coached, mut over] = [5; 3].map(Player::racing);
    racing.press("12").wait(1500);
    coached.press("12c");
    over.press("222").wait(3000);
    for width in [40, 41, 55, 71, 72, 80, 100, 139, 140, 200] {
        for height in 14..=50 {
            racing
                .resize(width, height)
                .sees("15/20")
                .sees("10/20")
                .sees("1 Regular move")
                .sees("2 Double or nothing");
            over.resize(width, height)
                .sees("20/20")
                .sees("Congratulations, you win!")
                .sees("won 1")
                .sees("Menu");
            coached.resize(width, height).sees("100%").sees("best").sees("2 Double or nothing");
            over.sees("Did not count");
            for player in [&mut racing, &mut coached, &mut over] {
                if width < 100 || height < 30 {
                    player.sees("__/1\\__").sees("__/2\\__").sees("_-O---O-");
                }
                player.sees("Computer moves 5 spaces");
                player.sees(&"~".repeat(width.into()));
            }
        }
    }
}
