//! The files of a player who has played every daily game for ten years, and has a thousand friends.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

const DAYS: usize = 3653;
const FRIENDS: usize = 1000;

/// Every run has a recording file of its own, as long as that of a real run.
pub fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let replays = home.path().join("racegame/replays");
    fs::create_dir_all(&replays).unwrap();
    let mut ids = (0..).map(|count| {
        let code =
            format!("{count}{}", include_str!("../../fixtures/recordings-v1/city.txt").trim());
        let id = format!("{:08x}", crc32fast::hash(code.as_bytes()));
        fs::write(replays.join(format!("{id}.txt")), code).unwrap();
        id
    });
    let mut records = json!({"version": 1});
    let mut roads = Vec::<Value>::new();
    let mut friends = Vec::<Value>::new();
    for day in jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1)).take(DAYS) {
        let day = day.to_string();
        roads.push(json!({"name": "Ada", "score": 4410, "distance": 2280, "date": day, "seed": 1, "replay": ids.next()}));
        records["daily_stages"][&day] = json!({"name": "Ada", "time_ms": 58125, "medal": "silver", "splits_ms": [15000, 29500, 44025], "date": day, "replay": ids.next()});
        records["rally"]["daily"][&day] = json!({"answers": "1612111416141412", "on_time": true, "result": {"won": false, "accuracy": 78}});
    }
    for friend in 0..FRIENDS {
        friends.push(json!({"name": format!("Friend {friend}"), "road": "racegame tour coast", "title": "Sunrise Coast", "result": {"time_ms": 61000}, "replay": ids.next()}));
    }
    records["daily"] = roads.into();
    records["friends"] = friends.into();
    fs::write(replays.with_file_name("records.json"), format!("{records:#}")).unwrap();
    home
}
