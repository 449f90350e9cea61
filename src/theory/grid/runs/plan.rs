//! The cells to which the jumps take each heap of one run.

use std::ops::Range;

use super::jump::Jump;
use super::options::{Labeller, NO_MOVE, bit};
use super::ramp::{Ramp, Ramps, Sum};
use crate::basics::expression::{Binary, Expression};
use crate::theory::grid::cells::{Cell, Cells, SPARE};
use crate::theory::grid::form::Form;
use crate::theory::grid::kernels::{Lane, combine};
use crate::theory::grid::lanes::{Evaluator, LANES, Lanes, Variables};
use crate::theory::grid::line::Point;
use crate::theory::grid::term::margin;
use crate::theory::tally::outside;

const MOST_AMOUNTS: usize = 150;
const STEPS_PER_AMOUNT: u64 = 100;
const STEPS_PER_HEAP: u64 = 6;
const STEPS_PER_LOOK: u64 = 2;

// The spare cells.
const NOWHERE: i32 = 0;
const ENDED: i32 = 1;
const OUTSIDE: i32 = 2;

#[derive(Clone, Copy)]
pub struct Run {
    pub first: Point,
    pub direction: i64,
    pub length: usize,
}

impl Run {
    pub fn heap(self, lane: usize) -> Point {
        [self.first[0] + self.direction * lane as i64, self.first[1], self.first[2]]
    }

    pub fn cells(self, table: &Cells<u8>) -> Ramp {
        Ramp { first: table.index(self.first) as i64, step: self.direction }
    }

    pub fn stretch(self, table: &Cells<u8>) -> Range<usize> {
        let lowest = table.index(self.first).min(table.index(self.heap(self.length - 1)));
        lowest..lowest + self.length
    }

    fn ramps(self, amount: i64) -> Ramps {
        let ([first, b, c], level) = (self.first, Ramp::level);
        [Ramp { first, step: self.direction }, level(b), level(c), level(0), level(amount)]
    }
}

fn variables(ramps: &Ramps) -> Variables<'static> {
    ramps.map(|ramp| (ramp.lanes(), &[][..]))
}

/// A jump's index, and one of its amounts.
type Origin = (usize, i64);

/// Some lanes, which go to evenly spaced cells.
struct Track {
    origin: Origin,
    lanes: Range<usize>,
    cells: Ramp,
}

pub struct Plan {
    has_ended: Expression,
    /// The same, if it can be put so: play has ended where one of these is 0 or more.
    end_margins: Option<Vec<Sum>>,
    tracks: Vec<Track>,
    /// For the jumps that do not go evenly, a cell for each lane. The columns past these are spare.
    origins: Vec<Origin>,
    columns: Vec<[i32; LANES]>,
    leaves: [[i32; LANES]; 3],
    values: [i32; LANES],
}

impl Plan {
    pub fn new(form: &Form) -> Self {
        let or = |a, b| Expression::binary(Binary::Or, a, b);
        Self {
            has_ended: form.ends.iter().cloned().fold(Expression::Constant(0), or),
            end_margins: form.ends.iter().map(|end| Sum::new(&margin(end))).collect(),
            tracks: Vec::new(),
            origins: Vec::new(),
            columns: Vec::new(),
            leaves: [[0; LANES]; 3],
            values: [0; LANES],
        }
    }

    /// Those of the lanes in which play goes on, if they are sure to be in one piece.
    fn going_on(&self, heaps: &Ramps, lanes: Range<usize>) -> Option<Range<usize>> {
        let margins = self.end_margins.as_ref()?.iter();
        Some(margins.fold(lanes, |lanes, margin| margin.along(heaps).below_in(0, lanes)))
    }

    pub fn count_before_end(&mut self, run: Run, evaluator: &mut Evaluator) -> Option<usize> {
        if let Some(lanes) = self.going_on(&run.ramps(0), 0..run.length) {
            return Some(if lanes.start == 0 { lanes.end } else { 0 });
        }
        let ended = &mut self.values[..run.length];
        evaluator.evaluate(&self.has_ended, &variables(&run.ramps(0)), ended)?.store(ended);
        Some(ended.iter().take_while(|&&ended| ended == 0).count())
    }

