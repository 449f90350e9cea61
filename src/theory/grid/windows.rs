//! Long lines of moves, at the cost of a few.
//!
//! Heaps on one row, column or diagonal often have nearly the same moves along it: those of
//! `take any` grow by one, and those of `take 1 to n/2` slide. So each such line keeps a tally of the
//! values in a *window*, and only the cells that enter or leave it cost anything.

use std::ops::Range;

use super::cells::{Cells, WAITING};
use super::line::{MoveLine, parts};
use crate::basics::Interner;
use crate::theory::label::Label;
use crate::theory::tally::{Tally, outside};

const SHORTEST: i64 = 128;
/// Moving a cell in or out of a window takes this many times as long as a plain look at it.
const DEARER: i64 = 8;
/// Once the windows and the table take this much memory, no more are opened.
const MOST_BYTES: usize = 120_000_000;

/// A stretch of one line of cells, with a tally of their labels. The ranges are places on the line.
#[derive(Default)]
struct Window {
    held: Range<i64>,
    last_wanted: Range<i64>,
    tally: Tally,
}

#[derive(Default)]
pub struct Windows {
    /// For a clause, its stride and the heap at place 0 of a line, the index of their window.
    indexes: Interner<i64>,
    windows: Vec<Window>,
    /// The latest of those look-ups, since the next is often the same.
    latest: Option<([i64; 5], usize)>,
    /// The indexes of the windows that hold options of the current heap.
    open: Vec<usize>,
    tally_bytes: usize,
}

impl Windows {
    pub fn bytes(&self) -> usize {
        self.tally_bytes + self.indexes.bytes() + size_of_val(&self.windows[..])
    }

    pub fn close(&mut self) {
        self.open.clear();
    }

    /// Slides a window over the line, unless a label is missing or that would not pay.
    pub fn open(&mut self, clause: usize, line: &MoveLine, cells: &Cells, steps: &mut u64) -> bool {
        let is_worth_it =
            line.count >= SHORTEST && self.bytes() + 4 * cells.labels.len() <= MOST_BYTES;
        let Some(axis) = line.slopes.iter().position(|&slope| slope != 0).filter(|_| is_worth_it)
        else {
            return false;
        };
        let start = line.from[axis].div_euclid(line.slopes[axis]);
        let (wanted, [a, b, c, _]) = (start..start + line.count, line.at(-start));
        let index = self.index([clause as i64, line.slopes[axis], a, b, c]);
        // One window cannot hold two stretches.
        if self.open.contains(&index) {
            return false;
        }
        self.windows.resize_with(self.windows.len().max(index + 1), Window::default);
        let Window { held, last_wanted, tally } = &mut self.windows[index];
        let distance = |other: &Range<i64>| {
            (wanted.start - other.start).abs() + (wanted.end - other.end).abs()
        };
        if DEARER * distance(&std::mem::replace(last_wanted, wanted.clone())) > line.count {
            return false;
        }
        *steps +=
            100 + 2 * (DEARER * distance(held).min(line.count + held.end - held.start)) as u64;
        let label_at = |place: i64| cells.get(parts(line.at(place - start), false)[0]);
        if outside(&wanted, held)
            .iter()
            .any(|places| places.clone().any(|place| label_at(place) >= WAITING))
        {
            return false;
        }
        self.tally_bytes -= tally.bytes();
        tally.slide(held, wanted, |place| Label(label_at(place)));
        self.tally_bytes += tally.bytes();

        self.open.push(index);
        true
    }

    fn index(&mut self, key: [i64; 5]) -> usize {
        let same = self.latest.filter(|(latest, _)| latest.iter().eq(&key));
        self.latest.insert(same.unwrap_or_else(|| (key, self.indexes.intern(&key) as usize))).1
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.open.iter().map(|&index| &self.windows[index].tally)
    }

    pub fn has_wild(&self) -> bool {
        self.tallies().any(Tally::has_wild)
    }

    /// Every value below this is in an open window.
    pub fn least_mex(&self) -> u32 {
        self.tallies().fold(0, |least, tally| least.max(tally.mex()))
    }

    /// Goes up to 64 values on from this one, while they are in the open windows.
    pub fn skip(&self, value: u32) -> u32 {
        value + self.tallies().fold(0, |bits, tally| bits | tally.bits_from(value)).trailing_ones()
    }
}
