//! What a rally's reason adds by looking past the player's own turn: at what this rival will
//! really do, and at the player's next turn.

use super::turn::Turn;
use super::{Explanation, Prospect, Reason};
use crate::dice::{MISTAKE, Move, RaceEvent, SIDES, Seat, Step};
use crate::rival::Rival;
use crate::util::num::{mean, to_f64};

/// A rival who finishes with this many rolls leaves no time to wait.
const URGENT_FINISH: usize = 3;
/// A spot that is this much further on needs no explaining.
const CLEAR_LEAD: u32 = 3;
/// A smaller difference between two likelihoods explains nothing.
const MIN_DIFFERENCE: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Insight {
    /// What the rival does with so many sides of the die, after the worse answer. After the better
    /// answer, they do it less often.
    Threat { threat: Threat, rolls: usize },
    /// What Regina would do after the better answer, and this rival's habit rules out.
    Spared { threat: Threat, cause: HabitCause },
    /// The worse answer would be the better one against Regina.
    Habit(Rival),
    /// How likely something is in the next round, from the better spot and from the worse one.
    NextRound { event: NextRound, spots: [u32; 2], chances: [f64; 2] },
    /// The mean spot after the player's next turn, from the better spot and from the worse one.
    Progress { spots: [u32; 2], ends: [f64; 2] },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    /// Holds the player's spot.
    Shunt(u32),
    Finish,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HabitCause {
    /// The rival makes this move, with which no roll can carry out the threat.
    Move(Rival, Move),
    /// A shift could carry out the threat, but the rival does not spend one for that.
    Shift(Rival),
}

/// Something that may happen in the rival's reply, or in the player's turn after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextRound {
    Finish,
    Shunt,
    EarnShift,
    Ramp,
    Oil,
    SpendShift,
    RivalEarnsShift,
    RivalShunts,
}

impl NextRound {
    const ALL: [Self; 8] = [
        Self::Finish,
        Self::Shunt,
        Self::EarnShift,
        Self::Ramp,
        Self::Oil,
        Self::SpendShift,
        Self::RivalEarnsShift,
        Self::RivalShunts,
    ];

    /// Roughly what it is worth to the player, in spots. It only picks which event is told.
    fn worth(self) -> f64 {
        match self {
            Self::Finish => 15.0,
            Self::Shunt => 9.0,
            Self::EarnShift => 6.0,
            Self::Ramp => 5.0,
            Self::Oil => -5.0,
            Self::SpendShift => -3.0,
            Self::RivalEarnsShift => -6.0,
            Self::RivalShunts => -9.0,
        }
    }

    pub fn is_good(self) -> bool {
        self.worth() > 0.0
    }
}

impl Insight {
    pub(super) fn find(turn: Turn, explanation: &Explanation) -> Option<Self> {
        turn.rules.rally()?;
        let [better, worse] = explanation.prospects();
        let mut pairs = better.iter().zip(worse);
        let threat = || pairs.clone().find_map(|(better, worse)| threat(turn, better, worse));
        let told = habit(turn, explanation).or_else(threat);
        // What a kept shift is worth later is a reason in itself.
        let is_about_spots = match explanation.reason {
            Reason::Shift { gain, cost, .. } => gain <= -MISTAKE || gain > cost,
            Reason::Faces { .. } | Reason::Rolls { .. } => true,
        };
        told.or_else(|| {
            let (better, worse) = pairs.find(|(better, worse)| needs_explaining(better, worse))?;
            is_about_spots.then(|| next_round(turn, [better, worse]))?
        })
    }
}

fn habit(turn: Turn, explanation: &Explanation) -> Option<Insight> {
    let rival = turn.solver.habit()?;
    let regina = turn.solver.against_regina()?;
    let advice = regina.advice(explanation.position)?;
    let margin = advice.error(explanation.worse) - advice.error(explanation.better);
    if margin >= MISTAKE {
        return None;
    }
    let spared = |prospect: &Prospect| {
        let reply = turn.next(&prospect.events)?;
        let reginas_reply = Turn { solver: &regina, ..reply };
        let is_spared =
            |threat: &Threat| threat.rolls(reply) == 0 && threat.rolls(reginas_reply) > 0;
        let threat = Threat::after(prospect).into_iter().find(is_spared)?;
        let is_possible = reply.possible_events().any(|events| threat.is_in(&events, reply));
        let cause = match rival {
            _ if !is_possible => HabitCause::Move(rival, reply.expected_move()),
            Rival::Gambler | Rival::Navigator => HabitCause::Shift(rival),
            // These rivals shift perfectly, so they decline only what would not pay.
            Rival::Steady | Rival::Chaser | Rival::Champion => return None,
        };
        Some(Insight::Spared { threat, cause })
    };
    let [better, _] = explanation.prospects();
    better.iter().find_map(spared).or((margin <= -MISTAKE).then_some(Insight::Habit(rival)))
}

