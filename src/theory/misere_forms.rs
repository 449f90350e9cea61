//! Heaps reduced to *forms* for misère play. Equal forms are merged, across heaps and games.
//!
//! Two of Conway's misère identities shrink them further, and they hold in every sum:
//!
//! - if all options are Nim heaps and one is 0 or 1, the heap is the Nim heap of their mex;
//! - Nim heaps n and 1 together are the Nim heap n XOR 1.

use super::label::Label;
use super::search::States;
use super::tally::Tally;
use super::walk::Labeller;
use crate::basics::Interner;
use crate::basics::{Budget, Result, Task};
use crate::rules::Successors;

/// Below `NIM_HEAPS`, the Nim heap of that size. From there on, an entry of [`Forms`].
pub type Form = u32;
pub const NIM_HEAPS: Form = 128;

/// Forms side by side, the largest first. It holds no 0, at most one 1, and no other odd Nim heap.
pub type Sum = Vec<Form>;

const STEPS_PER_OPTION: u64 = 200;

#[inline(always)]
pub fn add(sum: &mut Sum, mut form: Form) {
    if form < NIM_HEAPS && form % 2 == 1 {
        if sum.pop_if(|last| *last == 1).is_none() {
            sum.push(1);
        }
        form -= 1;
    }
    if form != 0 {
        // Sums are so short that this is quicker than an insertion.
        for other in sum.iter_mut() {
            (*other, form) = (form.max(*other), form.min(*other));
        }
        sum.push(form);
    }
}

fn as_nim_heap(sum: &[Form]) -> Option<Form> {
    match *sum {
        [] => Some(0),
        [form] if form < NIM_HEAPS => Some(form),
        [form, 1] if form < NIM_HEAPS => Some(form + 1),
        _ => None,
    }
}

/// The forms that are no Nim heap.
#[derive(Default)]
pub struct Forms {
    /// For each form, its value in normal play, then each option as its value, its length and its forms.
    options: Interner<u32>,
    paid_bytes: usize,
}

impl Forms {
    /// The nim-sum in normal play.
    pub fn value(&self, sum: &[Form]) -> u32 {
        let value = |&form: &Form| {
            form.checked_sub(NIM_HEAPS).map_or(form, |wild| self.options.get(wild)[0])
        };
        sum.iter().map(value).fold(0, |sum, value| sum ^ value)
    }

    /// Adds the next option of a form whose value `is_wanted`, and moves the cursor past it.
    pub fn add_option(
        &self,
        form: Form,
        cursor: &mut u32,
        is_wanted: impl Fn(u32) -> bool,
        to: &mut Sum,
    ) -> bool {
        let Some(wild) = form.checked_sub(NIM_HEAPS) else {
            let Some(smaller) = (*cursor..form).find(|&smaller| is_wanted(smaller)) else {
                return false;
            };
            add(to, smaller);
            *cursor = smaller + 1;
            return true;
        };
        let options = &self.options.get(wild)[1..];
        while let &[value, length, ref rest @ ..] = &options[*cursor as usize..] {
            *cursor += 2 + length;
            if is_wanted(value) {
                rest[..length as usize].iter().for_each(|&part| add(to, part));
                return true;
            }
        }
        false
    }

    fn with_options(&mut self, mut options: Vec<Sum>) -> Form {
        // Simple forms get their numbers first, and a simple option takes the least search.
        let size = |option: &Sum| option.iter().copied().map(u64::from).sum::<u64>();
        options.sort_unstable_by(|a, b| (size(a), a).cmp(&(size(b), b)));
        options.dedup();
        let nim_heaps: Option<Vec<Form>> = options.iter().map(|sum| as_nim_heap(sum)).collect();
        if let Some(heaps) = nim_heaps
            && (heaps.is_empty() || heaps.iter().any(|&heap| heap <= 1))
            && let Some(mex) = (0..NIM_HEAPS).find(|heap| !heaps.contains(heap))
        {
            return mex;
        }
        let (mut listed, mut values) = (vec![0], Tally::default());
        for option in &options {
            values.add(Label::new(self.value(option), false));
            listed.extend([self.value(option), option.len() as u32].iter().chain(option));
        }
        listed[0] = values.mex();
        NIM_HEAPS + self.options.intern(&listed)
    }
}

impl Labeller for Forms {
    fn task(&self) -> Task {
        Task::Searching
    }

    fn label(
        &mut self,
        moves: &Successors,
        labels: &mut States<u64>,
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
                let form = labels.ask(heap).unwrap_or(0);
                (0..copies.min(copies_left)).for_each(|_| add(&mut option, form));
                copies_left = copies_left.saturating_sub(copies);
            }
            options.push(option);
        });
        budget.spend(Task::Searching, (room - copies_left + 1) * STEPS_PER_OPTION)?;
        if labels.lacks_any() {
            return Ok(None);
        }
        let form = self.with_options(options);
        budget.hold(Task::Searching, &mut self.paid_bytes, self.options.bytes())?;
        Ok(Some(form))
    }
}
