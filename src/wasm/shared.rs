//! What the library's build and the page's have in common.

use js_sys::{Array, BigUint64Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::basics::{Limit, Natural, Numbers, Result};
use crate::game::Game;
use crate::rules::{Heaps, Play, Position};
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
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "Play | null")]
    play: JsValue,
    /// The same move, where every heap is one number.
    #[serde(rename = "move", serialize_with = "preserve::serialize")]
    #[tsify(type = "Move | null")]
    winning_move: JsValue,
    /// What the answer rests on.
    basis: Basis,
}

impl Solution {
    pub fn new(solution: strategy::Solution, position: &Position) -> Self {
        let heaps = match position.groups.as_slice() {
            [Heaps { numbers: Numbers::Small(long), .. }] if long.len() > LONG_LIST => {
                BigUint64Array::from(&**long).into()
            }
            _ => bigints(position.number_count(), &mut position.heaps()).into(),
        };
        let strategy::Solution { first_player_wins, winner, nim_sum, play, winning_move, basis } =
            solution;
        let play = play.as_ref().map_or(JsValue::NULL, play_object);
        let winning_move = winning_move.map_or(JsValue::NULL, |_| move_object(&play));
        Self { first_player_wins, winner, heaps, nim_sum, play, winning_move, basis }
    }
}

// A list may have 200,000 plays, and a play a million numbers. One call makes each.
#[wasm_bindgen(inline_js = "
    export function play(heap, width, numbers) {
        const part = (start) => {
            const list = Array(width);
            for (let at = 0; at < width; at++) list[at] = numbers[start + at];
            return list;
        };
        const to = Array(numbers.length / width - 1);
        for (let at = 0; at < to.length; at++) to[at] = part((at + 1) * width);
        return { heap, from: part(0), to };
    }
    export const view = ({ heap, from, to }) => ({ heap, from: from[0], to: to.map((part) => part[0]) });
")]
extern "C" {
    #[wasm_bindgen(js_name = play)]
    fn play_of_small(heap: usize, width: usize, numbers: &[u64]) -> JsValue;
    #[wasm_bindgen(js_name = play)]
    fn play_of_any(heap: usize, width: usize, numbers: Array) -> JsValue;
    #[wasm_bindgen(js_name = view)]
    pub fn move_object(play: &JsValue) -> JsValue;
}

pub fn play_object(Play { heap, from, to }: &Play) -> JsValue {
    let (numbers, count) = (|| from.iter().chain(to.iter().flatten()), from.len() * (1 + to.len()));
    let mut small = Vec::with_capacity(count);
    small.extend(numbers().map_while(Natural::to_u64));
    if small.len() == count {
        return play_of_small(*heap, from.len(), &small);
    }
    play_of_any(*heap, from.len(), bigints(count, &mut numbers().cloned()))
}

/// An array that grows by pushing keeps room for 17, which adds up over many small solutions.
fn bigints(length: usize, numbers: &mut dyn Iterator<Item = Natural>) -> Array {
    let array = Array::new_with_length(length as u32);
    (0..).zip(numbers).for_each(|(index, number)| array.set(index, number.to_bigint()));
    array
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}
