//! An [`Explanation`] in words.

use super::{alternatives, answer_name, capitalised, points, whole_percent};
use crate::dice::explain::{Explanation, HabitCause, Insight, NextRound, Prospect, Reason, Threat};
use crate::dice::solver::Advice;
use crate::dice::{MISTAKE, Move, Rules, SIDES, Step};
use crate::rival::Rival;
use crate::util::num::{mean, round};

/// Chances that differ by less than this are shown with a decimal.
const CLOSE_CHANCES: f64 = 0.03;

/// With how many decimals the chances of all the answers to a question are shown.
pub fn decimals(advice: &Advice) -> usize {
    let chances = || advice.answers().map(|answer| advice.chances(answer).win());
    let is_close = |gap: f64| (1e-9..CLOSE_CHANCES).contains(&gap);
    chances().any(|one| chances().any(|other| is_close(one - other))).into()
}

/// As in `"Double" is 12 points better than "regular"`.
pub fn headline(explanation: &Explanation) -> String {
    let name = |answer| answer_name(explanation.position.question, answer);
    let better = capitalised(&name(explanation.better));
    let worse = name(explanation.worse);
    match explanation.margin() {
        ..MISTAKE => format!("\"{better}\" and \"{worse}\" are about equal"),
        // The reason has two figures of its own, which after rounding might not add up to a third.
        _ if matches!(explanation.reason, Reason::Shift { .. }) => {
            format!("\"{better}\" is better")
        }
        _ => {
            format!("\"{better}\" is {} better than \"{worse}\"", points(shown_margin(explanation)))
        }
    }
}

/// The difference of the two chances as the table shows them, so that the figures add up.
fn shown_margin(explanation: &Explanation) -> f64 {
    let rounded = |answer| (100.0 * explanation.advice.chances(answer).win()).round() / 100.0;
    match decimals(&explanation.advice) {
        0 => rounded(explanation.better) - rounded(explanation.worse),
        _ => explanation.margin(),
    }
}

/// Why the better answer is better. `rival` is the name of the other driver.
pub fn why(explanation: &Explanation, rules: &Rules, rival: &str) -> String {
    if explanation.margin() < MISTAKE {
        return "The chances to win differ by less than one point.".to_owned();
    }
    let words = Words { explanation, rules, rival };
    let reason = match &explanation.reason {
        Reason::Shift { kept, shifted, gain, cost } => words.shift(kept, shifted, *gain, *cost),
        Reason::Faces { better, worse } => words.faces(better, worse),
        Reason::Rolls { better, worse } => words.rolls(better, worse),
    };
    let insight = explanation.insight.map(|insight| format!(" {}", words.insight(insight)));
    reason + &insight.unwrap_or_default()
}

struct Words<'a> {
    explanation: &'a Explanation,
    rules: &'a Rules,
    rival: &'a str,
}

