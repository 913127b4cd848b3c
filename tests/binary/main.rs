//! Tests of the real binary, each in a scratch folder of its own.

mod command_line;
#[cfg(unix)]
mod display;
#[cfg(unix)]
mod full_screen_dice;
#[cfg(unix)]
mod full_screen_highway;
#[cfg(unix)]
mod input;
mod layers;
#[cfg(unix)]
mod leaving;
mod live;
mod odds;
mod piped;
mod plain_dice;
mod plain_highway;
mod plain_tour;
#[cfg(unix)]
mod pty;
mod puzzles;
mod rally;
mod recordings;
#[cfg(unix)]
mod records;
#[cfg(unix)]
mod replays;
mod season;
#[cfg(unix)]
mod settings;
#[cfg(target_os = "linux")]
mod slow_terminal;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod sound;
mod tracks;
