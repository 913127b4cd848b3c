//! The device of a build without the `sound` feature, or for a system that has no support.

use std::error::Error;

pub(super) fn play(_mixer: &super::SharedMixer) -> Result<(), Box<dyn Error>> {
    Err("this build has no support for it".into())
}
