//! Compact tables for millions of short lists of numbers. The lists lie end to end in one vector,
//! so an entry costs little more than its own numbers.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Numbers lists from 0, in the order in which they are added.
#[derive(Default)]
struct Catalogue<T> {
    items: Vec<T>,
    /// Where each list ends in `items`.
    ends: Vec<u32>,
    ids: HashTable<u32>,
}

fn list<'a, T>(items: &'a [T], ends: &[u32], id: u32) -> &'a [T] {
    let start = id.checked_sub(1).map_or(0, |before| ends[before as usize]);
    &items[start as usize..ends[id as usize] as usize]
}

impl<T: Copy + Eq + Hash> Catalogue<T> {
    fn find(&self, wanted: &[T]) -> Option<u32> {
        let is_wanted = |&id: &u32| list(&self.items, &self.ends, id).iter().eq(wanted);
        self.ids.find(FxBuildHasher.hash_one(wanted), is_wanted).copied()
    }

    fn add(&mut self, new: &[T]) -> u32 {
        let Self { items, ends, ids } = self;
        let id = ends.len() as u32;
        items.extend_from_slice(new);
        ends.push(items.len() as u32);
        // With `dyn`, the table's code is there only once.
        let hash: &dyn Fn(&u32) -> u64 = &|&id| FxBuildHasher.hash_one(list(items, ends, id));
        ids.insert_unique(hash(&id), id, hash);
        id
    }

    /// With the average share of empty slots in the hash table.
    fn bytes(&self) -> usize {
        size_of_val(&*self.items) + 12 * self.ends.len()
    }
}

/// A set of lists, each known by its place in the order of adding.
#[derive(Default)]
pub struct ListSet(Catalogue<u32>);

impl ListSet {
    pub fn find(&self, list: &[u32]) -> Option<u32> {
        self.0.find(list)
    }

    /// Adds a list that is not there yet.
    pub fn add(&mut self, list: &[u32]) -> u32 {
        self.0.add(list)
    }

    pub fn get(&self, id: u32) -> &[u32] {
        list(&self.0.items, &self.0.ends, id)
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// A heap of one number below this is looked up by index, with no hashing.
const DIRECT_END: u64 = 1 << 22;

/// A number for each heap, which is [`Self::UNSET`] until it is set.
#[derive(Default)]
pub struct HeapMap {
    direct: Vec<u32>,
    others: Catalogue<u64>,
    of_others: Vec<u32>,
}

impl HeapMap {
    pub const UNSET: u32 = u32::MAX;

    /// Whether a look-up of this heap costs next to nothing.
    pub fn is_direct(heap: &[u64]) -> bool {
        matches!(heap, [..DIRECT_END])
    }

    pub fn get(&self, heap: &[u64]) -> u32 {
        match *heap {
            [size @ ..DIRECT_END] => self.direct.get(size as usize).copied(),
            _ => self.others.find(heap).map(|id| self.of_others[id as usize]),
        }
        .unwrap_or(Self::UNSET)
    }

    pub fn set(&mut self, heap: &[u64], number: u32) {
        if let [size @ ..DIRECT_END] = *heap {
            self.direct.resize(self.direct.len().max(size as usize + 1), Self::UNSET);
            self.direct[size as usize] = number;
        } else if let Some(id) = self.others.find(heap) {
            self.of_others[id as usize] = number;
        } else {
            self.others.add(heap);
            self.of_others.push(number);
        }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.direct.len() + self.of_others.len()) + self.others.bytes()
    }
}
