//! The device on Windows.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{DeviceResult, SharedMixer, Stream};

const TIMEOUT: Duration = Duration::from_secs(3);

struct Playback {
    _stream: cpal::Stream,
    /// One for each buffer that was filled, or an error that ended the stream.
    reports: Receiver<Result<(), cpal::Error>>,
}

pub(super) fn open(mixer: &SharedMixer) -> DeviceResult<Box<dyn Stream>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device was found")?;
    let config = device.default_output_config()?.config();
    let rate = config.sample_rate;
    let channels = config.channels.into();
    let mixer = mixer.clone();
    let (filled, reports) = mpsc::channel();
    let errors = filled.clone();
    let stream = device.build_output_stream(
        config,
        move |samples: &mut [f32], _| {
            let mut mixer = mixer.lock();
            samples.chunks_mut(channels).for_each(|frame| frame.fill(mixer.next_sample(rate)));
            _ = filled.send(Ok(()));
        },
        move |error| match error.kind() {
            // The stream carries on after these. A new default device is `StreamInvalidated`.
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
            _ => _ = errors.send(Err(error)),
        },
        Some(TIMEOUT),
    )?;
    stream.play()?;
    Ok(Box::new(Playback { _stream: stream, reports }))
}

impl Stream for Playback {
    fn advance(&mut self) -> DeviceResult<()> {
        let report = self.reports.recv_timeout(TIMEOUT);
        Ok(report.or(Err("the sound device stopped answering"))??)
    }
}
