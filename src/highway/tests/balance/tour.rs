//! Whether risky driving is faster on each stage, and whether the medal times are right.
//!
//! The simulated driver reacts in 250 to 400 ms, misjudges speeds by 15%, and has a cautious and a daring style.
//!
//! `cargo test --release --lib balance::tour -- --ignored --nocapture` drives 200 runs of each style on each
//! stage. A medal's share includes the better medals.
//!
//! | stage | cautious median | cautious bronze | daring median | daring silver | daring gold | best blind time |
//! |---|---|---|---|---|---|---|
//! | 1 | 67.4 s | 100% | 56.3 s | 97% | 11.5% | 86.4 s |
//! | 2 | 74.5 s | 96.5% | 64.8 s | 64.5% | 12.5% | 89.6 s |
//! | 3 | 71.9 s | 98.5% | 60.6 s | 69.5% | 9% | 104.8 s |
//! | 4 | 76.0 s | 86.5% | 55.1 s | 74% | 9% | 104.7 s |
//! | 5 | 63.7 s | 100% | 55.0 s | 81.5% | 9.5% | 84.5 s |
//! | 6 | 85.1 s | 80.5% | 58.0 s | 90% | 12% | 96.2 s |
//!
//! Cautious driving never wins gold. Blind driving, which is full speed in one lane or weaving every 10 to
//! 200 ticks, wins no medal.
//!
//! On the stages with corners, every style is daring in traffic, and they differ in how they corner.
//!
//! | stage | braking median | braking bronze | sliding median | sliding silver | sliding gold |
//! |---|---|---|---|---|---|
//! | 7 | 62.5 s | 100% | 52.1 s | 82.5% | 10.5% |
//! | 8 | 73.7 s | 78.5% | 63.1 s | 97% | 10% |
//! | 9 | 67.5 s | 100% | 53.9 s | 95.5% | 10% |
//! | 10 | 65.8 s | 100% | 55.5 s | 90% | 10.5% |
//! | 11 | 65.5 s | 100% | 56.7 s | 91% | 10.5% |
//! | 12 | 72.8 s | 94% | 57.2 s | 98% | 9% |
//!
//! Braking for every corner never wins gold, and driving as if the road were straight never wins silver.
//!
//! The command also drives 200 random stages. On 183, the cautious style wins bronze in most runs, and the
//! daring style wins gold in some but under a third. The autopilot takes 36 to 83 s, and blind driving wins no
//! medal. The rule for bronze was fitted to these 200, so another seed may be easier.

use super::*;
use crate::highway::autopilot::{Autopilot, Cornering, Style};
use crate::highway::tour::{Medal, Time};

struct Outcome {
    /// `None` if the clock ran out.
    time: Option<Time>,
    medal: Option<Medal>,
    crashes: u32,
    near_misses: u32,
}

fn race(stage: &Arc<Stage>, driver: impl FnMut(&CarGame) -> Keys) -> Outcome {
    let game = drive(on_stage(stage, 120), driver);
    let time = (game.game_over() == Some(GameOver::Finished)).then(|| game.time());
    let tour = game.tour().unwrap();
    Outcome {
        time,
        medal: game.medal(),
        crashes: tour.crashes,
        near_misses: tour.near_misses.count,
    }
}

/// The runs of one style, quickest first.
struct Runs(Vec<Outcome>);

impl Runs {
    fn new(stage: &Arc<Stage>, style: Style, seeds: std::ops::Range<u64>) -> Self {
        let run = |seed| {
            let mut person = Person::new(style, seed);
            race(stage, |game| person.keys(game))
        };
        let mut runs: Vec<_> = seeds.map(run).collect();
        runs.sort_by_key(|run| (run.time.is_none(), run.time));
        Self(runs)
    }

    fn finished(&self) -> f64 {
        mean(&self.0, |run| run.time.is_some().into())
    }

    /// The share that wins this medal or a better one.
    fn winning(&self, medal: Medal) -> f64 {
        mean(&self.0, |run| (run.medal >= Some(medal)).into())
    }

    fn best_tenth(&self) -> f64 {
        mean(&self.0[..self.0.len().div_ceil(10)], |run| run.time.unwrap().seconds())
    }

    fn median(&self) -> f64 {
        self.0[self.0.len() / 2].time.unwrap().seconds()
    }

    fn crashes(&self) -> f64 {
        mean(&self.0, |run| run.crashes.into())
    }

