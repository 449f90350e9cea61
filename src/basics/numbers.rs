//! A list of numbers that stays a plain `Vec<u64>` until a big one joins it.

use std::ops::Range;

use kernels::lists;

use super::natural::Natural;

#[derive(Clone, Debug)]
pub enum Numbers {
    Small(Vec<u64>),
    Mixed(Vec<Natural>),
}

impl Numbers {
    pub fn len(&self) -> usize {
        match self {
            Self::Small(small) => small.len(),
            Self::Mixed(mixed) => mixed.len(),
        }
    }

    pub fn get(&self, index: usize) -> Natural {
        match self {
            Self::Small(small) => small[index].into(),
            Self::Mixed(mixed) => mixed[index].clone(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Natural> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, number: Natural) {
        match (&mut *self, number.to_u64()) {
            (Self::Small(list), Some(small)) => list.push(small),
            (Self::Small(_), None) => *self = Self::Mixed(self.iter().chain([number]).collect()),
            (Self::Mixed(list), _) => list.push(number),
        }
    }

    pub fn set(&mut self, index: usize, number: Natural) {
        match (&mut *self, number.to_u64()) {
            (Self::Small(list), Some(small)) => list[index] = small,
            (Self::Small(_), None) => self.replace(index..index + 1, vec![number]),
            (Self::Mixed(list), _) => list[index] = number,
        }
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        match self {
            Self::Small(small) => Self::Small(small[range].to_vec()),
            Self::Mixed(mixed) => mixed[range].iter().cloned().collect(),
        }
    }

    pub fn replace(&mut self, range: Range<usize>, new: Vec<Natural>) {
        let later = self.slice(range.end..self.len());
        match self {
            Self::Small(small) => small.truncate(range.start),
            Self::Mixed(mixed) => mixed.truncate(range.start),
        }
        new.into_iter().for_each(|number| self.push(number));
        match (&mut *self, &later) {
            (Self::Small(small), Self::Small(later)) => small.extend_from_slice(later),
            _ => later.iter().for_each(|number| self.push(number)),
        }
    }

    pub fn without_first(mut self, count: usize) -> Self {
        match &mut self {
            Self::Small(small) => drop(small.drain(..count)),
            Self::Mixed(mixed) => drop(mixed.drain(..count)),
        }
        self
    }

    /// The smallest and the largest number.
    pub fn extremes(&self) -> (Natural, Natural) {
        match self {
            Self::Small(small) => {
                let (low, high) = lists::extremes(small);
                (low.into(), high.into())
            }
            Self::Mixed(mixed) => {
                let or_zero = |found: Option<&Natural>| found.cloned().unwrap_or(Natural::ZERO);
                (or_zero(mixed.iter().min()), or_zero(mixed.iter().max()))
            }
        }
    }

    pub fn xor(&self) -> Natural {
        match self {
            Self::Small(small) => lists::xor(small).into(),
            Self::Mixed(mixed) => mixed.iter().fold(Natural::ZERO, |sum, number| &sum ^ number),
        }
    }
}

impl Default for Numbers {
    fn default() -> Self {
        Self::Small(Vec::new())
    }
}

impl FromIterator<Natural> for Numbers {
    fn from_iter<I: IntoIterator<Item = Natural>>(numbers: I) -> Self {
        let numbers = numbers.into_iter();
        let mut list = Self::Small(Vec::with_capacity(numbers.size_hint().0));
        numbers.for_each(|number| list.push(number));
        list
    }
}
