//! Heaps reduced to *forms* for misère play. Equal forms are merged, across heaps and games.
//!
//! Two of Conway's misère identities shrink them further, and they hold in every sum:
//!
//! - if all options are Nim heaps and one is 0 or 1, the heap is the Nim heap of their mex;
//! - Nim heaps n and 1 together are the Nim heap n XOR 1.

use kernels::memo::ListSet;

use super::walk::{Labeller, Lookup};
use crate::basics::{Budget, Result, Task};
use crate::rules::Successors;

/// Below `NIM_HEAPS`, the Nim heap of that size. From there on, an entry of [`Forms`].
pub type Form = u32;
pub const NIM_HEAPS: Form = 128;

/// Forms side by side, in order. It holds no 0, at most one 1, and no other odd Nim heap.
pub type Sum = Vec<Form>;

const STEPS_PER_OPTION: u64 = 200;

pub fn add(sum: &mut Sum, form: Form) {
    if form < NIM_HEAPS && form % 2 == 1 {
        if sum.first() == Some(&1) {
            sum.remove(0);
        } else {
            sum.insert(0, 1);
        }
        add(sum, form - 1);
    } else if form != 0 {
        sum.insert(sum.partition_point(|&other| other < form), form);
    }
}

fn as_nim_heap(sum: &[Form]) -> Option<Form> {
    match *sum {
        [] => Some(0),
        [form] if form < NIM_HEAPS => Some(form),
        [1, form] if form < NIM_HEAPS => Some(form + 1),
        _ => None,
    }
}

/// The forms that are no Nim heap.
#[derive(Default)]
pub struct Forms {
    /// For each, its options in order, and a 0 after each option.
    options: ListSet,
    paid_bytes: usize,
}

impl Forms {
    /// The option of a form that starts at `cursor`, and where the next one starts.
    pub fn add_option(&self, form: Form, cursor: u32, to: &mut Sum) -> Option<u32> {
        let Some(wild) = form.checked_sub(NIM_HEAPS) else {
            return (cursor < form).then(|| add(to, cursor)).map(|()| cursor + 1);
        };
        let rest = &self.options.get(wild)[cursor as usize..];
        let length = rest.iter().position(|&part| part == 0)?;
        rest[..length].iter().for_each(|&part| add(to, part));
        Some(cursor + length as u32 + 1)
    }

    fn with_options(&mut self, mut options: Vec<Sum>) -> Form {
        options.sort_unstable();
        options.dedup();
        let nim_heaps: Option<Vec<Form>> = options.iter().map(|sum| as_nim_heap(sum)).collect();
        if let Some(heaps) = nim_heaps
            && (heaps.is_empty() || heaps.iter().any(|&heap| heap <= 1))
            && let Some(mex) = (0..NIM_HEAPS).find(|heap| !heaps.contains(heap))
        {
            return mex;
        }
        let listed: Vec<Form> =
            options.iter().flat_map(|sum| sum.iter().chain(&[0])).copied().collect();
        NIM_HEAPS + self.options.find(&listed).unwrap_or_else(|| self.options.add(&listed))
    }
}

impl Labeller for Forms {
    fn task(&self) -> Task {
        Task::Searching
    }

    fn label(
        &mut self,
        moves: &Successors,
        labels: &mut Lookup,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let count = moves.count_with_repeats();
        budget.spend(Task::Searching, count.saturating_mul(STEPS_PER_OPTION))?;
        budget.check_room(Task::Searching, 64 * count as usize)?;
        let (mut options, mut copies_left) = (Vec::new(), budget.steps_left() / STEPS_PER_OPTION);
        let room = copies_left;
        moves.for_each(&mut |parts| {
            let mut option = Sum::new();
            for (copies, heap) in parts.iter() {
                let form = labels.get(heap);
                (0..copies.min(copies_left)).for_each(|_| add(&mut option, form));
                copies_left = copies_left.saturating_sub(copies);
            }
            options.push(option);
        });
        budget.spend(Task::Searching, (room - copies_left + 1) * STEPS_PER_OPTION)?;
        if labels.lacked_any() {
            return Ok(None);
        }
        let form = self.with_options(options);
        budget.hold(Task::Searching, &mut self.paid_bytes, self.options.bytes())?;
        Ok(Some(form))
    }
}
