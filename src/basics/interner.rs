//! Compact tables for millions of short lists of numbers. The lists lie end to end in one vector,
//! so an entry costs little more than its own numbers.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Gives each different list an id: 0, 1, 2 and so on, in the order in which they come.
pub struct Interner<T> {
    items: Vec<T>,
    /// Where each list ends in `items`.
    ends: Vec<u32>,
    ids: HashTable<u32>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { items: Vec::new(), ends: Vec::new(), ids: HashTable::new() }
    }
}

#[inline(always)]
fn list<'a, T>(items: &'a [T], ends: &[u32], id: u32) -> &'a [T] {
    let start = id.checked_sub(1).map_or(0, |before| ends[before as usize]);
    &items[start as usize..ends[id as usize] as usize]
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub fn find(&self, wanted: &[T]) -> Option<u32> {
        let is_wanted = |&id: &u32| self.get(id).iter().eq(wanted);
        self.ids.find(FxBuildHasher.hash_one(wanted), is_wanted).copied()
    }

    /// The id of a list, which is added if it is new.
    pub fn intern(&mut self, wanted: &[T]) -> u32 {
        let Self { items, ends, ids } = self;
        let is_wanted = |&id: &u32| list(items, ends, id).iter().eq(wanted);
        let hash = |&id: &u32| FxBuildHasher.hash_one(list(items, ends, id));
        let entry = ids.entry(FxBuildHasher.hash_one(wanted), is_wanted, hash);
        let add = || {
            items.extend_from_slice(wanted);
            ends.push(items.len() as u32);
            ends.len() as u32 - 1
        };
        *entry.or_insert_with(add).get()
    }

    pub fn get(&self, id: u32) -> &[T] {
        list(&self.items, &self.ends, id)
    }

    /// With the average share of empty slots in the hash table.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.items) + 12 * self.ends.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_told_apart() {
        let mut lists = Interner::default();
        for id in (0..12_000).chain(0..12_000) {
            assert_eq!(lists.intern(&[vec![7; id as usize % 9], vec![id]].concat()), id);
        }
        assert_eq!(
            (lists.find(&[7, 7, 11]), lists.find(&[7, 11]), lists.get(10)),
            (Some(11), None, &[7, 10][..])
        );
    }
}
