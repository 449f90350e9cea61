//! **Fibonacci Nim.** From (n, limit), a move takes k ≤ limit and leaves (n − k, 2k). The limit
//! starts at n − 1.
//!
//! Whinihan (1963): write n as a sum of Fibonacci numbers, no two of them neighbours. The player to
//! move wins exactly when the smallest term is within the limit. Each term is more than twice the
//! one before, so taking the smallest puts the next out of the other player's reach; and whatever
//! is taken from a smallest term leaves a new one of at most twice that.

use std::iter::successors;

use crate::basics::{Budget, Natural, Result};
use crate::rules::{
    Description, Heap, Moves, Objection, Options, Profile, Rules, Run, Shape, from_to,
};
use crate::theory::{Argument, Definition, Outcomes};

#[derive(Clone)]
struct FibonacciNim;

pub fn game() -> Definition {
    Definition::by_theorem(FibonacciNim)
}

fn after(n: &Natural, amount: &Natural) -> Heap {
    vec![n - amount, amount + amount]
}

impl Rules for FibonacciNim {
    fn profile(&self) -> Profile {
        Profile {
            examples: &["20", "34", "(31, 18)", "10^100"],
            ..Profile::plain("fibonacci-nim", Description::FibonacciNim)
        }
    }

    fn shape(&self) -> Shape {
        Shape::Row { width: 2, required: 1 }
    }

    fn default_after(&self, given: &[Natural]) -> Result<Natural> {
        Ok(given[0].checked_sub(&Natural::ONE).unwrap_or(Natural::ZERO))
    }

    fn options(&self, heap: &[Natural]) -> Options<'_> {
        let n = heap[0].clone();
        Box::new(
            from_to(&Natural::ONE, (&n).min(&heap[1])).map(move |amount| vec![after(&n, &amount)]),
        )
    }

    fn after_taking(&self, heap: &[Natural], _place: usize, amount: &Natural) -> Heap {
        after(&heap[0], amount)
    }

    fn objection(&self, heap: &[Natural], to: &[Heap]) -> Option<Objection> {
        match &heap[0] - &to[0][0] {
            amount if amount == 0 => Some(Objection::WrongAmount { amount }),
            amount => (amount > heap[1]).then(|| Objection::OverLimit { limit: heap[1].clone() }),
        }
    }
}

/// Zeckendorf's sum, smallest term first.
fn terms(n: &Natural) -> Vec<Natural> {
    let pairs =
        successors(Some((Natural::ONE, Natural::from(2))), |(a, b)| Some((b.clone(), a + b)));
    let mut terms: Vec<Natural> = pairs.map(|(a, _)| a).take_while(|term| term <= n).collect();
    let mut rest = n.clone();
    terms.reverse();
    terms.retain(|term| rest.checked_sub(term).map(|less| rest = less).is_some());
    terms.reverse();
    terms
}

impl Outcomes for FibonacciNim {
    fn mover_wins(&self, heap: &[Natural], _misere: bool) -> bool {
        terms(&heap[0]).first().is_some_and(|smallest| *smallest <= heap[1])
    }

    /// A winning move takes the smallest few terms, and less than half of the next.
    fn winning_moves(&self, heap: &[Natural], _misere: bool, _: &mut Budget) -> Result<Moves> {
        let (n, terms) = (heap[0].clone(), terms(&heap[0]));
        let (mut amounts, mut amount) = (Vec::new(), Natural::ZERO);
        for (index, term) in terms.iter().enumerate() {
            amount = &amount + term;
            let is_safe = terms.get(index + 1).is_none_or(|next| *next > &amount + &amount);
            amounts.extend((is_safe && amount <= heap[1]).then(|| amount.clone()));
        }
        Ok(Run::over(amounts, move |amount| vec![after(&n, amount)]).into())
    }

    fn argument(&self, heap: &[Natural], _misere: bool) -> Argument {
        Argument::FibonacciSum {
            number: heap[0].clone(),
            terms: terms(&heap[0]),
            limit: heap[1].clone(),
        }
    }
}
