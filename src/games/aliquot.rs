//! **Aliquot.** A move subtracts from a number a smaller divisor of it.
//!
//! The value is the number of times that 2 divides it, say k. A divisor with j < k factors of 2
//! leaves a number with exactly j, so every smaller value is reached. A divisor with all k leaves
//! a difference of odd multiples of 2^k, which has more than k. So k itself is not reached.

use kernels::arithmetic::divisors;

use super::{AnyGame, Moves, Options, Pieces, RuleText, Rules, Sizes, Theory, Verb, Wording};
use crate::Natural;
use crate::error::Result;

struct Aliquot;

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    (text.names("aliquot") || text.takes("adivisor")).then(|| Ok(Box::new(Aliquot) as AnyGame))
}

fn leftovers(heap: &Natural) -> impl Iterator<Item = Natural> + use<> {
    // Like 1, an empty heap has no move.
    let number = heap.to_u64().unwrap_or(1).max(1);
    let smaller = divisors(number, None).into_iter().filter(move |&divisor| divisor < number);
    smaller.map(move |divisor| (number - divisor).into())
}

impl Rules for Aliquot {
    fn wording(&self) -> Wording {
        let rule = "A move subtracts from one number a smaller number that divides it.";
        Wording {
            noun: "number",
            verb: Verb::Subtract,
            pieces: Pieces::Tiles,
            examples: &["12", "45", "6 8 20"],
            deal: (1..=2, 8..=24),
            ..Wording::plain("aliquot", "Subtract a divisor", rule)
        }
    }

    fn sizes(&self) -> Sizes {
        Sizes { zero: true, big: false }
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        Box::new(leftovers(heap).map(|left| vec![left]))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        let taken = heap - &to[0];
        if to[0] == 0 {
            return Some(format!("The divisor must be smaller than {heap}."));
        }
        (taken == 0 || heap % &taken != 0).then(|| format!("{taken} does not divide {heap}."))
    }
}

impl Theory for Aliquot {
    fn value(&self, heap: &Natural) -> Natural {
        u64::from(heap.to_u64().unwrap_or(1).max(1).trailing_zeros()).into()
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        Moves::leaving(leftovers(heap).filter(|left| self.value(left) == *value).collect())
    }

    fn is_tame(&self) -> bool {
        false
    }

    fn theorem(&self) -> String {
        "A number’s value is how many times you can halve it. One move can make that count any \
         smaller one, but no move keeps it the same."
            .into()
    }

    fn reason(&self, heap: &Natural) -> String {
        match self.value(heap).to_index() {
            0 if *heap == 0 => "it has no move".into(),
            0 => format!("{heap} is odd"),
            twos => format!("{heap} = {}{}", "2 × ".repeat(twos), heap / &(1 << twos).into()),
        }
    }
}
