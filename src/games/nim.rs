//! **Nim.** A move takes any amount from one heap.
//!
//! A heap reaches every smaller heap and no other, so its value is its size (Bouton, 1901).

use super::subtraction;
use crate::basics::{Natural, Nimber};
use crate::rules::{
    Description, Heap, Moves, Objection, Options, Profile, Rules, from_to, leaving,
};
use crate::theory::{Definition, Formula, Misere, Reason};

#[derive(Clone)]
struct Nim;

pub fn game() -> Definition {
    Definition::by_formula(Nim, Misere::Tame)
}

impl Rules for Nim {
    fn profile(&self) -> Profile {
        Profile {
            examples: &["3 5 7", "1 2 3", "20 21 22", "10^30 10^31"],
            deal: (3..=4, 1..=9),
            ..Profile::plain("nim", Description::Nim)
        }
    }

    fn options(&self, heap: &[Natural]) -> Options<'_> {
        subtraction::options(heap, from_to(&Natural::ONE, &heap[0]))
    }

    fn objection(&self, heap: &[Natural], to: &[Heap]) -> Option<Objection> {
        subtraction::objection(heap, to, &|amount| *amount != 0)
    }
}

impl Formula for Nim {
    fn value(&self, heap: &Natural) -> Nimber {
        Nimber(heap.clone())
    }

    fn moves_to(&self, heap: &Natural, Nimber(size): &Nimber) -> Moves {
        (size < heap).then(|| leaving([size.clone()])).into_iter().collect()
    }

    fn reason(&self, _heap: &Natural) -> Reason {
        Reason::Size
    }

    fn may_raise_value(&self) -> bool {
        false
    }
}
