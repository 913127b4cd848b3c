//! The options of `host` and `join`.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};

use super::args::{DriveArgs, PlayArgs, TextArgs};
use super::dice::{invalid, solved, track, transcript};
use super::{Task, conflict, full_screen, name};
use crate::dice::rally::CarRules;
use crate::live::{DEFAULT_TIMEOUT, Hosting, Invite, Listen, Plan, Side, is_address};
use crate::plain::live::Rematches;
use crate::setup::GameKind;
use crate::tui::Route;
use crate::util::name::PlayerName;

#[derive(Debug, Args)]
#[command(next_help_heading = "Hosting")]
pub struct HostArgs {
    /// An IP address, a port, or both (default: every address, port 7223 if it is free)
    #[arg(long, value_name = "ADDRESS", value_parser = listen_address, value_hint = ValueHint::Other)]
    listen: Option<Listen>,
    /// The address of a tunnel or a forwarded port, to put in the invite
    #[arg(long, value_name = "HOST:PORT", value_parser = public_address, value_hint = ValueHint::Other)]
    address: Option<String>,
    /// Race on meadow, strip, canyon, glacier, speedway, or the track in a file
    #[arg(long, value_name = "NAME|FILE")]
    track: Option<PathBuf>,
    /// Play the classic race instead of a rally
    #[arg(long)]
    classic: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Live race")]
pub struct LiveArgs {
    /// The name that your friend sees (default: the name in your settings)
    #[arg(long, value_name = "TEXT", value_parser = PlayerName::new, value_hint = ValueHint::Other)]
    name: Option<PlayerName>,
    /// Call the connection lost after this much silence, from 0.2 to 600 (default 6)
    #[arg(long, value_name = "SECONDS", value_parser = timeout, value_hint = ValueHint::Other)]
    timeout: Option<Duration>,
    /// In plain mode, play N races (default: ask for a rematch at a terminal, and else play one)
    #[arg(long, value_name = "N", value_parser = races, value_hint = ValueHint::Other)]
    races: Option<u32>,
    #[command(flatten)]
    text: TextArgs,
}

pub fn host_task(host: &HostArgs, live: LiveArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    let game = if host.classic { GameKind::Classic } else { GameKind::Rally };
    let track = host.track.as_deref().map(track).transpose()?;
    if let (Some(named), GameKind::Rally) = (&track, game) {
        // A track that cannot be solved is refused now, and not when the friend has joined.
        solved(named.track.clone(), [CarRules::PLAIN; 2])?;
    }
    let listen = host.listen.unwrap_or_default();
    let hosting =
        Hosting { listen, public_address: host.address.clone(), game, track, seed: play.seed };
    task(Side::Host(hosting), live, play)
}

pub fn join_task(words: &[String], live: LiveArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    if play.seed.is_some() {
        return Err(conflict("join cannot go with --seed: the host chooses the track"));
    }
    let invite = Invite::find(&words.join(" ")).map_err(|error| invalid(&error.to_string()))?;
    task(Side::Guest(invite), live, play)
}

fn task(side: Side, live: LiveArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    let name = live.name.clone().unwrap_or_else(name::without_asking);
    let link = Plan { timeout: live.timeout.unwrap_or(DEFAULT_TIMEOUT), name, ..Plan::new(side) };
    let Some(transcript) = transcript(&live.text.transcript, live.text.json, play) else {
        if live.races.is_some() {
            return Err(conflict("--races needs --plain, --describe or --json"));
        }
        let drive = DriveArgs { name: live.name, ..DriveArgs::default() };
        return full_screen(Route::Live(link.into()), play, drive);
    };
    let can_ask = io::stdin().is_terminal() && !live.text.json;
    let asks_name = can_ask && live.name.is_none() && io::stdout().is_terminal();
    let rematches = match live.races {
        None if can_ask => Rematches::Ask,
        races => Rematches::Accept(races.unwrap_or(1) - 1),
    };
    Ok(Task::PlainLive { plan: link, asks_name, rematches, transcript })
}

fn listen_address(word: &str) -> Result<Listen, &'static str> {
    if let Ok(both) = word.parse::<SocketAddr>() {
        return Ok(Listen { ip: Some(both.ip()), port: Some(both.port()) });
    }
    match (word.parse().ok(), word.strip_prefix(':').unwrap_or(word).parse().ok()) {
        (None, None) => Err("use an IP address, a port, or both, as in 127.0.0.1:7223"),
        (ip, port) => Ok(Listen { ip, port }),
    }
}

fn public_address(word: &str) -> Result<String, &'static str> {
    is_address(word).then(|| word.to_owned()).ok_or("use a host and a port, as in bore.pub:41234")
}

fn timeout(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.2..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds from 0.2 to 600")
}

fn races(word: &str) -> Result<u32, &'static str> {
    word.parse().ok().filter(|&races| races > 0).ok_or("use a whole number from 1")
}
