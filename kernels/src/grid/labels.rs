//! The table, and the walk through it. It keeps a stack of its own, since play may be deep.

use super::clause::{Clause, Line, Term, evaluate};
use super::run::{Run, UNSET, WAITING, stamp_run};
use crate::expression::Expression;

const MOST_CELLS: i64 = 1 << 22;
const MOST_PENDING: usize = 3 << 20;

const STEPS_PER_CELL: u64 = 30;
const STEPS_PER_JUMP: u64 = 10;
const STEPS_PER_MOVE: u64 = 2;

/// A heap to be labelled. Once it has been looked at, its runs start at `runs`.
#[derive(Clone, Copy)]
struct Pending {
    cell: u32,
    runs: u32,
}

#[derive(Default)]
pub struct Grid {
    /// A heap has no moves where one of these is 0 or more.
    pub ends: Vec<Term>,
    clauses: Vec<Clause>,
    /// The clauses that leave one heap with no amount and no test. They need no run.
    jumps: Vec<Clause>,
    sides: [i64; 2],
    labels: Vec<u32>,
    pending: Vec<Pending>,
    runs: Vec<Run>,
    /// For each label, the last stamp under which it was an option.
    seen: Vec<u32>,
    stamp: u32,
    /// A heap that was needed, and lay outside.
    outside: Option<[i64; 2]>,
    pub sources: u64,
    steps: u64,
}

impl Grid {
    #[inline]
    pub fn add(&mut self, clause: Clause) {
        let is_jump = clause.amounts.is_none() && clause.test.is_none() && !clause.splits;
        if is_jump { &mut self.jumps } else { &mut self.clauses }.push(clause);
    }

    pub fn known(&self, heap: &[u64]) -> Option<u32> {
        Some(self.labels[self.cell_of(point(heap)?)?]).filter(|&label| label < WAITING)
    }

    /// Apart from its stacks, which are small and do not last.
    pub fn bytes(&self) -> usize {
        4 * (self.labels.len() + self.seen.len())
    }

    /// Works towards a heap's label for about so many steps, and returns how many it took, or
    /// `None` if it gives up. It must be asked again until the label is known.
    pub fn work(&mut self, heap: &[u64], steps: u64) -> Option<u64> {
        if self.try_work(heap, steps).is_none() && self.grow().is_none() {
            (self.pending, self.runs) = Default::default();
            return None;
        }
        Some(std::mem::take(&mut self.steps))
    }

    fn try_work(&mut self, heap: &[u64], until: u64) -> Option<()> {
        if self.pending.is_empty() {
            let cell = self.cell_within(point(heap)?)?;
            self.pending.push(Pending { cell: cell as u32, runs: UNSET });
        }
        while !self.pending.is_empty() && self.steps < until {
            self.visit()?;
        }
        Some(())
    }

    fn cell_of(&self, [a, b]: [i64; 2]) -> Option<usize> {
        (a < self.sides[0] && b < self.sides[1]).then(|| (a + b * self.sides[0]) as usize)
    }

    fn cell_within(&mut self, heap: [i64; 2]) -> Option<usize> {
        let cell = self.cell_of(heap);
        if cell.is_none() {
            self.outside = Some(heap);
        }
        cell
    }

    /// Makes room for the heap that lay outside, and starts again with the labels so far.
    #[inline(never)]
    fn grow(&mut self) -> Option<()> {
        let (heap, old) = (self.outside.take()?, self.sides);
        let side = |place: usize| {
            if heap[place] < old[place] {
                old[place]
            } else {
                (heap[place] + 1).max(2 * old[place] + 1)
            }
        };
        let cells = side(0).checked_mul(side(1)).filter(|&cells| cells <= MOST_CELLS)?;
        self.sides = [side(0), side(1)];
        self.seen.resize(self.seen.len().max(4), 0);
        let mut labels = vec![UNSET; cells as usize];
        for pending in std::mem::take(&mut self.pending) {
            if self.labels[pending.cell as usize] == WAITING {
                self.labels[pending.cell as usize] = UNSET;
            }
        }
        for row in 0..old[1] as usize {
            let width = old[0] as usize;
            labels[row * self.sides[0] as usize..][..width]
                .copy_from_slice(&self.labels[row * width..][..width]);
        }
        self.labels = labels;
        self.runs.clear();
        self.steps += cells as u64;
        Some(())
    }

