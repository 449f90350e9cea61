//! The labels of one heap's options.

use wide::u8x16;

/// So many entries are searched at once.
const BLOCK: usize = 16;

/// A label is there if its entry has the current stamp, so a new stamp clears them all at no cost.
#[derive(Default)]
pub struct Seen {
    /// Their count is a power of 2, and then one more block that is never stamped.
    stamps: Vec<u8>,
    stamp: u8,
    is_wild: bool,
    pub has_move: bool,
}

impl Seen {
    pub fn bytes(&self) -> usize {
        self.stamps.len()
    }

    pub fn clear(&mut self) {
        if self.stamp == u8::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        (self.stamp, self.is_wild, self.has_move) = (self.stamp + 1, false, false);
        self.make_room_for(0);
    }

    /// Afterwards, the XOR of any two labels up to this value has an entry.
    #[inline(always)]
    pub fn make_room_for(&mut self, value: u32) {
        let needed = 2 * value as usize + 4;
        if needed + BLOCK > self.stamps.len() {
            self.stamps.resize(needed.next_power_of_two() + BLOCK, 0);
        }
    }

    pub fn add(&mut self, label: u32) {
        self.stamps[label as usize] = self.stamp;
        self.is_wild |= label & 1 == 1;
    }

    /// If one of them is no label it returns false, and what has been seen means nothing.
    #[inline(never)]
    pub fn add_all(&mut self, labels: &[u32]) -> bool {
        let (stamp, last) = (self.stamp, self.stamps.len() - BLOCK - 1);
        let (stamps, mut all) = (&mut self.stamps[..=last], 0);
        for &label in labels {
            stamps[label as usize & last] = stamp;
            all |= label;
        }
        self.is_wild |= all & 1 == 1;
        all as usize <= last
    }

    pub fn has(&self, value: u32) -> bool {
        let tame = 2 * value as usize;
        self.stamps[tame] == self.stamp || self.stamps[tame + 1] == self.stamp
    }

    pub fn has_wild(&self) -> bool {
        self.is_wild
    }

    /// The least value from this one on that has neither its tame label here nor its wild one.
    #[inline(never)]
    pub fn next_missing(&self, mut value: u32) -> u32 {
        let (stamp, rest) = (u8x16::splat(self.stamp), self.stamps.get(2 * value as usize..));
        for &entries in rest.unwrap_or_default().as_chunks::<BLOCK>().0 {
            let seen = u8x16::from(entries).simd_eq(stamp).to_bitmask();
            let values = (seen | seen >> 1 | 0xaaaa).trailing_ones() / 2;
            value += values;
            if values < BLOCK as u32 / 2 {
                break;
            }
        }
        value
    }
}
