//! The lanes in which a test holds, as bits.

use wide::{i16x8, i32x8};

/// Packs lanes of 0 and 1, and returns how many are 1.
#[inline(never)]
pub fn pack(lanes: &[[i32; 64]], words: &mut [u64]) -> usize {
    let mut count = 0;
    for (word, lanes) in words.iter_mut().zip(lanes) {
        let mut bits = 0;
        for &eight in lanes.as_chunks().0.iter().rev() {
            let signs = -i16x8::from_i32x8_saturate(i32x8::from_array(eight));
            bits = bits << 8 | u64::from(signs.to_bitmask());
        }
        (*word, count) = (bits, count + bits.count_ones() as usize);
    }
    count
}

/// The places of the bits that are set.
pub struct Ones<'a> {
    words: std::slice::Iter<'a, u64>,
    /// What is left of the word that ends at `end`.
    bits: u64,
    end: usize,
}

impl<'a> Ones<'a> {
    pub fn new(words: &'a [u64]) -> Self {
        Self { words: words.iter(), bits: 0, end: 0 }
    }
}

impl Iterator for Ones<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            (self.bits, self.end) = (*self.words.next()?, self.end + 64);
        }
        let place = self.end - 64 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(place)
    }
}
