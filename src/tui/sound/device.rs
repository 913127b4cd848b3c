//! The device of a build without the `sound` feature, or for a system that has no support.

use super::{DeviceResult, SharedMixer, Stream};

pub(super) fn open(_mixer: &SharedMixer) -> DeviceResult<Box<dyn Stream>> {
    Err("this build has no support for it".into())
}
