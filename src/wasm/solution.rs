//! A solution as JavaScript gets it. A play may have a million numbers, so each object is made by
//! one call, and no array has room to spare.

use js_sys::{Array, BigUint64Array};
use wasm_bindgen::prelude::*;

use super::shared::typed;
use crate::basics::{Natural, Numbers};
use crate::rules::{Heaps, Play, Position};
use crate::strategy::Solution;

/// A typed array saves time and memory only on a list longer than this.
const LONG_LIST: usize = 1_000;

#[wasm_bindgen(typescript_custom_section)]
const SOLUTION: &str = "
/** Who wins with best play, and how. */
export interface Solution {
    firstPlayerWins: boolean;
    /** Taro or Hanako, AMAN or JASBIR, First or Second. */
    winner: string;
    /** The numbers of the heaps, as they were read. */
    heaps: ArrayLike<bigint> & Iterable<bigint>;
    /** The XOR of the heaps' Grundy values. */
    nimSum: bigint;
    /** A winning move, the same on every run. */
    play: Play | null;
    /** The same move, where every heap is one number. */
    move: Move | null;
    /** What the answer rests on. */
    basis: Basis;
    /** If asked for: the count of moves when the winner hurries and the loser delays. */
    length?: number;
}";

#[wasm_bindgen(inline_js = "
    function list(numbers, start, length) {
        const items = Array(length);
        for (let at = 0; at < length; at++) items[at] = numbers[start + at];
        return items;
    }
    export const copy = (numbers) => list(numbers, 0, numbers.length);
    export function play(heap, width, numbers) {
        const to = Array(numbers.length / width - 1);
        for (let at = 0; at < to.length; at++) to[at] = list(numbers, (at + 1) * width, width);
        return { heap, from: list(numbers, 0, width), to };
    }
    export const view = ({ heap, from, to }) => ({ heap, from: from[0], to: to.length === 1 ? [to[0][0]] : to.map((part) => part[0]) });
    export const solution = (firstPlayerWins, winner, heaps, nimSum, play, hasMove, basis, length) =>
        ({ firstPlayerWins, winner, heaps, nimSum, play, move: hasMove ? view(play) : null, basis, ...(length >= 0 && { length }) });
")]
extern "C" {
    fn copy(numbers: &[u64]) -> JsValue;
    #[wasm_bindgen(js_name = play)]
    fn play_of_small(heap: usize, width: usize, numbers: &[u64]) -> JsValue;
    #[wasm_bindgen(js_name = play)]
    fn play_of_any(heap: usize, width: usize, numbers: JsValue) -> JsValue;
    #[wasm_bindgen(js_name = view)]
    pub fn move_object(play: &JsValue) -> JsValue;
    fn solution(
        wins: bool,
        winner: &str,
        heaps: JsValue,
        nim_sum: JsValue,
        play: JsValue,
        has_move: bool,
        basis: JsValue,
        length: f64,
    ) -> JsValue;
}

pub fn solution_object(found: &Solution, position: &Position) -> JsValue {
    let heaps = match position.groups.as_slice() {
        [Heaps { numbers: Numbers::Small(long), .. }] if long.len() > LONG_LIST => {
            BigUint64Array::from(&**long).into()
        }
        [Heaps { numbers: Numbers::Small(short), .. }] => copy(short),
        _ => bigints(position.number_count(), &mut position.heaps()),
    };
    let play = found.play.as_ref().map_or(JsValue::NULL, play_object);
    let (nim_sum, has_move, basis) =
        (found.nim_sum.to_bigint(), found.winning_move.is_some(), typed(&found.basis).into());
    let length = found.length.map_or(-1.0, |length| length as f64);
    solution(found.first_player_wins, found.winner, heaps, nim_sum, play, has_move, basis, length)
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

fn bigints(length: usize, numbers: &mut dyn Iterator<Item = Natural>) -> JsValue {
    let array = Array::new_with_length(length as u32);
    (0..).zip(numbers).for_each(|(index, number)| array.set(index, number.to_bigint()));
    array.into()
}
