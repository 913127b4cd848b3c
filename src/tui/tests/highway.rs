use super::*;

const TICK: u64 = 25;

pub fn empty_road() -> Settings {
    Settings { countdown: 0, traffic: Some(0.0), coins: Some(0.0), ..Settings::default() }
}

pub fn driving(settings: Settings) -> Player {
    Player::new(highway(settings), SIMPLE, Some(3))
}

impl Player {
    /// The lane, by the row of the player's roof at 80x24.
    pub fn lane(&mut self) -> usize {
        (self.find("/1\\").1 - 4) / 3
    }
}

#[test]
fn the_menu_offers_lanes_and_difficulty_and_remembers_them() {
    let mut player = Player::at_menu();
    player
        .press("{Classic highway}")
        .sees("◂    5    ▸")
        .sees("◂ normal  ▸")
        .press("12↓→→⏎")
        .sees("Time 60")
        .press("pi⇟");
    player
        .press(&"⇟".repeat(3))
        .sees("Lane 11")
        .press("i→→⏎{Classic highway}")
        .sees("◂   12    ▸")
        .sees("◂  hard   ▸");
}

#[test]
fn the_start_counts_down_and_forgets_keys() {
    let mut player = driving(Settings { countdown: 120, ..empty_road() });
    // With no sky, the count is in the status line.
    player
        .resize(80, 11)
        .sees("  3  ")
        .wait(1000)
        .sees("  2  ")
        .lacks("  3  ")
        .wait(1990)
        .sees("  1  ")
        .press("↓→");
    player.wait(10).sees("GO!").wait(1000).lacks("GO!").sees("Speed 50");
    assert_eq!(player.resize(80, 24).lane(), 0);
}

#[test]
fn the_game_runs_40_ticks_a_second_at_any_frame_rate() {
    for frame in [1, 8, 25, 40, 125, 200] {
        let mut player = driving(empty_road());
        for _ in 0..2000 / frame {
            player.press("↑").app.advance(Duration::from_millis(frame), TODAY.into());
        }
        player.press("pi").sees("Tick 80,");
    }
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut player = driving(empty_road());
    player.app.advance(Duration::from_secs(5), TODAY.into());
    player.press("pi").sees("Tick 1,");
}

#[test]
fn quick_taps_move_a_lane_a_tick_and_never_pile_up() {
    let mut player = driving(empty_road());
    player.wait(1000).press("↓↓");
    assert_eq!([0; 3].map(|_| player.wait(TICK).lane()), [1, 2, 2]);
    player.press("↓↑");
    assert_eq!([0; 2].map(|_| player.wait(TICK).lane()), [3, 2]);
    player.press(&"↓↑".repeat(500)).press(&"↓".repeat(500)).press("↑").wait(4 * TICK);
    assert_eq!([0; 8].map(|_| player.wait(TICK).lane()), [3; 8]);
}

#[test]
fn a_speed_key_is_held_for_ten_ticks() {
    driving(empty_road()).press("→").wait(1000).sees("Speed 60");
    driving(empty_road()).press("→→→").wait(4 * TICK).press("→").wait(1000).sees("Speed 64");
    driving(empty_road()).press("→").wait(4 * TICK).press("←").wait(1000).sees("Speed 44");
    driving(empty_road()).press("←").wait(4 * TICK).press("↓").wait(1000).sees("Speed 40");
}

#[test]
fn whatever_hides_the_road_pauses_it() {
    let hides: [fn(&mut Player); 5] = [
        |player| _ = player.press("p"),
        |player| _ = player.press("⎋"),
        |player| _ = player.press("?").wait(5000).press("⎋"),
        |player| player.app.hide(),
        |player| _ = player.resize(59, 24).sees("60x11").wait(5000).resize(80, 24),
    ];
    for hide in hides {
        let mut player = driving(empty_road());
        hide(player.wait(1000).press("→"));
        assert_eq!(player.app.next_wake(), None);
        player
            .wait(5000)
            .sees("PAUSED")
            .sees("Time 59")
            .press("p")
            .lacks("PAUSED")
            .wait(850)
            .sees("Distance 20");
        player.wait(1100).sees("Time 58").sees("Speed 50");
    }
}

#[test]
fn a_paused_game_steps_and_shows_its_state() {
    let mut player = driving(empty_road());
    player.press("tpttt").sees("PAUSED").press("i").sees("Tick 3, score: 0").sees("Time 60");
    player.press("t").sees("Tick 4,").press("⎋").sees("PAUSED");
}

