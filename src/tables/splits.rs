//! The splits of a heap that have a wanted value, counted and indexed without listing them.
//!
//! Past the table, the larger part is always in the period. So once the smaller part is there too,
//! the splits with the wanted value come round with the period.

use super::Table;
use crate::Natural;
use crate::games::Leftover;

pub struct Splits {
    total: Natural,
    /// Smaller parts that come once.
    head: Vec<u32>,
    /// Smaller parts that come again with every `period` added.
    cycle: Vec<u32>,
    period: usize,
    pub count: Natural,
}

impl Splits {
    /// The ways to write `total` as two heaps whose values XOR to `value`.
    pub fn find(table: &Table, total: Natural, value: &Natural, unequal: bool) -> Self {
        let values = &table.values;
        let wanted = value.to_index();
        let last =
            &total.checked_sub(&u64::from(unequal).into()).unwrap_or(Natural::ZERO) / &2.into();
        let hit = |small: usize, large: usize| (values[small] ^ values[large]) as usize == wanted;

        let Some(period) = table.period.filter(|_| total.to_index() >= values.len()) else {
            let whole = total.to_index();
            let smaller = (1..last.to_index() + 1).filter(|&small| hit(small, whole - small));
            let head: Vec<u32> = smaller.map(|small| small as u32).collect();
            let count = Natural::from_index(head.len());
            return Self { total, head, cycle: Vec::new(), period: 0, count };
        };

        let (start, length) = (period.start as usize, period.length as usize);
        let cycle_start = start.max(1);
        let (mut head, mut cycle) = (Vec::new(), Vec::new());
        let mut large = period.first_like(&total);
        for small in 1..cycle_start + length {
            large = if large == start { start + length - 1 } else { large - 1 };
            if hit(small, large) {
                if small < cycle_start { &mut head } else { &mut cycle }.push(small as u32);
            }
        }
        let span = &last - &Natural::from_index(cycle_start - 1);
        let rounds = &span / &period.length.into();
        let last_round_end = cycle_start + (&span % &period.length.into()).to_index();
        let once = head.len() + cycle.partition_point(|&small| (small as usize) < last_round_end);
        let count = &(&rounds * &Natural::from_index(cycle.len())) + &Natural::from_index(once);
        Self { total, head, cycle, period: length, count }
    }

    /// About how many steps [`Self::find`] takes.
    pub fn steps(table: &Table, total: &Natural) -> u64 {
        total.to_index().min(table.values.len()) as u64
    }

    /// The split at `index`, which is below the count, in order of the smaller part.
    pub fn get(&self, index: &Natural) -> Leftover {
        let small = match self.head.get(index.to_index()) {
            Some(&small) => u64::from(small).into(),
            None => {
                let index = index - &Natural::from_index(self.head.len());
                let per_round = Natural::from_index(self.cycle.len());
                let first = u64::from(self.cycle[(&index % &per_round).to_index()]);
                &(&(&index / &per_round) * &Natural::from_index(self.period)) + &first.into()
            }
        };
        let large = &self.total - &small;
        vec![small, large]
    }
}
