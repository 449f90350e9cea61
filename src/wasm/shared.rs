//! What the library's build and the page's have in common.

use js_sys::BigUint64Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::basics::{Limit, Natural, Numbers, Result, js};
use crate::game::Game;
use crate::rules::{Heaps, Move, Play, Position};
use crate::strategy::{self, Basis};

/// A typed array saves time and memory only on a list longer than this.
const LONG_LIST: usize = 1_000;

#[wasm_bindgen(typescript_custom_section)]
const NATURAL: &str = "export type Natural = bigint;";

/// Refuses a text that is too long, before anything copies it.
#[wasm_bindgen(js_name = checkBytes)]
pub fn check_bytes(bytes: f64) -> Result<()> {
    Ok(Limit::TextBytes.check(bytes as usize)?)
}

/// A checksum of values that take every SIMD loop, to hold against the one that is known.
#[wasm_bindgen(js_name = sampleChecksum)]
pub fn sample_checksum() -> Result<u32> {
    let mut sum = 0u32;
    for rule in ["octal:0.6", "subtract:primes"] {
        let values = rule.parse::<Game>()?.grundy_values(800)?;
        sum = values.iter().fold(sum, |sum, &value| sum.wrapping_mul(31).wrapping_add(value));
    }
    Ok(sum)
}

/// Who wins with best play, and how.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Solution {
    first_player_wins: bool,
    /// Taro or Hanako, AMAN or JASBIR, First or Second.
    winner: &'static str,
    /// The numbers of the heaps, as they were read.
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "ArrayLike<bigint> & Iterable<bigint>")]
    heaps: JsValue,
    /// The XOR of the heaps' Grundy values.
    nim_sum: Natural,
    /// A winning move, the same on every run.
    play: Option<Play>,
    /// The same move, where every heap is one number.
    #[serde(rename = "move")]
    winning_move: Option<Move>,
    /// What the answer rests on.
    basis: Basis,
}

impl Solution {
    pub fn new(solution: strategy::Solution, position: &Position) -> Self {
        let heaps = match position.groups.as_slice() {
            [Heaps { numbers: Numbers::Small(long), .. }] if long.len() > LONG_LIST => {
                BigUint64Array::from(&**long).into()
            }
            _ => js::array(
                position.number_count(),
                &mut position.heaps().map(|number| number.to_bigint()),
            ),
        };
        let strategy::Solution { first_player_wins, winner, nim_sum, play, winning_move, basis } =
            solution;
        Self { first_player_wins, winner, heaps, nim_sum, play, winning_move, basis }
    }
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}
