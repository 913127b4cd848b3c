//! A rally or a day of puzzles with one player's answers, as a code. docs/friends.md gives the format.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::dice::puzzle::{DailyPuzzles, Edition};
use crate::dice::rally::{CarRules, Part};
use crate::dice::{NamedTrack, Track};
use crate::highway::Settings;
use crate::rival::Rival;
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::util::named::Named;
use crate::util::{calendar, code, text};

/// Far above the versions of recordings, which share the frame.
const FIRST_VERSION: u8 = 64;
/// For the games that release 1.2 lacks, so that it calls their codes newer and not damaged.
const SECOND_VERSION: u8 = 65;
pub(super) const VERSIONS: RangeInclusive<u8> = FIRST_VERSION..=SECOND_VERSION;
/// A rally has about fifteen answers.
const MAX_ANSWERS: usize = 5000;

#[derive(Debug, Clone, PartialEq)]
pub struct DiceChallenge {
    pub game: SharedGame,
    /// `None` if the message only names the game.
    pub attempt: Option<Attempt>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub name: String,
    /// The number of each answer.
    pub answers: Vec<u32>,
}

/// A game that is the same for everyone who plays it.
#[derive(Debug, Clone, PartialEq)]
pub enum SharedGame {
    Rally(Box<SharedRally>),
    DailyRally(Date),
    Puzzles(DailyPuzzles),
}

#[derive(Debug, Clone, PartialEq)]
pub struct SharedRally {
    pub seed: u64,
    pub rival: Rival,
    /// With `None`, the seed makes the track.
    pub track: Option<NamedTrack>,
    pub cars: [CarRules; 2],
}

/// The format depends on the order of these fields and variants.
#[derive(Serialize, Deserialize)]
enum SavedGame {
    Rally {
        seed: u64,
        rival: usize,
        track: Option<SavedTrack>,
        parts: [Vec<String>; 2],
    },
    /// Each holds the day as a seed.
    DailyRally(u64),
    Puzzles(u64),
    SecondEditionPuzzles(u64),
}

#[derive(Serialize, Deserialize)]
struct SavedTrack {
    name: String,
    length: u32,
    jumps: Vec<[u32; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    game: SavedGame,
    attempt: Option<Attempt>,
}

impl DiceChallenge {
    pub fn to_code(&self) -> String {
        let game = self.game.saved();
        code::encode(game.version(), &Body { game, attempt: self.attempt.clone() })
    }

    /// Applies the same checks as the command line does.
    pub(super) fn from_body(bytes: &[u8]) -> Option<Self> {
        let (Body { game, attempt }, []) = postcard::take_from_bytes(bytes).ok()? else {
            return None;
        };
        if let Some(Attempt { name, answers }) = &attempt {
            Settings::default().with_name(name).ok().filter(|_| answers.len() <= MAX_ANSWERS)?;
        }
        Some(Self { game: game.check()?, attempt })
    }
}

impl SharedGame {
    /// `None` unless it is a rally against the computer, outside a season.
    pub fn of_race(setup: &DiceSetup, seed: u64) -> Option<Self> {
        match setup.mode {
            DiceMode::Daily(day) => Some(Self::DailyRally(day)),
            DiceMode::Rally(_) if setup.players == Players::One => {
                let rival = setup.rival.unwrap_or_default();
                Some(Self::rally(SharedRally {
                    seed,
                    rival,
                    track: setup.track.clone(),
                    cars: setup.cars.clone(),
                }))
            }
            _ => None,
        }
    }

    pub(super) fn rally(rally: SharedRally) -> Self {
        Self::Rally(rally.into())
    }

    /// The game's code with no answers, which is how the records name it.
    pub fn key(&self) -> String {
        DiceChallenge { game: self.clone(), attempt: None }.to_code()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        match &code::find(key).ok()?[..] {
            [version, body @ ..] if VERSIONS.contains(version) => {
                Some(DiceChallenge::from_body(body)?.game)
            }
            _ => None,
        }
    }