#[test]
fn restart_keeps_the_road_only_with_a_seed() {
    for seed in [Some(3), None] {
        let mut player = Player::new(highway(Settings::default()), SIMPLE, seed);
        let first = player.wait(4000).screen();
        assert_eq!(player.press("r").wait(4000).screen() == first, seed.is_some());
    }
}

#[test]
fn the_clock_warns_and_then_runs_out() {
    let mut player = driving(empty_road());
    player
        .wait(49_000)
        .sees("Time 11 ")
        .wait(1000)
        .sees("Time 10!")
        .wait(10_000)
        .sees("TIME UP!")
        .sees("Final score: 0");
    assert_eq!(player.sees("Time 0").app.next_wake(), None);
}

#[test]
fn held_keys_do_not_disturb_the_crash_screen() {
    let mut player = driving(Settings::default());
    player.keep_pressing("→", "BANG!").lacks("YOU CRASHED!").keep_pressing("→⏎", "YOU CRASHED!");
    for _ in 0..60 {
        player.wait(33).press("→↓").sees("▸ Play again");
    }
    player.wait(350).press("→").sees("▸ Menu").press("←⏎").sees("Time 60");
}

#[test]
fn both_cars_show_after_a_crash_from_any_side() {
    for seed in 0..20 {
        let jam = Settings { traffic: Some(0.9), coins: Some(0.0), ..Settings::default() };
        let mut player = Player::new(highway(jam), SIMPLE, Some(seed));
        for _ in 0..100 {
            player.press("↓↓↓↓").wait(5 * TICK).press("↑↑↑↑").wait(5 * TICK);
        }
        let (roof, row) = player.sees("YOU CRASHED!").find("/1\\");
        let wheels = player.screen().lines().nth(row + 1).unwrap().to_owned();
        let near =
            wheels.chars().skip(roof - 7).take(17).filter(|&glyph| glyph == 'o' || glyph == 'O');
        assert!(near.count() >= 3, "seed {seed}:\n{}", player.screen());
    }
}

#[test]
fn coins_show_their_worth_and_a_pickup_shows_the_gain() {
    let mut player = Player::new(autopilot(), SIMPLE, Some(3));
    let screen = player.resize(80, 26).keep_pressing("", "Coin: +").screen();
    let points = screen.split_once("Coin: +").unwrap().1.split(' ').next().unwrap();
    player.sees(&format!("Score {points} ")).sees(&format!("+{points} +"));

    let mut earlier = Player::new(autopilot(), SIMPLE, Some(3));
    earlier.keep_pressing("", &format!("{points})"));
    assert!(earlier.screen().contains("Score 0 "));
}

#[test]
fn brake_lights_and_indicators_show() {
    driving(empty_road()).lacks("*/").press("←").wait(TICK).sees("*/1");
    let mut player = Player::new(autopilot(), SIMPLE, Some(3));
    player.keep_pressing("", "▲▲").press("r").keep_pressing("", "▼▼");
}

#[test]
fn parts_give_way_in_order_as_rows_run_short() {
    let mut player = driving(empty_road());
    player.wait(1000);
    let mut shown = |height| {
        let screen = player.resize(80, height).screen();
        ["takes the wheel", "-O-O-", "──", "radar"].map(|part| screen.contains(part))
    };
    assert_eq!(shown(26), [true, true, true, true]);
    assert_eq!(shown(21), [false, true, true, true]);
    assert_eq!(shown(16), [false, false, true, true]);
    assert_eq!(shown(12), [false, false, false, true]);
    assert_eq!(shown(11), [false, false, false, false]);
}

#[test]
fn a_road_that_does_not_fit_can_be_left_unless_it_is_under_way() {
    Player::at_menu()
        .resize(40, 14)
        .press("{Classic highway}⏎")
        .sees("60x11")
        .sees("Esc menu")
        .press("⎋")
        .sees("1 Classic race");
    driving(empty_road())
        .wait(100)
        .resize(40, 14)
        .lacks("Esc")
        .press("⎋")
        .sees("Your game is kept");
}

#[test]
fn only_a_typed_1_starts_a_number_of_two_digits() {
    Player::at_menu().press("{Classic highway}←←←←2").sees("◂    2    ▸");
}
