//! Tests of the real binary, each in a scratch folder of its own.

mod command_line;
#[cfg(unix)]
mod full_screen_dice;
mod piped;
mod plain_dice;
#[cfg(unix)]
mod pty;