fn threat(turn: Turn, better: &Prospect, worse: &Prospect) -> Option<Insight> {
    let rolls_after = |prospect: &Prospect, threat: Threat| {
        turn.next(&prospect.events).map_or(0, |reply| threat.rolls(reply))
    };
    Threat::after(worse).into_iter().find_map(|threat| {
        let rolls = rolls_after(worse, threat);
        let is_urgent = threat != Threat::Finish || rolls >= URGENT_FINISH;
        let matters = is_urgent && rolls > rolls_after(better, threat);
        matters.then_some(Insight::Threat { threat, rolls })
    })
}

impl Threat {
    /// The more serious is first.
    fn after(prospect: &Prospect) -> [Self; 2] {
        [Self::Finish, Self::Shunt(prospect.end)]
    }

    /// With how many sides of the die the driver on turn will really do this.
    fn rolls(self, turn: Turn) -> usize {
        turn.expected_events().filter(|events| self.is_in(events, turn)).count()
    }

    fn is_in(self, events: &[RaceEvent], turn: Turn) -> bool {
        match self {
            Self::Finish => turn.next(events).is_none(),
            Self::Shunt(_) => events.iter().any(|event| event.step.is_shunt()),
        }
    }
}

/// Whether nothing in this turn shows why one spot is better than the other.
fn needs_explaining(better: &Prospect, worse: &Prospect) -> bool {
    let only_better = |has: fn(&Prospect) -> bool| has(better) && !has(worse);
    better.end != worse.end
        && better.end < worse.end + CLEAR_LEAD
        && !only_better(Prospect::shunts)
        && !only_better(|prospect| prospect.has(Step::gains_shift))
}

/// `prospects` has the better one first.
fn next_round(turn: Turn, prospects: [&Prospect; 2]) -> Option<Insight> {
    let spots = prospects.map(|prospect| prospect.end);
    let [better, worse] = prospects.map(|prospect| Some(futures(turn.next(&prospect.events)?)));
    let futures = [better?, worse?];
    let chances = |event: NextRound| {
        futures.each_ref().map(|futures| {
            let count = futures.iter().filter(|future| future.has(event)).count();
            to_f64(count) / to_f64(futures.len())
        })
    };
    let difference = |event| chances(event)[0] - chances(event)[1];
    let weight = |&event: &NextRound| difference(event) * event.worth();
    let telling = NextRound::ALL
        .into_iter()
        .filter(|event| weight(event) > 0.0 && difference(*event).abs() >= MIN_DIFFERENCE)
        .max_by(|one, other| weight(one).total_cmp(&weight(other)));
    if let Some(event) = telling {
        return Some(Insight::NextRound { event, spots, chances: chances(event) });
    }
    let ends = futures.map(|futures| mean(futures.iter().map(|future| future.end.into())));
    (ends[0].round() > ends[1].round()).then_some(Insight::Progress { spots, ends })
}

/// One way in which the next round can go.
struct Future {
    player: Seat,
    reply: Vec<RaceEvent>,
    own_turn: Vec<RaceEvent>,
    /// The player's spot afterwards.
    end: u32,
    has_finished: bool,
}

impl Future {
    fn has(&self, event: NextRound) -> bool {
        let Self { player, reply, own_turn, .. } = self;
        let rival = player.other();
        let happens = |events: &[RaceEvent], seat: Seat, is_kind: fn(Step) -> bool| {
            events.iter().any(|event| event.seat == seat && is_kind(event.step))
        };
        match event {
            NextRound::Finish => self.has_finished,
            NextRound::Shunt => happens(own_turn, rival, Step::is_shunt),
            NextRound::EarnShift => happens(own_turn, *player, Step::gains_shift),
            NextRound::Ramp => happens(own_turn, *player, Step::is_ramp),
            NextRound::Oil => happens(own_turn, *player, Step::is_oil),
            NextRound::SpendShift => happens(own_turn, *player, Step::spends_shift),
            NextRound::RivalEarnsShift => happens(reply, rival, Step::gains_shift),
            NextRound::RivalShunts => happens(reply, *player, Step::is_shunt),
        }
    }
}

/// One for each pair of sides that the two dice can show.
fn futures(reply: Turn) -> Vec<Future> {
    let player = reply.seat.other();
    let length = reply.rules.track().length();
    let mut futures = Vec::new();
    for reply_events in reply.expected_events() {
        let own_turns = match reply.next(&reply_events) {
            Some(turn) => turn.expected_events().collect(),
            None => vec![Vec::new(); SIDES.into()],
        };
        for own_turn in own_turns {
            let end = reply.standing.after(&reply_events).after(&own_turn).positions[player];
            futures.push(Future {
                player,
                reply: reply_events.clone(),
                own_turn,
                end: end.min(length),
                has_finished: end >= length,
            });
        }
    }
    futures
}
