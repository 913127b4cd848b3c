//! Where a finished run has lost its time.

use crate::highway::RunResult;
use crate::highway::tour::{Corner, Stage};
use crate::messages::counted;
use crate::tui::screens::highway::run::{Ghost, Owner, Run, Targets};

/// A corner's time includes this much braking before it, and this much speeding up after it.
const RUN_IN: f64 = 30.0;
/// A smaller loss in a corner is not worth telling, in seconds.
const MIN_LOSS: f64 = 0.1;

/// Compares the run with the slowest one that has beaten it. `None` if there is nothing to learn.
pub fn sentence(run: &Run, targets: &Targets) -> Option<String> {
    let stage = run.game.road.stage()?;
    let result @ RunResult::Time(_) = run.game.result() else { return None };
    let quicker = targets.ghosts.iter().filter(|ghost| ghost.result.against(result).is_gt());
    let other = quicker.min_by(|a, b| a.result.against(b.result))?;
    let extra_crashes = run.game.tour()?.crashes.saturating_sub(other.crashes);
    let crashes = (extra_crashes > 0).then(|| counted(extra_crashes, "more crash", "es"));
    let losses = crashes
        .into_iter()
        .chain(worst_corner(run, other, stage))
        .reduce(|a, b| format!("{a}, {b}"))?;
    let name =
        if other.owner == Owner::Player { "your best".to_owned() } else { other.short_name() };
    Some(format!("Against {name}: {losses}"))
}

fn worst_corner(run: &Run, other: &Ghost, stage: &Stage) -> Option<String> {
    if stage.corners.is_empty() {
        return None;
    }
    let own = Ghost::recorded(&run.recording, Owner::Player);
    let loss = |corner: &Corner| {
        let stretch = corner.from - RUN_IN..corner.to + RUN_IN;
        own.seconds_over(&stretch) - other.seconds_over(&stretch)
    };
    let (number, corner) =
        (1..).zip(&stage.corners.0).max_by(|(_, a), (_, b)| loss(a).total_cmp(&loss(b)))?;
    let seconds = loss(corner);
    (seconds >= MIN_LOSS)
        .then(|| format!("{seconds:.1} s lost in corner {number} ({})", corner.side.name()))
}
