//! A list of moves on one heap that can be counted and indexed, however long it is.

use crate::Natural;
use crate::numbers::Numbers;
use crate::tables::Splits;

/// What a move leaves of a heap: one heap, which may be 0, or two.
pub type Leftover = Vec<Natural>;

/// How much a move takes away.
pub fn taken(heap: &Natural, to: &[Natural]) -> Natural {
    to.iter().fold(heap.clone(), |rest, part| &rest - part)
}

/// Moves of one shape.
pub enum Run {
    One(Leftover),
    /// Each leaves one of these heaps.
    Listed(Numbers),
    /// They leave `first`, `first − 1` and so on.
    Descending {
        first: Natural,
        count: Natural,
    },
    Splits(Splits),
}

#[derive(Default)]
pub struct Moves(pub Vec<Run>);

impl Run {
    fn count(&self) -> Natural {
        match self {
            Self::One(_) => Natural::ONE,
            Self::Listed(heaps) => Natural::from_index(heaps.len()),
            Self::Descending { count, .. } | Self::Splits(Splits { count, .. }) => count.clone(),
        }
    }

    fn get(&self, index: &Natural) -> Leftover {
        match self {
            Self::One(to) => to.clone(),
            Self::Listed(heaps) => vec![heaps.get(index.to_index())],
            Self::Descending { first, .. } => vec![first - index],
            Self::Splits(splits) => splits.get(index),
        }
    }
}

impl Moves {
    pub fn leaving(heaps: Numbers) -> Self {
        Self(vec![Run::Listed(heaps)])
    }

    pub fn count(&self) -> Natural {
        self.0.iter().fold(Natural::ZERO, |count, run| &count + &run.count())
    }

    pub fn get(&self, index: &Natural) -> Option<Leftover> {
        let mut index = index.clone();
        for run in &self.0 {
            match index.checked_sub(&run.count()) {
                Some(later) => index = later,
                None => return Some(run.get(&index)),
            }
        }
        None
    }
}
