//! The command line as clap sees it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use jiff::civil::Date;

use super::live::{HostArgs, LiveArgs};
use super::values::{
    PartList, StageChoice, countdown, date, die, lanes, league, named, parts, position,
    probability, rival, seed, shifts, stage, tick_length,
};
use crate::dice::Die;
use crate::dice::rally::{CarModel, Detour};
use crate::dice::season::League;
use crate::highway::Difficulty;
use crate::rival::Rival;
use crate::tui::{Camera, Graphics, ThemeName};
use crate::util::name::PlayerName;

const EXAMPLES: &str = "\
Examples:
  racegame                         Open the menu
  racegame dice --coach            Race with the exact odds on show
  racegame --plain                 Race at the classic prompts
  racegame dice --track canyon     Race over ramps and oil
  racegame rally --daily           Play the rally that everyone gets today
  racegame puzzles                 Answer today's five puzzles
  racegame season                  Build a car and race all five rivals
  racegame highway --lanes 3       Drive a narrow road
  racegame highway --camera chase  Drive from behind the car
  racegame highway --daily         Drive the road that everyone gets today
  racegame tour                    Open the map of the twelve stages
  racegame tour daily              Drive the stage that everyone gets today
  racegame replay last             Watch your last run
  racegame challenge run.txt       Race a friend's ghost
  racegame odds 12 9               See the odds when you lead 12 to 9

In a game, press ? for the rules and the keys, and q to quit.";

#[derive(Debug, Parser)]
#[command(version, about, max_term_width = 100, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub dice: DiceArgs,
    #[command(flatten)]
    pub play: PlayArgs,
}

