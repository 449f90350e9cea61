//! **Nim.** A move takes any amount from one heap.
//!
//! A heap reaches every smaller heap and no other, so its value is its size (Bouton, 1901).

use super::{AnyGame, Moves, Options, RuleText, Rules, Theory, Wording, subtraction};
use crate::Natural;
use crate::error::Result;

struct Nim;

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    text.names("nim").then(|| Ok(Box::new(Nim) as AnyGame))
}

impl Rules for Nim {
    fn wording(&self) -> Wording {
        Wording {
            examples: &["3 5 7", "1 2 3", "20 21 22", "10^30 10^31"],
            deal: (3..=4, 1..=9),
            ..Wording::plain("nim", "Nim", "A move takes any number of counters from one heap.")
        }
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        subtraction::options(heap, subtraction::from_to(&Natural::ONE, heap))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        subtraction::objection(&(heap - &to[0]), to[0] < *heap, "at least 1")
    }
}

impl Theory for Nim {
    fn value(&self, heap: &Natural) -> Natural {
        heap.clone()
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        Moves::leaving((value < heap).then(|| value.clone()).into_iter().collect())
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn theorem(&self) -> String {
        "In Nim a heap can become any smaller heap, so its value is just its size.".into()
    }

    fn reason(&self, _heap: &Natural) -> String {
        "its size".into()
    }
}