    fn print(&self, name: &str) {
        let [bronze, silver, gold] = Medal::ALL.map(|medal| 100.0 * self.winning(medal));
        println!(
            "  {name}: finishes {:.1}%, median {:.1} s, best tenth {:.1} s, crashes {:.2}, near misses {:.1}, \
             bronze {bronze:.1}%, silver {silver:.1}%, gold {gold:.1}%",
            100.0 * self.finished(),
            self.median(),
            self.best_tenth(),
            self.crashes(),
            mean(&self.0, |run| run.near_misses.into()),
        );
    }
}

/// Returns the cautious runs and the daring ones.
fn compare_styles(stage: &Arc<Stage>, count: u64) -> [Runs; 2] {
    let [cautious, daring] = [CAUTIOUS, DARING].map(|style| Runs::new(stage, style, 0..count));
    println!("{}", stage.title);
    cautious.print("cautious");
    daring.print("daring");
    assert!(cautious.finished() >= 0.9 && cautious.winning(Medal::Gold) == 0.0);
    assert!(stage.number() > 1 || cautious.winning(Medal::Bronze) >= 0.8);
    assert!(daring.median() < cautious.median());

    [cautious, daring]
}

#[test]
fn risky_driving_is_faster() {
    for stage in Stage::tour().iter().filter(|stage| stage.corners.is_empty()) {
        compare_styles(stage, 5);
    }
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn risky_driving_is_faster_in_full() {
    for stage in Stage::tour().iter().filter(|stage| stage.corners.is_empty()) {
        let [cautious, daring] = compare_styles(stage, 200);
        assert!(daring.best_tenth() <= 0.92 * cautious.best_tenth());
        assert!([&cautious, &daring].iter().all(|runs| (45.0..90.0).contains(&runs.median())));
        assert!(daring.crashes() > cautious.crashes());
        assert!(daring.winning(Medal::Gold) > 0.0 && daring.winning(Medal::Gold) <= 0.2);
    }
}

fn with_corners() -> impl Iterator<Item = &'static Arc<Stage>> {
    Stage::tour().iter().filter(|stage| !stage.corners.is_empty())
}

/// Returns the runs that brake for every corner, and those that plan their slides. Both are
/// daring in traffic, so that only the corners differ.
fn compare_cornering(stage: &Arc<Stage>, count: u64) -> [Runs; 2] {
    let runs = |cornering| Runs::new(stage, Style { cornering, ..DARING }, 0..count);
    let [braking, sliding] = [Cornering::Brakes, Cornering::Slides].map(runs);
    println!("{}", stage.title);
    braking.print("braking");
    sliding.print("sliding");
    [braking, sliding]
}

