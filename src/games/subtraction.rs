//! What all games share in which a move takes an amount from a set.
//!
//! All of them are tame. By Ferguson's pairing, a heap of value 0 that has a move at all has a move
//! to value 1, and that is all the misère Nim strategy asks for.

use crate::basics::Natural;
use crate::rules::{Description, Heap, Objection, Options, Profile, leaving, taken};

/// The least and the greatest of a run of amounts.
pub type Amounts = (Natural, Natural);

/// The moves that take one of the ascending `amounts`.
pub fn options<'a>(heap: &[Natural], amounts: impl Iterator<Item = Natural> + 'a) -> Options<'a> {
    let size = heap[0].clone();
    Box::new(amounts.map_while(move |amount| Some(leaving([size.checked_sub(&amount)?]))))
}

pub fn objection(
    heap: &[Natural],
    to: &[Heap],
    allows: &dyn Fn(&Natural) -> bool,
) -> Option<Objection> {
    match (to, taken(heap, to)) {
        ([_], Some(amount)) => (!allows(&amount)).then_some(Objection::WrongAmount { amount }),
        _ => Some(Objection::NoSplitting),
    }
}

/// Of a game whose amounts are these ranges.
pub fn profile(ranges: &[Amounts]) -> Profile {
    let spelt = ranges.iter().map(|(low, high)| match (high - low).to_index() {
        0 => low.to_string(),
        1 => format!("{low},{high}"),
        _ => format!("{low}-{high}"),
    });
    let id = format!("subtract:{}", spelt.collect::<Vec<_>>().join(","));
    let scale = ranges[0].0.to_u64().unwrap_or(1).div_ceil(3).min(u64::MAX / 24);
    Profile {
        examples: &["13", "100", "10^100", "5 8 11"],
        deal: (1..=1, 9 * scale..=24 * scale),
        ..Profile::plain(id, Description::Amounts { ranges: ranges.to_vec() })
    }
}
