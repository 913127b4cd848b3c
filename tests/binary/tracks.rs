//! Tracks and rivals in plain mode.

use crate::piped::{Run, run, run_in};

/// Every release must read this file. Never change it.
const HARBOUR: &str = include_str!("../fixtures/harbour.toml");

fn run_on(track: impl AsRef<[u8]>, args: &str, input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("my.toml"), track).unwrap();
    run_in(home.path(), &format!("{args} --track my.toml"), input)
}

#[test]
fn the_odds_are_right_however_the_file_was_saved() {
    let windows = format!("\u{feff}{}", HARBOUR.to_uppercase().replace('\n', "\r\n\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for track in [HARBOUR.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(
            run_on(track, "odds 0 0 --rival Chaser", "").stdout,
            "regular win 0.481812 tie 0.104875 lose 0.413313 best\ndouble win 0.471714 tie 0.103761 lose 0.424524\n"
        );
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_name_the_line_and_the_cause() {
    let huge = "#".repeat(1_000_001);
    for (track, cause) in [
        ("", "line 1: the length must be"),
        ("\nlength = 9", "line 2: the length must be"),
        ("length = 20\njumps = [[5, 20]]", "line 2: the jump [5, 20] must end on 0 to 19"),
        ("length = 20\njumps = [5, 6]", "pairs of whole numbers"),
        ("length = 20\njump = [[5, 6]]", "\"jump\""),
        (
            "length = 20\njumps = [[3, 1], [7, 1], [11, 1]]",
            "double or nothing alone can never finish from spot 1",
        ),
        ("length = \"20\"", "line 1: write the number 20 without quotes"),
        ("length = 20\nname = “Bay”", "line 2: this line has curly quotes"),
        ("length =\u{a0}20", "line 1: this line has a no-break space"),
        ("length = 20\njumps = [\n[2, 9],\n[5, 20],\n[6, 1],\n]", "line 4: the jump [5, 20]"),
        ("length = 20\njumps = [\n[2, 9],\n[2, 4],\n]", "line 4: two jumps"),
        ("length = 20\njumps = [\n[2, 9],\n[3, \"4\"],\n]", "line 4: write the number 4"),
        ("length = ", "line 1"),
        (&huge, "over 1 MB"),
    ] {
        let run = run_on(track, "dice", "");
        assert!(
            run.status == Some(1) && run.stderr.contains("my.toml") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn the_jumps_are_drawn_under_the_tildes_and_told_as_they_happen() {
    let told: String = (0..3)
        .map(|seed| {
            run_on(
                HARBOUR,
                &format!("dice --roll -1 --rival gambler --seed {seed}"),
                &"1 ".repeat(99),
            )
            .stdout
        })
        .collect();
    for text in [
        "The computer always goes for double or nothing.\n__/1",
        "\n~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n            /  @   /  @    @\n/ ramps: 6 to 11, 13 to 18; @ oil: 9 to 4, 16 to 10, 21 to 15\n",
        "You fly off a ramp, 6 to 11\n",
        "You spin on oil, 16 back to 10\n",
        "Computer flies off a ramp, 13 to 18\n",
        "Computer doesn't move\n",
        "Computer doubles to 10 spaces\n",
    ] {
        assert!(told.contains(text), "no {text} in {told}");
    }
}

#[test]
fn a_fixed_die_at_the_prompt_is_refused_on_jumps_and_asked_again() {
    let run = run_on(HARBOUR, "dice --seed 1", &format!("5 -1 {}", "1 ".repeat(99)));
    assert!(
        run.status == Some(0) && run.stderr.contains("Harbour could go round"),
        "{}",
        run.stderr
    );
    assert_eq!(
        run_on("length = 10", "dice", "5 2").stdout.lines().last(),
        Some("Congratulations, you win!")
    );
}

#[test]
fn describe_gives_words_in_place_of_the_drawing() {
    let opening = run_on(HARBOUR, "dice --describe --roll -1", "").stdout;
    assert!(opening.starts_with(
        "You are on 0 of 24, and the computer is on 0.\nA regular move can land on a ramp from 6 to 11.\nDouble or nothing can land on a ramp from 6 to 11.\n1=regular"
    ));
    let race = run("--describe", "5 2 2").stdout;
    assert!(
        race.ends_with(
            "You are on 20 of 20, and the computer is on 10.\nCongratulations, you win!\n"
        ) && !race.contains('~')
    );
}
