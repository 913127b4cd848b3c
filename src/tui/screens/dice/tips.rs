//! The rules that are explained once, before they first matter.

use crate::dice::rally::CarModel;
use crate::dice::{Game, Move, Step};
use crate::messages;
use crate::tui::session::Session;
use crate::util::named::Named;

/// The name of the first tip that every rally gives.
pub const MEETING_TIP: &str = "meeting";
const JUMP: &str = "A ramp throws you forward, and a black oil slick spins you back. The arrow under each shows where to.";
const SHIFT_VALUE: &str = "Save your last one for a ramp, a shunt or the finish.";

/// The tip for the question, if the player has never seen that tip.
pub fn first_unseen(game: &Game, session: &mut Session) -> Option<String> {
    let question = game.question()?;
    if let Some(rules) = game.rules().rally() {
        let car = &rules.cars[question.seat];
        // The rival may use either rule in the very first round.
        if session.is_first_time(MEETING_TIP) {
            return Some(format!(
                "{}\n{}",
                messages::shunt_rule(&rules.cars, question.seat),
                messages::slipstream_rule(car)
            ));
        }
        let other = rules.cars[question.seat.other()].model;
        if other != CarModel::SALOON && session.is_first_time(other.name()) {
            let name = other.title().to_lowercase();
            return Some(format!(
                "The other car is a {name}. {} {}",
                other.strength(),
                other.weakness()
            ));
        }
        if question.roll().is_some() && session.is_first_time("shift value") {
            return Some(format!("{} {SHIFT_VALUE}", messages::shift_rule(car)));
        }
    }
    (has_met_jump(game) && session.is_first_time("jump")).then(|| JUMP.to_owned())
}

/// Whether a car has taken a jump, or the next move can.
fn has_met_jump(game: &Game) -> bool {
    let Some(seat) = game.question().map(|question| question.seat) else {
        return false;
    };
    let rules = game.rules();
    let rolls = Move::ALL.into_iter().flat_map(|choice| rules.rolls(seat, choice));
    let possible = rolls.flat_map(|roll| rules.events(game.standing(), seat, roll.kept()));
    possible
        .chain(game.events().iter().copied())
        .any(|event| matches!(event.step, Step::Jump { .. }))
}