impl Words<'_> {
    fn shift(&self, kept: &Prospect, shifted: &Prospect, gain: f64, cost: f64) -> String {
        let plays = format!(
            "Keeping the {} {}. Shifting to {} {}",
            kept.play.face,
            self.result(kept),
            shifted.play.face,
            self.result(shifted)
        );
        if shifted.end == self.rules.track().length() {
            return format!("{plays}.");
        }
        let worth = points(cost);
        match round(100.0 * gain) {
            ..0 => format!(
                "{plays}, which is {} worse, and uses up a shift that is worth {worth}.",
                points(gain)
            ),
            0 => format!("{plays}, which is no better, and uses up a shift that is worth {worth}."),
            _ if gain < cost => {
                format!(
                    "{plays}, which adds {} to your chance, but saving the shift for later is worth {worth}.",
                    points(gain)
                )
            }
            _ if round(100.0 * cost) == 0 => format!(
                "{plays}, which adds {} to your chance, and the shift is worth nothing later.",
                points(gain)
            ),
            _ => format!(
                "{plays}, which adds {} to your chance, and saving the shift is worth only {worth}.",
                points(gain)
            ),
        }
    }

    fn faces(&self, better: &Prospect, worse: &Prospect) -> String {
        let [better, worse] = [better, worse].map(|prospect| {
            let verb = if prospect.play.is_shifted() { "Shifting to" } else { "Keeping the" };
            let chance = whole_percent(prospect.chance);
            format!("{verb} {} {}: {chance} to win.", prospect.play.face, self.result(prospect))
        });
        format!("{better} {worse}")
    }

    fn rolls(&self, better: &[Prospect], worse: &[Prospect]) -> String {
        let name = |answer| answer_name(self.explanation.position.question, answer);
        let chance =
            |prospects: &[Prospect]| whole_percent(mean(prospects.iter().map(|one| one.chance)));
        let differ = better.iter().any(|one| one.end != better[0].end);
        let average = if differ { " on average" } else { "" };
        format!(
            "If you roll {}, {} {}: {} to win{average}. {} {}: {}.",
            rolled(better),
            name(self.explanation.better),
            self.results(better),
            chance(better),
            capitalised(&name(self.explanation.worse)),
            self.results(worse),
            chance(worse),
        )
    }

    /// What several rolls of one move do, and which of them need a shift.
    fn results(&self, prospects: &[Prospect]) -> String {
        let is_plain =
            |prospect: &Prospect| self.result(prospect) == format!("reaches {}", prospect.end);
        let plain_ends = distinct(prospects.iter().filter(|one| is_plain(one)).map(|one| one.end));
        let plain =
            (!plain_ends.is_empty()).then(|| format!("reaches {}", alternatives(plain_ends)));
        let others =
            distinct(prospects.iter().filter(|one| !is_plain(one)).map(|one| self.result(one)));
        let results = plain.into_iter().chain(others).collect::<Vec<_>>().join(", or ");
        let shifted: Vec<_> =
            prospects.iter().filter(|one| one.play.is_shifted()).cloned().collect();
        match shifted.len() {
            0 => results,
            count if count == prospects.len() => format!("{results} (using a shift)"),
            _ => format!("{results} (using a shift on a {})", rolled(&shifted)),
        }
    }

    /// As in `takes the ramp to 16 and shunts Regina`.
    fn result(&self, prospect: &Prospect) -> String {
        let end = prospect.end;
        let mut result = if end == self.rules.track().length() {
            return "reaches the finish".to_owned();
        } else if prospect.has(Step::is_ramp) {
            format!("takes the ramp to {end}")
        } else if prospect.has(Step::is_oil) {
            format!("slides on oil back to {end}")
        } else if prospect.has(Step::is_stall) {
            format!("leaves you on {end}")
        } else {
            format!("reaches {end}")
        };
        if prospect.shunts() {
            result = format!("{result} and shunts {}", self.rival);
        }
        if prospect.has(Step::gains_shift) {
            result.push_str(" and earns a shift");
        }
        result
    }

    fn insight(&self, insight: Insight) -> String {
        match insight {
            Insight::Threat { threat, rolls } => self.threat(threat, rolls),
            Insight::Spared { threat, cause } => self.spared(threat, cause),
            Insight::Habit(rival) => {
                let worse = answer_name(self.explanation.position.question, self.explanation.worse);
                let habit = short_habit(rival);
                format!(
                    "\"{}\" would be better against a perfect rival, but {} {habit}.",
                    capitalised(&worse),
                    self.rival
                )
            }
            Insight::NextRound { event, spots, chances } => self.next_round(event, spots, chances),
            Insight::Progress { spots: [better, worse], ends } => {
                let [further, nearer] = ends.map(round);
                format!(
                    "From {better}, your next turn ends on {further} on average; from {worse}, on {nearer}."
                )
            }
        }
    }

    fn threat(&self, threat: Threat, rolls: usize) -> String {
        let rolls = if rolls == usize::from(SIDES) {
            "any roll".to_owned()
        } else {
            format!("{rolls} of the {SIDES} rolls")
        };
        match threat {
            Threat::Shunt(spot) => {
                format!("On {spot}, {} would shunt you with {rolls}.", self.rival)
            }
            Threat::Finish => {
                format!("{} would then finish with {rolls}.", capitalised(self.rival))
            }
        }
    }

    fn spared(&self, threat: Threat, cause: HabitCause) -> String {
        let (habit, verb) = match cause {
            HabitCause::Move(Rival::Chaser, Move::Double) => {
                ("always doubles when behind", "cannot")
            }
            HabitCause::Move(Rival::Navigator, Move::Regular) => {
                ("finds a regular move quickest", "cannot")
            }
            HabitCause::Move(Rival::Navigator, Move::Double) => {
                ("finds a double quickest", "cannot")
            }
            HabitCause::Move(rival, _) => (short_habit(rival), "cannot"),
            HabitCause::Shift(Rival::Gambler) => ("shifts only to go further", "will not"),
            HabitCause::Shift(rival) => (short_habit(rival), "will not"),
        };
        let deed = match threat {
            Threat::Shunt(spot) if self.has_long_shunt() => format!("shunt you on {spot}"),
            Threat::Shunt(spot) => format!("land on {spot}"),
            Threat::Finish => "finish next turn".to_owned(),
        };
        format!("{} {habit}, and so {verb} {deed}.", capitalised(self.rival))
    }

    /// Whether the rival can shunt without landing on the player's spot.
    fn has_long_shunt(&self) -> bool {
        let rival = self.explanation.position.question.seat.other();
        self.rules.rally().is_some_and(|rules| rules.cars[rival].shunt_reach > 0)
    }

    /// Both pairs have the value for the better answer first.
    fn next_round(&self, event: NextRound, mut spots: [u32; 2], mut chances: [f64; 2]) -> String {
        if !event.is_good() {
            spots.reverse();
            chances.reverse();
        }
        let [likelier, other] = spots;
        let often = whole_percent(chances[0]);
        let seldom = match chances[1] {
            0.0 => "never".to_owned(),
            chance => format!("only {}", whole_percent(chance)),
        };
        let own = |deed| {
            format!(
                "From {likelier}, your next turn {deed} {often} of the time; from {other}, {seldom}."
            )
        };
        let rivals = |deed| {
            let rival = self.rival;
            format!(
                "With you on {likelier}, {rival} {deed} {often} of the time; on {other}, {seldom}."
            )
        };
        match event {
            NextRound::Finish => own("finishes"),
            NextRound::Shunt => own("makes a shunt"),
            NextRound::EarnShift => own("earns a shift"),
            NextRound::Ramp => own("takes a ramp"),
            NextRound::Oil => own("slides on oil"),
            NextRound::SpendShift => own("costs a shift"),
            NextRound::RivalEarnsShift => rivals("earns a shift"),
            NextRound::RivalShunts => rivals("shunts you"),
        }
    }
}

/// A phrase to follow the rival's name.
fn short_habit(rival: Rival) -> &'static str {
    match rival {
        Rival::Steady => "never doubles",
        Rival::Gambler => "always doubles",
        Rival::Chaser => "doubles only when behind",
        Rival::Navigator => "ignores your car",
        Rival::Champion => "makes no mistakes",
    }
}

/// The faces that came up, as in `2, 3 or 4`.
fn rolled(prospects: &[Prospect]) -> String {
    alternatives(distinct(prospects.iter().map(|prospect| prospect.play.roll.face)))
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items.dedup();
    items
}