    /// Labels the heap on top, or else puts the options that it lacks above it.
    #[inline(never)]
    fn visit(&mut self) -> Option<()> {
        let top = self.pending.len() - 1;
        let Pending { cell, mut runs } = self.pending[top];
        if self.labels[cell as usize] < WAITING {
            self.pending.pop();
            return Some(());
        }
        let side = self.sides[0] as u32;
        let heap = [cell % side, cell / side].map(i64::from);
        if runs == UNSET {
            runs = self.runs.len() as u32;
            (self.pending[top].runs, self.labels[cell as usize]) = (runs, WAITING);
            if self.has_ended(heap)? {
                self.labels[cell as usize] = 0;
                return Some(());
            }
            for clause in 0..self.clauses.len() {
                self.add_run(clause, heap)?;
            }
        }
        self.stamp += 1;
        let mut all_labels = self.see_jumps(heap)?;
        for run in runs as usize..self.runs.len() {
            self.see(self.runs[run], heap, &mut all_labels)?;
        }
        if self.pending.len() == top + 1 {
            self.labels[cell as usize] = self.mex(all_labels);
            self.pending.pop();
            self.runs.truncate(runs as usize);
        }
        (self.pending.len() + self.runs.len() < MOST_PENDING).then_some(())
    }

    #[inline(always)]
    fn has_ended(&self, heap: [i64; 2]) -> Option<bool> {
        for end in &self.ends {
            if end.at(heap)? >= 0 {
                return Some(true);
            }
        }
        Some(false)
    }

    #[inline(never)]
    fn add_run(&mut self, index: usize, heap: [i64; 2]) -> Option<()> {
        self.steps += STEPS_PER_CELL;
        let splits = self.clauses[index].splits;
        let Some(Line { first, last, from, to, slopes }) =
            self.clauses[index].line(heap, &mut self.steps)?
        else {
            return Some(());
        };
        let furthest = [from[0].max(to[0]), from[1].max(to[1])];
        let mut run = Run {
            clause: index as u32,
            first_amount: first as i32,
            count: (last - first + 1) as u32,
            cells: [0; 2],
            strides: [0; 2],
        };
        if splits {
            self.cell_within([furthest[0].max(furthest[1]), 0])?;
            (run.cells, run.strides) =
                (from.map(|cell| cell as i32), slopes.map(|slope| slope as i32));
        } else {
            self.cell_within(furthest)?;
            run.cells[0] = (from[0] + from[1] * self.sides[0]) as i32;
            run.strides[0] = (slopes[0] + slopes[1] * self.sides[0]) as i32;
        }
        self.runs.push(run);
        Some(())
    }

    /// As [`Self::see`]. A jump that ends play needs no cell, however far it goes.
    #[inline(always)]
    fn see_jumps(&mut self, heap: [i64; 2]) -> Option<Option<u32>> {
        let (mut all, mut sources) = (0, 0);
        for Clause { source, leaves: [(a, _), (b, _)], .. } in &self.jumps {
            let left = [a.at(heap)?, b.at(heap)?];
            if left[0] | left[1] < 0 || (left[0] == heap[0] && left[1] == heap[1]) {
                continue;
            }
            sources |= source;
            let cell = self.cell_of(left);
            let label = match cell.map_or(UNSET, |cell| self.labels[cell]) {
                WAITING => return None,
                UNSET if self.has_ended(left)? => 0,
                UNSET => {
                    self.outside = cell.is_none().then_some(left);
                    self.pending.push(Pending { cell: cell? as u32, runs: UNSET });
                    continue;
                }
                label => label,
            };
            (self.seen[label as usize], all) = (self.stamp, all | label);
        }
        self.steps += STEPS_PER_JUMP * self.jumps.len() as u64;
        self.sources |= sources;
        Some((sources != 0).then_some(all))
    }

