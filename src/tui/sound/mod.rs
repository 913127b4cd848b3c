//! Sound: the effects and the engine's note, played by a thread of their own.
//!
//! Each system's `device` module is the only code that touches a sound device.

#[cfg_attr(all(feature = "sound", target_os = "linux"), path = "pulse/mod.rs")]
#[cfg_attr(all(feature = "sound", target_os = "macos"), path = "core_audio.rs")]
#[cfg_attr(all(feature = "sound", windows), path = "cpal.rs")]
mod device;
#[cfg_attr(
    not(all(feature = "sound", any(target_os = "linux", target_os = "macos", windows))),
    allow(dead_code, reason = "no device asks for samples")
)]
mod mixer;
mod speaker;
#[cfg(test)]
mod tests;
mod worker;

use std::error::Error;

use serde::Deserialize;

use mixer::SharedMixer;
pub use speaker::Speaker;

pub const MAX_VOLUME: u8 = 10;

/// An effect from `assets/sounds.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Die,
    Double,
    Dud,
    Ramp,
    Oil,
    Shunt,
    Win,
    Loss,
    Count,
    Go,
    Coin,
    /// Holds the length of the chain, which raises the pitch.
    NearMiss(#[serde(skip)] u32),
    Pass,
    Boost,
    Crash,
    Medal,
    Part,
    /// A part earns its car a shift, or a slide earns boost.
    PartShift,
    /// The tyres slip in a corner.
    Squeal,
}

/// The volume and the engine, which last from one effect to the next.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Audio {
    pub volume: u8,
    /// The speed of the car, while its engine can be heard.
    pub engine: Option<f64>,
}

/// The error is a reason that the player is shown.
type DeviceResult<T> = Result<T, Box<dyn Error>>;

/// Opens the system's default device.
type OpenDevice = Box<dyn FnMut(&SharedMixer) -> DeviceResult<Box<dyn Stream>> + Send>;

/// An open device, which plays the mixer's samples until it is dropped.
trait Stream {
    /// Blocks until the device has taken more samples.
    fn advance(&mut self) -> DeviceResult<()>;
}
