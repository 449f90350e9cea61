//! Games of one-number heaps whose values have a formula.

use super::period::Period;
use super::reason::Reason;
use super::values::{Source, Values};
use crate::basics::{Budget, Natural, Nimber, Numbers, Result, Task, progress};
use crate::rules::{Heaps, Moves};

/// A game needs the first three. The rest are shortcuts, and the period.
pub trait Formula: Send {
    fn value(&self, heap: &Natural) -> Nimber;

    /// The moves that leave `value`, which may be above the heap's own.
    fn moves_to(&self, heap: &Natural, value: &Nimber) -> Moves;

    fn reason(&self, heap: &Natural) -> Reason;

    /// The length of the period, which starts at 0.
    fn period(&self) -> Option<Natural> {
        None
    }

    /// Hears that `count` heaps up to `largest` are coming.
    fn prepare(&mut self, _largest: &Natural, _count: usize) {}

    /// The values of a whole list, where there is a quicker way than one by one.
    fn values_at_once(&self, _heaps: &Numbers) -> Option<Numbers> {
        None
    }

    fn count_moves_to(&self, heap: &Natural, value: &Nimber) -> Natural {
        self.moves_to(heap, value).count()
    }

    fn may_raise_value(&self) -> bool {
        true
    }
}

pub struct ByFormula(pub Box<dyn Formula>);

impl ByFormula {
    fn ready_for(&mut self, largest: &Natural, count: usize) -> &dyn Formula {
        self.0.prepare(largest, count);
        &*self.0
    }
}

impl Values for ByFormula {
    fn value(&mut self, heap: &[Natural], _: &mut Budget) -> Result<Nimber> {
        Ok(self.ready_for(&heap[0], 1).value(&heap[0]))
    }

    fn values(&mut self, heaps: &Heaps, _: &mut Budget) -> Result<(Numbers, Source)> {
        let sizes = &heaps.numbers;
        let formula = self.ready_for(&sizes.extremes().1, sizes.len());
        let one_by_one = sizes.iter().enumerate().map(|(index, size)| {
            progress::report_sometimes(Task::Solving, index, sizes.len());
            formula.value(&size).0
        });
        Ok((formula.values_at_once(sizes).unwrap_or_else(|| one_by_one.collect()), Source::Formula))
    }

    fn row(&mut self, last: usize, _: &mut Budget) -> Result<Vec<u32>> {
        let formula = self.ready_for(&Natural::from_index(last), last + 1);
        let value = |heap: usize| {
            progress::report_sometimes(Task::ComputingValues, heap, last);
            formula.value(&Natural::from_index(heap)).to_u32()
        };
        Ok((0..last + 1).map(value).collect())
    }

    fn moves_to(&mut self, heap: &[Natural], value: &Nimber, _: &mut Budget) -> Result<Moves> {
        Ok(self.ready_for(&heap[0], 0).moves_to(&heap[0], value))
    }

    fn count_moves_to(
        &mut self,
        heap: &[Natural],
        value: &Nimber,
        _: &mut Budget,
    ) -> Result<Natural> {
        Ok(self.ready_for(&heap[0], 0).count_moves_to(&heap[0], value))
    }

    fn may_raise_value(&self) -> bool {
        self.0.may_raise_value()
    }

    fn period(&mut self, _within: usize, _: &mut Budget) -> Result<Option<Period>> {
        self.0.period().map(Period::from_zero).transpose()
    }

    fn reason(&self, heap: &[Natural]) -> Reason {
        self.0.reason(&heap[0])
    }
}
