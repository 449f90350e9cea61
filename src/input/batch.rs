//! The positions in one text, and how they were read.

use std::ops::Range;

use super::{Layout, OtherReading};
use crate::error::Result;
use crate::numbers::Numbers;
use crate::words::counted;
use crate::{Error, Natural, Position};

/// The text of one game, or of one group in a sum.
pub struct Part {
    pub numbers: Numbers,
    /// The indexes of each position's heaps.
    pub games: Vec<Range<u32>>,
    pub layout: Layout,
    /// The first title that was skipped, in quotation marks.
    pub title: Option<String>,
    pub other_readings: Vec<OtherReading>,
}

/// Every part holds the same number of positions.
pub struct Batch {
    pub parts: Vec<Part>,
}

impl Part {
    /// The heaps of all the games.
    pub fn heaps(&self) -> impl Iterator<Item = Natural> {
        self.games.iter().flat_map(Range::clone).map(|index| self.numbers.get(index as usize))
    }

    pub fn heap_count(&self) -> usize {
        self.games.iter().map(|game| game.len()).sum()
    }
}

impl Batch {
    pub fn len(&self) -> usize {
        self.parts[0].games.len()
    }

    pub fn position(&self, index: usize) -> Position {
        let heaps = |part: &Part| {
            let Range { start, end } = part.games[index];
            part.numbers.slice(start as usize..end as usize)
        };
        Position { groups: self.parts.iter().map(heaps).collect() }
    }

    pub fn into_only_position(self) -> Result<Position> {
        if self.len() > 1 {
            let games = counted(self.len(), "game");
            return Err(Error::bad_input(format!(
                "This text holds {games}, but one was expected."
            )));
        }
        let heaps = |part: Part| part.numbers.without_first(part.games[0].start as usize);
        Ok(Position { groups: self.parts.into_iter().map(heaps).collect() })
    }
}
