//! A stage keeps its medals and its rivals in every release. Never change these numbers.
//!
//! Times are in milliseconds, from bronze to gold.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use jiff::civil::date;

use super::*;
use crate::highway::tour::Medal;

fn medal_times(stage: &Stage) -> [u32; 3] {
    Medal::ALL.map(|medal| stage.time_for(medal).0)
}

fn rival_times(stage: &Stage) -> [u32; 3] {
    stage.rivals().each_ref().map(|run| run.time.0)
}

#[test]
fn the_stages_of_the_tour_keep_their_medals_and_rivals() {
    let times: Vec<_> =
        Stage::tour()[..6].iter().map(|stage| (medal_times(stage), rival_times(stage))).collect();
    assert_eq!(
        times,
        [
            ([75_000, 62_000, 54_500], [74_900, 61_525, 54_075]),
            ([80_000, 66_000, 56_000], [79_575, 65_925, 55_900]),
            ([80_000, 62_000, 53_000], [79_775, 61_825, 52_650]),
            ([82_000, 66_000, 53_900], [81_675, 65_725, 53_475]),
            ([76_000, 58_000, 51_000], [75_725, 57_900, 50_725]),
            ([90_000, 66_000, 50_000], [89_600, 65_775, 49_750]),
        ]
    );
}

#[test]
fn on_a_stage_with_corners_each_medal_takes_the_time_of_its_rival() {
    let times = [
        [66_250, 59_150, 49_750],
        [76_100, 68_150, 62_550],
        [69_400, 58_150, 53_175],
        [72_625, 59_950, 53_950],
        [69_825, 58_100, 54_600],
        [76_950, 67_825, 56_750],
    ];
    let stages = &Stage::tour()[6..];
    assert_eq!(stages.iter().map(|stage| medal_times(stage)).collect::<Vec<_>>(), times);
    assert_eq!(stages.iter().map(|stage| rival_times(stage)).collect::<Vec<_>>(), times);
}

#[test]
fn random_stages_keep_their_medals_and_rivals() {
    for (seed, medals, rivals) in [
        (0, [78_500, 67_100, 58_100], [78_500, 67_075, 58_100]),
        (2, [59_400, 56_400, 53_900], [59_350, 56_375, 53_900]),
        (24, [71_800, 71_700, 70_900], [71_725, 71_625, 70_875]),
        (120, [82_300, 60_300, 48_500], [82_225, 60_275, 48_425]),
    ] {
        let stage = Stage::generate(seed);
        assert_eq!(medal_times(&stage), medals, "seed {seed}");
        assert_eq!(rival_times(&stage), rivals, "seed {seed}");
    }
}

#[test]
fn a_daily_stage_keeps_its_medals_and_rivals() {
    let stage = Stage::daily(date(2027, 1, 13));
    assert_eq!(medal_times(&stage), [72_600, 58_000, 43_600]);
    assert_eq!(rival_times(&stage), [72_525, 58_000, 43_575]);
}

impl Stage {
    /// Copies the rivals from an equal stage of another test. Simulating them for each test of a
    /// screen would take a third of the time of all the tests.
    pub(crate) fn reuse_rivals(self: &Arc<Self>) {
        static STAGES: Mutex<BTreeMap<String, Arc<Stage>>> = Mutex::new(BTreeMap::new());
        let all_data = format!("{self:?}");
        let first = STAGES.lock().unwrap().entry(all_data).or_insert(self.clone()).clone();
        _ = self.rival_runs.set(first.rivals().clone());
    }
}
