//! Some moves from one heap, in a shape that is quick to look up.

use super::cells::{Cells, Track, split_label};
use super::kernels::combine;
use super::lanes::LANES;
use super::line::{Left, MoveLine};
use super::ones::Ones;

/// Fewer moves than this are quicker taken one by one.
const FEWEST_AT_ONCE: usize = 3;

/// It is never empty.
#[derive(Clone, Copy)]
pub enum Batch<'a> {
    Line(&'a MoveLine),
    /// Those of a line that have a bit here, and how many they are.
    Masked(&'a MoveLine, &'a [u64], usize),
    /// Those of a line that have these amounts.
    Picked(&'a MoveLine, &'a [i32]),
    /// So many that are not on a line, with a column for each number that they leave.
    Scattered(&'a [[i32; LANES]], usize),
}

#[derive(Default)]
pub struct Buffers {
    strides: Vec<i32>,
    /// One for each part of a split.
    parts: [Vec<u32>; 2],
}

pub fn left_in(columns: &[[i32; LANES]], row: usize) -> Left {
    let number = |index: usize| columns.get(index).map_or(0, |column| column[row].into());
    [number(0), number(1), number(2), number(3)]
}

impl Batch<'_> {
    pub fn count(self) -> usize {
        match self {
            Self::Line(line) => line.count as usize,
            Self::Picked(_, amounts) => amounts.len(),
            Self::Masked(_, _, count) | Self::Scattered(_, count) => count,
        }
    }

    pub fn for_each(self, mut visit: impl FnMut(Left) -> Option<()>) -> Option<()> {
        let mut ones = Ones::new(if let Self::Masked(_, bits, _) = self { bits } else { &[] });
        for index in 0..self.count() {
            visit(match self {
                Self::Line(line) => line.at(index as i64),
                Self::Masked(line, ..) => line.at(ones.next()? as i64),
                Self::Picked(line, amounts) => line.at(i64::from(amounts[index]) - line.first),
                Self::Scattered(columns, _) => left_in(columns, index),
            })?;
        }
        Some(())
    }

    /// The labels that the moves lead to, in any order. `None` if they are few, or may lie outside the table.
    ///
    /// They are gathered before they are used, since a load waits long behind a store to an unknown place.
    pub fn labels<'a>(
        self,
        splits: bool,
        cells: &'a Cells,
        Buffers { strides, parts }: &'a mut Buffers,
    ) -> Option<&'a [u32]> {
        let (count, [one, other]) = (self.count(), parts);
        (count >= FEWEST_AT_ONCE).then_some(())?;
        let tracks = match self {
            Self::Line(line) | Self::Masked(line, ..) | Self::Picked(line, _) => {
                cells.tracks(line, splits)?
            }
            Self::Scattered(..) if splits => return None,
            Self::Scattered(columns, _) => {
                let (strides, one) = (cells.strides(columns, count, strides)?, room(one, count));
                gather(one, strides.iter().copied(), &cells.labels, Track::WHOLE_TABLE);
                return Some(one);
            }
        };
        if let Self::Line(line) = self
            && let Some(stretch) = tracks[0].side_by_side(line)
        {
            let labels = &cells.labels[stretch];
            if !splits {
                return Some(labels);
            }
            if tracks[0].is_opposite(tracks[1]) {
                let others = &cells.labels[tracks[1].side_by_side(line)?];
                return Some(pair_ends(room(one, count), labels, others));
            }
        }
        let one = room(one, count);
        self.gather(one, &cells.labels, tracks[0]);
        if splits {
            self.gather(room(other, count), &cells.labels, tracks[1]);
            combine(one, other, split_label);
        }
        Some(one)
    }

    fn gather(self, into: &mut [u32], labels: &[u32], track: Track) {
        match self {
            Self::Line(line) => gather(into, line.first as i32.., labels, track),
            Self::Masked(line, bits, _) => {
                gather_masked(into, bits, labels, track.starting_at(line.first as i32))
            }
            Self::Picked(_, amounts) => gather(into, amounts.iter().copied(), labels, track),
            Self::Scattered(..) => unreachable!("it has no track"),
        }
    }
}

fn room(buffer: &mut Vec<u32>, count: usize) -> &mut [u32] {
    if buffer.len() < count {
        buffer.resize(count, 0);
    }
    &mut buffer[..count]
}

#[inline(never)]
fn gather(into: &mut [u32], amounts: impl Iterator<Item = i32>, labels: &[u32], track: Track) {
    for (label, amount) in into.iter_mut().zip(amounts) {
        *label = labels[track.cell(amount)];
    }
}

#[inline(never)]
fn gather_masked(mut into: &mut [u32], words: &[u64], labels: &[u32], mut track: Track) {
    for mut bits in words.iter().copied() {
        let (these, later) = into.split_at_mut(bits.count_ones() as usize);
        for label in these {
            *label = labels[track.cell(bits.trailing_zeros() as i32)];
            bits &= bits - 1;
        }
        (into, track) = (later, track.starting_at(64));
    }
}

/// The labels of splits whose one part grows as the other shrinks.
#[inline(never)]
fn pair_ends<'a>(into: &'a mut [u32], ones: &[u32], others: &[u32]) -> &'a [u32] {
    let count = into.len();
    let (ones, others) = (&ones[..count], &others[..count]);
    for index in 0..count {
        into[index] = split_label(ones[index], others[count - 1 - index]);
    }
    into
}
