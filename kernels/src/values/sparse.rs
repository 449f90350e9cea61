//! Values of games that split heaps, by the sparse-space method.
//!
//! Call a value *common* if it has an odd number of the bits of some mask, and *rare* otherwise.
//! Two common values XOR to a rare one, so a split with a common value has a rare part. In many
//! games a mask leaves very few rare heaps, and those alone show which common values a heap can
//! reach. The rare values must be searched for, but they nearly always turn up soon.
//!
//! The mask changes the cost and never the answer. With none, every value is searched for.

use super::Method;
use super::split_search::{SplitSearch, find_xor};

/// The amounts that a move may take, by what it leaves.
#[derive(Clone, Default)]
pub struct Amounts {
    pub leaving_none: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// The two heaps must differ.
    pub unequal: bool,
}

impl Amounts {
    /// The largest size for the smaller part of `total`.
    fn last_split(&self, total: usize) -> usize {
        (total - usize::from(self.unequal)) / 2
    }

    /// What is there to divide, for each way to split `heap`.
    fn totals(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.leaving_two.iter().filter(move |&&take| take + 2 <= heap).map(move |take| heap - take)
    }
}

/// An entry equals the current stamp if the heap has a move to that value.
type Seen = [u8; 1 << 16];

pub struct Sparse {
    amounts: Amounts,
    table: SplitSearch,
    /// A power of two above every value so far.
    width: usize,
    seen: Box<Seen>,
    /// Applies to [`Self::key`]; 0 is no mask.
    mask: usize,
    next_mask_at: usize,
    /// The parity that all splitting amounts share, if they do.
    split_parity: Option<usize>,
    /// Each rare heap less one, and its value.
    rare: Vec<(u32, u16)>,
    steps: u64,
}

impl Sparse {
    pub fn new(amounts: Amounts) -> Self {
        let first = amounts.leaving_two.first().map(|take| take % 2);
        Self {
            split_parity: first.filter(|&p| amounts.leaving_two.iter().all(|take| take % 2 == p)),
            amounts,
            table: SplitSearch::default(),
            width: 1,
            seen: Box::new([0; _]),
            mask: 0,
            next_mask_at: 0,
            rare: Vec::new(),
            steps: 0,
        }
    }

    /// A value with the heap's parity as one more bit. Where all splits take amounts of one parity,
    /// that bit adds up by XOR as the others do, and some games are sparse only with it.
    fn key(&self, heap: usize, value: usize) -> usize {
        value << 1 | self.split_parity.map_or(0, |parity| (heap + parity) % 2)
    }

    fn is_common(&self, heap: usize, value: usize) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }

    fn note_if_rare(&mut self, heap: usize, value: u32) {
        if self.mask != 0 && heap > 0 && !self.is_common(heap, value as usize) {
            self.rare.push((heap as u32 - 1, value as u16));
        }
    }

    /// A Walsh–Hadamard transform of the keys gives rare less common heaps, for all masks at once.
    fn choose_mask(&mut self, values: &[u32]) {
        let mut balance = vec![0i32; 2 * self.width];
        for (heap, &value) in values.iter().enumerate() {
            balance[self.key(heap, value as usize)] += 1;
        }
        for bit in (0..balance.len().ilog2()).map(|place| 1 << place) {
            for low in (0..balance.len()).filter(|index| index & bit == 0) {
                let (a, b) = (balance[low], balance[low | bit]);
                (balance[low], balance[low | bit]) = (a + b, a - b);
            }
        }
        let best = (0..balance.len()).min_by_key(|&mask| balance[mask]).unwrap_or(0);
        let rare_count = (values.len() as i32 + balance[best]) as usize / 2;
        // With more rare heaps than this, searching all the splits is quicker.
        self.mask = if rare_count < values.len() / 12 { best } else { 0 };
        self.rare.clear();
        values.iter().enumerate().for_each(|(heap, &value)| self.note_if_rare(heap, value));
    }

    /// Marks the value of every move but the splits, of every split with a rare part, and of the
    /// first few other splits, which is cheaper than searching for their values one by one.
    fn mark(&mut self, values: &[u32], stamp: u8) -> usize {
        let (heap, seen) = (values.len(), &mut *self.seen);
        if self.amounts.leaving_none.contains(&heap) {
            seen[0] = stamp;
        }
        for take in self.amounts.leaving_one.iter().filter(|&&take| take < heap) {
            seen[values[heap - take] as usize] = stamp;
        }
        let head_start = self.width * 2;
        for total in self.amounts.totals(heap) {
            let too_large =
                self.rare.iter().rev().take_while(|r| r.0 as usize + 1 >= total).count();
            let rare = &self.rare[..self.rare.len() - too_large];
            let zero_before = seen[0];
            mark_rare(rare, self.table.partners(total), seen, stamp);
            if self.amounts.unequal {
                // A rare heap may have been paired with itself. Such a 0 is rare, so is searched for.
                seen[0] = zero_before;
            }
            let count = head_start.min(self.amounts.last_split(total));
            let (left, right) = self.table.parts(total, count);
            mark_pairs(left, right, seen, stamp);
            self.steps += (rare.len() + count) as u64 / 2 + 10;
        }
        head_start
    }

    fn has_split_to(&mut self, heap: usize, value: usize, skipped: usize) -> bool {
        // Taking the amounts in turns finds a value early even if some amount never gives it.
        let (mut start, mut end) = (skipped, skipped + 4096);
        while start < heap / 2 {
            for total in self.amounts.totals(heap) {
                let count = end.min(self.amounts.last_split(total));
                let (left, right) = self.table.parts(total, count);
                let start = start.min(count);
                let found = find_xor(&left[start..], &right[start..], value as u16);
                self.steps += found.unwrap_or(count - start) as u64 / 16 + 15;
                if found.is_some() {
                    return true;
                }
            }
            (start, end) = (end, end * 4);
        }
        false
    }

    fn next_value(&mut self, values: &[u32]) -> usize {
        let heap = values.len();
        let stamp = (heap % 255) as u8 + 1;
        if stamp == 1 {
            self.seen[..self.width].fill(0);
        }
        let skipped = self.mark(values, stamp);
        let mut value = 0;
        loop {
            value += first_unlike(&self.seen[value..], stamp);
            if value >= self.width
                || self.is_common(heap, value)
                || !self.has_split_to(heap, value, skipped)
            {
                return value;
            }
            value += 1;
        }
    }
}

