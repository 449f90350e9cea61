//! The mex of a collection of values that changes a little at a time.

/// A count of each value, and a bit for each value that is there at all.
#[derive(Default)]
pub struct Tally {
    counts: Vec<u32>,
    present: Vec<u64>,
    /// Every word of `present` before this one is all ones.
    full_words: usize,
}

impl Tally {
    pub fn add(&mut self, value: u32) {
        let value = value as usize;
        if value >= self.counts.len() {
            self.present.resize(value / 32 + 1, 0);
            self.counts.resize(64 * self.present.len(), 0);
        }
        self.counts[value] += 1;
        self.present[value / 64] |= 1 << (value % 64);
    }

    /// Takes back one `add` of this value.
    pub fn remove(&mut self, value: u32) {
        let value = value as usize;
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.present[value / 64] &= !(1 << (value % 64));
            self.full_words = self.full_words.min(value / 64);
        }
    }

    pub fn has(&self, value: u32) -> bool {
        self.counts.get(value as usize).is_some_and(|&count| count > 0)
    }

    /// The least value that is missing, and how many words it took to find.
    pub fn mex(&mut self) -> (u32, usize) {
        let rest = &self.present[self.full_words..];
        let passed = rest.iter().take_while(|&&word| word == u64::MAX).count();
        self.full_words += passed;
        let within = rest.get(passed).map_or(0, |word| word.trailing_ones());
        (64 * self.full_words as u32 + within, passed)
    }
}
