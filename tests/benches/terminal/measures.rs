//! Each figure of docs/performance.md, and how it is taken.

use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::probe::{Probe, Size};
use crate::veteran;

const GAME: &str = env!("CARGO_BIN_EXE_racegame");
const USUAL: Size = Size { columns: 80, rows: 24 };
const LARGE: Size = Size { columns: 200, rows: 50 };
const LAUNCHES: usize = 101;
const DRIVES: u32 = 3;
const DRIVE_SECONDS: u32 = 6;
const KEYS: u64 = 300;
const HOUR_OF_TICKS: usize = 40 * 3600;

pub fn report() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let baseline = args.next().unwrap_or("/usr/games/moon-buggy".to_owned());
    let start_keys = args.next().unwrap_or("y".to_owned());
    let baseline = Some(&*baseline).filter(|program| Path::new(program).exists());
    if baseline.is_none() {
        println!("The other game was not found. Install moon-buggy, or give a game's path.");
    }

    println!("binary: {} bytes", std::fs::metadata(GAME).unwrap().len());
    launch(baseline);
    for (name, args, keys) in
        [("menu", "", ""), ("dice race", "dice", "1"), ("paused highway", "highway", "p")]
    {
        cost(&format!("still, {name}"), after_keys(GAME, args, keys, 2), 3);
    }
    driving();
    if let Some(program) = baseline {
        cost(&format!("still, {program}"), after_keys(program, "", "", 1), 3);
        cost(&format!("playing, {program}"), after_keys(program, "", &start_keys, 1), 5);
    }
    latency("menu", "", ["s", "w"], "▸ ");
    latency("dice race", "dice", ["s", "w"], "▸");
    latency(
        "highway",
        "highway --countdown 0 --traffic 0 --coins 0 --graphics simple",
        ["s", "w"],
        "/1\\",
    );
    burst();
    solver();
    println!("closed terminal to exit: {:.2?}", after_keys(GAME, "highway", "", 4).hang_up());
    hour();
}

fn earlier_build() -> Option<String> {
    std::env::var("RACEGAME_EARLIER").ok()
}

/// A program whose launch is timed.
#[derive(Clone, Copy)]
struct Launch<'a> {
    name: &'a str,
    home: &'a Rc<TempDir>,
    program: &'a str,
    args: &'a str,
    /// The text that completes the first frame.
    last_words: &'a str,
}

impl Launch<'_> {
    fn time(&self) -> Duration {
        let mut probe = Probe::launch_in(self.home.clone(), self.program, self.args, USUAL);
        let drawn = probe.until(|text| !text.trim().is_empty() && text.contains(self.last_words));
        drawn - probe.launched
    }
}

/// The programs take turns, so that a busy moment of the machine hits them alike.
fn launch(baseline: Option<&str>) {
    let new = Rc::new(tempfile::tempdir().unwrap());
    let veteran = Rc::new(veteran::home());
    let game =
        Launch { name: "racegame", home: &new, program: GAME, args: "", last_words: "q quit" };
    let mut cases = vec![
        game,
        Launch { name: "racegame with ten years of records", home: &veteran, ..game },
        Launch { name: "racegame tour random", args: "tour random", ..game },
        Launch { name: "echo", program: "/bin/echo", args: "ready", last_words: "ready", ..game },
    ];
    let earlier = earlier_build();
    cases.extend(earlier.as_deref().map(|program| Launch { name: program, program, ..game }));
    cases.extend(baseline.map(|program| Launch { name: program, program, last_words: "", ..game }));
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..LAUNCHES {
        for (case, times) in cases.iter().zip(&mut times) {
            times.push(case.time());
        }
    }
    for (case, times) in cases.iter().zip(times) {
        println!("launch to first frame, {}: median {:.2?}", case.name, percentile(times, 50));
    }
    let mut probe = Probe::launch_in(veteran, GAME, "", USUAL);
    probe.send("7");
    let listed = probe.until(|text| text.contains("Friend ")) - probe.launched;
    println!("launch to the list of friends, with ten years of records: {listed:.0?}");
}

/// A way to drive. `SEED` in the arguments is replaced for each drive.
struct Scene {
    args: String,
    /// The seconds at the start that are not measured.
    lead_in: u32,
}

#[derive(Default)]
struct Drive {
    cpu_seconds: f64,
    bytes: f64,
    mib: f64,
}

impl Drive {
    fn add(&mut self, program: &str, scene: &Scene, seed: u32, size: Size) {
        let mut probe =
            Probe::launch(program, &scene.args.replace("SEED", &seed.to_string()), size);
        let [before, after] = [scene.lead_in, DRIVE_SECONDS].map(|seconds| {
            probe.count(Duration::from_secs(seconds.into()));
            probe.usage()
        });
        self.cpu_seconds += after.cpu_seconds - before.cpu_seconds;
        self.bytes += after.bytes - before.bytes;
        self.mib = self.mib.max(probe.resident_mib());
    }
}

/// Takes turns with an earlier build, if one is given. Side by side, the one that wakes first in
/// each tick would seem to cost more.
fn driving() {
    let earlier = earlier_build();
    let programs: Vec<_> = [GAME].into_iter().chain(earlier.as_deref()).collect();
    let highway = |look| Scene {
        args: format!("highway --autopilot --countdown 0 {look} --seed SEED"),
        lead_in: 2,
    };
    let side = highway("--camera side");
    let chase = highway("--camera chase");
    let simple = highway("--graphics simple");
    // The busiest stage, with the boost lit for most of the time.
    let tour = Scene { args: "tour 6 --autopilot".to_owned(), lead_in: 8 };
    for (size, scene) in [
        (USUAL, &tour),
        (LARGE, &tour),
        (USUAL, &simple),
        (USUAL, &side),
        (USUAL, &chase),
        (LARGE, &side),
        (LARGE, &chase),
    ] {
        compare(&programs, scene, size);
    }
    let corners = Scene { args: "tour 12 --autopilot".to_owned(), lead_in: 8 };
    for size in [USUAL, LARGE] {
        compare(&[GAME], &corners, size);
    }
}

