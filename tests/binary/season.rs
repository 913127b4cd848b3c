use serde_json::{Value, json};

use crate::piped::run;

#[test]
fn json_offers_parts_and_counts_the_lives_down_to_the_end() {
    let output = run("season --seed 7 --league 4 --json", "1 2 3 4 5 6 ".repeat(500)).stdout;
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [offer, first_move, .., last] = &lines[..] else { panic!("{output}") };
    assert_eq!([&offer["rival"], &offer["lives"]], [&json!("Mabel"), &json!(3)]);
    assert_eq!(first_move["parts"][0], json!([offer["offer"][0]]));
    assert!(first_move["offer"].is_null() && first_move["season"].is_null());
    assert_eq!([&last["season"], &last["lives"]], [&json!("lost"), &json!(0)]);
}

#[test]
fn plain_mode_names_the_parts_and_what_each_was_worth() {
    insta::assert_snapshot!(run("season --seed 7 --league 2 --describe", "4 1 1").stdout);
}

#[test]
fn json_offers_a_detour_and_names_the_cars() {
    let output = run("season --seed 7 --car Buggy --json", "detour 2").stdout;
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [offer, start] = &lines[..] else { panic!("{output}") };
    assert_eq!(offer["cars"], json!(["buggy", "saloon"]));
    assert_eq!([&offer["route"], &offer["detour"]["route"]], [&Value::Null, &json!("sprint")]);
    assert_eq!([&start["route"], &start["track"]], [&json!("sprint"), &offer["detour"]["track"]]);
    assert_eq!(start["parts"][0], json!(["scoop"]));
}

#[test]
fn an_unknown_car_or_route_gets_the_list_of_ids() {
    for (args, ids) in [
        ("season --car van", "saloon, buggy, dragster, truck, hotrod, kart"),
        ("rally --rival-car van", "saloon, buggy"),
        ("odds --rally --route moon", "ramps, oil, sprint"),
    ] {
        let refused = run(args, "");
        assert!(refused.status == Some(2) && refused.stderr.contains(ids), "{}", refused.stderr);
    }
}

#[test]
fn a_route_with_its_own_track_takes_no_other() {
    for args in ["rally --route sprint --track canyon", "odds --rally --route oil 0 0"] {
        let refused = run(args, "");
        assert!(refused.status == Some(2) && refused.stderr.contains("its own track"), "{args}");
    }
}

#[test]
fn odds_and_the_rally_take_parts_and_refuse_unknown_ones() {
    let track = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rally-track.toml");
    let odds = run(&format!("odds --rally --track {track} --parts Springs 0 0"), "");
    assert_eq!(odds.stdout, "regular win 0.701614 best\ndouble win 0.688115\n");
    let race = run("rally --seed 7 --parts overdrive --rival-parts hook", "1 2").stdout;
    assert!(race.contains("Your overdrive adds 1 spot\nYou move 3 spaces"), "{race}");
    for args in ["rally --parts wings", "rally --rival-parts hook,hook"] {
        let refused = run(args, "");
        assert!(
            refused.status == Some(2) && refused.stderr.contains("gearbox, nitro"),
            "{}",
            refused.stderr
        );
    }
}

#[cfg(unix)]
#[test]
fn a_season_with_another_seed_is_not_taken_for_the_one_under_way() {
    let home = tempfile::tempdir().unwrap();
    let start = |args| crate::pty::Pty::start_in(home.path(), &format!("season --describe {args}"));
    start("--seed 1").sees("Which part?");
    start("--seed 1").sees("1=go on");
    start("--seed 1 --league 2").sees("Another season is under way");
    start("--seed 2").sees("Another season is under way").send("2\r").sees("Which part?");
    assert!(
        crate::piped::run_in(home.path(), "records --json", "").stdout.contains("\"seed\": 2,")
    );
}

#[cfg(unix)]
#[test]
fn describe_says_when_another_window_has_played_the_season_on() {
    let home = tempfile::tempdir().unwrap();
    let start = || crate::pty::Pty::start_in(home.path(), "season --describe --seed 1");
    let mut first = start();
    first.send("1\r").sees("1=regular move");
    start().send("1 2\r").sees("You rolled");
    first.send("1\r").sees("Another window has played on");
    first.send(&format!("{}\r", "1 2 3 4 5 6 ".repeat(40)));
    first.until("the verdict", |pty| {
        pty.output().contains("Did not count: another window played first")
    });
}
