//! Values of a typed rule whose heaps fit in a dense table, and whose moves lie on straight lines.
//!
//! Where what a clause leaves goes evenly with its amount, all its moves from one heap are a *run*
//! of cells, a fixed stride apart. The rule is then worked out once for the run, and each move costs
//! one look at the table. As elsewhere, only the heaps that play can reach get a label.
//!
//! Whatever is unusual, be it a loop, a division by 0 or a large number, makes the grid give up.
//! The general method then finds it, and says what it is.

use crate::expression::{Expression, Integer};

const MOST_CELLS: i64 = 1 << 22;
const MOST_PENDING: usize = 3 << 20;
/// No number that the grid works with is larger, so none of its arithmetic overflows.
const LARGEST: i64 = 1 << 30;

// A cell holds one of these, or else its label: twice its value, and 1 more if it is wild.
const UNSET: u32 = u32::MAX;
const WAITING: u32 = UNSET - 1;

const STEPS_PER_CELL: u64 = 30;
const STEPS_PER_JUMP: u64 = 10;
const STEPS_PER_MOVE: u64 = 2;

/// The variable of a clause's amount. The heap's numbers come before it.
pub const AMOUNT: usize = 2;

/// A number that depends only on the heap.
pub enum Term {
    /// So much of each of its numbers, and a constant.
    Linear([i32; 3]),
    Other(Expression),
}

pub struct Clause {
    /// The bit that it sets in [`Grid::sources`].
    pub source: u64,
    /// The least and the greatest amount. With none, the clause has one move.
    pub amounts: Option<[Term; 2]>,
    pub test: Option<Expression>,
    /// The two numbers of the heap that it leaves, or the two heaps of a split. Each comes with how
    /// much of the amount it has besides.
    pub leaves: [(Term, i32); 2],
    pub splits: bool,
}

/// The moves of one clause from one heap. A split leaves two cells, and so has two runs in one.
#[derive(Clone, Copy)]
struct Run {
    clause: u32,
    first_amount: i32,
    count: u32,
    cells: [i32; 2],
    strides: [i32; 2],
}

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

impl Term {
    #[inline(always)]
    fn at(&self, [a, b]: [i64; 2]) -> Option<i64> {
        let value = match self {
            &Self::Linear([x, y, constant]) => {
                a * i64::from(x) + b * i64::from(y) + i64::from(constant)
            }
            Self::Other(expression) => evaluate(expression, [a, b], 0)?,
        };
        (-LARGEST..LARGEST).contains(&value).then_some(value)
    }
}

#[inline(never)]
fn evaluate(expression: &Expression, [a, b]: [i64; 2], amount: i64) -> Option<i64> {
    expression.evaluate(&[a, b, amount].map(Integer::from)).ok()?.try_into().ok()
}

impl Grid {
    pub fn new() -> Self {
        Self { seen: vec![0; 4], ..Self::default() }
    }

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
        self.sides = [side(0), side(1)];
        let cells = Some(self.sides[0] * self.sides[1]).filter(|&cells| cells <= MOST_CELLS);
        let Some(cells) = cells else {
            self.sides = old;
            return None;
        };
        let mut labels = vec![UNSET; cells as usize];
        for pending in std::mem::take(&mut self.pending) {
            self.labels[pending.cell as usize] |=
                u32::from(self.labels[pending.cell as usize] == WAITING);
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
        let clause = &self.clauses[index];
        let ([(a, a_slope), (b, b_slope)], splits) = (&clause.leaves, clause.splits);
        let (bases, slopes) =
            ([a.at(heap)?, b.at(heap)?], [i64::from(*a_slope), i64::from(*b_slope)]);
        let (mut first, mut last) = match &clause.amounts {
            Some([first, last]) => (first.at(heap)?, last.at(heap)?),
            None => (0, 0),
        };
        let left_by = |amount: i64| [bases[0] + slopes[0] * amount, bases[1] + slopes[1] * amount];
        let is_no_move = |amount: i64| {
            left_by(amount)[0].min(left_by(amount)[1]) < 0 || (!splits && left_by(amount) == heap)
        };
        if first <= last && (is_no_move(first) || is_no_move(last)) {
            // The general method tries the test even where there is no move.
            clause.test.as_ref().is_none_or(Expression::is_always_defined).then_some(())?;
            (last - first < MOST_CELLS).then_some(())?;
            self.steps += (last - first) as u64;
            while first <= last && is_no_move(first) {
                first += 1;
            }
            while first <= last && is_no_move(last) {
                last -= 1;
            }
        }
        if first > last {
            return Some(());
        }
        let [from, to] = [left_by(first), left_by(last)];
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

/// Goes along a run with no test until a label is missing, and returns the OR of those before.
#[inline(always)]
fn stamp_run<const SPLITS: bool>(
    labels: &[u32],
    seen: &mut [u32],
    stamp: u32,
    cells: &mut [i32; 2],
    strides: [i32; 2],
    left: &mut u32,
) -> u32 {
    let mut all = 0;
    while *left > 0 {
        let first = labels[cells[0] as usize];
        let second = if SPLITS { labels[cells[1] as usize] } else { 0 };
        let label = if SPLITS { first ^ second | 1 } else { first };
        match seen.get_mut(label as usize) {
            Some(entry) if !SPLITS || first < WAITING => *entry = stamp,
            _ => break,
        }
        all |= label;
        *cells = [cells[0].wrapping_add(strides[0]), cells[1].wrapping_add(strides[1])];
        *left -= 1;
    }
    all
}

fn point(heap: &[u64]) -> Option<[i64; 2]> {
    let [a, b] = [heap[0], heap.get(1).copied().unwrap_or(0)];
    (a.max(b) < MOST_CELLS as u64).then_some([a as i64, b as i64])
}
