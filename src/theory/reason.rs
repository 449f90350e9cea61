//! Reasons, as data. The page words them in www/text.

use crate::basics::{Natural, Nimber};

/// Where one heap's value comes from.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
pub enum Reason {
    Size,
    /// The value is the remainder, or with a `block` the remainder divided by it.
    Remainder {
        heap: Natural,
        modulus: Natural,
        remainder: Natural,
        block: Option<Natural>,
    },
    Factors {
        number: Natural,
        primes: Vec<Natural>,
    },
    /// The number is `odd`, doubled `twos` times.
    Halvings {
        number: Natural,
        twos: u32,
        odd: Natural,
    },
    SamePlace {
        heap: usize,
        period: u64,
    },
    Mex {
        value: Nimber,
    },
}

/// What a theorem finds in a lone heap.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
pub enum Argument {
    /// The one lost pair with the same difference, smaller number first.
    SafePair { difference: Natural, safe: Vec<Natural> },
}

impl Reason {
    pub fn remainder(heap: &Natural, modulus: &Natural, block: Option<Natural>) -> Self {
        Self::Remainder {
            remainder: heap % modulus,
            heap: heap.clone(),
            modulus: modulus.clone(),
            block,
        }
    }
}
