use std::fs;
use std::path::PathBuf;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::dice::Match;
use crate::dice::Outcome::{self, Loss, Tie, Win};
use crate::dice::puzzle::DailyPuzzles;
use crate::dice::rally::CarModel;
use crate::dice::season::{League, RouteChoice};
use crate::highway::tour::Stage;
use crate::highway::{RunResult, Settings};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::rival::Rival;
use crate::util::named::Named;

/// Every release must open this file. Never change it.
const VERSION_1: &str = include_str!("../../../tests/fixtures/records-v1.json");

fn race(outcome: Option<Outcome>) -> Update {
    Update::Classic(ClassicRace { outcome, moves: 4, best_moves: 3 })
}

fn entry(score: u64, day: i8) -> Entry {
    Entry {
        name: format!("day {day}"),
        score,
        distance: 1,
        date: date(2027, 1, day),
        seed: 100 * score + u64::from(day.unsigned_abs()),
        replay: None,
        unknown: Unknown::new(),
    }
}

/// A run on the default road.
fn run(entry: Entry) -> Update {
    let Settings { lanes, difficulty, .. } = Settings::default();
    Update::Drive(DriveUpdate::Run { lanes, difficulty, entry })
}

fn figures(records: &Records) -> [String; 5] {
    records.dice.figures().map(|(_, value)| value)
}

fn store_holding(contents: impl AsRef<[u8]>) -> (Store, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.json");
    fs::write(&path, contents).unwrap();
    (Store::at(Some(path.clone())), path, folder)
}

#[test]
fn a_streak_ends_with_anything_but_a_win() {
    for interruption in [Some(Tie), Some(Loss), None] {
        let mut records = Records::default();
        for outcome in [Some(Win), Some(Win), interruption, Some(Win)] {
            records.add(&race(outcome));
        }
        assert_eq!((records.dice.streak, records.dice.best_streak), (1, 2));
        let count = |outcome| u8::from(interruption == Some(outcome)).to_string();
        assert_eq!(figures(&records), ["3", &count(Tie), &count(Loss), "2", "75%"]);
    }
}

#[test]
fn a_table_keeps_its_top_ten_with_the_earlier_of_equal_runs_ahead() {
    let table_id = TableId::of(&Settings::default());
    let mut records = Records::default();
    for (day, score) in (1..).zip([5, 9, 1, 12, 7, 3, 9, 8, 2, 11, 10, 4]) {
        records.add(&run(entry(score, day)));
    }
    let top = records.entries(&table_id);
    assert_eq!(
        top.iter().map(|entry| entry.score).collect::<Vec<_>>(),
        [12, 11, 10, 9, 9, 8, 7, 5, 4, 3]
    );
    assert_eq!([&top[3].name, &top[4].name], ["day 2", "day 7"]);
    assert_eq!(records.entries(&TableId::of(&Settings { lanes: 4, ..Settings::default() })), []);
}

#[test]
fn a_run_that_is_saved_at_each_coin_takes_one_place() {
    let table_id = TableId::of(&Settings::default());
    let mut records = Records::default();
    for score in [300, 900] {
        records.add(&run(Entry { seed: 7, ..entry(score, 1) }));
    }
    assert_eq!(
        records.entries(&table_id).iter().map(|entry| entry.score).collect::<Vec<_>>(),
        [900]
    );
}

#[test]
fn a_stale_window_neither_sets_a_match_back_nor_revives_a_lost_one() {
    let with_score = |won, lost| {
        let mut saved = SavedMatch::default();
        saved.set_score(Match { won, lost, ..Match::default() });
        saved
    };
    let mut records = Records::default();
    let [mut first, mut second] =
        [(); 2].map(|()| Progress::open(CupSlot(Rival::Steady), &records));
    records.add(&first.save(with_score(0, 1), None));
    let mut third = first.clone();
    records.add(&second.save(with_score(1, 0), None));
    assert_eq!(records.cup(Rival::Steady).current, Some(with_score(0, 1)));

    records.add(&first.save(with_score(0, 2), None));
    records.add(&third.save(with_score(1, 1), None));
    assert_eq!(records.cup(Rival::Steady).current, None);
    assert_eq!(
        [first, second, third].map(|window| window.uncounted(&records).is_none()),
        [true, false, false]
    );
}

#[test]
fn the_daily_table_keeps_the_best_of_each_day() {
    let mut records = Records::default();
    for (score, day) in [(5, 1), (9, 1), (7, 1), (2, 2)] {
        records.add(&Update::Drive(DriveUpdate::DailyRoad(Timing::OnItsDay, entry(score, day))));
    }
    assert_eq!(
        records.entries(&TableId::Daily).iter().map(|entry| entry.score).collect::<Vec<_>>(),
        [2, 9]
    );
}

