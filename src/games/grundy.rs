//! **Grundy's game.** A move splits a heap into two unequal heaps.
//!
//! Nobody knows whether its values ever repeat. They are computed up to a limit.

use std::iter::successors;

use kernels::values::{Amounts, Sparse};

use super::{AnyGame, Moves, Options, Pieces, RuleText, Rules, Run, Theory, Verb, Wording};
use crate::error::Result;
use crate::tables::{Splits, Table};
use crate::{Basis, Natural, limits};

struct Grundy(Table);

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    (text.names("grundy") || text.names("grundys")).then(|| {
        let amounts = Amounts { leaving_two: vec![0], unequal: true, ..Amounts::default() };
        Ok(Box::new(Grundy(Table::new(Sparse::new(amounts), limits::TABLE_HEAP))) as AnyGame)
    })
}

/// Every way to write `total` as two heaps, the smaller first.
pub fn splits(total: Natural) -> impl Iterator<Item = Vec<Natural>> {
    successors(Some(Natural::ONE), |small| Some(small + &Natural::ONE)).map_while(move |small| {
        let large = total.checked_sub(&small).filter(|large| *large >= small)?;
        Some(vec![small, large])
    })
}

impl Rules for Grundy {
    fn wording(&self) -> Wording {
        let rule = "A move splits one heap into two heaps of different sizes.";
        Wording {
            verb: Verb::Split,
            pieces: Pieces::Pins,
            splits: true,
            examples: &["13", "20", "5 8 11", "10,000"],
            deal: (1..=1, 9..=16),
            ..Wording::plain("grundy", "Grundy’s game", rule)
        }
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        Box::new(splits(heap.clone()).filter(|parts| parts[0] != parts[1]))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        match to {
            [a, b] if a + b == *heap => (a == b).then_some("The two heaps must differ in size."),
            _ => Some("A move splits a heap in two, and takes nothing away."),
        }
        .map(String::from)
    }
}

impl Theory for Grundy {
    fn prepare(&mut self, largest: &Natural, _count: usize) -> Result<Basis> {
        self.0.reach(largest)
    }

    fn value(&self, heap: &Natural) -> Natural {
        self.0.value(heap)
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        Moves(vec![Run::Splits(Splits::find(&self.0, heap.clone(), value, true))])
    }

    fn counting_steps(&self, heap: &Natural) -> u64 {
        Splits::steps(&self.0, heap)
    }

    fn is_tame(&self) -> bool {
        false
    }

    fn theorem(&self) -> String {
        self.0.theorem()
    }

    fn reason(&self, heap: &Natural) -> String {
        self.0.reason(heap)
    }
}
