//! **Kayles.** A move takes one pin, or two side by side: the octal game 0.77.
//!
//! Sibert and Conway (1992): when the last move loses, the winner is that of normal play, except in
//! the families below. In each of them, there are no rows but those that it names.

use super::octal;
use crate::rules::Description;
use crate::theory::Count::{Any, Even, Odd, One};
use crate::theory::{Definition, Family, Misere};

pub const DIGITS: &[u8] = &[0, 7, 7];

const MISERE_EXCEPTIONS: &[Family] = &[
    &[(Even, &[5]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
    &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(Any, &[5]), (Odd, &[4, 1])],
    &[(Odd, &[9]), (Even, &[4, 1])],
    &[(One, &[12]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
];

pub fn game() -> Definition {
    with_misere_rule(octal::named(DIGITS, "kayles", Description::Kayles))
}

/// The same game, by its code.
pub fn by_code() -> Definition {
    with_misere_rule(octal::game(DIGITS.to_vec()))
}

fn with_misere_rule(game: Definition) -> Definition {
    Definition { misere: Misere::Except(MISERE_EXCEPTIONS), ..game }
}
