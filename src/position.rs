//! Heaps on the table, and moves on them.

use std::fmt;

use crate::Natural;
use crate::numbers::Numbers;

/// The heaps on the table, in one group for each game of a sum.
///
/// It prints as text that [`Game::read`](crate::Game::read) reads back.
///
/// ```
/// use lastmove::Position;
///
/// let sum = Position::sum([Position::from([3, 5]), Position::from([11])]);
/// assert_eq!(sum.to_string(), "3 5 | 11");
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) groups: Vec<Numbers>,
}

/// A move on one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Move {
    /// Which heap, counted from 0 through all the groups.
    pub heap: usize,
    /// Its size before the move.
    pub from: Natural,
    /// What is left: one heap, which is 0 if emptied, or two after a split.
    #[cfg_attr(feature = "wasm", serde(serialize_with = "crate::wasm::as_bigints"))]
    pub to: Vec<Natural>,
}

impl Position {
    /// Lays positions side by side, for a sum of as many games.
    pub fn sum(parts: impl IntoIterator<Item = Self>) -> Self {
        Self { groups: parts.into_iter().flat_map(|part| part.groups).collect() }
    }

    /// The size of every heap, in order.
    pub fn heaps(&self) -> impl Iterator<Item = Natural> {
        self.groups.iter().flat_map(Numbers::iter)
    }

    pub(crate) fn len(&self) -> usize {
        self.groups.iter().map(Numbers::len).sum()
    }

    /// A heap's group, and its index within the group.
    pub(crate) fn locate(&self, heap: usize) -> (usize, usize) {
        let (mut group, mut index) = (0, heap);
        while index >= self.groups[group].len() {
            index -= self.groups[group].len();
            group += 1;
        }
        (group, index)
    }

    /// A heap's group and size.
    pub(crate) fn heap(&self, heap: usize) -> (usize, Natural) {
        let (group, index) = self.locate(heap);
        (group, self.groups[group].get(index))
    }

    pub(crate) fn after(&self, heap: usize, to: &[Natural]) -> Self {
        let (group, index) = self.locate(heap);
        let before = &self.groups[group];
        let mut heaps = before.slice(0..index);
        to.iter().for_each(|part| heaps.push(part.clone()));
        (index + 1..before.len()).for_each(|later| heaps.push(before.get(later)));
        let mut after = self.clone();
        after.groups[group] = heaps;
        after
    }
}

impl<T: Into<Natural>> FromIterator<T> for Position {
    fn from_iter<I: IntoIterator<Item = T>>(heaps: I) -> Self {
        Self { groups: vec![heaps.into_iter().map(Into::into).collect()] }
    }
}

impl<const N: usize> From<[u64; N]> for Position {
    fn from(heaps: [u64; N]) -> Self {
        heaps.into_iter().collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for group in &self.groups {
            for heap in group.iter() {
                write!(formatter, "{gap}{heap}")?;
                gap = " ";
            }
            gap = " | ";
        }
        Ok(())
    }
}
