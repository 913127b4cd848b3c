//! The device on macOS and Windows.

use std::error::Error;
use std::sync::mpsc;
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::SharedMixer;

const TIMEOUT: Duration = Duration::from_secs(3);

/// Opens the device, plays until the mixer is idle, and closes the device.
pub(super) fn play(mixer: &SharedMixer) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device was found")?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, config.channels.into());
    let (outbox, reports) = mpsc::channel();
    let (errors, source) = (outbox.clone(), mixer.clone());
    let stream = device.build_output_stream(
        config,
        move |samples: &mut [f32], _| {
            let mut mixer = source.lock();
            samples.chunks_mut(channels).for_each(|frame| frame.fill(mixer.next_sample(rate)));
            _ = outbox.send(Ok(()));
        },
        move |error| match error.kind() {
            // The stream carries on after these.
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
            _ => _ = errors.send(Err(error)),
        },
        Some(TIMEOUT),
    )?;
    stream.play()?;
    while !mixer.lock().is_idle() {
        reports.recv_timeout(TIMEOUT).or(Err("the sound device stopped answering"))??;
    }
    Ok(())
}
