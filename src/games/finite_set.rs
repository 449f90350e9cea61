//! **A finite set.** A move takes one of a few amounts, such as 1, 3 or 4.
//!
//! A value depends only on the m values before it, where m is the largest amount. So once m values
//! in a row repeat earlier ones, all later values repeat too, and the period is proved.

use kernels::values::Ranges;

use super::{AnyGame, Moves, Options, RuleText, Rules, Theory, Wording};
use super::{amount_list, range, subtraction};
use crate::error::Result;
use crate::tables::Table;
use crate::words::{brief, listed};
use crate::{Basis, Natural, Period, limits};

struct FiniteSet {
    /// In order, and no two touch.
    ranges: Vec<(Natural, Natural)>,
    table: Table,
}

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    Some(amount_list::parse(text)?.map(|ranges| -> AnyGame {
        if let [(low, high)] = ranges.as_slice() {
            return Box::new(range::Range::new(low.clone(), high.clone()));
        }
        let bounds = ranges.iter().map(|(low, high)| (low.to_index(), high.to_index()));
        let table = Table::new(Ranges::new(bounds.collect()), limits::CHEAP_TABLE_HEAP);
        Box::new(FiniteSet { ranges, table })
    }))
}

/// Each amount or long range by itself, with `dash` between the ends of a range.
fn items(ranges: &[(Natural, Natural)], show: fn(&Natural) -> String, dash: &str) -> Vec<String> {
    let mut items = Vec::new();
    for (low, high) in ranges {
        if high - low > Natural::ONE {
            items.push(format!("{}{dash}{}", show(low), show(high)));
        } else {
            items.extend(subtraction::from_to(low, high).map(|amount| show(&amount)));
        }
    }
    items
}

fn allowed(ranges: &[(Natural, Natural)]) -> String {
    listed(&items(ranges, brief, " to "), "or")
}

pub fn wording(ranges: &[(Natural, Natural)]) -> Wording {
    let allowed = allowed(ranges);
    let counters = if allowed == "1" { "counter" } else { "counters" };
    let scale = ranges[0].0.to_u64().unwrap_or(1).div_ceil(3).min(u64::MAX / 24);
    Wording {
        examples: &["13", "100", "10^100", "5 8 11"],
        deal: (1..=1, 9 * scale..=24 * scale),
        ..Wording::plain(
            format!("subtract:{}", items(ranges, Natural::to_string, "-").join(",")),
            format!("Take {allowed}"),
            format!("A move takes {allowed} {counters} from one heap."),
        )
    }
}

pub fn objection(ranges: &[(Natural, Natural)], taken: Natural) -> Option<String> {
    let legal = ranges.iter().any(|(low, high)| (low..=high).contains(&&taken));
    subtraction::objection(&taken, legal, &allowed(ranges))
}

impl Rules for FiniteSet {
    fn wording(&self) -> Wording {
        wording(&self.ranges)
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        let amounts = self.ranges.iter().flat_map(|(low, high)| subtraction::from_to(low, high));
        subtraction::options(heap, amounts)
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        objection(&self.ranges, heap - &to[0])
    }
}

impl Theory for FiniteSet {
    fn prepare(&mut self, largest: &Natural, _count: usize) -> Result<Basis> {
        self.table.reach(largest)
    }

    fn value(&self, heap: &Natural) -> Natural {
        self.table.value(heap)
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        let mut amounts = self.ranges.iter().flat_map(|(a, b)| a.to_index()..=b.to_index());
        Moves::leaving(self.table.takes_to(heap, value, &mut amounts))
    }

    fn counting_steps(&self, heap: &Natural) -> u64 {
        let within = self.ranges.iter().filter(|(low, _)| low <= heap);
        within.map(|(low, high)| 3 * ((high.min(heap) - low).to_index() as u64 + 1)).sum()
    }

    fn period(&mut self, seek: bool) -> Result<Option<Period>> {
        Ok(self.table.period(seek))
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
