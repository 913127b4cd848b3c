//! The rules that are explained once, when they first matter.

use crate::dice::{Contest, Move, Step};
use crate::tui::session::Session;

/// The tip for a rule that matters to the question, if the player has never seen that tip.
pub fn first_unseen(contest: &Contest, session: &mut Session) -> Option<&'static str> {
    let question = contest.question?;
    let plays: Vec<_> = match question.roll {
        Some((choice, _)) => question.options().into_iter().map(|face| (choice, face)).collect(),
        None => Move::ALL
            .into_iter()
            .flat_map(|choice| contest.die.faces().map(move |face| (choice, face)))
            .collect(),
    };
    let possible =
        plays.into_iter().flat_map(|(choice, face)| contest.preview(question.seat, choice, face));
    // The rival may be the first to use a rule.
    let steps: Vec<_> =
        possible.chain(contest.events.iter().copied()).map(|event| event.step).collect();
    let has = |is_kind: fn(&Step) -> bool| steps.iter().any(is_kind);
    let tips = [
        (
            "shift",
            question.roll.is_some(),
            "Keep the roll, or spend a shift (●) to make it one higher or one lower.",
        ),
        (
            "shunt",
            has(|step| matches!(step, Step::Shunted { .. })),
            "Shunt: land on the other car to push it back 6 spots.",
        ),
        (
            "slipstream",
            has(|step| *step == Step::Slipstream),
            "Slipstream: stop 1 to 3 spots behind the other car to gain a shift (●).",
        ),
        (
            "jump",
            has(|step| matches!(step, Step::Jump { .. })),
            "Land on a ramp (/) to fly forward. Land on oil (@) and you spin back.",
        ),
    ];
    tips.into_iter()
        .find(|&(name, matters, _)| matters && session.is_first_time(name))
        .map(|(.., tip)| tip)
}
