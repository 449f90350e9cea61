//! Where one heap can go, which shows whether a typed rule is the one that was meant.

use serde::Serialize;
use tsify::Tsify;

use crate::basics::{Budget, Cost, Natural};
use crate::rules::{Heap, Rules, Successors};
use crate::theory::{Definition, Misere};

const SHOWN_OPTIONS: usize = 10;
/// It comes at every key, so a heap with more moves than this is passed over.
const QUICK: Cost = Cost { steps: 20_000_000, bytes: 1_000_000 };
const MOST_MOVES: u64 = 100_000;

#[derive(Serialize, Tsify)]
pub struct Sample {
    heap: Vec<Natural>,
    options: Vec<Vec<Vec<Natural>>>,
    /// There are more options than these.
    more: bool,
}

impl Sample {
    pub fn new(game: &Definition, heap: Heap) -> Option<Self> {
        if game.misere == Misere::Unknown && !is_quick(&*game.rules, &heap)? {
            return None;
        }
        let mut options: Vec<_> = game.rules.options(&heap).take(SHOWN_OPTIONS + 1).collect();
        let more = options.len() > SHOWN_OPTIONS;
        options.truncate(SHOWN_OPTIONS);
        Some(Self { heap, options, more })
    }
}

fn is_quick(rules: &dyn Rules, heap: &[Natural]) -> Option<bool> {
    let heap = Successors::from_heap(heap).ok()?;
    let mut moves = Successors::new(heap.len());
    rules.successors(&heap, &mut moves, &mut Budget::new(QUICK)).ok()?;
    Some(moves.count_with_repeats() <= MOST_MOVES)
}
