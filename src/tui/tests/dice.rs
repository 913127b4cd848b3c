use super::*;

const CAR_1: &str = "__/1\\__";

#[test]
fn enter_twice_starts_a_random_race() {
    Player::at_menu()
        .sees("▸ 1 Classic race")
        .press("⏎")
        .sees("New race")
        .press("⏎")
        .sees("You 0/20")
        .lacks("Fixed");
}

#[test]
fn a_fixed_die_can_be_typed_or_set_with_arrows() {
    Player::at_menu().press("⏎129⌫⏎").sees("Fixed die 12");
    Player::at_menu().press("⏎→→→←⏎").sees("Fixed die 2");
}

#[test]
fn a_wrong_fixed_die_is_explained_and_kept() {
    Player::at_menu().press("⏎0⏎").sees("roll of 0 or less").sees("always 0");
    Player::at_menu().press("⏎1001⏎").sees("largest roll").press("⌫⏎").sees("Fixed die 100");
}

#[test]
fn a_round_shows_one_car_after_the_other_in_about_a_second_and_a_half() {
    let mut player = Player::racing(5);
    player.press("1").wait(100).sees("You 0/20").lacks("You move");
    player.wait(900).sees("You 5/20").sees("You move 5 spaces").sees("Computer 0/20");
    player.wait(700).sees("Computer 5/20");
    assert_eq!(player.app.next_wake(), None);
}

#[test]
fn a_car_drives_column_by_column() {
    let mut player = Player::new(fixed_race(5), SIMPLE, None);
    let mut column = player.press("1").find(CAR_1).0;
    while player.app.next_wake().is_some() {
        let next = player.wait(16).find(CAR_1).0;
        assert!(next == column || next == column + 1, "from {column} to {next}");
        column = next;
    }
    assert_eq!(column, 16);
}

#[test]
fn doubled_and_lost_moves_look_different() {
    Player::new(fixed_race(5), SIMPLE, None)
        .press("2")
        .wait(700)
        .sees("≡≡≡")
        .sees("DOUBLE! 3")
        .wait(500)
        .sees("DOUBLE! 9");
    Player::new(fixed_race(6), SIMPLE, None)
        .press("2")
        .wait(750)
        .sees(".oO")
        .sees("STALLED")
        .lacks("≡");
}

#[test]
fn a_key_completes_the_animation_and_then_counts() {
    Player::racing(3)
        .press("121")
        .sees("You 9/20")
        .sees("Computer 6/20")
        .wait(2000)
        .sees("You 12/20");
    Player::racing(3).press("⏎↓⏎").wait(2000).sees("You 9/20");
}

#[test]
fn in_the_last_round_a_key_only_completes_the_animation() {
    for key in ["⏎", "r", "1", "⎋", "↓"] {
        Player::racing(5)
            .press("22")
            .lacks("you win")
            .press(key)
            .sees("you win")
            .sees("▸ Play again");
    }
}

#[test]
fn without_animation_results_show_at_once() {
    let mut player = Player::new(fixed_race(5), DisplayOptions { animated: false, ..RICH }, None);
    player.press("2").sees("You 10/20").sees("Computer 5/20").press("2").sees("you win");
    assert_eq!(player.app.next_wake(), None);
}

#[test]
fn stray_keys_do_not_dismiss_the_end() {
    let mut player = Player::racing(5);
    player.press("222").wait(490).press("⏎ 12").sees("Congratulations, you win!");
    player.wait(720).press("12").sees("Congratulations").press("⏎").sees("You 0/20");
    player
        .press("11111")
        .sees("It's a tie")
        .sees("Both cars reached the line in the same round")
        .sees("won 1 · tied 1")
        .wait(700)
        .press("→⏎")
        .sees("1 Classic race");
}

#[test]
fn the_celebration_ends_in_a_still_screen() {
    let mut player = Player::racing(5);
    assert!(player.press("222").app.next_wake().is_some());
    assert_eq!(player.wait(2300).app.next_wake(), None);
}

#[test]
fn a_car_past_the_line_stays_in_view() {
    for (width, height) in [(40, 14), (80, 24), (99, 50)] {
        Player::new(fixed_race(999), SIMPLE, None)
            .resize(width, height)
            .press("22")
            .sees("You 20/20")
            .sees(CAR_1)
            .sees("__/2\\__");
    }
}

#[test]
fn the_log_scrolls_and_returns_to_the_newest() {
    let mut player = Player::racing(1);
    player
        .resize(100, 24)
        .press(&"1".repeat(12))
        .wait(2000)
        .sees("12 You move")
        .lacks(" 1 You move");
    player
        .press(&"⇞".repeat(12))
        .sees(" 1 You move")
        .press("⇟⇟⇟")
        .sees(" 4 You move")
        .lacks(" 1 You move");
    player.press("1").wait(2000).sees("13 You move");
}

#[test]
fn escape_help_and_a_small_window_keep_the_race() {
    let mut player = Player::racing(4);
    player.press("1⎋").sees("PAUSED").press("1⎋").sees("You 4/20");
    player
        .press("?")
        .sees("first to reach the last spot")
        .press("⇲")
        .sees("PgUp")
        .press("1?")
        .sees("You 4/20");
    player.resize(39, 14).sees("40x14").press("1").resize(40, 14).sees("You 4/20");
    assert!(!player.app.has_quit());
}

#[test]
fn letters_work_with_caps_lock() {
    let mut player = Player::racing(4);
    assert!(player.press("S").sees("▸2").press("K").sees("▸1").press("Q").app.has_quit());
}

#[test]
fn the_selected_move_marks_where_it_can_land() {
    let marks = |player: &mut Player| {
        let y = player.place("▲").y - 1;
        let buffer = player.buffer();
        let marked = (0..80)
            .map(|x| &buffer[(x, y)])
            .filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED));
        marked
            .map(ratatui::buffer::Cell::symbol)
            .collect::<String>()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut player = Player::at_menu();
    assert_eq!(marks(player.press("⏎⏎")), "1 2 3 4 5 6");
    assert_eq!(marks(player.press("↓")), "2 6 10");
}
