//! Whatever bytes arrive, a key acts once and nothing else acts at all.

use crate::pty::{DOWN, EMPTY_HIGHWAY, Pty, RIGHT};

fn race() -> Pty {
    let mut game = Pty::start("dice --roll 1 --no-animation");
    game.sees("You 0/20");
    game
}

/// Checks that the race has seen just one move, after all the input so far.
#[track_caller]
fn assert_one_move(game: &mut Pty) {
    assert!(game.send("p").sees("PAUSED").shows("Computer 1/20"), "{}", game.screen().contents());
}

#[test]
fn a_press_and_its_release_act_once() {
    assert_one_move(race().send("\x1b[49;1:1u\x1b[49;1:3u"));
}

#[test]
fn enter_with_a_line_feed_is_one_press() {
    assert_one_move(race().send("\r\n"));
}

#[test]
fn the_keypad_is_taken_out_of_application_mode() {
    let mut game = Pty::script(r"printf '\033='; $GAME");
    assert!(!game.sees("q quit").screen().application_keypad());
}

#[test]
fn a_brake_is_held_until_its_release_through_a_lane_change() {
    let press = "\x1b[D";
    let release = "\x1b[1;1:3D";
    let mut game = Pty::start(EMPTY_HIGHWAY);
    game.sees("Speed 50").send(press).send(DOWN).next_frame().next_frame().next_frame();
    game.send("\x1b[1;1:3B").until("braking", |game| game.number("Speed") < Some(15));
    game.send(release).send("\x1b[C").until("throttle", |game| game.number("Speed") > Some(20));
}

#[test]
fn ctrl_c_quits_on_a_greek_layout() {
    assert_eq!(race().send("\x1b[968::99;5u").finish(), 0);
}

/// Quits with `q` after some keys, and releases `q` late. Returns how many bytes the shell gets.
fn bytes_left_by_a_late_release(args: &str, keys: &str) -> u32 {
    let script = format!("$GAME {args}; echo ended; read line; echo left ${{#line}} bytes");
    let mut shell = Pty::script(&script);
    shell.sees("q quit").send(keys).send("\x1b[113u");
    // The delay is the input here: it stands for a slow link. It must outlast the 100 ms for
    // which a `q` might still be the start of a paste.
    std::thread::sleep(std::time::Duration::from_millis(200));
    shell.send("\x1b[113;1:3u").sees("ended").send("\r").sees("bytes");
    shell.number("left").unwrap()
}

#[test]
fn a_late_release_of_the_key_that_quit_is_not_left_for_the_shell() {
    let down_and_up = "\x1b[B\x1b[1;1:3B";
    for (args, keys) in [("", ""), ("", down_and_up), ("dice", down_and_up)] {
        // A busy machine can delay one release for longer than the game waits.
        let mut tries = (0..3).map(|_| bytes_left_by_a_late_release(args, keys));
        assert!(tries.any(|bytes| bytes == 0), "{args:?} after {keys:?}");
    }
}

#[test]
fn a_paste_that_arrives_as_plain_keys_does_nothing_in_a_menu_but_open_its_challenge() {
    let code = include_str!("../fixtures/recordings-v1/coast.txt");
    let mut game = Pty::start("");
    game.sees("q quit").send("quite a game, 9 of 10\r").sees("That paste holds no challenge.");
    assert!(game.shows("Sound is off"));
    game.send(&format!("Can you beat my quick time?\r{code}")).sees("A challenge from");
}

#[test]
fn pasted_text_makes_no_moves() {
    assert_one_move(race().send("\x1b[200~1 2\r1q\x1b[201~1"));
}

#[test]
fn unknown_sequences_and_replies_make_no_moves() {
    let strays = [
        "\x1b[999z",
        "\x1b[2 q",
        "\x1b[?1;2c",
        "\x1b[0;0R",
        "\x1b]11;rgb:12/12\x07",
        "\x1bP1$r2 q\x1b\\",
    ];
    for stray in strays {
        assert_one_move(race().send(stray).send("1"));
    }
}

#[test]
fn the_key_after_a_100_kb_burst_acts() {
    assert_one_move(race().send(&"x".repeat(100_000)).send("1"));
    Pty::start(EMPTY_HIGHWAY)
        .sees("Speed 50")
        .send(&DOWN.repeat(33_334))
        .send(RIGHT)
        .sees("Speed 60");
}

#[test]
fn an_escape_acts_with_no_key_after_it() {
    race().send("\x1b").sees("PAUSED");
}

#[test]
fn alt_bracket_does_not_swallow_the_letters_after_it() {
    race().send("\x1b]p").sees("PAUSED");
}

#[test]
fn a_click_plays_the_move_under_it() {
    let mut game = race();
    let row = 1 + game.screen().rows(0, 80).position(|line| line.contains("2 Double")).unwrap();
    game.send(&format!("\x1b[<0;9;{row}M\x1b[<0;9;{row}m")).sees("You 2/20");
    assert_one_move(&mut game);
}

#[test]
fn half_a_sequence_freezes_neither_the_clock_nor_resizing() {
    let mut game = Pty::start(EMPTY_HIGHWAY);
    game.sees("Speed 50").send("\x1b[1;").drives(10).resize(50, 24).sees("60x11");
}

#[test]
fn losing_the_focus_pauses_the_highway() {
    Pty::start(EMPTY_HIGHWAY).sees("Speed 50").send("\x1b[O").sees("PAUSED");
}

#[test]
fn gnu_screen_is_not_asked_for_the_mouse() {
    for (term, is_asked) in [("screen", false), ("xterm", true)] {
        let mut game = Pty::start_with("", |command| command.env("TERM", term));
        assert_eq!(game.sees("q quit").output().contains("?1000h"), is_asked);
    }
}
