//! What is sent suits the terminal: its size, its colours and its characters.

use std::collections::BTreeSet;

use crate::pty::{DOWN, EMPTY_HIGHWAY, FRAME_END, FRAME_START, Pty, every_screen};

/// Each control sequence in the output, as its parameters and its final letter.
fn sequences(output: &str) -> impl Iterator<Item = (&str, char)> {
    output.split('\x1b').skip(1).map(|sequence| {
        let sequence = sequence.strip_prefix('[').expect("only control sequences are sent");
        let (end, last) = sequence.char_indices().find(|(_, c)| c.is_ascii_alphabetic()).unwrap();
        (&sequence[..end], last)
    })
}

fn kinds_of_color(output: &str) -> BTreeSet<&'static str> {
    let styles = sequences(output).filter(|&(_, last)| last == 'm');
    let kind = |(codes, _): (&str, char)| match codes.split(';').collect::<Vec<_>>()[..] {
        ["38" | "48", "2", _, _, _] => Some("rgb"),
        ["38" | "48", "5", _] => Some("256"),
        ["0" | "1" | "7" | "22" | "27"] => None,
        [_] => Some("16"),
        _ => panic!("unexpected style {codes}"),
    };
    styles.filter_map(kind).collect()
}

#[test]
fn the_colours_are_those_that_the_terminal_offers() {
    for (variable, value, args, expected) in [
        ("COLORTERM", "truecolor", "", "256 rgb"),
        ("TERM", "tmux-256color", "", "256"),
        ("TERM", "linux", "", "16"),
        ("TERM", "vt100", "", ""),
        ("NO_COLOR", "1", "", ""),
        ("NO_COLOR", "", "", "256"),
        ("NO_COLOR", "1", "--color always", "256"),
        ("COLORTERM", "truecolor", "--color never", ""),
    ] {
        let mut game = Pty::start_with(args, |command| command.env(variable, value));
        let output = game.sees("q quit").send("2\r").sees("radar").output();
        assert_eq!(
            kinds_of_color(&output),
            expected.split_whitespace().collect(),
            "{variable}={value} {args}"
        );
    }
}

#[test]
fn without_colour_the_selection_and_the_player_stand_out() {
    let reversed = |game: &Pty| -> String {
        let cells = (0..24)
            .flat_map(|row| (0..80).filter_map(move |column| game.screen().cell(row, column)));
        cells.filter(|cell| cell.inverse()).map(vt100::Cell::contents).collect()
    };
    let mut game = Pty::start("--color never");
    assert_eq!(reversed(game.sees("q quit").send(DOWN).sees("▸ 2")).trim(), "▸ 2 Highway");
    let mut game = Pty::start(&format!("{EMPTY_HIGHWAY} --color never"));
    assert_eq!(reversed(game.drives(20)), "1");
    let mut game = Pty::start(&format!(
        "{} --color never",
        EMPTY_HIGHWAY.replace("coins 0", "coins 0.9 --seed 1")
    ));
    game.sees("q quit")
        .until("reversed coin", |game| game.shows(")") && reversed(game).contains('('));
}

#[test]
fn ascii_is_sent_on_request_and_in_a_locale_without_utf8() {
    for game in every_screen("--ascii") {
        assert!(game.output().is_ascii());
    }
    for (variable, locale) in [("LC_ALL", "C"), ("LANG", "de_DE.ISO-8859-1"), ("LANG", "")] {
        let mut game =
            Pty::start_with("highway --name 名前é", |command| command.env(variable, locale));
        assert!(game.sees("radar").output().is_ascii());
    }
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    assert!(
        !Pty::start_with("", |command| command.env("TERM", "dumb"))
            .sees("Dice roll or")
            .output()
            .contains('\x1b')
    );
}

#[test]
fn wide_and_combining_names_keep_the_layout_whole() {
    for name in ["名".repeat(24), "e\u{301}".repeat(24), "🚗x".repeat(12)] {
        let mut game = Pty::start(&format!("{EMPTY_HIGHWAY} --name {name}"));
        game.sees(&format!("{name} takes the wheel")).send("pi").sees("driven by");
        // The rows of the page that hold the name, and those around them.
        for row in 9..15 {
            let edges = [0, 79].map(|column| game.screen().cell(row, column).unwrap().contents());
            assert_eq!(edges, ["│", "│"], "{}", game.screen().contents());
        }
    }
}

#[test]
fn any_size_at_any_moment_keeps_the_game() {
    let sizes =
        [(0, 0), (1, 1), (1000, 1000), (0, 50), (200, 2), (65535, 65535), (39, 13), (200, 50)];
    let mut race = Pty::start("dice --roll 4");
    let mut highway = Pty::start(EMPTY_HIGHWAY);
    race.sees("q quit").send("11").sees("Round 2");
    highway.sees("q quit").send("d").sees("Speed 60");
    for (game, kept) in [(&mut race, "You 8/20"), (&mut highway, "Speed 60")] {
        for (columns, rows) in sizes {
            let clears = game.output().matches("\x1b[2J").count();
            game.resize(columns, rows)
                .until("repaint", |game| game.output().matches("\x1b[2J").count() > clears);
        }
        game.sees(kept);
        assert_eq!(game.send("q").finish(), 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_terminal_costs_no_more_memory_than_a_large_one() {
    let mut game = Pty::start("");
    let mut kib_at = |side: u16| {
        let corner = format!("\x1b[{};{}H", (side - 90) / 2 + 1, (side - 320) / 2 + 1);
        game.sees("").resize(side, side).until("repaint", |game| game.output().contains(&corner));
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim().trim_end_matches(" kB").parse::<u32>().unwrap()
    };
    assert!(kib_at(400) + 1024 > kib_at(65535));
}

#[test]
fn frames_are_marked_and_the_terminal_is_asked_nothing() {
    for game in every_screen("") {
        let output = game.output();
        assert!(sequences(&output).all(|(_, last)| "hlmABCDHJ".contains(last)), "{output:?}");
        let mut frames = output.split(FRAME_START).skip(1).peekable();
        assert!(frames.peek().is_some());
        assert!(
            frames.all(|frame| frame.ends_with(FRAME_END) && frame.matches(FRAME_END).count() == 1)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn even_a_large_frame_is_one_write() {
    let writes = |game: &Pty| {
        let counts = std::fs::read_to_string(format!("/proc/{}/io", game.pid())).unwrap();
        counts
            .lines()
            .find_map(|line| line.strip_prefix("syscw: "))
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    // The kernel counts a write once it returns, so the last frame's may still be to come.
    let mut game = Pty::start("");
    let before = writes(game.sees("q quit").resize(200, 50).next_frame());
    for _ in 0..5 {
        game.send("6").sees("No runs yet").send("\r").sees("Two players");
    }
    assert!((9..=11).contains(&(writes(&game) - before)));
}

#[test]
fn a_key_that_changes_nothing_sends_nothing() {
    let mut game = Pty::start("");
    game.sees("q quit").send("x\x1b[A").send(DOWN).sees("▸ 2");
    assert_eq!(game.output().matches(FRAME_START).count(), 2);
}
