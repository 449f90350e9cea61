//! **One range.** A move takes any amount from a to b.
//!
//! The value of n is (n mod (a + b)) div a. Around a circle of a + b places, a move reaches every
//! place but those less than a away. So it reaches some heap in each earlier block of a, and none
//! in its own block.

use super::{Moves, Options, Rules, Run, Theory, Wording, subtraction};
use crate::error::Result;
use crate::words::brief;
use crate::{Natural, Period};

pub struct Range {
    low: Natural,
    high: Natural,
    period: Natural,
}

impl Range {
    pub fn new(low: Natural, high: Natural) -> Self {
        Self { period: &low + &high, low, high }
    }

    fn ranges(&self) -> [(Natural, Natural); 1] {
        [(self.low.clone(), self.high.clone())]
    }
}

impl Rules for Range {
    fn wording(&self) -> Wording {
        super::finite_set::wording(&self.ranges())
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        subtraction::options(heap, subtraction::from_to(&self.low, &self.high))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        super::finite_set::objection(&self.ranges(), heap - &to[0])
    }
}

impl Theory for Range {
    fn value(&self, heap: &Natural) -> Natural {
        &(heap % &self.period) / &self.low
    }

    /// The heaps with one value form a block in each period, and the moves span under one period.
    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        let Some(most_left) = heap.checked_sub(&self.low) else { return Moves::default() };
        let least_left = heap.checked_sub(&self.high).unwrap_or(Natural::ZERO);
        let block_start = value * &self.low;
        let block_end = (&block_start + &self.low).min(self.period.clone());
        let round = &most_left - &(&most_left % &self.period);
        let rounds = [Some(round.clone()), round.checked_sub(&self.period)];
        let runs = rounds.iter().flatten().filter_map(|round| {
            let first = (&(round + &block_end) - &Natural::ONE).min(most_left.clone());
            let last = (round + &block_start).max(least_left.clone());
            let count = &first.checked_sub(&last)? + &Natural::ONE;
            Some(Run::Descending { first, count })
        });
        Moves(runs.collect())
    }

    fn period(&mut self, _seek: bool) -> Result<Option<Period>> {
        Period::from_zero(&self.period).map(Some)
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn theorem(&self) -> String {
        let (low, period) = (brief(&self.low), brief(&self.period));
        let last_step = match self.low.to_u64() {
            Some(1) => "That is the value.".into(),
            _ => format!("Divide that by {low} and round down to get the value."),
        };
        format!(
            "Any move can be answered so that the two take {period} in all. So only the size mod \
             {period} matters: what is left over after dividing by {period}. {last_step}"
        )
    }

    fn reason(&self, heap: &Natural) -> String {
        let place = brief(&(heap % &self.period));
        let remainder = format!("{} mod {} = {place}", brief(heap), brief(&self.period));
        match self.low.to_u64() {
            Some(1) => remainder,
            _ => format!("{remainder}, then {place} ÷ {} rounded down", brief(&self.low)),
        }
    }
}
