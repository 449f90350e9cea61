//! Grundy values computed heap by heap, until a limit or a proved period ends the work.

mod period;
mod splits;

pub use period::Period;
pub use splits::Splits;

use kernels::values::{CHUNK, Method};

use crate::error::Result;
use crate::numbers::Numbers;
use crate::words::{brief, grouped};
use crate::{Basis, Error, Natural, limits, progress};

/// Even the smallest job computes this far, which proves the short periods.
const FIRST_CHECK: usize = 2 * CHUNK;

pub struct Table {
    method: Box<dyn Method>,
    values: Vec<u32>,
    largest_heap: usize,
    steps: u64,
    next_check: usize,
    period: Option<Period>,
}

impl Table {
    pub fn new(method: impl Method + 'static, largest_heap: usize) -> Self {
        let method = Box::new(method);
        let next_check = FIRST_CHECK;
        Self { method, values: Vec::new(), largest_heap, steps: 0, next_check, period: None }
    }

    /// Makes every heap up to `largest` known, or says how far the table can go.
    pub fn reach(&mut self, largest: &Natural) -> Result<Basis> {
        let wanted = largest.to_index();
        if wanted <= self.largest_heap || self.can_prove() {
            self.grow(wanted.max(FIRST_CHECK - 1));
        }
        let length = self.values.len();
        match self.period {
            // A small heap says "table" even if an earlier job went on to prove a period.
            Some(_) if wanted.max(FIRST_CHECK - 1) >= length - CHUNK => Ok(Basis::Period),
            _ if wanted < length && wanted <= self.largest_heap => Ok(Basis::Table),
            _ => Err(self.refusal(largest)),
        }
    }

    /// The period, if it is proved by now. With `seek`, the table first goes as far as it can.
    pub fn period(&mut self, seek: bool) -> Option<Period> {
        if seek && self.can_prove() {
            self.grow(self.largest_heap);
        }
        self.period
    }

    /// The value of a heap that has been reached.
    pub fn value(&self, heap: &Natural) -> Natural {
        u64::from(self.values[self.stand_in(heap)]).into()
    }

    /// The heap itself if it is in the table, or else the last one there at the same place in the
    /// period. Taking any legal amount from either leads to the same value.
    fn stand_in(&self, heap: &Natural) -> usize {
        match self.period {
            Some(period) if heap.to_index() >= self.values.len() => {
                let last = self.values.len() - 1;
                last - (last - period.first_like(heap)) % period.length as usize
            }
            _ => heap.to_index(),
        }
    }

    /// The heaps with `value` that are left by taking one of the ascending `amounts`.
    pub fn takes_to(
        &self,
        heap: &Natural,
        value: &Natural,
        amounts: &mut dyn Iterator<Item = usize>,
    ) -> Numbers {
        let (from, wanted) = (self.stand_in(heap), value.to_index());
        amounts
            .take_while(|&amount| amount <= from)
            .filter(|amount| self.values[from - amount] as usize == wanted)
            .map(|amount| heap - &Natural::from_index(amount))
            .collect()
    }

    /// Where a heap's value comes from.
    pub fn reason(&self, heap: &Natural) -> String {
        match (self.period, self.value(heap).to_index()) {
            (Some(period @ Period { start, length }), _) if *heap >= (start + length).into() => {
                format!("same place as {} in the period of {length}", period.first_like(heap))
            }
            (_, 0) => "no move reaches value 0".into(),
            (_, 1) => "a move reaches value 0, but none reaches 1".into(),
            (_, value) => format!("moves reach values 0 to {}, but not {value}", value - 1),
        }
    }

    /// What the values of a tabled game rest on.
    pub fn theorem(&self) -> String {
        let mex = "We work up from 0. A heap’s value is the smallest whole number missing from \
                   the values one move away, called their mex.";
        match self.period {
            Some(Period { start, length }) => format!(
                "{mex} From {start} on, the values repeat every {length}. They do so for long \
                 enough to prove that this period never ends."
            ),
            None => mex.into(),
        }
    }

    fn can_prove(&self) -> bool {
        self.method.proof_window(self.largest_heap).is_some_and(|window| window < self.largest_heap)
    }

    fn is_spent(&self) -> bool {
        self.steps > limits::STEPS
    }

    /// It grows in whole chunks, so where it stops does not depend on what was asked before.
    fn grow(&mut self, wanted: usize) {
        let wanted = wanted.min(self.largest_heap);
        while self.period.is_none() && self.values.len() <= wanted && !self.is_spent() {
            let length = self.values.len() + CHUNK;
            let steps = self.method.extend(&mut self.values, length);
            self.steps = steps.map_or(u64::MAX, |steps| self.steps + steps);
            if length >= self.next_check || length > self.largest_heap || self.is_spent() {
                self.next_check = length + length / 4;
                let window = self.method.proof_window(self.values.len());
                self.period = window.and_then(|window| Period::proved_by(&self.values, window));
            }
            progress::report("Computing values", length, wanted);
        }
    }

    fn refusal(&self, heap: &Natural) -> Error {
        let (reason, reach) = if self.is_spent() {
            ("The work for this rule grows too fast", self.values.len() - 1)
        } else if self.can_prove() {
            ("No period could be proved for this rule", self.largest_heap)
        } else {
            ("We have no formula or proved period for this rule", self.largest_heap)
        };
        Error::too_large(format!(
            "{reason}, so we can solve heaps up to {}, but not {}.",
            grouped(reach.min(self.largest_heap)),
            brief(heap)
        ))
    }
}
