//! The review of both cars, as text.

use crate::dice::explain::Explanation;
use crate::dice::{Contest, Decision, Rating, Seat};
use crate::messages::{self, reasons};

/// Each driver's rating, and then that driver's mistakes.
pub fn lines(contest: &Contest, names: &[String; 2]) -> Vec<String> {
    let mut lines = vec![messages::PERFECT_PLAY.to_owned()];
    for seat in Seat::BOTH {
        let error = contest.analysis.errors[seat];
        let rating = messages::rating(Rating::of(error));
        lines.push(format!("{} {}: {rating}", names[seat], messages::gave_away(error)));
        let decisions = contest.decisions_of(seat);
        let mistakes = decisions.iter().filter(|decision| decision.chances.is_mistake());
        lines.extend(mistakes.filter_map(|decision| mistake(contest, decision)));
    }
    lines
}

fn mistake(contest: &Contest, decision: &Decision) -> Option<String> {
    let explanation = Explanation::new(&contest.before(decision), decision.answer)?;
    Some(format!("  Round {}: {}.", decision.round, reasons::headline(&explanation)))
}