#[test]
fn a_version_1_file_opens_whole_however_an_editor_saved_it() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [VERSION_1.as_bytes(), windows.as_bytes(), &utf16] {
        let (mut store, _, _folder) = store_holding(contents);
        assert_eq!(store.update(&[]).unwrap().to_json(), VERSION_1);
    }
}

#[test]
fn unknown_fields_survive_a_save() {
    let (mut store, path, _folder) =
        store_holding(r#"{"version": 1, "dice": {"won": 4294967295, "a": 1}, "b": [2]}"#);
    store.update(&[race(Some(Win))]).unwrap();
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(
        saved["dice"]["won"] == u32::MAX && saved["dice"]["a"] == 1 && saved["b"][0] == 2,
        "{saved}"
    );
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let (mut store, path, folder) = store_holding("");
    let deep = "[".repeat(100_000);
    let damaged: [&[u8]; 7] = [
        b"",
        &VERSION_1.as_bytes()[..300],
        b"{}",
        br#"{"version": 1, "dice": {"won": -1}}"#,
        b"{\"version\": 1, \"a\": \"\xe9\"}",
        br#"{"version": 0}"#,
        deep.as_bytes(),
    ];
    for contents in damaged {
        fs::write(&path, contents).unwrap();
        assert_eq!(figures(&store.update(&[race(Some(Win))]).unwrap())[0], "1");
    }
    let notices = store.take_notices();
    assert_eq!(notices.len(), damaged.len());
    for ((number, contents), notice) in (1..).zip(damaged).zip(notices) {
        let kept = folder.path().join(format!("records.damaged-{number}.json"));
        assert_eq!(fs::read(&kept).unwrap(), contents);
        assert!(notice.ends_with(kept.to_str().unwrap()), "{notice}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), damaged.len() + 2);
}

#[test]
fn a_newer_or_huge_file_is_left_alone() {
    let huge = VERSION_1.to_owned() + &" ".repeat(10_000_000);
    for (contents, reason) in [(r#"{"version": 2, "dice": "new"}"#, "newer"), (&huge, "over 10 MB")]
    {
        let (mut store, path, _folder) = store_holding(contents);
        assert!(store.update(&[race(Some(Win))]).unwrap_err().to_string().contains(reason));
        assert!(fs::read_to_string(path).unwrap() == contents);
    }
}

#[test]
fn a_reader_never_meets_half_a_file() {
    let (mut store, path, _folder) = store_holding(VERSION_1);
    let writer =
        std::thread::spawn(move || (0..30).all(|_| store.update(&[race(Some(Win))]).is_ok()));
    while !writer.is_finished() {
        Records::from_json(&fs::read(&path).unwrap()).unwrap();
    }
    assert!(writer.join().unwrap());
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked_even_if_it_was_damaged() {
    for (contents, won) in [(VERSION_1, "13"), ("{ oops", "1")] {
        let (mut direct, _, folder) = store_holding(contents);
        let link = folder.path().join("link.json");
        std::os::unix::fs::symlink("records.json", &link).unwrap();
        let mut linked = Store::at(Some(link.clone()));
        linked.update(&[]).unwrap();
        linked.update(&[race(Some(Win))]).unwrap();
        assert!(link.is_symlink());
        assert_eq!(figures(&direct.update(&[]).unwrap())[0], won);
    }
}

#[test]
fn a_damaged_file_is_reported_with_its_line_however_long_the_fault() {
    let long = format!("{{\"version\": 1,\n\n\"dice\": {{\"won\": \"{}\"}}}}", "x".repeat(500));
    for contents in [long.as_bytes(), b"{\n\n\xe9"] {
        let (mut store, _, _folder) = store_holding(contents);
        store.update(&[]).unwrap();
        assert!(store.take_notices()[0].contains("(line 3: "));
    }
}

#[test]
fn two_tables_for_one_road_are_merged() {
    let mut file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let mut twin = file["highway"][1].clone();
    (twin["top"][1]["score"], twin["difficulty"]) = (5000.into(), "Normal".into());
    file["highway"].as_array_mut().unwrap().push(twin);
    let records = Records::from_json(file.to_string().as_bytes()).unwrap();
    let tables = records.tables();
    let scores: Vec<_> = tables[0].1.iter().map(|entry| entry.score).collect();
    assert_eq!((tables.len(), scores), (3, vec![9140, 5000, 2172]));
}

#[test]
fn a_file_that_indentation_would_make_too_large_is_saved_without() {
    let (mut store, _, _folder) = store_holding(format!(
        r#"{{"version": 1, "a": {0}[0{1}]{2}}}"#,
        "[".repeat(50),
        ",0".repeat(100_000),
        "]".repeat(50)
    ));
    store.update(&[race(Some(Win))]).unwrap();
    assert_eq!(figures(&store.update(&[]).unwrap())[0], "1");
}

/// A run with a recording, which to the store is just a code.
fn recorded_run(score: u64) -> [Update; 2] {
    let code = ReplayCode::from(format!("word{score}"));
    [
        Update::Drive(DriveUpdate::Recording(code.clone(), RunState::Ended)),
        run(Entry { replay: Some(ReplayId::of(&code)), ..entry(score, 1) }),
    ]
}

fn words_in(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder.path().join("replays")).unwrap();
    let mut codes: Vec<_> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap().trim().to_owned())
        .collect();
    codes.sort();
    codes
}

#[test]
fn only_the_recordings_of_the_records_and_the_last_run_are_kept() {
    let (mut store, _, folder) = store_holding("{\"version\": 1}");
    store.update(&recorded_run(10)).unwrap();
    fs::write(folder.path().join("replays/20261225.txt"), "mine").unwrap();
    for score in (11..=20).chain([1]) {
        store.update(&recorded_run(score)).unwrap();
    }
    let top_ten = (11..=20).map(|score| format!("word{score}"));
    assert_eq!(
        words_in(&folder),
        ["mine".to_owned(), "word1".to_owned()].into_iter().chain(top_ten).collect::<Vec<_>>()
    );
}

#[test]
fn what_a_killed_save_left_among_the_recordings_is_cleared_and_a_backup_is_not() {
    let (mut store, _, folder) = store_holding("{\"version\": 1}");
    store.update(&recorded_run(10)).unwrap();
    let names = [
        ".last.txt.x7Qp2A",
        ".3a5fc9b1.txt.x7Qp2A",
        ".last.txt.backup",
        ".3a5fc9b1.txt.261225",
        ".mine.txt.x7Qp2A",
    ];
    let paths = names.map(|name| folder.path().join("replays").join(name));
    for path in &paths {
        fs::write(path, "").unwrap();
    }
    store.update(&recorded_run(20)).unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, false, true, true, true]);
}

#[test]
fn a_record_stands_without_its_recording_which_a_later_try_writes() {
    let (mut store, path, folder) = store_holding("{\"version\": 1}");
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    store.update(&recorded_run(10)).unwrap();
    assert!(store.recording_failure.is_some());
    let records = Store::at(Some(path)).update(&[]).unwrap();
    let entry = &records.entries(&TableId::of(&Settings::default()))[0];
    assert!(entry.score == 10 && !records.has_recording(entry.replay.as_ref().unwrap()));

    fs::remove_file(folder.path().join("replays")).unwrap();
    store.update(&[]).unwrap();
    assert!(store.recording_failure.is_none());
    assert_eq!(words_in(&folder), ["word10", "word10"]);
}

#[test]
fn a_damaged_file_keeps_its_recordings() {
    let (mut store, path, folder) = store_holding("{\"version\": 1}");
    store.update(&recorded_run(10)).unwrap();
    fs::write(path, "{").unwrap();
    store.update(&recorded_run(20)).unwrap();
    assert_eq!(words_in(&folder), ["word10", "word20", "word20"]);
}

#[test]
fn the_tour_and_its_recordings_open_as_they_were_stored() {
    let stored = include_str!("../../../tests/fixtures/records-v1-tour.json");
    let (mut store, _, folder) = store_holding(stored);
    let code = include_str!("../../../tests/fixtures/recordings-v1/coast.txt");
    fs::create_dir(folder.path().join("replays")).unwrap();
    fs::write(folder.path().join("replays/3a5fc9b1.txt"), code).unwrap();
    let records = store.update(&[]).unwrap();
    let best = records.stage(&Stage::tour()[0]).unwrap();
    assert_eq!(
        records.recording(best.replay.as_ref().unwrap()).unwrap().result(),
        RunResult::Time(best.time)
    );
    assert_eq!(records.to_json(), stored);
}

#[test]
fn the_days_and_the_last_match_open_as_they_were_stored() {
    let stored = include_str!("../../../tests/fixtures/records-v1-days.json");
    let records = Records::from_json(stored.as_bytes()).unwrap();
    assert_eq!(records.daily_streak(date(2027, 1, 13)).current, 2);
    assert_eq!(records.daily_road(date(2027, 1, 4)).unwrap().score, 900);
    assert_eq!(records.daily_stage(date(2027, 1, 5)).unwrap().name, "Ada");
    assert_eq!(records.to_json(), stored);
}

#[test]
fn a_live_race_adds_to_the_friends_score_once() {
    let stored = include_str!("../../../tests/fixtures/records-v1-live.json");
    let mut records = Records::from_json(stored.as_bytes()).unwrap();
    let won = |race| {
        Update::Friend(FriendUpdate::LiveRace {
            friend: "Ann".to_owned(),
            race,
            outcome: Some(Outcome::Win),
            given_away: None,
        })
    };
    records.add(&won(0xff));
    assert_eq!(records.to_json(), stored);
    records.add(&won(0xee));
    assert_eq!(records.to_json(), stored.replace("\"won\": 2", "\"won\": 3").replace("0ff", "0ee"));
}

#[test]
fn the_recording_of_a_late_run_is_moved_up_from_the_folder_that_version_1_2_kept_it_in() {
    let (mut store, path, folder) = store_holding("{\"version\": 1}");
    let id = ReplayId::of("word");
    let late = Entry { replay: Some(id.clone()), ..entry(10, 1) };
    let recording = Update::Drive(DriveUpdate::Recording("word".into(), RunState::Ended));
    store.update(&[recording, Update::Drive(DriveUpdate::DailyRoad(Timing::Late, late))]).unwrap();
    let replays = folder.path().join("replays");
    let name = format!("{:08x}.txt", crc32fast::hash(b"word"));
    fs::create_dir(replays.join("late")).unwrap();
    fs::rename(replays.join(&name), replays.join("late").join(&name)).unwrap();

    assert!(Store::at(Some(path)).update(&[]).unwrap().has_recording(&id));
    assert!(replays.join(name).exists() && !replays.join("late").exists());
}

#[test]
fn seasons_puzzles_and_shared_games_open_as_they_were_stored() {
    let stored = include_str!("../../../tests/fixtures/records-v1-season.json");
    let records = Records::from_json(stored.as_bytes()).unwrap();
    let answers = records.puzzles.answers(records.puzzles.set_for(date(2026, 12, 20)));
    assert_eq!(answers.iter().filter(|answer| answer.right).count(), 4);
    let game = records.shared_games[0].game().unwrap();
    assert_eq!(game.title(), "Rally against Ace");
    assert_eq!(records.friends_attempts(&game)[0].name, "Ann");
    assert!(records.season.won_with.contains("loaded"));
    assert_eq!(records.to_json(), stored);
}

/// The file has each field that release 2.0.0 added.
#[test]
fn cars_detours_and_recent_seasons_open_as_they_were_stored() {
    let stored = include_str!("../../../tests/fixtures/records-v1-cars.json");
    let records = Records::from_json(stored.as_bytes()).unwrap();
    let [buggy, dragster] = ["buggy", "dragster"].map(|id| CarModel::named(id).unwrap());
    assert_eq!(records.season.newest_car(), Some(dragster));
    let best = records.season.league(League::default()).best_in(buggy).unwrap();
    assert_eq!(best.route(), RouteChoice::Detour);
    assert_eq!(records.season.recent[0].season(), best);
    assert!(records.puzzles.mistakes_due(date(2027, 1, 1))[0].to_puzzle().is_some());
    assert_eq!(records.to_json(), stored);
}

/// The file was saved by release 1.2.0, after a day's puzzles and a race with a mistake against Mabel.
#[test]
fn what_was_answered_against_a_perfect_rival_is_asked_again_as_it_was() {
    let stored = include_str!("../../../tests/fixtures/records-v1-perfect-rival.json");
    let records = Records::from_json(stored.as_bytes()).unwrap();
    let day = date(2026, 12, 30);
    let set = records.puzzles.set_for(day);
    assert_ne!(set, DailyPuzzles::of(day));
    let answers = records.puzzles.answers(set);
    assert_eq!(answers.len(), 5);
    for (puzzle, stored) in set.find().iter().zip(answers) {
        let answer = puzzle.contest.game.answer_numbered(stored.answer).unwrap();
        assert_eq!(puzzle.is_right(answer), stored.right);
    }

    let mistake = &records.puzzles.mistakes_due(day)[0];
    assert_eq!(mistake.rival(), Rival::Steady);
    let puzzle = mistake.to_puzzle().unwrap();
    assert_eq!([puzzle.rival, puzzle.habit()], [Rival::Champion; 2]);
    assert_eq!(records.to_json(), stored);
}
