//! Number conversions that may lose something, each in one place.

/// Rounds down. Values out of range saturate.
#[expect(clippy::cast_possible_truncation, reason = "rounding is the purpose")]
pub fn floor(value: f64) -> i32 {
    // `f64::floor` is a library call on baseline x86-64, and this is on the hot path.
    let toward_zero = value as i32;
    toward_zero.saturating_sub((f64::from(toward_zero) > value).into())
}

pub fn ceil(value: f64) -> i32 {
    floor(-value).saturating_neg()
}

pub fn round(value: f64) -> i32 {
    floor(value + 0.5)
}

/// A length or an index as a screen coordinate.
pub fn signed(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

/// A screen coordinate as a length or an index. Negative values become 0.
pub fn unsigned(value: i32) -> usize {
    usize::try_from(value).unwrap_or(0)
}

/// A count as a real number.
pub fn real(count: usize) -> f64 {
    signed(count).into()
}
