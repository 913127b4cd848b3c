//! Turns the effects' notes and the engine's speed into samples.

use std::f64::consts::TAU;
use std::mem::discriminant;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::{Audio, MAX_VOLUME, Sound};
use crate::util::num::{floor, hash2d};
use crate::util::toml;

/// -12 dBFS. No mix reaches it.
const CEILING: f64 = 0.25;
/// Leaves room under the ceiling, so that effects can overlap without distortion.
const EFFECT_LEVEL: f64 = 0.55;
const ENGINE_LEVEL: f64 = 0.13;
/// The seconds in which a note fades in and out. A note that started or ended at once would click.
const ATTACK: f64 = 0.004;
const RELEASE: f64 = 0.02;
/// The seconds that the volume and the engine take to follow a change.
const GLIDE: f64 = 0.03;
/// The seconds that the device stays open after a sound, so that its buffer is played to the end.
const LINGER: f64 = 0.4;
const MAX_VOICES: usize = 8;
/// Each near miss of a chain is a whole tone higher than the last, up to an octave.
const MAX_CHAIN: u32 = 7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: Sound,
    pub wave: Wave,
    level: f64,
    pub notes: Vec<Note>,
}

/// A pitch that slides, or a rest if the first pitch is 0. The file has the three numbers in a list.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Note {
    pub first_hz: f64,
    pub last_hz: f64,
    pub millis: f64,
}

pub static RECIPES: LazyLock<Vec<Recipe>> =
    LazyLock::new(|| toml::asset_list(include_str!("../../../assets/sounds.toml")));

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

impl Wave {
    /// The value after some cycles. Higher harmonics are left out, since they would be harsh.
    fn at(self, cycles: f64) -> f64 {
        let harmonic = |number: f64| (TAU * number * cycles).sin() / number;
        match self {
            Self::Square => harmonic(1.0) + harmonic(3.0) + harmonic(5.0),
            Self::Triangle => 0.9 * (harmonic(1.0) - harmonic(3.0) / 3.0),
            Self::Noise => {
                let [from, to] = [0, 1]
                    .map(|next| f64::from(hash2d(floor(cycles) + next, 1) % 201 - 100) / 100.0);
                from + (to - from) * cycles.fract()
            }
        }
    }
}

/// An effect that is being played.
struct Voice {
    recipe: &'static Recipe,
    /// What every pitch is multiplied by.
    pitch: f64,
    note: usize,
    /// The time since the note began.
    age: f64,
    cycles: f64,
}

impl Voice {
    /// `None` after the last note.
    fn next_sample(&mut self, step: f64) -> Option<f64> {
        let Note { first_hz, last_hz, millis } = *self.recipe.notes.get(self.note)?;
        let length = millis / 1000.0;
        let done = self.age / length;
        let edges = (self.age / ATTACK).min((length - self.age) / RELEASE).min(1.0);
        let level =
            if first_hz > 0.0 { self.recipe.level * edges * (1.0 - 0.6 * done) } else { 0.0 };
        self.cycles += step * self.pitch * (first_hz + (last_hz - first_hz) * done);
        self.age += step;
        if self.age >= length {
            self.note += 1;
            self.age = 0.0;
        }
        Some(level * self.recipe.wave.at(self.cycles))
    }
}

#[derive(Default)]
pub struct Mixer {
    pub audio: Audio,
    voices: Vec<Voice>,
    gain: f64,
    engine_level: f64,
    engine_speed: f64,
    engine_cycles: f64,
    linger: f64,
}

impl Mixer {
    pub fn play(&mut self, sound: Sound) {
        let chain = if let Sound::NearMiss(chain) = sound { chain.clamp(1, MAX_CHAIN) } else { 1 };
        let pitch = (f64::from(chain - 1) / 6.0).exp2();
        let recipe = RECIPES
            .iter()
            .find(|recipe| discriminant(&recipe.name) == discriminant(&sound))
            .expect("every sound has a recipe");
        if self.is_idle() {
            self.gain = self.wanted_gain();
        }
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice { recipe, pitch, note: 0, age: 0.0, cycles: 0.0 });
        }
    }

    /// Forgets the effects that have not been played.
    pub fn clear(&mut self) {
        *self = Self { audio: self.audio, ..Self::default() };
    }

    /// Whether the device may be closed.
    pub fn is_idle(&self) -> bool {
        self.is_silent() && self.linger <= 0.0
    }

    fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.audio.engine.is_none()
    }

    /// The volume is squared, so that its steps sound more even.
    fn wanted_gain(&self) -> f64 {
        CEILING * (f64::from(self.audio.volume) / f64::from(MAX_VOLUME)).powi(2)
    }

    /// `rate` is in samples a second.
    #[expect(clippy::cast_possible_truncation, reason = "devices take f32")]
    pub fn next_sample(&mut self, rate: u32) -> f32 {
        let step = 1.0 / f64::from(rate);
        let engine = self.audio.engine;
        let glide = |from: f64, to: f64| from + (to - from) * step / GLIDE;
        self.linger = if self.is_silent() { self.linger - step } else { LINGER };
        self.gain = glide(self.gain, self.wanted_gain());
        self.engine_level = glide(self.engine_level, engine.map_or(0.0, |_| ENGINE_LEVEL));
        self.engine_speed = glide(self.engine_speed, engine.unwrap_or(self.engine_speed));
        self.engine_cycles += step * (55.0 + self.engine_speed);

        let mut sum = self.engine_level * Wave::Square.at(self.engine_cycles);
        self.voices.retain_mut(|voice| {
            let Some(sample) = voice.next_sample(step) else { return false };
            sum += EFFECT_LEVEL * sample;
            true
        });
        // Loud mixes are bent toward the ceiling, and never cut off at it.
        (self.gain * sum / (1.0 + sum * sum).sqrt()) as f32
    }
}

#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
