use crate::piped::run;

macro_rules! sample {
    ($number:literal) => {
        (
            include_str!(concat!("../transcripts/sample-", $number, ".in")),
            include_str!(concat!("../transcripts/sample-", $number, ".out")),
        )
    };
}

const SAMPLES: [(&str, &str); 3] = [sample!(1), sample!(2), sample!(3)];
/// The output for the answers 5, 2 and 2.
const WIN: &str = SAMPLES[2].1;

#[test]
fn the_samples_come_out_byte_for_byte() {
    for args in ["--plain", "dice --plain", "--plain dice", "dice", ""] {
        for (input, expected) in SAMPLES {
            let run = run(args, input);
            assert_eq!((run.status, &*run.stdout, &*run.stderr), (Some(0), expected, ""), "{args}");
        }
    }
}

#[test]
fn every_way_to_write_the_answers_gives_the_same_race() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}５\r\n2\r\n2\r\n".encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        "5 2 2\n",
        "5\r\n2\r\n2\r\n",
        "5\r2\r2\r",
        "\n\n 5\t\n\n2\u{a0}\u{3000}2 \n",
        "\u{feff}5\n2\n2\n",
        "5\n2\n2",
        "+5 +2 ＋2",
        "05 002 00000000000000000000000000000000002",
        "５ ２ ２",
        "5 2 2 left over 1 1",
    ];
    let inputs = texts.map(|text| text.as_bytes().to_vec());
    for input in inputs.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        let run = run("--plain", &input);
        assert_eq!((run.status, &*run.stdout, &*run.stderr), (Some(0), WIN, ""), "{input:?}");
    }
}

#[test]
fn any_minus_sign_asks_for_the_random_die() {
    let moves = " 1".repeat(20);
    let expected = run("--seed 9", format!("-1{moves}")).stdout;
    assert!(expected.starts_with("Dice roll or -1 for random? -1\n"));
    for minus in ["−", "–", "—", "‐", "‑", "－"] {
        assert_eq!(run("--seed 9", format!("{minus}1{moves}")).stdout, expected, "{minus}");
    }
}

#[test]
fn a_wrong_move_is_named_and_uses_no_roll() {
    let moves = " 1".repeat(20);
    let prompt = "1=regular move, 2=double or nothing? \n";
    let clean = run("--roll -1 --seed 4 --no-echo", &moves).stdout;
    let digits = "1234567890".repeat(4);
    let wrong: [(&[u8], &str); 8] = [
        (b"3", "\"3\""),
        (b"-1", "\"-1\""),
        (b"abc", "\"abc\""),
        (b"1.5", "\"1.5\""),
        (digits.as_bytes(), &digits),
        (b"\xff1\xe2", "\"\u{fffd}1\u{fffd}\""),
        (b"\x1b[2J\x07", r#""\u{1b}[2J\u{7}""#),
        ("\u{9b}\u{202e}".as_bytes(), r#""\u{9b}\u{202e}""#),
    ];
    for (answer, named) in wrong {
        let run = run("--roll -1 --seed 4 --no-echo", [answer, moves.as_bytes()].concat());
        assert_eq!(run.status, Some(0));
        assert_eq!(run.stdout, clean.replacen(prompt, &prompt.repeat(2), 1));
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
        assert!(run.stderr.contains(named) && run.stderr.contains("Enter 1 for"), "{}", run.stderr);
    }
}

#[test]
fn a_wrong_die_is_explained_and_asked_again() {
    let huge = "9".repeat(40);
    for (answer, reason) in [
        ("0", "never end"),
        ("-2", "never end"),
        ("1001", "largest"),
        (&huge, "largest"),
        ("six", "whole number"),
    ] {
        let run = run("--plain", format!("{answer} 5 2 2"));
        assert_eq!(run.stdout.split_once('\n').unwrap().1, WIN);
        assert!(
            [answer, reason, "1 to 1000"].iter().all(|part| run.stderr.contains(part)),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_word_over_4_kib_is_refused() {
    assert_eq!(run("--plain", format!("{} 5 2 2", "x".repeat(4096))).status, Some(0));
    let run = run("--plain", format!("{} 5 2 2", "x".repeat(4097)));
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("4 KiB"), "{}", run.stderr);
}

#[test]
fn input_that_ends_early_is_a_failure() {
    for input in ["", "5", "5 1 1\n"] {
        let run = run("--plain", input);
        assert_eq!(
            (run.status, &*run.stderr),
            (Some(1), "racegame: the input ended before the race did\n")
        );
    }
}

#[test]
fn roll_answers_the_first_prompt() {
    assert_eq!(run("--plain --roll 5", "2 2").stdout, WIN.split_once('\n').unwrap().1);
}

#[test]
fn no_echo_leaves_out_the_answers() {
    assert_eq!(run("--no-echo", "5 2 2").stdout, WIN.replace("? 5", "? ").replace("? 2", "? "));
}

#[test]
fn align_roof_puts_the_roof_over_the_wheels() {
    assert!(run("--align-roof", "5 2 2").stdout.contains("\n     __/2\\__\n_____-O---O-\n"));
}

#[test]
fn a_move_of_one_keeps_the_plural() {
    assert!(run("--roll 1", "1").stdout.contains("You move 1 spaces\nComputer moves 1 spaces\n"));
}

#[test]
fn two_players_both_choose_before_either_moves() {
    let ask = "1=regular move, 2=double or nothing?";
    let round = format!(
        "Player 1: {ask} 1\nPlayer 2: {ask} 2\n\
         Player 1: You move 11 spaces\nPlayer 2: Yay - you doubled your move, 22 spaces\n"
    );
    assert!(run("--two-players", "11 1 2").stdout.contains(&round));
    for (answers, end) in
        [("11 1 2", "Player 2 wins!"), ("20 1 2", "Player 1 wins!"), ("11 2 2", "It's a tie")]
    {
        assert_eq!(run("--two-players", answers).stdout.lines().last(), Some(end));
    }
}

#[test]
fn the_coach_adds_one_line_before_each_prompt() {
    let coached = run("--coach", "5 2 2").stdout;
    let (advice, rest): (Vec<_>, Vec<_>) =
        coached.lines().partition(|line| line.starts_with("Coach: "));
    assert_eq!((advice.len(), rest), (2, WIN.lines().collect()));
    let opening = run("--coach --roll -1", "").stdout;
    assert!(
        opening.contains("win 43.7% tie 17.9% lose 38.4% best") && opening.contains("\n1=regular"),
        "{opening}"
    );
}
