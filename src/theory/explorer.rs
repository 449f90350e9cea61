//! Grundy values from the rules alone, for just the heaps that play can reach.

use std::ops::Range;

use kernels::grid::Grid;
use kernels::values::Tally;

use super::reason::Reason;
use super::values::{Source, Values};
use super::walk::{Labeller, Lookup, Walk, small};
use crate::basics::{Budget, Cost, Natural, Nimber, Numbers, Result, Task};
use crate::rules::{Heaps, Moves, Rules, Successors};

const TASK: Task = Task::ComputingValues;
const GRID_STEPS_AT_ONCE: u64 = 1 << 20;

/// A heap's value, and whether play from it may break the misère Nim rule.
///
/// That rule holds if nothing splits, and every heap of value 0 that has a move has one to value 1.
#[derive(Clone, Copy)]
struct Label(u32);

impl Label {
    fn new(value: u32, is_wild: bool) -> Self {
        Self(value << 1 | u32::from(is_wild))
    }

    fn value(self) -> u32 {
        self.0 >> 1
    }

    fn is_wild(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The options of the last heap that was labelled.
///
/// From one heap to the next, a span of options mostly moves by a step or two. So the spans stay in
/// the tally, and only the heaps that enter or leave them cost anything.
#[derive(Default)]
struct Mex {
    tally: Tally,
    wild_options: usize,
    windows: Vec<Range<u64>>,
    listed: Vec<Label>,
}

/// The heaps in `range` but not in `other`.
fn outside(range: &Range<u64>, other: &Range<u64>) -> [Range<u64>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end)..range.end]
}

impl Mex {
    fn add(&mut self, label: Label) {
        self.tally.add(label.value());
        self.wild_options += usize::from(label.is_wild());
    }

    fn remove(&mut self, label: Label) {
        self.tally.remove(label.value());
        self.wild_options -= usize::from(label.is_wild());
    }

    /// Slides each window to its span, unless a label is missing there.
    fn slide(
        &mut self,
        spans: &[Range<u64>],
        labels: &mut Lookup,
        budget: &mut Budget,
    ) -> Result<()> {
        self.windows.resize(self.windows.len().max(spans.len()), 0..0);
        for (span, window) in spans.iter().zip(&self.windows) {
            for entering in outside(span, window) {
                let count = entering.end.saturating_sub(entering.start);
                Lookup::pay(TASK, &[entering.end], count, budget)?;
                budget.spend(TASK, 16 * count)?;
                entering.for_each(|heap| _ = labels.get(&[heap]));
            }
        }
        for slot in 0..if labels.lacked_any() { 0 } else { self.windows.len() } {
            let span = spans.get(slot).cloned().unwrap_or(0..0);
            let window = std::mem::replace(&mut self.windows[slot], span.clone());
            for heap in outside(&span, &window).into_iter().flatten() {
                self.add(Label(labels.get(&[heap])));
            }
            for heap in outside(&window, &span).into_iter().flatten() {
                self.remove(Label(labels.get(&[heap])));
            }
        }
        Ok(())
    }
}

impl Labeller for Mex {
    fn task(&self) -> Task {
        TASK
    }

    fn label(
        &mut self,
        moves: &Successors,
        labels: &mut Lookup,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let mut listed = std::mem::take(&mut self.listed);
        listed.clear();
        listed.extend(moves.singles().map(|heap| Label(labels.get(heap))));
        for parts in moves.splits() {
            listed.push(Label::new(parts.xor(|heap| Label(labels.get(heap)).value()), true));
        }
        self.slide(&moves.spans, labels, budget)?;
        let mut label = None;
        if !labels.lacked_any() {
            listed.iter().for_each(|&option| self.add(option));
            let value = self.tally.mex();
            let is_stuck_at_zero = value == 0 && !moves.is_empty() && !self.tally.has(1);
            label = Some(Label::new(value, self.wild_options > 0 || is_stuck_at_zero).0);
            listed.iter().for_each(|&option| self.remove(option));
            budget.spend(TASK, u64::from(value / 2048))?;
        }
        self.listed = listed;
        Ok(label)
    }
}

