//! The samples themselves.

use crate::tui::sound::mixer::{Mixer, Note, RECIPES, Wave};
use crate::tui::sound::{Audio, MAX_VOLUME, Sound};
use crate::util::num::{round, to_f64, to_usize};

const RATE: u32 = 44_100;

fn playing(sounds: &[Sound], volume: u8, engine: Option<f64>) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.audio = Audio { volume, engine };
    for &sound in sounds {
        mixer.play(sound);
    }
    mixer
}

fn next(mixer: &mut Mixer, millis: f64) -> Vec<f64> {
    (0..round(millis * f64::from(RATE) / 1000.0)).map(|_| mixer.next_sample(RATE).into()).collect()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In Hz, from the first and the last rise through zero.
fn pitch(samples: &[f64]) -> f64 {
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    to_f64(rises.len() - 1) * f64::from(RATE) / to_f64(rises[rises.len() - 1] - rises[0])
}

#[test]
fn every_note_has_its_pitch_and_length_and_no_click() {
    assert_eq!(RECIPES.len(), 19);
    for recipe in RECIPES.iter() {
        let mut mixer = playing(&[recipe.name], MAX_VOLUME, None);
        for &Note { first_hz, last_hz, millis } in &recipe.notes {
            let note = next(&mut mixer, millis);
            let edges = peak(&note[..4]).max(peak(&note[note.len() - 4..]));
            assert!(edges < 0.005, "{:?} clicks: {edges}", recipe.name);
            assert_eq!(peak(&note[8..]) > 0.03, first_hz > 0.0, "{:?}", recipe.name);
            if recipe.wave != Wave::Noise && first_hz > 0.0 {
                let error = pitch(&note[8..]) / first_hz.midpoint(last_hz) - 1.0;
                assert!(error.abs() < 0.02, "{:?} is off by {error}", recipe.name);
            }
        }
        assert!(recipe.notes.iter().map(|note| note.millis).sum::<f64>() < 1000.0);
        assert!(peak(&next(&mut mixer, 500.0)[8..]) == 0.0 && mixer.is_idle());
    }
}

#[test]
fn a_chain_rises_by_a_whole_tone_up_to_an_octave() {
    let of = |chain| pitch(&next(&mut playing(&[Sound::NearMiss(chain)], 5, None), 140.0));
    for (chain, ratio) in [(2, 1.122), (7, 2.0), (50, 2.0)] {
        assert!((of(chain) / of(1) - ratio).abs() < 0.02, "{chain}");
    }
}

#[test]
fn the_engine_is_soft_and_follows_the_speed_without_a_click() {
    let mut mixer = playing(&[], MAX_VOLUME, None);
    let mut all = Vec::new();
    for speed in [50.0, 150.0, 0.0] {
        mixer.audio.engine = Some(speed);
        all.extend(next(&mut mixer, 600.0));
        let settled = &all[all.len() - to_usize(round(0.3 * f64::from(RATE)))..];
        assert!((pitch(settled) - 55.0 - speed).abs() < 1.0 && !mixer.is_idle());
    }
    mixer.audio.engine = None;
    all.extend(next(&mut mixer, 410.0));
    assert!(mixer.is_idle() && all[all.len() - 1].abs() < 1e-6 && peak(&all) < 0.04);
    assert!(all.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.004));
}

#[test]
fn effects_that_overlap_stay_under_minus_12_dbfs_and_do_not_clip() {
    let all: Vec<_> = RECIPES.iter().map(|recipe| recipe.name).collect();
    for sounds in all.windows(5).chain([&[Sound::Medal; 20][..]]) {
        let samples = next(&mut playing(sounds, MAX_VOLUME, Some(150.0)), 200.0);
        let top = peak(&samples);
        assert!((-20.0..-12.0).contains(&(20.0 * top.log10())), "{sounds:?}: {top}");
        // Clipping would flatten many samples to the same peak.
        assert!(samples.iter().filter(|sample| sample.abs() >= top).count() < 3);
    }
}

#[test]
fn each_step_of_the_volume_is_louder() {
    let of = |volume| peak(&next(&mut playing(&[Sound::Go], volume, None), 50.0));
    assert!((1..=MAX_VOLUME).all(|volume| of(volume) > 1.2 * of(volume - 1)));
}
