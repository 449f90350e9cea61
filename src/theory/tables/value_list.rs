//! The values of heaps 0, 1, 2 and so on, in the narrowest integers that hold them all.

use std::ops::Range;

/// A row may have ten million values, and most games have none above 255.
pub enum ValueList {
    Narrow(Vec<u8>),
    Medium(Vec<u16>),
    Wide(Vec<u32>),
}

/// Runs the same code on whichever list the row has.
macro_rules! with_list {
    ($row:expr, |$list:ident| $code:expr) => {
        match $row {
            ValueList::Narrow($list) => $code,
            ValueList::Medium($list) => $code,
            ValueList::Wide($list) => $code,
        }
    };
}

impl Default for ValueList {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

fn widen<Narrow: Copy + Into<Wide>, Wide>(list: &[Narrow], next: Wide) -> Vec<Wide> {
    list.iter().map(|&value| value.into()).chain([next]).collect()
}

fn wide(value: impl Into<u32>) -> u32 {
    value.into()
}

impl ValueList {
    pub fn len(&self) -> usize {
        with_list!(self, |list| list.len())
    }

    #[inline(always)]
    pub fn get(&self, heap: usize) -> u32 {
        with_list!(self, |list| wide(list[heap]))
    }

    #[inline(always)]
    pub fn push(&mut self, value: u32) {
        match self {
            Self::Narrow(list) if value <= u8::MAX.into() => list.push(value as u8),
            _ => self.push_large(value),
        }
    }

    #[cold]
    fn push_large(&mut self, value: u32) {
        match (&mut *self, u16::try_from(value)) {
            (Self::Medium(list), Ok(value)) => list.push(value),
            (Self::Wide(list), _) => list.push(value),
            (Self::Narrow(list), Ok(value)) => *self = Self::Medium(widen(list, value)),
            (Self::Narrow(list), _) => *self = Self::Wide(widen(list, value)),
            (Self::Medium(list), _) => *self = Self::Wide(widen(list, value)),
        }
    }

    /// What each value takes in a row with this largest value.
    pub fn bytes_for(largest: u32) -> usize {
        (largest.max(1).ilog2() as usize / 8 + 1).next_power_of_two()
    }

    /// The values of these heaps.
    pub fn to_vec(&self, heaps: Range<usize>) -> Vec<u32> {
        with_list!(self, |list| list[heaps].iter().copied().map(wide).collect())
    }

    /// The largest value of these heaps.
    pub fn largest(&self, heaps: Range<usize>) -> u32 {
        with_list!(self, |list| list[heaps].iter().copied().max().map_or(0, wide))
    }

    /// Adds to `found` each of the `amounts` that takes `heap` to one with `value`.
    pub fn find_takes(&self, heap: usize, amounts: Range<usize>, value: u32, found: &mut Vec<u32>) {
        with_list!(self, |list| {
            let takes = amounts.filter(|amount| wide(list[heap - amount]) == value);
            found.extend(takes.map(|amount| amount as u32));
        });
    }

    /// Pairs the heaps in `rising` with `falling`, `falling − 1` and so on. Adds to `found` each of
    /// the former whose value XORs with its partner's to `value`.
    pub fn find_pairs(
        &self,
        rising: Range<usize>,
        falling: usize,
        value: u32,
        found: &mut Vec<u32>,
    ) {
        with_list!(self, |list| find_pairs(list, rising, falling, value, found));
    }

    /// The least period that the last `window` values show, as its start and length.
    pub fn repetition(&self, window: usize) -> Option<(usize, usize)> {
        with_list!(self, |list| repetition(list, window))
    }
}

/// Holds the SIMD loops of each width against plain arithmetic, since some browsers have had faults in them.
pub fn value_lists_are_right() -> bool {
    [1, 1 << 8, 1 << 16].into_iter().all(|unit| {
        let (mut list, mut found) = (ValueList::default(), Vec::new());
        (0..64).chain([3; 64]).for_each(|count| list.push(count * unit));
        list.find_pairs(0..64, 127, 40 * unit, &mut found);
        found == [40 ^ 3] && list.largest(0..128) == 63 * unit
    })
}

fn find_pairs<T>(list: &[T], rising: Range<usize>, falling: usize, value: u32, found: &mut Vec<u32>)
where
    T: Copy + Eq + TryFrom<u32> + std::ops::BitXor<Output = T>,
{
    const BLOCK: usize = 64;
    let Ok(value) = T::try_from(value) else { return };
    let blocks = list[rising.clone()].chunks(BLOCK).zip(list[..=falling].rchunks(BLOCK));
    for (first, (left, right)) in rising.step_by(BLOCK).zip(blocks) {
        let hits = || left.iter().zip(right.iter().rev()).map(|(&a, &b)| a ^ b == value);
        // With no early exit this test compiles to SIMD, and most blocks fail it.
        if hits().fold(false, |any, hit| any | hit) {
            found.extend((first as u32..).zip(hits()).filter(|pair| pair.1).map(|pair| pair.0));
        }
    }
}

/// Looks backwards for the nearest earlier copy of the last `window` values. This is the string
/// search of Knuth, Morris and Pratt, so it takes linear time: after a mismatch, `borders` says how
/// much of the match so far still stands.
///
/// Heap 0 is left out of the search: it is no heap at all, and the theorems do not cover it.
fn repetition<T: Copy + Eq>(values: &[T], window: usize) -> Option<(usize, usize)> {
    let searched = values.len().checked_sub(1).filter(|&searched| searched > window)?;
    let from_end = |index: usize| values[values.len() - 1 - index];
    let mut borders = vec![0u32; window];
    let mut matched = 0;
    for index in 1..searched {
        while matched > 0 && from_end(index) != from_end(matched) {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(from_end(index) == from_end(matched));
        if index < window {
            borders[index] = matched as u32;
        } else if matched == window {
            let length = index + 1 - window;
            let last_odd = (0..values.len() - length).rfind(|&n| values[n] != values[n + length]);
            return Some((last_odd.map_or(0, |heap| heap + 1), length));
        }
    }
    None
}
