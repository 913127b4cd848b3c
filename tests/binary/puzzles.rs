use serde_json::Value;

use crate::piped::{run, run_in};

const DAY: &str = "puzzles --date 2026-01-31";

/// Every question allows one of these.
fn any_answers() -> String {
    "1 2 3 4 5 6 ".repeat(5)
}

#[test]
fn json_has_a_line_for_each_puzzle_and_then_the_score() {
    let output = run(&format!("{DAY} --json"), any_answers()).stdout;
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 6);
    assert!(
        lines[..5].iter().all(|line| line["track"]["length"] == 36 && line["result"].is_null())
    );
    let right = lines[5]["right"].as_array().unwrap().iter().filter(|&right| right == true).count();
    assert_eq!(lines[5]["solved"], right);
}

#[test]
fn in_a_pipe_each_answer_is_explained_and_nothing_is_stored() {
    let home = tempfile::tempdir().unwrap();
    insta::assert_snapshot!(
        run_in(home.path(), &format!("{DAY} --describe"), any_answers()).stdout
    );
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn with_describe_at_a_terminal_the_daily_games_count_and_can_be_shared() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("racegame")).unwrap();
    std::fs::write(home.path().join("racegame/config.toml"), "name = 'Ada'").unwrap();
    for args in ["puzzles --describe", "rally --daily --describe"] {
        let mut game = crate::pty::Pty::start_in(home.path(), args);
        game.send(&format!("{}\r", any_answers().repeat(20))).sees("To share:");
    }
    let records: Value =
        serde_json::from_str(&run_in(home.path(), "records --json", "").stdout).unwrap();
    let first_day = |days: &Value| days.as_object().unwrap().values().next().unwrap().clone();
    assert_eq!(first_day(&records["puzzles"]["second_edition"]).as_array().unwrap().len(), 5);
    assert!(first_day(&records["rally"]["daily"])["result"].is_object());
}

#[test]
fn a_friends_code_is_played_at_the_prompts_and_compared() {
    let code = include_str!("../fixtures/shared-puzzles.txt");
    let output = run(&format!("challenge {}", code.trim()), any_answers()).stdout;
    assert!(output.contains("Puzzle 5 of 5") && output.contains("\nAnn got "), "{output}");
    assert!(
        run(&format!("replay {}", code.trim()), "").stderr.contains("a dice game, and not a drive")
    );
}

#[cfg(unix)]
#[test]
fn a_challenge_with_describe_is_kept_and_its_reply_asks_once_for_a_name() {
    let home = tempfile::tempdir().unwrap();
    let args = format!("challenge --describe {}", include_str!("../fixtures/shared-puzzles.txt"));
    let mut game = crate::pty::Pty::start_in(home.path(), &args);
    game.send(&format!("{}\r", any_answers())).sees("Enter alone takes \"jsmith\"");
    game.send("Jo\r").sees("To share:").sees("Jo got ");
    assert!(run_in(home.path(), "records --json", "").stdout.contains("\"name\": \"Ann\""));
    crate::pty::Pty::start_in(home.path(), &args).sees("To share:").sees("Jo got ");
}