    /// Returns the sources of the jumps that give a move.
    pub fn make(
        &mut self,
        jumps: &[Jump],
        run: Run,
        table: &Cells<u8>,
        evaluator: &mut Evaluator,
    ) -> Option<u64> {
        self.tracks.clear();
        self.origins.clear();
        let (mut sources, mut amounts) = (0, 0);
        for (index, jump) in jumps.iter().enumerate() {
            let count = self.tracks.len() + self.origins.len();
            for &amount in &jump.amounts {
                let all = 0..run.length;
                let lanes = match &jump.limit {
                    Some(limit) => limit.along(&run.ramps(amount)).natural_in(all),
                    None => all,
                };
                if lanes.is_empty() {
                    break;
                }
                amounts += 1;
                (amounts <= MOST_AMOUNTS).then_some(())?;
                self.add(jump, (index, amount), lanes, run, table, evaluator)?;
            }
            if self.tracks.len() + self.origins.len() > count {
                sources |= jump.source;
            }
        }
        evaluator.steps += STEPS_PER_AMOUNT * amounts as u64;
        Some(sources)
    }

    fn add(
        &mut self,
        jump: &Jump,
        origin: Origin,
        lanes: Range<usize>,
        run: Run,
        table: &Cells<u8>,
        evaluator: &mut Evaluator,
    ) -> Option<()> {
        let (heaps, length) = (run.ramps(origin.1), run.length);
        let passes = match &jump.test {
            Some(test) => {
                evaluator.evaluate(test, &variables(&heaps), &mut self.values[..length])?
            }
            None => Lanes::ONE,
        };
        if passes == Lanes::ZERO {
            return Some(());
        }
        let mut left = [Lanes::ZERO; 3];
        for (axis, (leaf, sum)) in jump.leaves.iter().enumerate() {
            left[axis] = match sum {
                Some(sum) => sum.along(&heaps).lanes(),
                None => evaluator.evaluate(
                    leaf,
                    &variables(&heaps),
                    &mut self.leaves[axis][..length],
                )?,
            };
        }
        match (passes, Ramp::of(left[0]), Ramp::of(left[1]), Ramp::of(left[2])) {
            (Lanes::ONE, Some(a), Some(b), Some(c)) if self.end_margins.is_some() => {
                self.add_tracks(origin, [a, b, c, heaps[3], heaps[4]], lanes, run, table)
            }
            _ => self.add_column(origin, (passes, left), lanes, run, table, evaluator),
        }
    }

    fn add_tracks(
        &mut self,
        origin: Origin,
        left: Ramps,
        lanes: Range<usize>,
        run: Run,
        table: &Cells<u8>,
    ) -> Option<()> {
        let moving = left[..3].iter().fold(lanes, |lanes, number| number.natural_in(lanes));
        let going_on = self.going_on(&left, moving.clone())?;
        let (mut inside, mut cells, mut stride) = (going_on.clone(), Ramp::level(SPARE as i64), 1);
        for (number, side) in left.into_iter().zip(table.sides) {
            inside = number.below_in(side, inside);
            if !inside.is_empty() {
                (cells, stride) = (cells.plus(stride, number), stride * side);
            }
        }
        // What leaves a heap as it is, is no move.
        let change = cells.plus(-1, run.cells(table));
        let unchanged = change.below_in(1, change.natural_in(inside.clone()));
        let spare = |cell: i32| Ramp::level(cell.into());
        for (all, others, cells) in [
            (&moving, &going_on, spare(ENDED)),
            (&going_on, &inside, spare(OUTSIDE)),
            (&inside, &unchanged, cells),
        ] {
            for lanes in outside(all, others) {
                if !lanes.is_empty() {
                    self.tracks.push(Track { origin, lanes, cells });
                }
            }
        }
        Some(())
    }

    fn add_column(
        &mut self,
        origin: Origin,
        (passes, left): (Lanes, [Lanes; 3]),
        lanes: Range<usize>,
        run: Run,
        table: &Cells<u8>,
        evaluator: &mut Evaluator,
    ) -> Option<()> {
        let (length, heaps) = (run.length, run.ramps(0));
        if self.columns.len() == self.origins.len() {
            self.columns.push([0; LANES]);
        }
        let (cells, values) =
            (&mut self.columns[self.origins.len()][..length], &mut self.values[..length]);
        let (mut options, mut even, mut uneven) =
            (variables(&heaps), Ramp::level(SPARE as i64), [None; 3]);
        let mut may_be_unchanged = true;
        for (axis, buffer) in self.leaves.iter_mut().enumerate() {
            let (span, own, side) =
                (left[axis].span(length), heaps[axis].lanes().span(length), table.sides[axis]);
            (span.size() <= i32::LARGEST).then_some(())?;
            may_be_unchanged &= span.least <= own.most && own.least <= span.most;
            let stride = table.sides[..axis].iter().product::<i64>();
            match Ramp::of(left[axis]) {
                Some(ramp) if span.least >= 0 && span.most < side => even = even.plus(stride, ramp),
                _ => {
                    left[axis].store(&mut buffer[..length]);
                    uneven[axis] = Some((side as i32, stride as i32));
                }
            }
            options[axis] = (left[axis], &buffer[..length]);
        }
        even.lanes().store(cells);
        for (&(_, numbers), uneven) in options.iter().zip(uneven) {
            let Some((side, stride)) = uneven else { continue };
            combine(cells, numbers, move |cell, number| {
                let further = if number < side {
                    cell.wrapping_add(stride.wrapping_mul(number))
                } else {
                    OUTSIDE
                };
                if number < 0 {
                    NOWHERE
                } else if cell > OUTSIDE {
                    further
                } else {
                    cell
                }
            });
        }
        if passes != Lanes::ONE {
            passes.store(values);
            combine(cells, values, |cell, passes| if passes == 0 { NOWHERE } else { cell });
        }
        cells[..lanes.start].fill(NOWHERE);
        cells[lanes.end..].fill(NOWHERE);
        let ended = evaluator.evaluate(&self.has_ended, &options, values)?;
        if ended != Lanes::ZERO {
            ended.store(values);
            combine(cells, values, |cell, ended| if ended == 0 { cell } else { cell.min(ENDED) });
        }
        if may_be_unchanged {
            run.cells(table).lanes().store(values);
            combine(cells, values, |cell, own| if cell == own { NOWHERE } else { cell });
        }
        evaluator.steps += length as u64;
        if cells.iter().any(|&cell| cell != NOWHERE) {
            self.origins.push(origin);
        }
        Some(())
    }

