//! The dense table. It grows to hold each heap that is set.

use std::ops::Range;

use super::kernels::append_digits;
use super::lanes::LANES;
use super::line::{MoveLine, Point, parts};

pub const MOST_CELLS: usize = 28_000_000;

// A cell holds one of these, or else a label.
pub const UNSET: u32 = u32::MAX;
pub const WAITING: u32 = UNSET - 1;

/// So many cells at the start belong to no heap. A filler may keep labels of its own in them.
pub const SPARE: usize = 3;

/// That of the two heaps of a split together. If a cell has no label, the result is none either.
#[inline(always)]
pub fn split_label(one: u32, other: u32) -> u32 {
    one ^ other | 1 | (one | other) & 1 << 31
}

pub trait Cell: Copy {
    const UNSET: Self;
    const WAITING: Self;
    /// So many fit in a table.
    const MOST: usize = 4 * MOST_CELLS / size_of::<Self>();
}

impl Cell for u32 {
    const UNSET: Self = UNSET;
    const WAITING: Self = WAITING;
}

impl Cell for u8 {
    const UNSET: Self = UNSET as u8;
    const WAITING: Self = WAITING as u8;
}

pub struct Cells<T = u32> {
    pub sides: Point,
    pub labels: Vec<T>,
}

/// The cells that a line of moves leads to.
#[derive(Clone, Copy)]
pub struct Track {
    at_zero: u32,
    stride: u32,
}

impl Track {
    /// Its amounts are the strides of heaps.
    pub const WHOLE_TABLE: Self = Self { at_zero: SPARE as u32, stride: 1 };

    /// That of amount 0 may be outside the table, but wrapping brings the others back.
    pub fn cell(self, amount: i32) -> usize {
        self.at_zero.wrapping_add(self.stride.wrapping_mul(amount as u32)) as usize
    }

    /// The same cells, with this amount for amount 0.
    pub fn starting_at(self, amount: i32) -> Self {
        Self { at_zero: self.cell(amount) as u32, ..self }
    }

    /// The cells of a line, if they have no gaps.
    pub fn side_by_side(self, line: &MoveLine) -> Option<Range<usize>> {
        let lowest = match self.stride.cast_signed() {
            1 => self.cell(line.first as i32),
            -1 => self.cell((line.first + line.count - 1) as i32),
            _ => return None,
        };
        Some(lowest..lowest + line.count as usize)
    }

    pub fn is_opposite(self, other: Self) -> bool {
        self.stride == other.stride.wrapping_neg()
    }
}

impl<T: Cell> Default for Cells<T> {
    fn default() -> Self {
        Self { sides: [0; 3], labels: vec![T::UNSET; SPARE] }
    }
}

impl<T: Cell> Cells<T> {
    /// How far along `labels` a move goes that changes the numbers by so much.
    pub fn stride(&self, [a, b, c]: Point) -> i64 {
        a + (b + c * self.sides[1]) * self.sides[0]
    }

    pub fn index(&self, heap: Point) -> usize {
        SPARE + self.stride(heap) as usize
    }

    pub fn holds(&self, [a, b, c]: Point) -> bool {
        a < self.sides[0] && b < self.sides[1] && c < self.sides[2]
    }

    #[inline(always)]
    pub fn get(&self, heap: Point) -> T {
        if self.holds(heap) { self.labels[self.index(heap)] } else { T::UNSET }
    }

    pub fn set(&mut self, heap: Point, label: T) -> Option<()> {
        self.reach(heap)?;
        let cell = self.index(heap);
        self.labels[cell] = label;
        Some(())
    }

    #[inline(always)]
    pub fn reach(&mut self, heap: Point) -> Option<()> {
        if self.holds(heap) { Some(()) } else { self.grow(heap) }
    }

    /// A side doubles, or near the limit grows by an eighth.
    #[cold]
    fn grow(&mut self, heap: Point) -> Option<()> {
        let old = self.sides;
        let grown_by = |part: i64| -> Point {
            std::array::from_fn(|axis| match old[axis] {
                side if heap[axis] < side => side,
                side => (heap[axis] + 1).max(side + side / part),
            })
        };
        let count = |sides: &Point| sides.iter().map(|&side| side as f64).product::<f64>() as usize;
        let sides = [1, 8].map(grown_by).into_iter().find(|sides| count(sides) <= T::MOST)?;
        let mut grown = Self { sides, labels: vec![T::UNSET; SPARE + count(&sides)] };
        for (row, labels) in (0..).zip(self.labels[SPARE..].chunks(old[0].max(1) as usize)) {
            let start = grown.index([0, row % old[1], row / old[1]]);
            grown.labels[start..][..labels.len()].copy_from_slice(labels);
        }
        *self = grown;
        Some(())
    }
}

impl Cells {
    /// One for each heap that the moves leave, if those are all in the table.
    #[inline(always)]
    pub fn tracks(&self, line: &MoveLine, splits: bool) -> Option<[Track; 2]> {
        let (from, last, slopes) =
            (parts(line.from, splits), parts(line.last(), splits), parts(line.slopes, splits));
        let one = self.track(line.first, [from[0], last[0]], slopes[0])?;
        Some([
            one,
            if splits { self.track(line.first, [from[1], last[1]], slopes[1])? } else { one },
        ])
    }

    #[inline(always)]
    fn track(&self, first: i64, [from, last]: [Point; 2], slopes: Point) -> Option<Track> {
        (self.holds(from) && self.holds(last)).then_some(())?;
        let stride = self.stride(slopes) as u32;
        Some(Track {
            at_zero: (self.index(from) as u32).wrapping_sub(stride.wrapping_mul(first as u32)),
            stride,
        })
    }

    /// Of heaps whose numbers are in columns, if they are all in the table.
    pub fn strides<'a>(
        &self,
        columns: &[[i32; LANES]],
        count: usize,
        strides: &'a mut Vec<i32>,
    ) -> Option<&'a [i32]> {
        strides.clear();
        for (column, side) in columns.iter().zip(self.sides).rev() {
            let column = &column[..count];
            (i64::from(column.iter().copied().fold(0, i32::max)) < side).then_some(())?;
            if strides.is_empty() {
                strides.extend_from_slice(column);
            } else {
                append_digits(strides, column, side as i32);
            }
        }
        Some(strides)
    }

    /// The amounts of a line that leave a label that passes the test. `None` if it leaves the table.
    #[inline(never)]
    pub fn find(
        &self,
        line: &MoveLine,
        is_wanted: impl Fn(u32) -> bool,
        found: &mut Vec<i32>,
    ) -> Option<()> {
        let ([track, _], first) = (self.tracks(line, false)?, line.first as i32);
        found.clear();
        for amount in first..first + line.count as i32 {
            if is_wanted(self.labels[track.cell(amount)]) {
                found.push(amount);
            }
        }
        Some(())
    }
}
