//! What is sent suits the terminal: its size, its colours and its characters.

use std::collections::BTreeSet;

use crate::pty::{DOWN, EMPTY_HIGHWAY, FRAME_END, FRAME_START, Pty, every_screen};

/// `variables` are `NAME=value` pairs, split at spaces.
fn start_in(variables: &str, args: &str) -> Pty {
    let mut game = Pty::start_with(args, |command| {
        for (name, value) in variables.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            command.env(name, value);
        }
    });
    game.sees("q quit");
    game
}

/// Each control sequence in the output, as its parameters and its final letter.
fn sequences(output: &str) -> impl Iterator<Item = (&str, char)> {
    // `ESC >` sets the keypad.
    output.split('\x1b').skip(1).filter(|&sequence| sequence != ">").map(|sequence| {
        let sequence = sequence.strip_prefix('[').expect("only control sequences are sent");
        let (end, last) = sequence.char_indices().find(|(_, c)| c.is_ascii_alphabetic()).unwrap();
        (&sequence[..end], last)
    })
}

fn kinds_of_color(output: &str) -> BTreeSet<&'static str> {
    let styles = sequences(output).filter(|&(_, last)| last == 'm');
    let mut kinds = BTreeSet::new();
    for (codes, _) in styles {
        let mut codes = codes.split(';');
        while let Some(code) = codes.next() {
            kinds.extend(match code {
                "0" | "1" | "7" | "22" | "27" | "39" | "49" => None,
                "38" | "48" if codes.next() == Some("2") => codes.nth(2).map(|_| "rgb"),
                "38" | "48" => codes.next().map(|_| "256"),
                _ => Some("16"),
            });
        }
    }
    kinds
}

#[test]
fn the_colours_are_those_that_the_terminal_offers() {
    for (variables, args, expected) in [
        ("COLORTERM=truecolor", "", "256 rgb"),
        ("COLORTERM=truecolor TERM=screen", "", "256"),
        ("COLORTERM=truecolor STY=1.pts", "", "256"),
        ("COLORTERM=truecolor TERM=screen TMUX=1", "", "256 rgb"),
        ("COLORTERM=truecolor TERM_PROGRAM=Apple_Terminal", "", "256 rgb"),
        ("TERM_PROGRAM=Apple_Terminal", "", "256"),
        ("TERM=tmux-256color", "", "256"),
        ("TERM=xterm-kitty", "", "256 rgb"),
        ("TERM=alacritty CI=true", "", "256 rgb"),
        ("TERM=linux", "", "16"),
        ("TERM=vt100", "", ""),
        ("NO_COLOR=please", "", ""),
        ("NO_COLOR=", "", "256"),
        ("NO_COLOR=1", "--color always", "256"),
        ("CLICOLOR=0", "", ""),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", "", "256"),
        ("TERM=vt100 FORCE_COLOR=1", "", "16"),
        ("FORCE_COLOR=0", "", ""),
        ("FORCE_COLOR=3", "", "256 rgb"),
        ("FORCE_COLOR=1", "--color never", ""),
    ] {
        let output = start_in(variables, args).send("5\r").sees("radar").output();
        assert_eq!(
            kinds_of_color(&output),
            expected.split_whitespace().collect(),
            "{variables} {args}"
        );
    }
}

#[test]
fn the_help_obeys_the_same_choice_of_colour() {
    for (args, is_styled) in
        [("--help", true), ("--color never --help", false), ("dice -h --color=never", false)]
    {
        assert_eq!(
            Pty::start(args).sees("--no-animation").output().contains('\x1b'),
            is_styled,
            "{args}"
        );
    }
    assert!(crate::piped::run("--color always --help", "").stdout.contains('\x1b'));
}

#[test]
fn ctrl_l_repaints() {
    let mut game = start_in("", "");
    let clean = game.screen().contents();
    game.scribble("\x1b[5;5HBroadcast message\n\n")
        .send("\x0c")
        .until("repaint", |game| game.screen().contents() == clean);
}

#[test]
fn a_terminal_of_no_size_is_taken_to_be_the_stated_or_the_usual_one() {
    for (variables, last_row) in [("COLUMNS=60 LINES=20", 19), ("LINES=x", 23)] {
        let mut game = Pty::script(&format!("stty rows 0 cols 0; {variables} $GAME"));
        let row = game.sees("q quit").screen().rows(0, 80).position(|row| row.contains("q quit"));
        assert_eq!(row, Some(last_row));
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
    assert_eq!(reversed(game.sees("q quit").send(DOWN).sees("▸ 2")).trim(), "▸ 2 Season");
    let mut game = Pty::start(&format!("{EMPTY_HIGHWAY} --color never"));
    assert_eq!(reversed(game.drives(11)), "_/1\\_-O-O-1", "the car, and its place on the radar");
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
    for (variables, is_ascii) in [
        ("LC_ALL=C", true),
        ("LANG=de_DE.ISO-8859-1", true),
        ("LANG=", true),
        ("LANG=ja_JP.UTF-8 TERM=screen", true),
        ("LANG=ja_JP.UTF-8", false),
        ("LANG=en_IN", false),
    ] {
        let mut game = start_in(variables, "highway --name 名前é");
        assert_eq!(game.sees("radar").output().is_ascii(), is_ascii, "{variables}");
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
    for name in ["名".repeat(24), "e\u{301}".repeat(24), "🚗x".repeat(12), "x❤\u{fe0f}".to_owned()]
    {
        let mut game = Pty::start(&format!("{EMPTY_HIGHWAY} --name {name}"));
        game.sees("q quit").send("pi").sees(&name);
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
        assert!(sequences(&output).all(|(_, last)| "hlmuABCDGHJ".contains(last)), "{output:?}");
        let mut frames = output.split(FRAME_START).skip(1).peekable();
        assert!(frames.peek().is_some());
        assert!(
            frames.all(|frame| frame.ends_with(FRAME_END) && frame.matches(FRAME_END).count() == 1)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_frame_is_one_write() {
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
    let before = writes(game.sees("q quit"));
    for _ in 0..5 {
        game.send("8").sees("Overview").send("\x1b[27u").sees("Friends");
    }
    assert!((9..=11).contains(&(writes(&game) - before)));
}

#[test]
fn a_key_that_changes_nothing_sends_nothing() {
    let mut game = Pty::start("");
    game.sees("q quit").send("x\x1b[A").send(DOWN).sees("▸ 2");
    assert_eq!(game.output().matches(FRAME_START).count(), 2);
}