    pub fn day(&self) -> Option<Date> {
        match *self {
            Self::Rally(_) => None,
            Self::DailyRally(day) | Self::Puzzles(DailyPuzzles { day, .. }) => Some(day),
        }
    }

    /// The rival, if this is a rally with neither a chosen track nor chosen parts.
    pub fn usual_rival(&self) -> Option<Rival> {
        let (setup, _) = self.race()?;
        setup.rival.filter(|_| setup.track.is_none() && !setup.has_parts())
    }

    pub fn title(&self) -> String {
        match self {
            Self::Rally(rally) => format!("Rally against {}", rally.rival.driver()),
            Self::DailyRally(day) => format!("Rally of {day}"),
            Self::Puzzles(set) => format!("Puzzles of {}", set.day),
        }
    }

    /// The setup and the seed, if the game is a race.
    pub fn race(&self) -> Option<(DiceSetup, u64)> {
        match self {
            Self::Rally(rally) => {
                let SharedRally { seed, rival, track, cars } = SharedRally::clone(rally);
                Some((
                    DiceSetup {
                        mode: DiceMode::Rally(None),
                        rival: Some(rival),
                        track,
                        cars,
                        ..DiceSetup::default()
                    },
                    seed,
                ))
            }
            &Self::DailyRally(day) => Some((DiceSetup::daily(day), calendar::seed(day))),
            Self::Puzzles(_) => None,
        }
    }

    fn saved(&self) -> SavedGame {
        let saved_track = |NamedTrack { name, track }: &NamedTrack| SavedTrack {
            name: name.clone(),
            length: track.length(),
            jumps: track.jumps().collect(),
        };
        match self {
            Self::Rally(rally) => SavedGame::Rally {
                seed: rally.seed,
                rival: rally.rival as usize,
                track: rally.track.as_ref().map(saved_track),
                parts: rally.cars.each_ref().map(|car| Part::ids(&car.parts)),
            },
            &Self::DailyRally(day) => SavedGame::DailyRally(calendar::seed(day)),
            &Self::Puzzles(DailyPuzzles { day, edition }) => match edition {
                Edition::First => SavedGame::Puzzles(calendar::seed(day)),
                Edition::Second => SavedGame::SecondEditionPuzzles(calendar::seed(day)),
            },
        }
    }
}

impl SavedGame {
    fn version(&self) -> u8 {
        match self {
            Self::Rally { .. } | Self::DailyRally(_) | Self::Puzzles(_) => FIRST_VERSION,
            Self::SecondEditionPuzzles(_) => SECOND_VERSION,
        }
    }

    fn check(self) -> Option<SharedGame> {
        let puzzles = |seed, edition| {
            Some(SharedGame::Puzzles(DailyPuzzles { day: calendar::day_of(seed)?, edition }))
        };
        match self {
            Self::DailyRally(seed) => calendar::day_of(seed).map(SharedGame::DailyRally),
            Self::Puzzles(seed) => puzzles(seed, Edition::First),
            Self::SecondEditionPuzzles(seed) => puzzles(seed, Edition::Second),
            Self::Rally { seed, rival, track, parts } => {
                let [own, other] =
                    parts.map(|ids| Some(CarRules::with(&Part::from_ids(&ids).ok()?)));
                let track = match track {
                    Some(track) => Some(track.check()?),
                    None => None,
                };
                Some(SharedGame::rally(SharedRally {
                    seed,
                    rival: *Rival::all().get(rival)?,
                    track,
                    cars: [own?, other?],
                }))
            }
        }
    }
}

impl SavedTrack {
    fn check(self) -> Option<NamedTrack> {
        let jumps: Vec<_> = self.jumps.iter().map(|jump| jump.map(i64::from)).collect();
        let name = text::fitted(&self.name, NamedTrack::MAX_NAME).trim_end().to_owned();
        Some(NamedTrack { name, track: Track::new(self.length.into(), &jumps).ok()? })
    }
}