fn compare(programs: &[&str], scene: &Scene, size: Size) {
    let mut totals: [Drive; 2] = Default::default();
    for seed in 1..=DRIVES {
        for (program, total) in programs.iter().zip(&mut totals) {
            total.add(program, scene, seed, size);
        }
    }
    for (program, Drive { cpu_seconds, bytes, mib }) in programs.iter().zip(totals) {
        let seconds = f64::from(DRIVES * DRIVE_SECONDS);
        let share = 100.0 * cpu_seconds / seconds;
        let rate = bytes / 1000.0 / seconds;
        let name = format!("{}x{} {program} {}", size.columns, size.rows, scene.args);
        println!("{name}: {share:.2}% CPU, {rate:.0} kB/s, {mib:.2} MiB");
    }
}

fn after_keys(program: &str, args: &str, keys: &str, settle_seconds: u64) -> Probe {
    let mut probe = Probe::launch(program, args, USUAL);
    probe.watch(Duration::from_millis(200));
    probe.send(keys);
    probe.watch(Duration::from_secs(settle_seconds));
    probe
}

fn cost(name: &str, mut probe: Probe, seconds: u32) {
    let before = probe.usage();
    probe.count(Duration::from_secs(seconds.into()));
    let after = probe.usage();
    let seconds = f64::from(seconds);
    println!(
        "{name}: {:.2}% CPU, {:.0} B/s, {:.1} wake-ups/s, {:.1} frames/s, {:.1} writes/s, {:.2} MiB",
        100.0 * (after.cpu_seconds - before.cpu_seconds) / seconds,
        (after.bytes - before.bytes) / seconds,
        (after.wake_ups - before.wake_ups) / seconds,
        (after.frames - before.frames) / seconds,
        (after.writes - before.writes) / seconds,
        probe.resident_mib(),
    );
}

/// From a key to the frame in which `marker` has moved to another row.
fn latency(name: &str, args: &str, keys: [&str; 2], marker: &str) {
    let row = |text: &str| text.lines().position(|line| line.contains(marker));
    let mut probe = after_keys(GAME, args, "", 1);
    let mut times = Vec::new();
    for (count, key) in (0..KEYS).zip(keys.into_iter().cycle()) {
        // An uneven pause, so that the keys fall on every moment of a tick.
        probe.watch(Duration::from_micros(count * 7919 % 25_000));
        let before = row(&probe.text());
        let sent = probe.send(key);
        times.push(probe.until(|text| row(text).is_some_and(|row| Some(row) != before)) - sent);
    }
    println!(
        "key to frame, {name}: median {:.2?}, 99th {:.2?}",
        percentile(times.clone(), 50),
        percentile(times, 99)
    );
}

/// The whole command, on the longest track with ten jumps, and on a rally's track.
fn solver() {
    let track = tempfile::NamedTempFile::new().unwrap();
    let jumps = "[[6,11],[9,4],[13,18],[16,10],[21,15],[30,41],[38,22],[47,33],[55,40],[58,20]]";
    std::fs::write(&track, format!("length = 60\njumps = {jumps}")).unwrap();
    let path = track.path().display();
    let classic = ["steady", "champion"].map(|rival| format!("--rival {rival} --track {path}"));
    for args in classic.iter().map(String::as_str).chain(["--rally --seed 1"]) {
        let time = |_| {
            let start = Instant::now();
            let output = Command::new(GAME).args(["odds", "0", "0"]).args(args.split(' ')).output();
            assert!(output.unwrap().status.success());
            start.elapsed()
        };
        println!("odds {args}: median {:.1?}", percentile((0..21).map(time).collect(), 50));
    }
}

fn burst() {
    let mut probe = after_keys(GAME, "", "", 0);
    probe.send(&"x".repeat(100_000));
    let sent = probe.send("s");
    println!(
        "key to frame after a 100 KB burst: {:.2?}",
        probe.until(|text| text.contains("▸ 2")) - sent
    );
}

/// Steps the paused autopilot through run after run, with a frame for each second of game time.
fn hour() {
    let mut probe = after_keys(GAME, "highway --autopilot --no-animation --countdown 0", "p", 0);
    let mut ticks = 0;
    let mut sizes = Vec::new();
    while ticks <= HOUR_OF_TICKS {
        if probe.text().contains("Final score") {
            // Keys that follow each other at once would be taken for a paste in this menu.
            probe.watch(Duration::from_millis(200));
            probe.send("r");
            probe.until(|text| !text.contains("Final score"));
            probe.send("p");
            probe.until(|text| text.contains("PAUSED"));
        }
        if ticks % (HOUR_OF_TICKS / 6) == 0 {
            sizes.push(probe.resident_mib());
        }
        probe.send(&"t".repeat(40));
        // The game acts on a burst of keys only after a gap of 5 ms.
        probe.watch(Duration::from_millis(10));
        ticks += 40;
    }
    println!("resident MiB every ten minutes of game time: {sizes:.2?}");
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[times.len() * percent / 100]
}
