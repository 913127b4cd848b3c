//! Small arithmetic helpers, and lossy conversions.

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

#[expect(clippy::cast_possible_truncation, reason = "rounding is the purpose")]
pub fn to_f32(value: f64) -> f32 {
    value as f32
}

/// A length or an index as a sprite's coordinate.
pub fn to_i32(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

/// A sprite's coordinate as a length or an index. Negative values become 0.
pub fn to_usize(value: i32) -> usize {
    usize::try_from(value).unwrap_or(0)
}

/// A count as a float, saturating at `i32::MAX`.
pub fn to_f64(count: usize) -> f64 {
    to_i32(count).into()
}

/// The mean of some values, of which there must be at least one.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / to_f64(values.len())
}

/// A length or a count as a number of cells.
pub fn to_u16(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// A fixed pseudo-random number for a pair of coordinates, so that scenery needs no state.
pub fn hash2d(a: i32, b: i32) -> i32 {
    let mut bits =
        a.cast_unsigned().wrapping_mul(0x9e37_79b1) ^ b.cast_unsigned().wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    ((bits ^ (bits >> 15)) >> 1).cast_signed()
}

/// The item at `index`, wrapping around the list.
pub fn cycle<T: Copy>(items: &[T], index: i32) -> T {
    items[to_usize(index.rem_euclid(to_i32(items.len())))]
}