pub struct Explorer {
    rules: Box<dyn Rules>,
    walk: Walk,
    mex: Mex,
    /// It makes the same labels as the walk, far more quickly, until it gives up.
    grid: Option<Grid>,
    has_given_up: bool,
    grid_bytes: usize,
}

impl Explorer {
    pub fn new(rules: Box<dyn Rules>) -> Self {
        let (walk, mex, has_given_up, grid_bytes) = Default::default();
        Self { grid: rules.grid(), rules, walk, mex, has_given_up, grid_bytes }
    }

    fn label(&mut self, heap: &[u64], budget: &mut Budget) -> Result<Label> {
        self.find_label(heap, budget).map(Label).inspect_err(|_| _ = self.begin_question())
    }

    fn find_label(&mut self, heap: &[u64], budget: &mut Budget) -> Result<u32> {
        while let Some(grid) = self.grid.as_mut().filter(|_| !self.has_given_up) {
            if let Some(label) = grid.known(heap) {
                return Ok(label);
            }
            let steps = grid.work(heap, GRID_STEPS_AT_ONCE);
            self.has_given_up = steps.is_none();
            budget.spend(TASK, steps.unwrap_or(0))?;
            budget.hold(TASK, &mut self.grid_bytes, grid.bytes())?;
        }
        self.walk.label(heap, &*self.rules, &mut self.mex, budget)
    }

    fn label_of(&self, heap: &[u64]) -> Option<Label> {
        self.walk.known(heap).or_else(|| self.grid.as_ref()?.known(heap)).map(Label)
    }

    fn known(&self, heap: &[Natural]) -> Option<Label> {
        self.label_of(&small(heap, TASK).ok()?)
    }
}

impl Values for Explorer {
    fn value(&mut self, heap: &[Natural], budget: &mut Budget) -> Result<Nimber> {
        Ok(self.label(&small(heap, TASK)?, budget)?.value().into())
    }

    fn values(&mut self, heaps: &Heaps, budget: &mut Budget) -> Result<(Numbers, Source)> {
        let values = heaps.iter().map(|heap| Ok(self.value(&heap, budget)?.0));
        Ok((values.collect::<Result<_>>()?, Source::Table))
    }

    fn row(&mut self, last: usize, budget: &mut Budget) -> Result<Vec<u32>> {
        (0..=last as u64).map(|heap| Ok(self.label(&[heap], budget)?.value())).collect()
    }

    fn moves_to(&mut self, heap: &[Natural], value: &Nimber, budget: &mut Budget) -> Result<Moves> {
        let heap = small(heap, TASK)?;
        self.label(&heap, budget)?;
        let mut moves = Successors::new(heap.len());
        self.rules.successors(&heap, &mut moves, budget)?;
        Lookup::pay(Task::FindingMoves, &heap, moves.count_with_repeats(), budget)?;
        let value_of = |part: &[u64]| self.label_of(part).map_or(0, Label::value);
        Ok(moves.distinct(&heap, &|parts| parts.xor(value_of) == value.to_u32()))
    }

    fn proved_tame(&self, heaps: &Heaps) -> bool {
        heaps.iter().all(|heap| self.known(&heap).is_some_and(|label| !label.is_wild()))
    }

    fn clauses_used(&self) -> u64 {
        self.walk.sources | self.grid.as_ref().map_or(0, |grid| grid.sources)
    }

    fn reason(&self, heap: &[Natural]) -> Reason {
        Reason::Mex { value: self.known(heap).map_or(0, Label::value).into() }
    }

    /// What the values cost depends on the order in which they were found, so none are kept.
    fn begin_question(&mut self) -> Cost {
        (self.walk, self.mex, self.has_given_up, self.grid_bytes) = Default::default();
        self.grid = self.rules.grid();
        Cost::default()
    }
}
