//! Each figure of docs/performance.md, and how it is taken.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::probe::Probe;

const GAME: &str = env!("CARGO_BIN_EXE_racegame");
const USUAL: [u16; 2] = [80, 24];
const LARGE: [u16; 2] = [200, 50];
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
    touring();
    if let Some(program) = baseline {
        cost(&format!("still, {program}"), after_keys(program, "", "", 1), 3);
        cost(&format!("playing, {program}"), after_keys(program, "", &start_keys, 1), 5);
    }
    latency("menu", "", ["s", "w"], "▸ ");
    latency("dice race", "dice", ["s", "w"], "▸ ");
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

/// The programs take turns, so that a busy moment of the machine hits them alike.
fn launch(baseline: Option<&str>) {
    let programs = [(GAME, "", "q quit"), ("/bin/echo", "ready", "ready")];
    let programs: Vec<_> =
        programs.into_iter().chain(baseline.map(|program| (program, "", ""))).collect();
    let mut times = vec![Vec::new(); programs.len()];
    for _ in 0..LAUNCHES {
        for ((program, args, last_words), times) in programs.iter().zip(&mut times) {
            let mut probe = Probe::launch(program, args, USUAL);
            times.push(
                probe.until(|text| !text.trim().is_empty() && text.contains(last_words))
                    - probe.launched,
            );
        }
    }
    for ((program, ..), times) in programs.iter().zip(times) {
        println!("launch to first frame, {program}: median {:.2?}", percentile(times, 50));
    }
}

struct Drive {
    cpu_seconds: f64,
    bytes: f64,
    mib: f64,
}

fn drive(program: &str, args: &str, size: [u16; 2], lead_in: u32) -> Drive {
    let mut probe = Probe::launch(program, args, size);
    // The setting-off is left out.
    let [before, after] = [lead_in, DRIVE_SECONDS].map(|seconds| {
        probe.count(Duration::from_secs(seconds.into()));
        probe.usage()
    });
    Drive {
        cpu_seconds: after.cpu_seconds - before.cpu_seconds,
        bytes: after.bytes - before.bytes,
        mib: probe.resident_mib(),
    }
}

/// Each look in turn with an earlier build, if one is given. Side by side, the one that
/// wakes first in each tick would seem the dearer.
fn driving() {
    let earlier = std::env::var("RACEGAME_EARLIER").ok();
    let (side, chase, simple) = ("--camera side", "--camera chase", "--graphics simple");
    for (size, look) in
        [(USUAL, side), (USUAL, chase), (LARGE, side), (LARGE, chase), (USUAL, simple)]
    {
        let (mut cpu, mut bytes, mut mib) = ([0.0; 2], Vec::new(), 0.0_f64);
        for seed in 1..=DRIVES {
            let args = format!("highway --autopilot --countdown 0 --seed {seed}");
            let own = drive(GAME, &format!("{args} {look}"), size, 2);
            cpu[0] += own.cpu_seconds;
            bytes.push(own.bytes / f64::from(DRIVE_SECONDS) / 1000.0);
            mib = mib.max(own.mib);
            if let Some(program) = &earlier {
                cpu[1] += drive(program, &args, size, 2).cpu_seconds;
            }
        }
        let ratio =
            earlier.as_ref().map(|_| format!(" ({:.2}x)", cpu[0] / cpu[1])).unwrap_or_default();
        let share = 100.0 * cpu[0] / f64::from(DRIVES * DRIVE_SECONDS);
        println!(
            "driving, {size:?} {look}: {share:.2}% CPU{ratio}, {bytes:.0?} kB/s, {mib:.2} MiB"
        );
    }
}

/// The busiest stage, with the boost lit for most of the time.
fn touring() {
    for size in [USUAL, LARGE] {
        let Drive { cpu_seconds, bytes, mib } = drive(GAME, "tour 6 --autopilot", size, 8);
        let [share, rate] =
            [100.0 * cpu_seconds, bytes / 1000.0].map(|sum| sum / f64::from(DRIVE_SECONDS));
        println!("touring, {size:?}: {share:.2}% CPU, {rate:.0} kB/s, {mib:.2} MiB");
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
    let (after, seconds) = (probe.usage(), f64::from(seconds));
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
        let (before, sent) = (row(&probe.text()), probe.send(key));
        times.push(probe.until(|text| row(text).is_some_and(|row| Some(row) != before)) - sent);
    }
    println!(
        "key to frame, {name}: median {:.2?}, 99th {:.2?}",
        percentile(times.clone(), 50),
        percentile(times, 99)
    );
}

/// The whole command, on the longest track with ten jumps.
fn solver() {
    let track = tempfile::NamedTempFile::new().unwrap();
    let jumps = "[[6,11],[9,4],[13,18],[16,10],[21,15],[30,41],[38,22],[47,33],[55,40],[58,20]]";
    std::fs::write(&track, format!("length = 60\njumps = {jumps}")).unwrap();
    for rival in ["steady", "gambler", "chaser", "navigator", "champion"] {
        let time = |_| {
            let (mut odds, start) = (Command::new(GAME), Instant::now());
            let output = odds
                .args(["odds", "0", "0", "--rival", rival, "--track"])
                .arg(track.path())
                .output();
            assert!(output.unwrap().status.success());
            start.elapsed()
        };
        println!(
            "odds on 60 spots against {rival}: median {:.1?}",
            percentile((0..21).map(time).collect(), 50)
        );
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

/// Steps the paused autopilot through run after run, with a frame every ten ticks.
fn hour() {
    let mut probe = after_keys(GAME, "highway --autopilot --no-animation --countdown 0", "p", 0);
    let (mut ticks, mut sizes) = (0, Vec::new());
    while ticks <= HOUR_OF_TICKS {
        if probe.text().contains("Final score") {
            probe.send("rp");
            probe.until(|text| text.contains("PAUSED"));
        }
        if ticks % (HOUR_OF_TICKS / 6) == 0 {
            sizes.push(probe.resident_mib());
        }
        probe.send(&"t".repeat(10));
        probe.watch(Duration::from_millis(1));
        ticks += 10;
    }
    println!("resident MiB every ten minutes of game time: {sizes:.2?}");
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[times.len() * percent / 100]
}
