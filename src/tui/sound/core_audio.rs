//! The device on macOS: the default output unit, which follows the player's choice of device.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::Args;
use coreaudio::audio_unit::render_callback::data::Interleaved;
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::{DeviceResult, SharedMixer, Stream};

/// The unit converts this to the device's own rate.
const RATE: u32 = 44_100;
const TIMEOUT: Duration = Duration::from_secs(3);

struct Playback {
    _unit: AudioUnit,
    filled_buffers: Receiver<()>,
}

pub(super) fn open(mixer: &SharedMixer) -> DeviceResult<Box<dyn Stream>> {
    match Playback::start(mixer.clone()) {
        Ok(playback) => Ok(Box::new(playback)),
        Err(error) => Err(format!("the sound device reports \"{error}\"").into()),
    }
}

impl Playback {
    fn start(mixer: SharedMixer) -> Result<Self, coreaudio::Error> {
        let format = StreamFormat {
            sample_rate: RATE.into(),
            sample_format: SampleFormat::F32,
            flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
            channels: 2,
        };
        let (filled, filled_buffers) = mpsc::sync_channel(1);
        let mut unit = AudioUnit::new_uninitialized(IOType::DefaultOutput)?;
        // Our samples are the input of the unit's output element.
        unit.set_stream_format(format, Scope::Input, Element::Output)?;
        unit.set_render_callback(move |args: Args<Interleaved<f32>>| {
            let mut mixer = mixer.lock();
            for frame in args.data.buffer.chunks_mut(args.data.channels) {
                frame.fill(mixer.next_sample(RATE));
            }
            _ = filled.try_send(());
            Ok(())
        })?;
        unit.initialize()?;
        unit.start()?;
        Ok(Self { _unit: unit, filled_buffers })
    }
}

impl Stream for Playback {
    fn advance(&mut self) -> DeviceResult<()> {
        let filled = self.filled_buffers.recv_timeout(TIMEOUT);
        Ok(filled.or(Err("the sound device stopped answering"))?)
    }
}
