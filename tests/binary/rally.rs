use serde_json::{Value, json};

use crate::piped::run;

/// Every question allows one of these.
fn any_answers() -> String {
    "1 2 3 4 5 6 ".repeat(200)
}

#[test]
fn odds_gives_both_moves_for_any_track_and_shifts() {
    let track = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rally-track.toml");
    assert_eq!(
        run(&format!("odds --rally --track {track} 0 0"), "").stdout,
        "regular win 0.497020\ndouble win 0.516124 best\n"
    );
    assert_eq!(
        run(&format!("odds --rally --track {track} --shifts 0,0 32 34"), "").stdout,
        "regular win 0.629630 best\ndouble win 0.501984\n"
    );
}

#[test]
fn a_wrong_answer_gets_a_message_and_uses_no_roll() {
    let [clean, wrong] =
        ["2 3 1", "0 2 4 x 3 1"].map(|answers| run("rally --seed 7 --json", answers));
    assert_eq!(clean.stdout, wrong.stdout);
    assert!(wrong.stderr.contains("\"4\" is not a face that you can play. Enter 1, 2 or 3"));
    insta::assert_snapshot!(run("rally --seed 7 --rival ace", "2 3 1").stdout);
}

#[test]
fn json_ends_with_figures_that_add_up_to_the_result() {
    let output = run("rally --seed 7 --rival nils --json", any_answers()).stdout;
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        [&lines[0]["move"], &lines[1]["move"], &lines[1]["roll"]],
        [&json!(null), &json!("regular"), &json!(2)]
    );
    let last = &lines[lines.len() - 1];
    let odds = run("odds --rally --seed 7 --rival nils 0 0", "").stdout;
    let start: f64 = odds.split_whitespace().rev().nth(1).unwrap().parse().unwrap();
    let [luck, own, theirs] = [&last["luck"], &last["errors"][0], &last["errors"][1]]
        .map(|figure| figure.as_f64().unwrap());
    let result = if last["result"] == "win" { 100.0 } else { 0.0 };
    assert!((100.0 * start + luck - own + theirs - result).abs() < 1e-3, "{last}");
}

#[test]
fn a_date_is_the_seed_of_a_race_against_regina_and_a_future_one_is_refused() {
    let [daily, seeded] = ["--date 2026-01-31", "--seed 20260131 --rival regina"]
        .map(|args| run(&format!("rally {args}"), any_answers()));
    assert_eq!((daily.status, daily.stdout), (Some(0), seeded.stdout));
    for (args, reason) in [
        ("--date 9999-01-01", "in the future"),
        ("--daily --coach", "--coach"),
        ("--daily --seed 1", "--seed"),
    ] {
        let refused = run(&format!("rally {args}"), "");
        assert!(refused.status == Some(2) && refused.stderr.contains(reason), "{}", refused.stderr);
    }
}

#[test]
fn a_signed_one_shifts_the_roll_and_a_question_mark_repeats_the_rules() {
    // With seed 7, the first roll is 2.
    for (signed, face) in [("1 +1", "1 3"), ("1 -1", "1 1")] {
        let [signed, face] = [signed, face].map(|answers| run("rally --seed 7", answers).stdout);
        assert_eq!(signed, face);
    }
    let asked = run("rally --seed 7", "1 ?").stdout;
    let (_, after_rules) = asked.split_once("Slipstream: stop").unwrap();
    assert!(after_rules.contains("You rolled 2. Play 1, 2 or 3?"), "{asked}");
}