// Only the chosen one is built, for a quicker start.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Race the computer to spot 20: a regular move, or double or nothing
    Dice {
        #[command(flatten)]
        dice: DiceArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Race a rival on a new track, with shifts, shunts and slipstreams
    Rally {
        #[command(flatten)]
        rally: RallyArgs,
        #[command(flatten)]
        race: RaceArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Build a car, part by part, and race it past all five rivals
    Season {
        /// From 1 (Club) to 5 (Masters)
        #[arg(long, value_name = "N", value_parser = league, value_hint = ValueHint::Other)]
        league: Option<League>,
        /// Your car (default: ask on the full screen, and else the saloon)
        #[arg(long, value_name = "ID", value_parser = named::<CarModel>(), ignore_case = true)]
        car: Option<CarModel>,
        #[command(flatten)]
        text: TextArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Answer the day's five rally puzzles, and see the reason for each
    Puzzles {
        /// Play the puzzles of this day or an earlier one
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, value_hint = ValueHint::Other)]
        date: Option<Date>,
        /// Practise your own mistakes instead
        #[arg(long, conflicts_with = "date")]
        mistakes: bool,
        #[command(flatten)]
        text: TextArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Drive through traffic for coins, against the clock
    Highway {
        #[command(flatten)]
        highway: HighwayArgs,
        /// Let the computer drive
        #[arg(long, help_heading = "Highway")]
        autopilot: bool,
        #[command(flatten)]
        drive: DriveArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Race three rivals over a stage, where near misses fill the boost
    #[command(allow_negative_numbers = true)]
    Tour {
        /// From 1 to 12, a name such as coast, or random or daily (default: open the map)
        #[arg(value_parser = stage, value_hint = ValueHint::Other)]
        stage: Option<StageChoice>,
        /// With daily: drive the stage of this day or an earlier one
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, value_hint = ValueHint::Other)]
        date: Option<Date>,
        /// With random: give the stage corners
        #[arg(long)]
        corners: bool,
        /// Let the computer drive
        #[arg(long)]
        autopilot: bool,
        #[command(flatten)]
        drive: DriveArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Watch a recorded run
    Replay {
        #[command(flatten)]
        source: SourceArgs,
        #[command(flatten)]
        view: ViewArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Play a friend's message: a rally, a season, a day of puzzles, or a drive against their ghost
    Challenge {
        #[command(flatten)]
        source: SourceArgs,
        /// Plain mode with the positions in words, for a screen reader
        #[arg(long, conflicts_with = "json")]
        describe: bool,
        #[command(flatten)]
        drive: DriveArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Invite a friend at another computer to a live dice race
    #[command(
        after_help = "--seed fixes only the track. Leaving after the first move loses the race."
    )]
    Host {
        #[command(flatten)]
        host: HostArgs,
        #[command(flatten)]
        live: LiveArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Join a friend's live race, or go back to one after a lost connection
    Join {
        /// The invite that the host sees, or a whole message that holds it
        #[arg(required = true, value_hint = ValueHint::Other)]
        invite: Vec<String>,
        #[command(flatten)]
        live: LiveArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Show the best move of the dice race everywhere, or the exact odds at two positions
    #[command(allow_negative_numbers = true)]
    Odds {
        /// Your position, from 0 to 19 on the classic track
        #[arg(value_parser = position, value_hint = ValueHint::Other, requires = "computer")]
        you: Option<u32>,
        /// The computer's position
        #[arg(value_parser = position, value_hint = ValueHint::Other)]
        computer: Option<u32>,
        /// Solve for a die that always shows N, from 1 to 1000
        #[arg(long, value_name = "N", value_parser = die, value_hint = ValueHint::Other)]
        roll: Option<Die>,
        /// Solve the rally instead of the classic race, against Regina or the rival that you name
        #[arg(long, requires = "you", conflicts_with = "roll")]
        rally: bool,
        /// The shifts that each car holds in the rally, from 0 to 3 (default: as at the start)
        #[arg(long, value_name = "YOURS,THEIRS", value_parser = shifts, value_hint = ValueHint::Other, requires = "rally")]
        shifts: Option<[usize; 2]>,
        /// Solve the rally on the track of this seed
        #[arg(long, value_name = "N", value_parser = seed, value_hint = ValueHint::Other, requires = "rally", conflicts_with = "track")]
        seed: Option<u64>,
        #[command(flatten)]
        course: CourseArgs,
        #[command(flatten)]
        cars: CarArgs,
    },
    /// Race five rivals on their home tracks, each to two wins
    Cup {
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Show your records
    Records {
        /// Print them as JSON, in the form of the records file
        #[arg(long)]
        json: bool,
    },
    /// Print where the settings file is, and the settings in force
    Config,
    /// Print a script that completes these commands in your shell
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Either game")]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct PlayArgs {
    /// Use lines of text instead of the full screen
    #[arg(long)]
    pub plain: bool,
    /// Fix the chance, so that the same keys give the same game
    #[arg(long, value_name = "N", value_parser = seed, value_hint = ValueHint::Other, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[arg(
        long,
        value_name = "WHEN",
        help = "When to use colour; auto, the default, obeys NO_COLOR and FORCE_COLOR"
    )]
    pub color: Option<ColorChoice>,
    /// The colours of the full screen (default sunset)
    #[arg(long, value_name = "NAME", value_parser = named::<ThemeName>(), ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// Pixel art, or plain glyphs that take fewer bytes (default rich)
    #[arg(long, value_name = "KIND", value_parser = named::<Graphics>(), ignore_case = true)]
    pub graphics: Option<Graphics>,
    /// Show results at once, without effects
    #[arg(long)]
    pub no_animation: bool,
    /// Turn the sound on; plain mode is always silent
    #[arg(long)]
    pub sound: bool,
    /// Whether standard input holds the recording, so that keys come from the terminal itself.
    #[arg(skip)]
    pub has_piped_source: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Dice race")]
pub struct DiceArgs {
    /// Make every roll N, from 1 to 1000, or -1 for a random die
    #[arg(long, value_name = "N", value_parser = die, value_hint = ValueHint::Other, allow_negative_numbers = true)]
    pub roll: Option<Die>,
    #[command(flatten)]
    pub race: RaceArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rally")]
pub struct RallyArgs {
    /// Play today's rally, which is the same for everyone
    #[arg(long, conflicts_with_all = ["date", "track", "rival", "two_players", "coach"])]
    pub daily: bool,
    /// Play the daily rally of this day or an earlier one
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, value_hint = ValueHint::Other, conflicts_with_all = ["track", "rival", "two_players"])]
    pub date: Option<Date>,
    /// Plain mode, with one line of JSON before each decision
    #[arg(long, conflicts_with_all = ["describe", "coach"])]
    pub json: bool,
    #[command(flatten)]
    pub cars: CarArgs,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct CarArgs {
    /// The parts of your car in a rally, as in springs,nitro
    #[arg(long, value_name = "ID,ID", value_parser = parts, value_hint = ValueHint::Other)]
    pub parts: Option<PartList>,
    /// The parts of the other car
    #[arg(long, value_name = "ID,ID", value_parser = parts, value_hint = ValueHint::Other)]
    pub rival_parts: Option<PartList>,
    /// Your car in a rally (default saloon)
    #[arg(long, value_name = "ID", value_parser = named::<CarModel>(), ignore_case = true)]
    pub car: Option<CarModel>,
    /// The other car
    #[arg(long, value_name = "ID", value_parser = named::<CarModel>(), ignore_case = true)]
    pub rival_car: Option<CarModel>,
    /// A detour, whose rule holds for both cars
    #[arg(long, value_name = "ID", value_parser = named::<Detour>(), ignore_case = true)]
    pub route: Option<Detour>,
}

#[derive(Debug, Args)]
pub struct TextArgs {
    /// Plain mode, with one line of JSON before each decision
    #[arg(long, conflicts_with = "describe")]
    pub json: bool,
    #[command(flatten)]
    pub transcript: TranscriptArgs,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct RaceArgs {
    /// Two people at one keyboard, each with the choice of move
    #[arg(long)]
    pub two_players: bool,
    /// Show each move's exact chances
    #[arg(long)]
    pub coach: bool,
    #[command(flatten)]
    pub course: CourseArgs,
    #[command(flatten)]
    pub transcript: TranscriptArgs,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct CourseArgs {
    /// A track with ramps and oil: meadow, strip, canyon, glacier, speedway, or a file
    #[arg(long, value_name = "NAME|FILE")]
    pub track: Option<PathBuf>,
    /// Who drives the other car, from the weakest to the strongest
    #[arg(long, value_name = "NAME", value_parser = rival(), ignore_case = true)]
    pub rival: Option<Rival>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct TranscriptArgs {
    /// In plain mode, do not print piped answers after their prompts
    #[arg(long)]
    pub no_echo: bool,
    /// In plain mode, draw each roof over its wheels
    #[arg(long)]
    pub align_roof: bool,
    /// Plain mode with the positions in words, for a screen reader
    #[arg(long)]
    pub describe: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Highway", allow_negative_numbers = true)]
pub struct HighwayArgs {
    /// Lanes, from 1 to 12 (default 5)
    #[arg(long, value_name = "N", value_parser = lanes, value_hint = ValueHint::Other)]
    pub lanes: Option<usize>,
    /// How much traffic, and how many coins (default normal)
    #[arg(long, value_name = "LEVEL", value_parser = named::<Difficulty>(), ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// Distance per tick and unit of speed, from 0.001 to 0.1 (default 0.01)
    #[arg(long, value_name = "X", value_parser = tick_length, value_hint = ValueHint::Other)]
    pub tick_length: Option<f64>,
    /// Ticks before the start, from 0 to 2400 (default 120)
    #[arg(long, value_name = "TICKS", value_parser = countdown, value_hint = ValueHint::Other)]
    pub countdown: Option<u32>,
    /// Chance to add a car, at least 0 and under 1 (default: by difficulty)
    #[arg(long, value_name = "P", value_parser = probability, value_hint = ValueHint::Other)]
    pub traffic: Option<f64>,
    /// Chance to add a coin, at least 0 and under 1 (default: by difficulty)
    #[arg(long, value_name = "P", value_parser = probability, value_hint = ValueHint::Other)]
    pub coins: Option<f64>,
    /// Drive today's road, which is the same for everyone
    #[arg(long, conflicts_with_all = ["lanes", "difficulty", "tick_length", "countdown", "traffic", "coins"])]
    pub daily: bool,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Driving")]
pub struct DriveArgs {
    /// Your name, of 1 to 24 characters (default: the name in your settings, or in plain mode your
    /// login name, unless the run is recorded)
    #[arg(long, value_name = "TEXT", value_parser = PlayerName::new, value_hint = ValueHint::Other)]
    pub name: Option<PlayerName>,
    /// Save the run as a recording, to watch or to race
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub view: ViewArgs,
}

#[derive(Debug, Default, Args)]
pub struct ViewArgs {
    /// Where the road is seen from (default: chase on the tour, and else side)
    #[arg(long, value_name = "VIEW", value_parser = named::<Camera>(), ignore_case = true)]
    pub camera: Option<Camera>,
    /// Plain mode, with each reply as one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct SourceArgs {
    /// A file, the code itself, "last" for your last run, or - for standard input
    #[arg(required = true, value_hint = ValueHint::FilePath)]
    pub source: Vec<OsString>,
}

impl PlayArgs {
    /// Adds the options that came before the subcommand.
    pub fn or(self, outer: &Self) -> Self {
        Self {
            plain: self.plain || outer.plain,
            seed: self.seed.or(outer.seed),
            ascii: self.ascii || outer.ascii,
            color: self.color.or(outer.color),
            theme: self.theme.or(outer.theme),
            graphics: self.graphics.or(outer.graphics),
            no_animation: self.no_animation || outer.no_animation,
            sound: self.sound || outer.sound,
            has_piped_source: false,
        }
    }
}

impl DiceArgs {
    /// Adds the options that came before the subcommand.
    pub fn or(self, outer: Self) -> Self {
        let roll = self.roll.or(outer.roll);
        let own = self.race;
        let outer = outer.race;
        let race = RaceArgs {
            two_players: own.two_players || outer.two_players,
            coach: own.coach || outer.coach,
            course: CourseArgs {
                track: own.course.track.or(outer.course.track),
                rival: own.course.rival.or(outer.course.rival),
            },
            transcript: TranscriptArgs {
                describe: own.transcript.describe || outer.transcript.describe,
                no_echo: own.transcript.no_echo || outer.transcript.no_echo,
                align_roof: own.transcript.align_roof || outer.transcript.align_roof,
            },
        };
        Self { roll, race }
    }
}