    /// Stamps the labels that a run leads to, and ORs them together. Those that lack one are pending.
    #[inline(never)]
    fn see(&mut self, run: Run, heap: [i64; 2], all_labels: &mut Option<u32>) -> Option<()> {
        let Clause { source, test, splits, .. } = &self.clauses[run.clause as usize];
        self.steps += STEPS_PER_MOVE * u64::from(run.count);
        let (labels, seen, stamp) = (&self.labels[..], &mut self.seen[..], self.stamp);
        let (mut cells, mut amount, mut left) = (run.cells, i64::from(run.first_amount), run.count);
        // A test need not be tried for a move that would add nothing, if it cannot fail.
        let may_skip = !splits
            && self.sources & source != 0
            && test.as_ref().is_some_and(Expression::is_always_defined);
        let test_steps = test.as_ref().map_or(0, Expression::steps);
        let (mut all, mut has_move) = (0, false);
        while left > 0 {
            if test.is_none() {
                let before = left;
                all |= match splits {
                    true => {
                        stamp_run::<true>(labels, seen, stamp, &mut cells, run.strides, &mut left)
                    }
                    false => {
                        stamp_run::<false>(labels, seen, stamp, &mut cells, run.strides, &mut left)
                    }
                };
                has_move |= left < before;
                if left == 0 {
                    break;
                }
            }
            while may_skip
                && left > 1
                && seen.get(labels[cells[0] as usize] as usize) == Some(&stamp)
            {
                (cells[0], amount, left) = (cells[0] + run.strides[0], amount + 1, left - 1);
            }
            let parts = [cells[0], cells[usize::from(*splits)]];
            let found = parts.map(|cell| labels[cell as usize]);
            let label = if *splits { found[0] ^ found[1] | 1 } else { found[0] };
            let is_known = found[0].max(found[1]) < WAITING;
            self.steps += test_steps;
            if test.as_ref().map_or(Some(1), |test| evaluate(test, heap, amount))? == 1 {
                has_move = true;
                if is_known {
                    (seen[label as usize], all) = (stamp, all | label);
                }
                for part in 0..1 + usize::from(*splits) {
                    (found[part] != WAITING).then_some(())?;
                    self.pending.extend(
                        (found[part] == UNSET)
                            .then_some(Pending { cell: parts[part] as u32, runs: UNSET }),
                    );
                }
            }
            cells = [cells[0].wrapping_add(run.strides[0]), cells[1].wrapping_add(run.strides[1])];
            (amount, left) = (amount + 1, left - 1);
        }
        if has_move {
            self.sources |= source;
            *all_labels = Some(all_labels.unwrap_or(0) | all);
        }
        Some(())
    }

    /// A heap is wild if an option is, or if it has value 0 and moves, but none to value 1.
    fn mex(&mut self, all_labels: Option<u32>) -> u32 {
        let is_seen = |pair: &[u32; 2]| pair[0] == self.stamp || pair[1] == self.stamp;
        let pairs = self.seen.as_chunks().0;
        let value = pairs.iter().take_while(|pair| is_seen(pair)).count();
        let is_wild =
            all_labels.is_some_and(|all| all % 2 == 1 || (value == 0 && !is_seen(&pairs[1])));
        self.steps += STEPS_PER_CELL + value as u64;
        // There must be room for the XOR of any two labels.
        if 2 * value + 4 > self.seen.len() {
            self.seen.resize((2 * value + 4).next_power_of_two(), 0);
        }
        2 * value as u32 + u32::from(is_wild)
    }
}

fn point(heap: &[u64]) -> Option<[i64; 2]> {
    let [a, b] = [heap[0], heap.get(1).copied().unwrap_or(0)];
    (a.max(b) < MOST_CELLS as u64).then_some([a as i64, b as i64])
}
