//! An [`Explanation`] in words.

use super::{alternatives, answer_name, capitalised, points, whole_percent};
use crate::dice::explain::{Explanation, Prospect, Reason, Threat, ThreatKind};
use crate::dice::{MISTAKE, Rules, SIDES, Step};
use crate::util::num::{mean, round};

/// Chances that differ by less than this are shown with a decimal.
pub const CLOSE_CHANCES: f64 = 0.03;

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
    match explanation.margin() {
        margin @ ..CLOSE_CHANCES => margin,
        _ => rounded(explanation.better) - rounded(explanation.worse),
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
    let threat = explanation.threat.map(|threat| format!(" {}", words.threat(threat)));
    reason + &threat.unwrap_or_default()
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
            let chance = whole_percent(prospect.chance);
            format!(
                "Shifting to {} {}: {chance} to win.",
                prospect.play.face,
                self.result(prospect)
            )
        });
        format!("{better} {worse}")
    }

    fn rolls(&self, better: &[Prospect], worse: &[Prospect]) -> String {
        let name = |answer| answer_name(self.explanation.position.question, answer);
        let chance =
            |prospects: &[Prospect]| whole_percent(mean(prospects.iter().map(|one| one.chance)));
        let average = if better.len() > 1 { " on average" } else { "" };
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
        let Prospect { events, end, .. } = prospect;
        let seat = self.explanation.position.question.seat;
        let own = |is_kind: fn(Step) -> bool| {
            events.iter().any(|event| event.seat == seat && is_kind(event.step))
        };
        let mut result = if *end == self.rules.track().length() {
            return "reaches the finish".to_owned();
        } else if own(|step| matches!(step, Step::Jump { from, to } if to > from)) {
            format!("takes the ramp to {end}")
        } else if own(|step| matches!(step, Step::Jump { .. })) {
            format!("slides on oil back to {end}")
        } else if own(|step| matches!(step, Step::Drive { from, to, .. } if from == to)) {
            format!("leaves you on {end}")
        } else {
            format!("reaches {end}")
        };
        if events.iter().any(|event| matches!(event.step, Step::Shunted { .. })) {
            result = format!("{result} and shunts {}", self.rival);
        }
        if own(Step::gains_shift) {
            result.push_str(" and earns a shift");
        }
        result
    }

    fn threat(&self, Threat { kind, spot, rolls }: Threat) -> String {
        let rival = capitalised(self.rival);
        let rolls = if rolls == usize::from(SIDES) {
            "any roll".to_owned()
        } else {
            format!("{rolls} of the {SIDES} rolls")
        };
        match kind {
            ThreatKind::Shunt => {
                format!("On {spot}, {} can shunt you with {rolls}.", self.rival)
            }
            ThreatKind::Finish => format!("{rival} can then finish with {rolls}."),
        }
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