#[test]
fn planning_slides_is_faster() {
    for stage in with_corners() {
        let [braking, sliding] = compare_cornering(stage, 3);
        assert!(sliding.median() < braking.median());
    }
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn planning_slides_is_faster_in_full() {
    for stage in with_corners() {
        let [braking, sliding] = compare_cornering(stage, 200);
        assert!(braking.winning(Medal::Bronze) > 0.5 && braking.winning(Medal::Gold) == 0.0);
        assert!(sliding.median() <= 0.94 * braking.median());
        assert!((0.05..=0.15).contains(&sliding.winning(Medal::Gold)));
        let straight = Runs::new(stage, Style { cornering: Cornering::Ignores, ..DARING }, 0..200);
        straight.print("as if straight");
        assert!(straight.winning(Medal::Silver) == 0.0);
    }
}

fn as_if_straight(stage: &Arc<Stage>) -> Outcome {
    let mut pilot = Autopilot::new();
    pilot.style.cornering = Cornering::Ignores;
    pilot.reaction_ticks = 0;
    race(stage, |game| pilot.keys(game))
}

#[test]
fn driving_as_if_the_road_were_straight_wins_no_silver_even_with_instant_reactions() {
    for stage in with_corners() {
        let result = as_if_straight(stage);
        println!("{}: {:?}", stage.title, result.time);
        assert!(result.medal < Some(Medal::Silver));
    }
}

/// The best time from holding one lane or weaving at a fixed rhythm, with and without the boost.
fn best_blind_time(stage: &Arc<Stage>, rhythms: impl Iterator<Item = u32>) -> Option<Time> {
    // The lanes to weave between, and the ticks spent in each.
    let straight = (0..stage.lanes).map(|lane| (vec![lane], 1));
    let all: Vec<_> = (0..stage.lanes).chain((1..stage.lanes - 1).rev()).collect();
    let patterns: Vec<_> = (1..stage.lanes).map(|lane| vec![lane - 1, lane]).chain([all]).collect();
    let weaving =
        rhythms.flat_map(|ticks| patterns.iter().map(move |lanes| (lanes.clone(), ticks)));
    let times = straight.chain(weaving).flat_map(|(lanes, ticks)| {
        [Keys::NONE, Keys::BOOST].map(|boost| {
            let keys = |game: &CarGame| {
                let lane = lanes[(game.ticks_played() / ticks) as usize % lanes.len()];
                Keys::RIGHT
                    | boost
                    | match lane.cmp(&game.player().lane()) {
                        std::cmp::Ordering::Less => Keys::UP,
                        std::cmp::Ordering::Equal => Keys::NONE,
                        std::cmp::Ordering::Greater => Keys::DOWN,
                    }
            };
            race(stage, keys).time
        })
    });
    times.flatten().min()
}

fn check_blind_driving(rhythm_step: usize) {
    for stage in Stage::tour() {
        let best = best_blind_time(stage, (10..=200).step_by(rhythm_step));
        println!("{}: the best blind time is {best:?}", stage.title);
        assert_eq!(best.and_then(|time| stage.medal(time)), None);
    }
}

#[test]
fn driving_blind_wins_no_medal() {
    check_blind_driving(200);
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn driving_blind_wins_no_medal_in_full() {
    check_blind_driving(5);
}

#[test]
fn the_autopilot_wins_a_medal_on_every_stage() {
    for stage in Stage::tour() {
        let mut pilot = Autopilot::new();
        let result = race(stage, |game| pilot.keys(game));
        println!("{}: autopilot {:?}, crashes {}", stage.title, result.time, result.crashes);
        assert!(result.medal.is_some());
    }
}

#[test]
fn each_rival_finishes_within_half_a_second_under_its_medal() {
    for stage in Stage::tour().iter().cloned().chain([
        Stage::generate(1),
        Stage::generate(24),
        Stage::generate_with_corners(1),
    ]) {
        for (medal, run) in Medal::ALL.into_iter().zip(stage.rivals()) {
            assert_eq!(stage.medal(run.time), Some(medal), "{}", stage.title);
            assert!(stage.time_for(medal).0 - run.time.0 < 500, "{}", stage.title);
            assert!(stage.corners.is_empty() || stage.time_for(medal) == run.time);
            assert!(run.path.last().unwrap().distance >= stage.length);
        }
    }
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn generated_stages_are_fair_in_full() {
    let mut balanced = 0;
    let mut pilot_times = Vec::new();
    let mut blind_medals = 0;
    for stage in (0..200).map(Stage::generate) {
        let mut pilot = Autopilot::new();
        pilot_times.push(race(&stage, |game| pilot.keys(game)).time.unwrap().seconds());
        let blind = best_blind_time(&stage, (10..=200).step_by(20));
        blind_medals += usize::from(blind.and_then(|time| stage.medal(time)).is_some());
        // Not the drivers who set the medals.
        let [cautious, daring] = [(CAUTIOUS, 1000..1020), (DARING, 1000..1060)]
            .map(|(style, seeds)| Runs::new(&stage, style, seeds));
        let gold = daring.winning(Medal::Gold);
        balanced +=
            usize::from(cautious.winning(Medal::Bronze) > 0.5 && gold > 0.0 && gold < 1.0 / 3.0);
        println!(
            "{:?}: bronze {:.2}, gold {gold:.2}, blind {blind:?}",
            stage.id,
            cautious.winning(Medal::Bronze)
        );
    }
    pilot_times.sort_by(f64::total_cmp);
    println!(
        "{balanced} of 200 are balanced; the autopilot takes {} to {} s",
        pilot_times[0], pilot_times[199]
    );
    assert!(
        balanced >= 180 && blind_medals == 0 && pilot_times[0] >= 35.0 && pilot_times[199] <= 90.0
    );
}

/// With this seed most cautious drivers get stuck in a queue, and are slower than a blind one.
#[test]
fn a_queue_does_not_give_bronze_to_blind_driving() {
    let stage = Stage::generate(120);
    assert!(stage.time_for(Medal::Bronze) < Time(84_100), "the best blind time");
}
