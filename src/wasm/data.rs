//! Values as JavaScript gets them. Their TypeScript types are generated from these.

use js_sys::{Array, BigUint64Array, Uint8Array, Uint32Array};
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::input::OtherReading;
use crate::numbers::Numbers;
use crate::page::{self, Verdict};
use crate::{Basis, Error, ErrorCode, Move, Natural, Period, Position};

/// A typed array saves time and memory only on a list longer than this.
const LONG_LIST: usize = 1_000;

/// Who wins with best play, and how.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Solution {
    first_player_wins: bool,
    /// Taro or Hanako, AMAN or JASBIR, First or Second.
    winner: &'static str,
    /// The heaps as they were read.
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "ArrayLike<bigint> & Iterable<bigint>")]
    heaps: JsValue,
    /// The XOR of the heaps' Grundy values.
    nim_sum: Natural,
    /// A winning move, the same on every run.
    #[serde(rename = "move")]
    winning_move: Option<Move>,
    /// What the answer rests on.
    basis: Basis,
}

impl Solution {
    pub fn new(solution: crate::Solution, position: &Position) -> Self {
        let heaps = match position.groups.as_slice() {
            [Numbers::Small(long)] if long.len() > LONG_LIST => {
                BigUint64Array::from(&**long).into()
            }
            _ => bigints(position.len(), &mut position.heaps()),
        };
        let crate::Solution { first_player_wins, winner, nim_sum, winning_move, basis } = solution;
        Self { first_player_wins, winner, heaps, nim_sum, winning_move, basis }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Answer {
    pub verdict: Verdict,
    pub solution: Solution,
}

/// [`page::Pattern`], with typed arrays.
#[derive(Serialize, Tsify)]
pub struct Pattern {
    first: usize,
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "Uint32Array | undefined")]
    values: JsValue,
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "Uint8Array")]
    wins: JsValue,
    period: Option<Period>,
    width: usize,
    note: String,
}

impl From<page::Pattern> for Pattern {
    fn from(pattern: page::Pattern) -> Self {
        let page::Pattern { first, values, wins, period, width, note } = pattern;
        let values = values.map_or(JsValue::UNDEFINED, |values| Uint32Array::from(&*values).into());
        Self { first, values, wins: Uint8Array::from(&*wins).into(), period, width, note }
    }
}

/// What the solver throws.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    code: ErrorCode,
    cause: String,
    /// Line and column.
    place: Option<(u32, u32)>,
    other_readings: Vec<OtherReading>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let code = error.code();
        let Error { cause, place, other_readings, .. } = error;
        typed(&Refusal { code, cause, place, other_readings }).into()
    }
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}

#[wasm_bindgen(typescript_custom_section)]
const NATURAL: &str = "export type Natural = bigint;";

fn bigint(number: &Natural) -> JsValue {
    number.to_u64().map_or_else(|| JsValue::bigint_from_str(&number.to_string()), JsValue::from)
}

/// An array that grows by pushing keeps room for 17, which adds up over many small solutions.
fn bigints(length: usize, numbers: &mut dyn Iterator<Item = Natural>) -> JsValue {
    let array = Array::new_with_length(length as u32);
    (0..).zip(numbers).for_each(|(index, number)| array.set(index, bigint(&number)));
    array.into()
}

pub fn as_bigints<S: Serializer>(numbers: &[Natural], to: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&bigints(numbers.len(), &mut numbers.iter().cloned()), to)
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&bigint(self), to)
    }
}
