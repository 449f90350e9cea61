//! The positions in one text, and how they were read.

use std::ops::Range;

use super::options::Layout;
use super::other_reading::OtherReading;
use super::remark::Remark;
use crate::basics::{Numbers, Quote, Result, Unreadable};
use crate::rules::{Heaps, Position, Shape};

/// The text of one game, or of one group in a sum.
pub struct Part {
    pub numbers: Numbers,
    pub shape: Shape,
    /// The indexes of each position's numbers.
    pub games: Vec<Range<u32>>,
    pub layout: Layout,
    /// The first title that was skipped.
    pub title: Option<Quote>,
    pub remarks: Vec<Remark>,
    pub other_readings: Vec<OtherReading>,
}

/// Every part holds the same number of positions.
pub struct Batch {
    pub parts: Vec<Part>,
}

impl Part {
    pub fn number_count(&self) -> usize {
        self.games.iter().map(|game| game.len()).sum()
    }

    pub fn heaps(&self, index: usize) -> Heaps {
        let Range { start, end } = self.games[index];
        shaped(self.numbers.slice(start as usize..end as usize), self.shape)
    }
}

fn shaped(numbers: Numbers, shape: Shape) -> Heaps {
    match shape {
        Shape::Row { width, .. } => Heaps { numbers, width },
        Shape::Whole => Heaps { width: numbers.len(), numbers },
    }
}

impl Batch {
    pub fn len(&self) -> usize {
        self.parts[0].games.len()
    }

    pub fn position(&self, index: usize) -> Position {
        Position { groups: self.parts.iter().map(|part| part.heaps(index)).collect() }
    }

    pub fn into_only_position(self) -> Result<Position> {
        if self.len() > 1 {
            return Err(Unreadable::SeveralGames { games: self.len() }.into());
        }
        let heaps = |part: Part| {
            shaped(part.numbers.without_first(part.games[0].start as usize), part.shape)
        };
        Ok(Position { groups: self.parts.into_iter().map(heaps).collect() })
    }
}
