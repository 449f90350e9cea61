//! Passes over a long list of machine numbers.

use std::collections::BinaryHeap;
use std::ops::Range;

/// The smallest and the largest.
#[inline(never)]
pub fn extremes(numbers: &[u64]) -> (u64, u64) {
    numbers.iter().fold((u64::MAX, 0), |(low, high), &number| (low.min(number), high.max(number)))
}

#[inline(never)]
pub fn xor(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |sum, number| sum ^ number)
}

/// The table's entry for each number, if it has them all.
#[inline(never)]
pub fn look_up(numbers: &[u64], table: &[u8]) -> Option<Vec<u64>> {
    let has_all = numbers.iter().all(|&number| number < table.len() as u64);
    has_all.then(|| numbers.iter().map(|&number| table[number as usize].into()).collect())
}

/// In order, and once each. A heap sort is far less code than the standard one, and the page has a
/// size to keep to.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    let mut items = BinaryHeap::from(items).into_sorted_vec();
    items.dedup();
    items
}

/// How many of the numbers have a 1 in each binary place. It counts whole bytes first.
pub fn ones_by_place(numbers: &[u64]) -> [usize; 64] {
    let mut with_byte = [[0; 256]; 8];
    for number in numbers {
        with_byte
            .iter_mut()
            .zip(number.to_le_bytes())
            .for_each(|(counts, byte)| counts[usize::from(byte)] += 1);
    }
    std::array::from_fn(|place| {
        (0..256)
            .filter(|byte| byte >> (place % 8) & 1 == 1)
            .map(|byte| with_byte[place / 8][byte])
            .sum()
    })
}

/// For each heap from `first` on that lacks the `wanted` value: the first of the ascending amounts
/// that leaves it. Otherwise 0.
#[inline(never)]
pub fn first_takes(values: &[u32], first: usize, amounts: &[usize], wanted: u32) -> Vec<u32> {
    let take = |heap: usize| {
        let mut legal =
            amounts.iter().take_while(|&&amount| amount <= heap && values[heap] != wanted);
        legal.find(|&amount| values[heap - amount] == wanted).map_or(0, |&amount| amount as u32)
    };
    (first..values.len()).map(take).collect()
}

/// The parts of `range` that are not in `other`. Either may be empty.
pub fn outside<T: Copy + Ord>(range: &Range<T>, other: &Range<T>) -> [Range<T>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end)..range.end]
}
