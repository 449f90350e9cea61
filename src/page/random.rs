//! Random numbers that never change, since a worksheet's link holds only its seed.

use std::ops::RangeInclusive;

/// Steele, Lea and Flood's SplitMix64. A library would be free to change its numbers.
pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start() + (bits ^ bits >> 31) % (range.end() - range.start()).saturating_add(1)
    }
}
