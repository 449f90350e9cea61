//! The mex of a collection of values that changes a little at a time.

/// A count of each value, a bit for each value that is there at all, and a bit for each word of
/// those bits that is all ones. So one word of the last kind passes over 4,096 values.
#[derive(Default)]
pub struct Tally {
    counts: Vec<u32>,
    present: Vec<u64>,
    full: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, value: u32) {
        let (value, word) = (value as usize, value as usize / 64);
        if value >= self.counts.len() {
            self.present.resize(2 * word + 1, 0);
            self.counts.resize(64 * self.present.len(), 0);
            self.full.resize(self.present.len().div_ceil(64), 0);
        }
        self.counts[value] += 1;
        self.present[word] |= 1 << (value % 64);
        self.full[word / 64] |= u64::from(self.present[word] == u64::MAX) << (word % 64);
    }

    /// Takes back one `add` of this value.
    pub fn remove(&mut self, value: u32) {
        let (value, word) = (value as usize, value as usize / 64);
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.present[word] &= !(1 << (value % 64));
            self.full[word / 64] &= !(1 << (word % 64));
        }
    }

    pub fn has(&self, value: u32) -> bool {
        self.counts.get(value as usize).is_some_and(|&count| count > 0)
    }

    /// The least value that is missing.
    pub fn mex(&self) -> u32 {
        let first_zero = |words: &[u64], at: usize| {
            64 * at + words.get(at).map_or(0, |word| word.trailing_ones() as usize)
        };
        let word =
            first_zero(&self.full, self.full.iter().take_while(|&&word| word == u64::MAX).count());
        first_zero(&self.present, word) as u32
    }
}
