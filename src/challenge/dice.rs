//! A dice game as a code, with one player's answers if it has any.
//!
//! Like a recording's code, it has a version byte, a body and a checksum. The version byte is 64, or
//! 65 for a season, the second edition of the puzzles, or a rally with another car or a detour.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Challenge;
use crate::dice::puzzle::{DailyPuzzles, Edition};
use crate::dice::rally::{CarModel, CarRules, Part};
use crate::dice::season::League;
use crate::dice::{NamedTrack, Seat, Track};
use crate::rival::Rival;
use crate::setup::DiceSetup;
use crate::util::name::PlayerName;
use crate::util::named::Named;
use crate::util::{calendar, code, text};

/// Far above the versions of recordings, which share the frame.
const FIRST_VERSION: u8 = 64;
/// For the games that the first version lacks. The others keep their codes, which name them in the records.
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
    Rally(SavedRally),
    /// Each holds the day as a seed.
    DailyRally(u64),
    Puzzles(u64),
    SecondEditionPuzzles(u64),
    Season {
        league: usize,
        seed: u64,
        car: String,
    },
    /// A rally that has another car than the saloon, or a detour.
    SpecialRally {
        rally: SavedRally,
        cars: [String; 2],
        detour: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
struct SavedRally {
    seed: u64,
    rival: usize,
    track: Option<SavedTrack>,
    parts: [Vec<String>; 2],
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
        Body { game: self.game.saved(), attempt: self.attempt.clone() }.to_code()
    }
}

impl Body {
    fn to_code(&self) -> String {
        code::encode(self.game.version(), self)
    }
}

pub(super) fn season_code(league: League, seed: u64, car: CarModel) -> String {
    let game = SavedGame::Season { league: league.number(), seed, car: car.name().to_owned() };
    Body { game, attempt: None }.to_code()
}

/// Applies the same checks as the command line does.
pub(super) fn decode(bytes: &[u8]) -> Option<Challenge> {
    let (Body { game, attempt }, []) = postcard::take_from_bytes(bytes).ok()? else {
        return None;
    };
    if let SavedGame::Season { league, seed, car } = &game {
        let league = League::numbered(*league)?;
        return Some(Challenge::Season { league, seed: *seed, car: CarModel::named(car)? });
    }
    if let Some(Attempt { name, answers }) = &attempt {
        PlayerName::new(name).ok().filter(|_| answers.len() <= MAX_ANSWERS)?;
    }
    Some(Challenge::Dice(DiceChallenge { game: game.check()?, attempt }))
}

impl SharedGame {
    /// A race of two players is offered against the strongest rival.
    pub fn rally(setup: &DiceSetup, seed: u64) -> Self {
        let rival = setup.computer().unwrap_or(Rival::Champion);
        let rally =
            SharedRally { seed, rival, track: setup.track.clone(), cars: setup.cars.clone() };
        Self::Rally(rally.into())
    }

    /// The game's code with no answers, which is how the records name it.
    pub fn key(&self) -> String {
        DiceChallenge { game: self.clone(), attempt: None }.to_code()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        match Challenge::all_in(key, Date::MAX).ok()?.pop()? {
            Challenge::Dice(challenge) => Some(challenge.game),
            Challenge::Drive(_) | Challenge::Season { .. } => None,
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
        setup.rival.filter(|_| setup.track.is_none() && !setup.has_special_rules())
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
                Some((DiceSetup { track, cars, ..DiceSetup::rally(Some(rival)) }, seed))
            }
            &Self::DailyRally(day) => {
                Some((DiceSetup::rally(Some(Rival::Champion)), calendar::seed(day)))
            }
            Self::Puzzles(_) => None,
        }
    }

    fn saved(&self) -> SavedGame {
        match self {
            Self::Rally(rally) => rally.saved(),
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
            Self::Rally(_) | Self::DailyRally(_) | Self::Puzzles(_) => FIRST_VERSION,
            Self::SecondEditionPuzzles(_) | Self::Season { .. } | Self::SpecialRally { .. } => {
                SECOND_VERSION
            }
        }
    }

    fn check(self) -> Option<SharedGame> {
        let puzzles = |seed, edition| {
            Some(SharedGame::Puzzles(DailyPuzzles { day: calendar::day_of(seed)?, edition }))
        };
        match self {
            Self::Season { .. } => None,
            Self::DailyRally(seed) => calendar::day_of(seed).map(SharedGame::DailyRally),
            Self::Puzzles(seed) => puzzles(seed, Edition::First),
            Self::SecondEditionPuzzles(seed) => puzzles(seed, Edition::Second),
            Self::Rally(rally) => rally.check([None; 2], None),
            Self::SpecialRally { rally, cars, detour } => {
                rally.check(cars.each_ref().map(|id| Some(id.as_str())), detour.as_deref())
            }
        }
    }
}

impl SharedRally {
    fn saved(&self) -> SavedGame {
        let saved_track = |NamedTrack { name, track }: &NamedTrack| SavedTrack {
            name: name.clone(),
            length: track.length(),
            jumps: track.jumps().collect(),
        };
        let rally = SavedRally {
            seed: self.seed,
            rival: self.rival as usize,
            track: self.track.as_ref().map(saved_track),
            parts: self.cars.each_ref().map(|car| Part::ids(&car.parts)),
        };
        if self.cars.iter().all(CarRules::is_plain_but_for_parts) {
            return SavedGame::Rally(rally);
        }
        SavedGame::SpecialRally {
            rally,
            cars: self.cars.each_ref().map(|car| car.model.name().to_owned()),
            detour: self.cars[Seat::One].detour.map(|detour| detour.name().to_owned()),
        }
    }
}

impl SavedRally {
    fn check(self, models: [Option<&str>; 2], detour: Option<&str>) -> Option<SharedGame> {
        let [own, other] =
            Seat::BOTH.map(|seat| CarRules::from_ids(models[seat], &self.parts[seat], detour));
        let track = match self.track {
            Some(track) => Some(track.check()?),
            None => None,
        };
        let rival = *Rival::all().get(self.rival)?;
        let rally = SharedRally { seed: self.seed, rival, track, cars: [own?, other?] };
        let game = SharedGame::Rally(rally.into());
        let (setup, _) = game.race()?;
        (!setup.has_two_tracks()).then_some(game)
    }
}

impl SavedTrack {
    fn check(self) -> Option<NamedTrack> {
        let name = text::cut(&self.name, NamedTrack::MAX_NAME);
        Some(NamedTrack { name, track: Track::from_saved(self.length, &self.jumps)? })
    }
}
