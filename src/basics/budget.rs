//! The steps and memory that one question may use. All of its work draws on the same budget.

use super::error::Result;
use super::fault::TooLarge;
use super::limits;
use super::progress::{self, Task};

const STEPS_BETWEEN_REPORTS: u64 = 1 << 22;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub steps: u64,
    pub bytes: usize,
}

pub struct Budget {
    limit: Cost,
    used: Cost,
    next_report: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Cost { steps: limits::QUESTION_STEPS, bytes: limits::QUESTION_BYTES })
    }
}

impl Budget {
    pub fn new(limit: Cost) -> Self {
        Self { limit, used: Cost::default(), next_report: STEPS_BETWEEN_REPORTS }
    }

    /// With the usual memory.
    pub fn of_steps(steps: u64) -> Self {
        Self::new(Cost { steps, bytes: limits::QUESTION_BYTES })
    }

    /// Makes room for a table, which has a fixed end of its own.
    pub fn allow(&mut self, most: Cost) {
        self.limit.steps += most.steps;
        self.limit.bytes += most.bytes;
    }

    /// Lets no more than so many further steps be spent. Returns the rest, to be allowed again.
    pub fn hold_back_all_but(&mut self, steps: u64) -> Cost {
        let held = self.steps_left().saturating_sub(steps);
        self.limit.steps -= held;
        Cost { steps: held, bytes: 0 }
    }

    /// Records work that has a bound of its own, and so is never cut short.
    pub fn charge(&mut self, cost: Cost) {
        self.used.steps = self.used.steps.saturating_add(cost.steps);
        self.used.bytes += cost.bytes;
    }

    /// Pays for work that could otherwise go on without end.
    pub fn spend(&mut self, task: Task, steps: u64) -> Result<()> {
        self.used.steps = self.used.steps.saturating_add(steps);
        if self.used.steps > self.limit.steps {
            return Err(TooLarge::OutOfSteps { task }.into());
        }
        if self.used.steps >= self.next_report {
            self.next_report = self.used.steps + STEPS_BETWEEN_REPORTS;
            let memory = self.used.bytes as f64 / self.limit.bytes as f64;
            progress::report(task, memory.max(self.used.steps as f64 / self.limit.steps as f64));
        }
        Ok(())
    }

    /// Pays for a structure that has grown from `paid` bytes to `bytes`.
    pub fn hold(&mut self, task: Task, paid: &mut usize, bytes: usize) -> Result<()> {
        let more = bytes.saturating_sub(*paid);
        self.check_room(task, more)?;
        *paid += more;
        self.used.bytes += more;
        Ok(())
    }

    /// Takes back what was paid for a structure that is gone.
    pub fn release(&mut self, paid: &mut usize) {
        self.used.bytes = self.used.bytes.saturating_sub(std::mem::take(paid));
    }

    /// Refuses memory that is needed only for a moment, if it is not there.
    pub fn check_room(&self, task: Task, bytes: usize) -> Result<()> {
        if self.used.bytes.saturating_add(bytes) > self.limit.bytes {
            return Err(TooLarge::OutOfMemory { task }.into());
        }
        Ok(())
    }

    pub fn steps_used(&self) -> u64 {
        self.used.steps
    }

    pub fn steps_left(&self) -> u64 {
        self.limit.steps.saturating_sub(self.used.steps)
    }
}
