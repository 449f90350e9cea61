//! **The Number game.** A move replaces a number by a smaller divisor of it.
//!
//! A move strikes out one or more of the number's prime factors, and any count of them can go.
//! So a number is a Nim heap of Ω counters, where Ω counts its prime factors with repeats.

use kernels::arithmetic::{divisors, factor_counts_below, prime_exponents, prime_factors};
use kernels::lists::look_up;

use super::{AnyGame, Moves, Options, Pieces, Players, RuleText, Rules, Sizes, Theory, Verb};
use super::{Wording, values_one_by_one};
use crate::error::Result;
use crate::numbers::Numbers;
use crate::{Basis, Natural};

/// Sieving this many numbers costs about as much as factoring one.
const SIEVED_PER_NUMBER: usize = 32;
const LONGEST_SIEVE: usize = 1 << 24;

#[derive(Default)]
struct NumberGame {
    /// Ω of the smallest numbers, where a job had enough of them to pay for a sieve.
    sieved: Vec<u8>,
}

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    text.names("number").then(|| Ok(Box::new(NumberGame::default()) as AnyGame))
}

/// Heap 0 is no position of this game. It comes up only in tables, and counts there as 1 does.
fn number(heap: &Natural) -> u64 {
    heap.to_u64().unwrap_or(1).max(1)
}

impl Rules for NumberGame {
    fn wording(&self) -> Wording {
        let rule = "A move replaces one number by a smaller number that divides it.";
        Wording {
            players: Players { winners: ["AMAN", "JASBIR"], names: ["Aman", "Jasbir"] },
            noun: "number",
            verb: Verb::Replace,
            pieces: Pieces::Tiles,
            examples: &["18 6", "24 45 45 24", "3 9 10", "2^64 - 1"],
            deal: (2..=4, 4..=72),
            ..Wording::plain("number-game", "Number game", rule)
        }
    }

    fn sizes(&self) -> Sizes {
        Sizes { zero: false, big: false }
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        let smaller = divisors(number(heap), None).into_iter().rev().skip(1);
        Box::new(smaller.map(|divisor| vec![divisor.into()]))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        match &to[0] {
            same if same == heap => Some(format!("The new number must be smaller than {heap}.")),
            other if *other == 0 || heap % other != 0 => {
                Some(format!("{other} does not divide {heap}."))
            }
            _ => None,
        }
    }
}

impl Theory for NumberGame {
    fn prepare(&mut self, largest: &Natural, count: usize) -> Result<Basis> {
        let worth_sieving = (count * SIEVED_PER_NUMBER).min(LONGEST_SIEVE);
        if (self.sieved.len()..worth_sieving).contains(&largest.to_index()) {
            self.sieved = factor_counts_below(largest.to_index() + 1);
        }
        Ok(Basis::Formula)
    }

    fn value(&self, heap: &Natural) -> Natural {
        let sieved = self.sieved.get(heap.to_index()).copied();
        u64::from(sieved.unwrap_or_else(|| prime_exponents(number(heap)).iter().sum())).into()
    }

    fn values(&self, heaps: &Numbers) -> Numbers {
        if let Numbers::Small(small) = heaps
            && let Some(values) = look_up(small, &self.sieved)
        {
            return Numbers::Small(values);
        }
        values_one_by_one(heaps, &|heap| self.value(heap))
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        let wanted = divisors(number(heap), Some(value.to_index())).into_iter().map(Natural::from);
        Moves::leaving(wanted.filter(|divisor| divisor < heap).collect())
    }

    fn may_raise_value(&self) -> bool {
        false
    }

    /// The exponents are enough to count divisors, which saves finding the primes.
    fn count_moves_to(&self, heap: &Natural, value: &Natural) -> Natural {
        // Entry k counts the divisors with k prime factors, among the primes so far.
        let mut ways = [0; 64];
        ways[0] = 1;
        let mut total = 0;
        for exponent in prime_exponents(number(heap)).into_iter().map(usize::from) {
            total += exponent;
            for k in (1..=total).rev() {
                ways[k] = ways[k.saturating_sub(exponent)..=k].iter().sum();
            }
        }
        ways[..total].get(value.to_index()).map_or(Natural::ZERO, |&count: &u64| count.into())
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn theorem(&self) -> String {
        "Write a number as a product of primes. A move strikes out some of them, so its value is \
         how many primes there are."
            .into()
    }

    fn reason(&self, heap: &Natural) -> String {
        let primes: Vec<String> = prime_factors(number(heap)).iter().map(u64::to_string).collect();
        match primes.len() {
            0 => "1 has no prime factors".into(),
            1 => format!("{heap} is prime"),
            _ => format!("{heap} = {}", primes.join(" × ")),
        }
    }
}
