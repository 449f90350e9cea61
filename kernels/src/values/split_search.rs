//! Looking through the splits of a heap for one value, many splits at a time.

use wide::u16x8;

/// The table forwards and backwards. In `a + b = total`, a runs forwards while b runs backwards,
/// so with both copies the two parts of consecutive splits lie side by side.
#[derive(Default)]
pub struct SplitSearch {
    forward: Vec<u16>,
    /// Filled from its end: heap n is at `len - 1 - n`.
    backward: Vec<u16>,
}

impl SplitSearch {
    pub fn push(&mut self, value: u16) {
        if self.forward.len() == self.backward.len() {
            self.backward = [&vec![0; self.forward.len().max(1024)], &self.backward[..]].concat();
        }
        self.forward.push(value);
        let index = self.backward.len() - self.forward.len();
        self.backward[index] = value;
    }

    /// Entry `a - 1` is the value of `total - a`, for a from 1 to `total`.
    pub fn partners(&self, total: usize) -> &[u16] {
        &self.backward[self.backward.len() - total..]
    }

    /// The values of the two parts, for smaller parts from 1 to `count`.
    pub fn parts(&self, total: usize, count: usize) -> (&[u16], &[u16]) {
        (&self.forward[1..][..count], &self.partners(total)[..count])
    }
}

/// Roughly where the first pair with this XOR is.
pub fn find_xor(left: &[u16], right: &[u16], value: u16) -> Option<usize> {
    const STRIDE: usize = 32;
    let wanted = u16x8::splat(value);
    let (left_blocks, left_tail) = left.as_chunks::<STRIDE>();
    let (right_blocks, right_tail) = right.as_chunks::<STRIDE>();
    for (index, (left, right)) in left_blocks.iter().zip(right_blocks).enumerate() {
        let (left, right) = (left.as_chunks().0, right.as_chunks().0);
        let hits =
            |i: usize| (u16x8::from_array(left[i]) ^ u16x8::from_array(right[i])).simd_eq(wanted);
        if (hits(0) | hits(1) | hits(2) | hits(3)).any() {
            return Some(index * STRIDE);
        }
    }
    left_tail.iter().zip(right_tail).any(|(a, b)| a ^ b == value).then_some(left.len())
}
