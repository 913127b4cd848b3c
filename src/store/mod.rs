//! What is kept on disk between launches.

pub mod records;