impl Method for Sparse {
    fn extend(&mut self, values: &mut Vec<u32>, length: usize) -> Option<u64> {
        if values.len() >= self.next_mask_at {
            self.next_mask_at = values.len() + values.len() / 2;
            self.choose_mask(values);
        }
        for heap in values.len()..length {
            // Stopping at half the range keeps `width`, and the entry after it, inside `seen`.
            let value = i16::try_from(self.next_value(values)).ok()? as u16;
            self.width = self.width.max((value as usize + 1).next_power_of_two());
            self.note_if_rare(heap, value.into());
            self.table.push(value);
            values.push(value.into());
        }
        Some(std::mem::take(&mut self.steps))
    }

    /// Guy and Smith: with t the largest amount, values that repeat with period p from heap s ≥ 1
    /// to heap 2s + 2p + t − 1 do so for ever. Without splits, t repeated values are enough.
    fn proof_window(&self, length: usize) -> Option<usize> {
        let Amounts { leaving_none, leaving_one, leaving_two, unequal } = &self.amounts;
        let all = leaving_none.iter().chain(leaving_one).chain(leaving_two);
        let largest = all.max().map_or(1, |&largest| largest.max(1));
        let window = if leaving_two.is_empty() { largest } else { (length + largest).div_ceil(2) };
        (!unequal).then_some(window)
    }
}

// The build for size unrolls no loop, so the three below do it themselves.

#[inline(never)]
fn mark_rare(rare: &[(u32, u16)], partners: &[u16], seen: &mut Seen, stamp: u8) {
    let mut mark = |(index, value): (u32, u16)| {
        seen[(value ^ partners[index as usize]) as usize] = stamp;
    };
    let (fours, tail) = rare.as_chunks();
    for &[a, b, c, d] in fours {
        mark(a);
        mark(b);
        mark(c);
        mark(d);
    }
    tail.iter().copied().for_each(mark);
}

#[inline(never)]
fn mark_pairs(left: &[u16], right: &[u16], seen: &mut Seen, stamp: u8) {
    let mut mark = |a: u16, b: u16| seen[(a ^ b) as usize] = stamp;
    let ((left, left_tail), (right, right_tail)) = (left.as_chunks::<4>(), right.as_chunks::<4>());
    for (a, b) in left.iter().zip(right) {
        mark(a[0], b[0]);
        mark(a[1], b[1]);
        mark(a[2], b[2]);
        mark(a[3], b[3]);
    }
    left_tail.iter().zip(right_tail).for_each(|(&a, &b)| mark(a, b));
}

#[inline(always)]
fn first_unlike(entries: &[u8], stamp: u8) -> usize {
    let stamps = wide::u8x16::splat(stamp);
    let mut index = 0;
    for &block in entries.as_chunks().0 {
        let alike = wide::u8x16::from_array(block).simd_eq(stamps).to_bitmask().trailing_ones();
        index += alike as usize;
        if alike < 16 {
            break;
        }
    }
    index
}
