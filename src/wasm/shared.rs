//! What the library's build and the page's have in common.

use kernels::values::CHUNK;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::basics::{Limit, Result};
use crate::game::Game;

#[wasm_bindgen(typescript_custom_section)]
const NATURAL: &str = "export type Natural = bigint;";

/// Refuses a text that is too long, before anything copies it.
#[wasm_bindgen(js_name = checkBytes)]
pub fn check_bytes(bytes: f64) -> Result<()> {
    Ok(Limit::TextBytes.check(bytes as usize)?)
}

/// A checksum of values that take every SIMD loop, to hold against the one that is known.
/// Every start waits for it, so the rows are as short as will do.
#[wasm_bindgen(js_name = sampleChecksum)]
pub fn sample_checksum() -> Result<u32> {
    let mut sum = 0u32;
    for (rule, chunks) in [("octal:0.6", 1), ("subtract:primes", 2)] {
        let values = rule.parse::<Game>()?.grundy_values(chunks * CHUNK)?;
        sum = values.iter().fold(sum, |sum, &value| sum.wrapping_mul(31).wrapping_add(value));
    }
    Ok(sum)
}

/// Inlined, this loop would make the browser optimise all of its caller during a first long text.
#[inline(never)]
pub fn text_of(utf8: &[u8]) -> &str {
    str::from_utf8(utf8).unwrap_throw()
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}
