//! The choices for a dice race.

use std::sync::Arc;

use jiff::civil::Date;

use crate::dice::puzzle::Puzzle;
use crate::dice::rally::{self, CarRules, Part, Solution, generate_track};
use crate::dice::season::{League, Season};
use crate::dice::solver::Solver;
use crate::dice::{Contest, Die, Game, NamedTrack, Rolls, Rules, Seat, Track, classic};
use crate::messages;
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
    /// Whether the person who drives this car is at this keyboard.
    pub fn is_at_keyboard(self, seat: Seat) -> bool {
        match self {
            Self::One | Self::Distant => seat == Seat::One,
            Self::Two => true,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub enum DiceMode {
    #[default]
    Classic,
    /// The next race of the match against the rival, or the race that was left.
    Cup,
    /// Holds the solution, if the command line has already needed it to check a track.
    Rally(Option<Arc<Solution>>),
    Daily(Date),
    /// The race that is due in the saved season, which is in this league.
    Season(League),
}

#[derive(Debug, Clone, Default)]
pub struct DiceSetup {
    pub mode: DiceMode,
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
    pub players: Players,
    pub coach: bool,
    pub track: Option<NamedTrack>,
    /// `None` is the classic computer, or in a rally the weakest rival who has not been beaten.
    pub rival: Option<Rival>,
    /// The rules of each car in a rally.
    pub cars: [CarRules; 2],
    /// The names of the people in a live race.
    pub names: Option<[String; 2]>,
}

impl DiceSetup {
    pub fn daily(day: Date) -> Self {
        Self { mode: DiceMode::Daily(day), rival: Some(Rival::Champion), ..Self::default() }
    }

    pub fn season(season: &Season) -> Self {
        Self {
            mode: DiceMode::Season(season.league),
            rival: Some(season.rival()),
            cars: season.cars(),
            ..Self::default()
        }
    }

    /// For showing a puzzle on the board.
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        let rules = puzzle.contest.game.rules().rally();
        Self {
            mode: DiceMode::Rally(None),
            rival: Some(puzzle.rival),
            cars: rules.map(|rules| rules.cars.clone()).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// How the rival drives, as a sentence.
    pub fn habit(&self) -> Option<String> {
        let rival = self.rival?;
        Some(messages::habit(rival, self.computer().unwrap_or(rival)))
    }

    pub fn has_parts(&self) -> bool {
        self.cars.iter().any(|car| !car.parts.is_empty())
    }

    /// The track that was chosen, or else the classic one.
    pub fn track(&self) -> Track {
        self.track.as_ref().map(|named| named.track.clone()).unwrap_or_default()
    }

    pub fn is_rally(&self) -> bool {
        matches!(self.mode, DiceMode::Rally(_) | DiceMode::Daily(_) | DiceMode::Season(_))
    }

    /// The habit that the computer drives the second car by, unless a person drives it.
    pub fn computer(&self) -> Option<Rival> {
        let rival = self.rival.unwrap_or_default();
        let habit =
            if let DiceMode::Season(league) = self.mode { league.habit(rival) } else { rival };
        (self.players == Players::One).then_some(habit)
    }

    /// The name of a car's driver, as the full screen shows it.
    pub fn name(&self, seat: Seat) -> String {
        if let Some(names) = &self.names {
            return names[seat].clone();
        }
        let rival = self.rival.filter(|_| seat == Seat::Two);
        rival.map_or(messages::driver(self.players, seat), Rival::driver).to_owned()
    }

    /// The game on its start line.
    pub fn game(&self, seed: u64) -> Game {
        let rules = match &self.mode {
            DiceMode::Classic | DiceMode::Cup => {
                let rules =
                    classic::Rules { track: self.track(), die: self.die.unwrap_or_default() };
                return Game::new(Rules::Classic(rules), classic::START, Rolls::shared(seed));
            }
            DiceMode::Rally(Some(solution)) => solution.rules.clone(),
            DiceMode::Rally(None) | DiceMode::Daily(_) | DiceMode::Season(_) => {
                let track = self
                    .track
                    .as_ref()
                    .map_or_else(|| generate_track(seed), |named| named.track.clone());
                rally::Rules { track, cars: self.cars.clone() }
            }
        };
        Game::new(Rules::Rally(rules), rally::START, Rolls::per_car(seed))
    }

    /// Solves the game, so the full screen calls it in the background.
    pub fn contest(&self, seed: u64) -> Contest {
        let game = self.game(seed);
        let solver = match &self.mode {
            DiceMode::Rally(Some(solution)) => Solver::of_rally(solution.clone(), self.computer()),
            _ => Solver::new(game.rules(), self.computer()),
        };
        Contest::new(game, solver)
    }

    /// The command that plays this same rally.
    pub fn rally_command(&self, seed: u64) -> String {
        if let DiceMode::Daily(day) = self.mode {
            return format!("racegame rally --date {day}");
        }
        let opponent = match self.players {
            Players::One => {
                format!("--rival {}", self.rival.unwrap_or_default().driver().to_lowercase())
            }
            Players::Two | Players::Distant => "--two-players".to_owned(),
        };
        let track = match &self.track {
            Some(track) if NamedTrack::built_in().contains(track) => {
                format!(" --track {}", track.name.to_lowercase())
            }
            Some(_) => " --track FILE".to_owned(),
            None => String::new(),
        };
        let mut command = format!("racegame rally --seed {seed} {opponent}{track}");
        for (option, car) in ["--parts", "--rival-parts"].into_iter().zip(&self.cars) {
            if !car.parts.is_empty() {
                command = format!("{command} {option} {}", Part::ids(&car.parts).join(","));
            }
        }
        command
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
