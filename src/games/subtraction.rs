//! What all games share in which a move takes an amount from a set.
//!
//! All of them are tame. By Ferguson's pairing, a heap of value 0 that has a move at all has a move
//! to value 1, and that is all the misère Nim strategy asks for.

use std::iter::successors;

use super::Options;
use crate::Natural;
use crate::words::brief;

/// The moves that take one of the ascending `amounts`.
pub fn options<'a>(heap: &Natural, amounts: impl Iterator<Item = Natural> + 'a) -> Options<'a> {
    let heap = heap.clone();
    Box::new(amounts.map_while(move |amount| Some(vec![heap.checked_sub(&amount)?])))
}

pub fn from_to(low: &Natural, high: &Natural) -> impl Iterator<Item = Natural> + use<> {
    let high = high.clone();
    successors(Some(low.clone()), |n| Some(n + &Natural::ONE)).take_while(move |n| *n <= high)
}

/// `allowed` completes "A move takes …".
pub fn objection(taken: &Natural, legal: bool, allowed: &str) -> Option<String> {
    (!legal).then(|| format!("A move takes {allowed}, so it cannot take {}.", brief(taken)))
}