    /// Labels a run from its far end, and returns how many of its heaps are still waiting.
    /// `None` if a value is too large.
    pub fn carry_out(
        &self,
        labeller: &Labeller,
        labels: &mut [u8],
        own: Ramp,
        mut length: usize,
        steps: &mut u64,
    ) -> Option<usize> {
        labels[..SPARE].copy_from_slice(&[NO_MOVE, labeller.at_end(), u8::UNSET]);
        let (mut tracks, columns) =
            (Vec::with_capacity(self.tracks.len()), &self.columns[..self.origins.len()]);
        while length > 0 {
            // Down to `start`, every heap has the same tracks.
            let mut start = 0;
            tracks.clear();
            for Track { lanes, cells, .. } in
                self.tracks.iter().filter(|track| track.lanes.start < length)
            {
                if lanes.end < length {
                    start = start.max(lanes.end);
                } else {
                    start = start.max(lanes.start);
                    tracks.push([cells.first as u32, cells.step as u32]);
                }
            }
            let stop = label_lanes(labeller, labels, own, start..length, &tracks, columns);
            let looks = (tracks.len() + columns.len()) as u64;
            *steps += self.tracks.len() as u64
                + (length - stop.map_or(start, |(lane, _)| lane)) as u64
                    * (STEPS_PER_HEAP + STEPS_PER_LOOK * looks);
            if let Some((lane, label)) = stop {
                return (label == u8::WAITING).then_some(lane + 1);
            }
            length = start;
        }
        Some(0)
    }

    /// For each jump and amount that leads from a lane to an unset cell, the first lane that does.
    pub fn unset_options(&self, labels: &[u8], lane: usize) -> Vec<(usize, i64, usize)> {
        let mut found = Vec::new();
        let mut look = |(jump, amount): Origin, start: usize, cell: &dyn Fn(usize) -> usize| {
            let is_unset = |lane: &usize| labels[cell(*lane)] == u8::UNSET;
            if is_unset(&lane) {
                found.extend((start..=lane).find(is_unset).map(|first| (jump, amount, first)));
            }
        };
        for track in self.tracks.iter().filter(|track| track.lanes.contains(&lane)) {
            look(track.origin, track.lanes.start, &|lane| track.cells.at(lane) as usize);
        }
        for (&origin, column) in self.origins.iter().zip(&self.columns) {
            look(origin, 0, &|lane| column[lane] as usize);
        }
        found
    }
}

/// From the last down. It stops at one that gets no label, and returns it with what it got instead.
#[inline(never)]
fn label_lanes(
    labeller: &Labeller,
    labels: &mut [u8],
    own: Ramp,
    lanes: Range<usize>,
    tracks: &[[u32; 2]],
    columns: &[[i32; LANES]],
) -> Option<(usize, u8)> {
    let (first, direction) = (own.first as isize, own.step as isize);
    for lane in lanes.rev() {
        let mut options = 0;
        for &[first, step] in tracks {
            options |= bit(labels[first.wrapping_add(step.wrapping_mul(lane as u32)) as usize]);
        }
        for column in columns {
            options |= bit(labels[column[lane % LANES] as usize]);
        }
        match labeller.label(options) {
            label @ NO_MOVE.. => return Some((lane, label)),
            label => labels[(first + direction * lane as isize) as usize] = label,
        }
    }
    None
}
