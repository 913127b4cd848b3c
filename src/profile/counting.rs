//! Which games count for the records. docs/records.md lists the same cases.

use std::fmt;

use super::records::{SavedSeason, SeasonSlot};
use crate::highway::Road;
use crate::rival::Rival;
use crate::setup::{DiceSetup, GameKind, HighwaySetup, Players, RunKind, Seeds};

/// A drive that is paused more often than this could be played in slow motion.
pub const MAX_PAUSES: u32 = 5;

/// Why a game does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uncounted {
    Practice,
    FixedSeed,
    /// Another window has played the same saved game differently, and saved first.
    OtherWindow,

    TwoPlayers,
    FixedDie,
    ChosenTrack,
    ChosenRival,
    SpecialRules,
    Coached,

    Autopilot,
    /// A challenge on a classic road, which the player may have watched.
    KnownRoad,
    /// This option has changed the road.
    ChangedRoad(&'static str),
    RandomStage,
    Stepped,
    ListedCars,
    TooManyPauses,
}

impl Uncounted {
    /// Why a single dice race does not count, as far as that is known before it starts.
    pub fn of_race(setup: &DiceSetup, seeds: &Seeds) -> Option<Self> {
        let is_rival_chosen = setup.rival.unwrap_or_default() != Rival::Steady;
        let reasons = [
            (setup.players == Players::Two, Self::TwoPlayers),
            (setup.die.unwrap_or_default().fixed_roll().is_some(), Self::FixedDie),
            (setup.track.is_some(), Self::ChosenTrack),
            (setup.has_special_rules(), Self::SpecialRules),
            (setup.game == GameKind::Classic && is_rival_chosen, Self::ChosenRival),
            (seeds.is_fixed(), Self::FixedSeed),
        ];
        reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }

    pub fn of_season(slot: SeasonSlot, season: &SavedSeason) -> Option<Self> {
        match slot {
            SeasonSlot::Seeded => Some(Self::FixedSeed),
            SeasonSlot::Current => season.coached.then_some(Self::Coached),
        }
    }

    /// Why a drive does not count, as far as that is known before it starts.
    pub fn of_drive(setup: &HighwaySetup, seeds: &Seeds, is_daily: bool) -> Option<Self> {
        let is_known = matches!(setup.kind, RunKind::Challenge(_));
        let because_of_road = match &setup.road {
            Road::Classic { .. } if is_known => Some(Self::KnownRoad),
            Road::Classic { .. } => seeds.is_fixed().then_some(Self::FixedSeed),
            Road::Stage(stage) => (stage.is_generated() && !is_daily).then_some(Self::RandomStage),
            Road::Daily(_) => None,
        };
        match setup.kind {
            RunKind::Practice(..) => Some(Self::Practice),
            RunKind::Autopilot => Some(Self::Autopilot),
            RunKind::Custom(option) => because_of_road.or(Some(Self::ChangedRoad(option))),
            RunKind::Solo | RunKind::Challenge(_) => because_of_road,
        }
    }

    pub fn of_pauses(pauses: u32) -> Option<Self> {
        (pauses > MAX_PAUSES).then_some(Self::TooManyPauses)
    }
}

/// The words that follow "Did not count:".
impl fmt::Display for Uncounted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Practice => "practice",
            Self::FixedSeed => "--seed",
            Self::OtherWindow => "another window played first",
            Self::TwoPlayers => "two players",
            Self::FixedDie => "fixed die",
            Self::ChosenTrack => "a chosen track",
            Self::ChosenRival => "a chosen rival",
            Self::SpecialRules => "chosen cars, parts or route",
            Self::Coached => "the coach was on",
            Self::Autopilot => "autopilot",
            Self::KnownRoad => "a known road",
            Self::ChangedRoad(option) => option,
            Self::RandomStage => "a random stage",
            Self::Stepped => "stepped",
            Self::ListedCars => "you listed the cars",
            Self::TooManyPauses => "too many pauses",
        })
    }
}
