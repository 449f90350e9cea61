//! Values of a subtraction game with many amounts and few values.
//!
//! Each value has a layer: one bit for every heap that has it. One word of a layer then answers
//! "does this amount lead to that value?" for a whole block of heaps at once.

use super::Method;

/// A 64-bit load at any byte holds this many bits from any bit on.
const BLOCK: usize = 56;

pub struct Layers {
    amounts_below: fn(usize) -> Vec<u32>,
    amounts: Vec<u32>,
    known_below: usize,
    /// Heap n is bit n + BLOCK, so that a block may start before heap 0.
    layers: Vec<Vec<u8>>,
}

impl Layers {
    pub fn new(amounts_below: fn(usize) -> Vec<u32>) -> Self {
        Self { amounts_below, amounts: Vec::new(), known_below: 0, layers: Vec::new() }
    }

    /// Gives `value` to those `open` heaps of the block that have no move to it, and returns them.
    fn settle(&mut self, value: usize, first: usize, open: u64, steps: &mut u64) -> Option<u64> {
        if value == self.layers.len() {
            self.layers.push(Vec::new());
        }
        let layer = &mut self.layers[value];
        let offset = first + BLOCK;
        layer.resize(offset / 8 + 8, 0);
        let amounts = &self.amounts[..self.amounts.partition_point(|&a| (a as usize) < offset)];
        let mut reached = !open;
        for batch in amounts.chunks(128) {
            for &amount in batch {
                let bit = offset - amount as usize;
                reached |= u64::from_le_bytes(*layer.get(bit / 8..)?.first_chunk()?) >> (bit % 8);
            }
            *steps += batch.len() as u64;
            if reached == u64::MAX {
                return Some(0);
            }
        }
        let near = amounts.iter().take_while(|&&amount| (amount as usize) < BLOCK);
        let near = near.fold(1u64, |bits, amount| bits | 1 << amount);
        let mut settled = 0u64;
        while reached != u64::MAX {
            settled |= 1 << reached.trailing_ones();
            reached |= near << reached.trailing_ones();
        }
        layer[offset / 8..].copy_from_slice(&settled.to_le_bytes());
        Some(settled)
    }
}

impl Method for Layers {
    fn extend(&mut self, values: &mut Vec<u32>, length: usize) -> Option<u64> {
        if self.known_below < length {
            self.known_below = 2 * length;
            self.amounts = (self.amounts_below)(self.known_below);
        }
        let mut steps = 0;
        for first in (values.len()..length).step_by(BLOCK) {
            let mut block = [0; BLOCK];
            let (mut open, mut value) = ((1 << BLOCK) - 1, 0);
            while open != 0 {
                let settled = self.settle(value, first, open, &mut steps)?;
                (0..BLOCK).filter(|i| settled >> i & 1 == 1).for_each(|i| block[i] = value as u32);
                open &= !settled;
                value += 1;
            }
            values.extend(block);
        }
        Some(steps)
    }
}
