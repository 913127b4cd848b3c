use crate::piped::run;

const EMPTY: &str = "highway --countdown 0 --traffic 0 --coins 0 --lanes 2";

fn replies(stdout: &str) -> Vec<&str> {
    stdout.strip_suffix("\n\n").unwrap().split("\n\n").collect()
}

fn ticks(stdout: &str) -> Vec<&str> {
    replies(stdout).into_iter().map(|reply| &reply[5..reply.find(',').unwrap()]).collect()
}

#[test]
fn each_line_gets_the_state_in_reply() {
    let run = run(&format!("{EMPTY} --name Zoë"), "\nDOWN Right 2\n");
    assert_eq!((run.status, &*run.stderr, ticks(&run.stdout)), (Some(0), "", vec!["0", "1", "3"]));
    let last = "Tick 3, score: 0, time left: 60\nLane 0: 0 car(s), 0 coin(s)\nLane 1: 1 car(s), 0 coin(s)\n\
                CAR 0: ID: 1, distance: 1.52, velocity: 51.0, length: 5.0; driven by Zoë who prefers 50.0";
    assert_eq!(replies(&run.stdout)[2], last);
}

#[test]
fn lines_may_end_in_any_way() {
    for input in ["2\n\n3\n", "2\r\n\r\n3\r\n", "2\r\r3\r", "\u{feff}+2 \n \n３"] {
        assert_eq!(ticks(&run(EMPTY, input).stdout), ["0", "2", "3", "6"], "{input:?}");
    }
}

#[test]
fn a_senseless_line_is_named_and_changes_nothing() {
    for (line, named) in [
        ("down fast", "fast"),
        ("0", "0"),
        ("-1", "-1"),
        ("1000001", "1000001"),
        ("1 2", "2"),
        ("\x1b", "\\u{1b}"),
    ] {
        let run = run(EMPTY, format!("{line}\n\n"));
        assert_eq!(
            run.stdout,
            [replies(&run.stdout)[0], "\n\n", &crate::piped::run(EMPTY, "\n").stdout].concat()
        );
        assert!(run.stderr.starts_with(&format!("racegame: \"{named}\" ")), "{}", run.stderr);
        assert_eq!(run.stderr.lines().count(), 1);
    }
}

#[test]
fn the_last_reply_has_the_result() {
    let time_up = run(EMPTY, "1000000\n5\n");
    assert_eq!((time_up.status, ticks(&time_up.stdout)), (Some(0), vec!["0", "2400"]));
    assert!(time_up.stdout.ends_with("\nTIME UP! Final score: 0\n\n"));
    let crash =
        run("highway --seed 1 --coins 0 --lanes 1", format!("120\n{}2400", "right\n".repeat(50)));
    assert!(crash.stdout.ends_with("\nYOU CRASHED! Final score: 0\n\n"));
}

#[test]
fn the_autopilot_prints_one_reply_and_a_seed_repeats_it() {
    let [one, again, other] =
        [1, 1, 2].map(|seed| run(&format!("highway --autopilot --seed {seed}"), "nonsense"));
    assert_eq!((replies(&one.stdout).len(), &*one.stderr), (1, ""));
    assert!(
        one.stdout.contains("! Final score: ")
            && one.stdout == again.stdout
            && one.stdout != other.stdout
    );
}

#[test]
fn the_daily_road_is_that_of_the_date_in_utc() {
    let todays = || {
        let seed = jiff::Timestamp::now().strftime("%Y%m%d");
        run(&format!("highway --seed {seed}"), "200").stdout
    };
    // Midnight may fall in between.
    let before = todays();
    let daily = run("highway --daily", "200").stdout;
    let after = todays();
    assert!(daily == before || daily == after);
}
