//! Comparing texts by their embeddings. It is here since this crate is always optimised, and a search calls it for each row.

/// Each byte is a signed number.
pub fn cosine(one: &[u8], other: &[u8]) -> f32 {
    let dot = |one: &[u8], other: &[u8]| {
        one.iter().zip(other).map(|(a, b)| i32::from(a.cast_signed()) * i32::from(b.cast_signed())).sum::<i32>() as f32
    };
    dot(one, other) / (dot(one, one) * dot(other, other)).sqrt().max(1.0)
}
