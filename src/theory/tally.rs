//! The mex of a collection of labels that changes a little at a time.

use std::ops::Range;

use super::label::Label;

/// A count of each value, a bit for each value that is there at all, and a bit for each word of
/// those bits that is all ones. So one word of the last kind passes over 4,096 values.
#[derive(Default)]
pub struct Tally {
    counts: Vec<u32>,
    present: Vec<u64>,
    full: Vec<u64>,
    /// So many words at the start of `full` are all ones.
    full_words: usize,
    wild: usize,
}

impl Tally {
    pub fn add(&mut self, label: Label) {
        let (value, word) = (label.value() as usize, label.value() as usize / 64);
        self.wild += usize::from(label.is_wild());
        if value >= self.counts.len() {
            self.present.resize(2 * word + 1, 0);
            self.counts.resize(64 * self.present.len(), 0);
            self.full.resize(self.present.len().div_ceil(64), 0);
        }
        self.counts[value] += 1;
        self.present[word] |= 1 << (value % 64);
        if self.present[word] == u64::MAX {
            self.full[word / 64] |= 1 << (word % 64);
            self.full_words +=
                self.full[self.full_words..].iter().take_while(|&&word| word == u64::MAX).count();
        }
    }

    /// Takes back one `add` of this label.
    pub fn remove(&mut self, label: Label) {
        let (value, word) = (label.value() as usize, label.value() as usize / 64);
        self.wild -= usize::from(label.is_wild());
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.present[word] &= !(1 << (value % 64));
            self.full[word / 64] &= !(1 << (word % 64));
            self.full_words = self.full_words.min(word / 64);
        }
    }

    /// Moves a window of places to `wanted`. Only the places that enter or leave it cost anything.
    pub fn slide<T: Copy + Ord>(
        &mut self,
        window: &mut Range<T>,
        wanted: Range<T>,
        label_at: impl Fn(T) -> Label,
    ) where
        Range<T>: Iterator<Item = T>,
    {
        for entering in outside(&wanted, window) {
            entering.for_each(|place| self.add(label_at(place)));
        }
        for leaving in outside(window, &wanted) {
            leaving.for_each(|place| self.remove(label_at(place)));
        }
        *window = wanted;
    }

    pub fn has(&self, value: u32) -> bool {
        self.bits_from(value) & 1 == 1
    }

    pub fn has_wild(&self) -> bool {
        self.wild > 0
    }

    /// A bit for each value that is there, from this one to the next multiple of 64.
    pub fn bits_from(&self, value: u32) -> u64 {
        self.present.get(value as usize / 64).map_or(0, |word| word >> (value % 64))
    }

    pub fn bytes(&self) -> usize {
        4 * self.counts.len()
    }

    /// The least value that is missing.
    pub fn mex(&self) -> u32 {
        let first_zero = |words: &[u64], at: usize| {
            64 * at + words.get(at).map_or(0, |word| word.trailing_ones() as usize)
        };
        first_zero(&self.present, first_zero(&self.full, self.full_words)) as u32
    }
}

/// The parts of `range` that are not in `other`. Either may be empty.
pub fn outside<T: Copy + Ord>(range: &Range<T>, other: &Range<T>) -> [Range<T>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end)..range.end]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_follows_the_mex() {
        let tame = |value| Label::new(value, false);
        let (mut random, mut tally, mut values) =
            (fastrand::Rng::with_seed(3), Tally::default(), vec![]);
        for _ in 0..3000 {
            if values.is_empty() || random.u8(0..5) > 0 {
                values.push(random.u32(0..200));
                tally.add(tame(*values.last().unwrap()));
            } else {
                tally.remove(tame(values.swap_remove(random.usize(0..values.len()))));
            }
            assert_eq!(tally.mex(), (0..).find(|value| !values.contains(value)).unwrap());
        }
        (0..9000).for_each(|value| tally.add(tame(value)));
        assert_eq!(tally.mex(), 9000);
        tally.remove(tame(8191));
        assert_eq!(tally.mex(), 8191);
    }
}
