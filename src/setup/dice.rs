//! The choices for a dice race.

use serde::{Deserialize, Serialize};

use crate::dice::puzzle::Puzzle;
use crate::dice::rally::{self, CarRules, Detour, TooSlow, route_track};
use crate::dice::season::Season;
use crate::dice::solver::Solver;
use crate::dice::{Contest, Die, Game, NamedTrack, Rolls, Rules, Seat, Track, classic};
use crate::rival::Rival;
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Players {
    /// Against the computer.
    #[default]
    One,
    Two,
    /// Against a friend at another computer.
    Distant,
}

impl Players {
    /// What a driver is called who has no name of their own.
    pub fn driver(self, seat: Seat) -> &'static str {
        match self {
            Self::One => ["You", "Computer"][seat],
            Self::Two => ["Player 1", "Player 2"][seat],
            Self::Distant => ["You", "Friend"][seat],
        }
    }

    /// Whether the person who drives this car is at this keyboard.
    pub fn is_at_keyboard(self, seat: Seat) -> bool {
        match self {
            Self::One | Self::Distant => seat == Seat::One,
            Self::Two => true,
        }
    }
}

/// Which of the two sets of rules a race is played by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    #[default]
    Classic,
    Rally,
}

#[derive(Debug, Clone, Default)]
pub struct DiceSetup {
    pub game: GameKind,
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
    pub players: Players,
    pub coach: bool,
    pub track: Option<NamedTrack>,
    /// `None` is the classic computer, or in a rally the weakest rival who has not been beaten.
    pub rival: Option<Rival>,
    /// The habit that the rival drives by, if it is not their own.
    pub habit: Option<Rival>,
    /// The rules of each car in a rally.
    pub cars: [CarRules; 2],
    /// The names of the people in a live race.
    pub names: Option<[String; 2]>,
}

impl DiceSetup {
    pub fn rally(rival: Option<Rival>) -> Self {
        Self { game: GameKind::Rally, rival, ..Self::default() }
    }

    pub fn season(season: &Season) -> Self {
        Self {
            habit: Some(season.habit()),
            cars: season.rules().cars,
            ..Self::rally(Some(season.rival()))
        }
    }

    /// For showing a puzzle on the board.
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        let rules = puzzle.contest.game.rules().rally();
        Self {
            habit: Some(puzzle.habit()),
            cars: rules.map(|rules| rules.cars.clone()).unwrap_or_default(),
            ..Self::rally(Some(puzzle.rival))
        }
    }

    /// The name of the track, or else of the game.
    pub fn title(&self) -> &str {
        match (&self.track, self.game) {
            (Some(track), _) => &track.name,
            (None, GameKind::Classic) => "Dice race",
            (None, GameKind::Rally) => "Rally",
        }
    }

    /// Whether a part, a car or a detour changes the plain rules.
    pub fn has_special_rules(&self) -> bool {
        self.cars.iter().any(|car| *car != CarRules::PLAIN)
    }

    /// A route that makes its own track cannot go with a chosen track.
    pub fn has_two_tracks(&self) -> bool {
        self.track.is_some() && self.detour().is_some_and(Detour::has_own_track)
    }

    pub fn detour(&self) -> Option<Detour> {
        self.cars[Seat::One].detour
    }

    /// The track that was chosen, or else the classic one.
    pub fn track(&self) -> Track {
        self.track.as_ref().map(|named| named.track.clone()).unwrap_or_default()
    }

    pub fn is_rally(&self) -> bool {
        self.game == GameKind::Rally
    }

    /// The habit that the computer drives the second car by, unless a person drives it.
    pub fn computer(&self) -> Option<Rival> {
        (self.players == Players::One).then(|| self.habit.or(self.rival).unwrap_or_default())
    }

    /// The name of a car's driver, as the full screen shows it.
    pub fn name(&self, seat: Seat) -> String {
        if let Some(names) = &self.names {
            return names[seat].clone();
        }
        let rival = self.rival.filter(|_| seat == Seat::Two);
        rival.map_or(self.players.driver(seat), Rival::driver).to_owned()
    }

    /// The game on its start line.
    pub fn game(&self, seed: u64) -> Game {
        match self.game {
            GameKind::Classic => {
                let rules =
                    classic::Rules { track: self.track(), die: self.die.unwrap_or_default() };
                Game::new(Rules::Classic(rules), classic::START, Rolls::shared(seed))
            }
            GameKind::Rally => {
                let track = if self.track.is_some() {
                    self.track()
                } else {
                    route_track(self.detour(), seed)
                };
                let rules = rally::Rules { track, cars: self.cars.clone() };
                let start = rules.start();
                Game::new(Rules::Rally(rules), start, Rolls::per_car(seed))
            }
        }
    }

    /// Solves the game, so the full screen calls it in the background.
    pub fn contest(&self, seed: u64) -> Result<Contest, TooSlow> {
        let game = self.game(seed);
        let solver = Solver::new(game.rules(), self.computer())?;
        Ok(Contest::new(game, solver))
    }

    /// Fails with the reason if a race with this die might never end.
    pub fn check(&self, die: Die) -> Result<Die, String> {
        match (die.fixed_roll(), &self.track, self.rival.unwrap_or_default()) {
            (Some(_), Some(named), _) if named.track.has_jumps() => Err(format!(
                "with a fixed die, the jumps of {} could go round for ever",
                named.name
            )),
            (Some(_), _, rival) if rival != Rival::Steady => Err(format!(
                "with a fixed die, the rival {} could stand still for ever",
                rival.name()
            )),
            _ => Ok(die),
        }
    }
}
