//! **Squares, primes and Fibonacci numbers.** A move takes a member of an endless sequence.
//!
//! With no largest amount, no table can prove a period, however regular it looks. So the values
//! are computed up to a limit, and larger heaps are refused.

use std::iter::successors;

use kernels::arithmetic::primes_below;
use kernels::values::{Layers, Scan};

use super::{AnyGame, Moves, Options, RuleText, Rules, Theory, Wording, subtraction};
use crate::error::Result;
use crate::tables::Table;
use crate::{Basis, Natural, limits};

struct Sequence {
    name: &'static str,
    member: &'static str,
    first_few: &'static str,
    below: fn(usize) -> Vec<u32>,
    /// Thousands of amounts, as against the square root of the heap or fewer.
    dense: bool,
}

const SEQUENCES: [Sequence; 3] = [
    Sequence {
        name: "squares",
        member: "square",
        first_few: "1, 4, 9, 16",
        below: |end| (1..).map(|n| n * n).take_while(|&n| n < end as u32).collect(),
        dense: false,
    },
    Sequence {
        name: "primes",
        member: "prime",
        first_few: "2, 3, 5, 7, 11",
        below: primes_below,
        dense: true,
    },
    Sequence {
        name: "fibonacci",
        member: "Fibonacci number",
        first_few: "1, 2, 3, 5, 8",
        below: |end| {
            let pairs = successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
            pairs.map(|(a, _)| a).take_while(|&n| n < end as u32).collect()
        },
        dense: false,
    },
];

struct TakeMember {
    sequence: &'static Sequence,
    /// The members below `listed_below`, which is past every heap so far.
    amounts: Vec<u32>,
    listed_below: usize,
    table: Table,
}

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    let sequence = SEQUENCES.iter().find(|sequence| {
        let one = sequence.name.trim_end_matches('s');
        [sequence.name, one, &format!("a{one}"), &format!("{one}numbers"), &format!("a{one}number")]
            .iter()
            .any(|spelling| text.takes(spelling))
    })?;
    let table = match sequence.dense {
        true => Table::new(Layers::new(sequence.below), limits::TABLE_HEAP),
        false => Table::new(Scan::new(sequence.below), limits::TABLE_HEAP),
    };
    Some(Ok(Box::new(TakeMember { sequence, amounts: Vec::new(), listed_below: 0, table })))
}

impl TakeMember {
    fn allowed(&self) -> String {
        format!("{} or any other {}", self.sequence.first_few, self.sequence.member)
    }
}

impl Rules for TakeMember {
    fn wording(&self) -> Wording {
        let Sequence { name, member, .. } = self.sequence;
        let rule = format!("A move takes counters from one heap: {}.", self.allowed());
        Wording::plain(format!("subtract:{name}"), format!("Take a {member}"), rule)
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        subtraction::options(heap, self.amounts.iter().map(|&amount| u64::from(amount).into()))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        let taken = heap - &to[0];
        let legal = self.amounts.contains(&(taken.to_index() as u32));
        subtraction::objection(&taken, legal, &self.allowed())
    }
}

impl Theory for TakeMember {
    fn prepare(&mut self, largest: &Natural, _count: usize) -> Result<Basis> {
        let basis = self.table.reach(largest)?;
        if self.listed_below <= largest.to_index() {
            self.listed_below = 2 * largest.to_index() + 1;
            self.amounts = (self.sequence.below)(self.listed_below);
        }
        Ok(basis)
    }

    fn value(&self, heap: &Natural) -> Natural {
        self.table.value(heap)
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        let mut amounts = self.amounts.iter().map(|&amount| amount as usize);
        Moves::leaving(self.table.takes_to(heap, value, &mut amounts))
    }

    fn counting_steps(&self, heap: &Natural) -> u64 {
        3 * self.amounts.partition_point(|&amount| amount as usize <= heap.to_index()) as u64
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn theorem(&self) -> String {
        self.table.theorem()
    }

    fn reason(&self, heap: &Natural) -> String {
        self.table.reason(heap)
    }
}
