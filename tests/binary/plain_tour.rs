use serde_json::{Value, json};

use crate::piped::run;

fn replies(args: &str, input: &str) -> Vec<Value> {
    run(args, input).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_stage_speaks_the_highway_protocol_with_one_more_key() {
    let stage = run("tour 4 --name Ada", "120\nRight BOOST down 2\n");
    assert!(stage.stdout.starts_with(
        "Tick -120, score: 0, time left: 150, time: 0.000, boost: 0, finish: 2300.0\nLane 0: "
    ));
    assert!(
        stage.stdout.contains("ID: 1, distance: 1.02, velocity: 51.0, length: 5.0; driven by Ada")
    );
    assert_eq!((stage.status, &*stage.stderr), (Some(0), ""));
    assert!(run("highway", "boost\n").stderr.contains("\"boost\" is neither a key"));
}

#[test]
fn a_stage_ends_with_its_time_and_medal_or_with_the_clock() {
    assert!(
        run("tour Coast --autopilot", "")
            .stdout
            .ends_with("\nFINISHED! Time: 45.400, medal: gold\n\n")
    );
    assert!(run("tour 1", "9999").stdout.ends_with(", medal: none\n\n"));
    assert!(
        run("tour 1", format!("120\n{}9999", "left\n".repeat(50)))
            .stdout
            .ends_with("\nTIME UP!\n\n")
    );
}

#[test]
fn json_is_one_line_a_reply_in_both_games() {
    let [start, moved, end] =
        &replies("highway --json --countdown 0 --traffic 0 --coins 0", "down right 2\n9999")[..]
    else {
        panic!("not three replies");
    };
    assert_eq!(
        (&start["tick"], &start["result"], &end["result"]),
        (&0.into(), &Value::Null, &"time_up".into())
    );
    let player =
        ["lane", "distance", "velocity"].map(|name| moved["player"][name].as_f64().unwrap());
    assert_eq!((player.to_vec(), &end["score"]), (vec![1.0, 1.02, 51.0], &0.into()));

    let end = &replies("tour 1 --json --autopilot", "")[0];
    assert_eq!(
        [&end["result"], &end["medal"], &end["time"]],
        [&"finished".into(), &"gold".into(), &Value::from(45.4)]
    );
    let start = &replies("tour works --json", "")[0];
    assert!(start["cars"].as_array().unwrap().iter().any(|car| car["kind"] == "works"));
    assert_eq!(start["coins"][0]["distance"], 190.0);
}

#[test]
fn the_last_reply_of_a_stage_has_the_place_and_the_medal_times() {
    let [start, end] = &replies("tour 1 --json", "9999")[..] else { panic!("not two replies") };
    assert!(start.get("place").is_none() && start.get("medal_times").is_none());
    assert_eq!(end["place"], 4);
    assert_eq!(end["medal_times"], json!({"gold": 54.5, "silver": 62.0, "bronze": 75.0}));
    assert_eq!(replies("tour 1 --json --autopilot", "")[0]["place"], 1);

    let stopped = replies("tour 1 --json", &format!("120\n{}9999", "left\n".repeat(50)));
    assert_eq!(stopped.last().unwrap().get("place"), Some(&Value::Null));
}

#[test]
fn a_wrong_stage_or_option_is_named() {
    for (args, message) in [
        ("tour 13", "from 1 to 12, or one of coast"),
        ("tour -1", "from 1 to 12"),
        ("tour 1 --seed 4", "each stage has its own"),
        ("tour daily --corners", "for a random stage"),
        ("tour --autopilot", "name a stage"),
        ("tour 1 --date 2026-01-01", "daily"),
    ] {
        let run = run(args, "");
        assert!(run.status == Some(2) && run.stderr.contains(message), "{args}: {}", run.stderr);
    }
    assert!(run("tour", "").stdout.contains("6  city    Midnight City"));
}

#[test]
fn a_seed_or_a_date_names_one_generated_stage() {
    let start = |args| run(args, "").stdout;
    assert_eq!(start("tour random --seed 7"), start("tour Random --seed 7"));
    assert_ne!(start("tour random --seed 7"), start("tour random --seed 8"));
    assert_ne!(start("tour daily --date 2026-01-01"), start("tour daily --date 2026-01-02"));
    let end = &replies("tour daily --date 2026-01-01 --json --autopilot", "")[0];
    assert_eq!(end["result"], "finished");
}

#[test]
fn a_stage_with_corners_tells_the_next_corner_and_the_slip() {
    let start = run("tour hills", "").stdout;
    let corner = ", corner: left from 340.0 to 440.0, limit: 80.0, slip: 0.0\n";
    assert!(start.contains(corner), "{start}");

    let start = &replies("tour 7 --json", "")[0];
    let first = json!({"from": 340.0, "to": 440.0, "side": "left", "limit": 80.0});
    assert_eq!([&start["corners"][0], &start["slip"]], [&first, &json!(0.0)]);
}

#[test]
fn a_random_stage_has_corners_only_when_asked() {
    let corners = |args| replies(args, "")[0]["corners"].as_array().unwrap().len();
    assert_eq!(corners("tour random --seed 7 --json"), 0);
    assert!(corners("tour random --seed 7 --corners --json") > 0);
    let end = &replies("tour random --seed 7 --corners --json --autopilot", "")[0];
    assert_eq!(end["medal_times"], json!({"gold": 50.125, "silver": 60.125, "bronze": 70.2}));
}
