//! Up to a million solutions for JavaScript. Crossing over costs more than solving, so the usual
//! kind, with a few small one-number heaps, cross together as plain numbers.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::shared::typed;
use super::solution::solution_object;
use crate::basics::Natural;
use crate::rules::{Players, Position};
use crate::strategy::{Basis, RunOfHeaps, Solution};

const MOST_HEAPS: usize = 100;
const NUMBERS_AT_ONCE: usize = 1 << 14;

#[wasm_bindgen(inline_js = "
    // Most numbers in a list are small, and one bigint can serve for all that are equal.
    const small = Array.from({ length: 1024 }, (_, value) => BigInt(value));
    export function unpack(numbers, firstPlayerWins, winner, basis, solutions) {
        let at = 0;
        const bigint = (value = numbers[at++]) => value < 1024 ? small[value] : BigInt(value);
        const list = () => {
            const items = Array(numbers[at++]);
            for (let index = 0; index < items.length; index++) items[index] = bigint();
            return items;
        };
        while (at < numbers.length) {
            const [index, length, nimSum, heaps, heap] = [numbers[at++], numbers[at++] - 1, bigint(), list(), numbers[at++] - 1];
            let play = null, move = null;
            if (heap >= 0) {
                move = { heap, from: heaps[heap], to: list() };
                play = { heap, from: [move.from], to: move.to.length === 1 ? [[move.to[0]]] : move.to.map((part) => [part]) };
            }
            solutions[index] = length < 0
                ? { firstPlayerWins, winner, heaps, nimSum, play, move, basis }
                : { firstPlayerWins, winner, heaps, nimSum, play, move, basis, length };
        }
    }
    export function ofRun(first, values, takes, lost, winners, basis) {
        const [solutions, names] = [Array(values.length), winners.split(' ')];
        for (let index = 0, from = BigInt(first); index < values.length; index++, from++) {
            const value = values[index], take = takes[index], firstPlayerWins = value !== lost;
            const to = take && (take <= index ? solutions[index - take].heaps[0] : from - BigInt(take));
            solutions[index] = {
                firstPlayerWins, winner: names[1 - firstPlayerWins], heaps: [from], nimSum: small[value] ?? BigInt(value),
                play: take ? { heap: 0, from: [from], to: [[to]] } : null, move: take ? { heap: 0, from, to: [to] } : null, basis,
            };
        }
        return solutions;
    }
")]
extern "C" {
    fn unpack(numbers: &[u32], wins: bool, winner: &str, basis: JsValue, solutions: &Array);
    #[wasm_bindgen(js_name = ofRun)]
    fn of_run(
        first: usize,
        values: &[u32],
        takes: &[u32],
        lost: u32,
        winners: &str,
        basis: JsValue,
    ) -> Array;
}

pub fn solutions_of_run(run: &RunOfHeaps, players: Players) -> Array {
    of_run(
        run.first,
        &run.values,
        &run.takes,
        run.lost,
        &players.winners().join(" "),
        typed(&run.basis).into(),
    )
}

pub struct Solutions {
    all: Array,
    /// For the games that the first player loses, and for those that they win.
    waiting: [Waiting; 2],
}

/// Solutions with the same winner and basis.
#[derive(Default)]
struct Waiting {
    alike: Option<(&'static str, Basis)>,
    numbers: Vec<u32>,
}

impl Solutions {
    pub fn new(count: usize) -> Self {
        Self { all: Array::new_with_length(count as u32), waiting: Default::default() }
    }

    pub fn set(&mut self, index: usize, found: &Solution, position: &Position) {
        let wins = found.first_player_wins;
        let waiting = &mut self.waiting[usize::from(wins)];
        if waiting.numbers.len() > NUMBERS_AT_ONCE
            || waiting.alike != Some((found.winner, found.basis))
        {
            waiting.send(wins, &self.all);
            waiting.alike = Some((found.winner, found.basis));
        }
        let before = waiting.numbers.len();
        if pack(index, found, position, &mut waiting.numbers).is_none() {
            waiting.numbers.truncate(before);
            self.all.set(index as u32, solution_object(found, position));
        }
    }

    pub fn finish(mut self) -> Array {
        for (wins, waiting) in [false, true].into_iter().zip(&mut self.waiting) {
            waiting.send(wins, &self.all);
        }
        self.all
    }
}

impl Waiting {
    fn send(&mut self, wins: bool, all: &Array) {
        if let Some((winner, basis)) = self.alike {
            unpack(&self.numbers, wins, winner, typed(&basis).into(), all);
        }
        self.numbers.clear();
    }
}

/// In the order that `unpack` reads. `None` if the solution is not of the usual kind.
fn pack(index: usize, found: &Solution, position: &Position, into: &mut Vec<u32>) -> Option<()> {
    let narrow = |number: &Natural| u32::try_from(number.to_u64()?).ok();
    let count = position.number_count();
    if count > MOST_HEAPS || !position.has_only_single_numbers() {
        return None;
    }
    let length = found.length.map_or(0, |length| length as u32 + 1);
    into.extend_from_slice(&[index as u32, length, narrow(&found.nim_sum)?, count as u32]);
    for group in &position.groups {
        for heap in 0..group.numbers.len() {
            into.push(narrow(&group.numbers.get(heap))?);
        }
    }
    into.push(found.winning_move.as_ref().map_or(0, |found| found.heap as u32 + 1));
    if let Some(found) = &found.winning_move {
        into.push(found.to.len() as u32);
        for part in &found.to {
            into.push(narrow(part)?);
        }
    }
    Some(())
}
