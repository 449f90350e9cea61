//! What each way of solving a position can tell about its moves.

use kernels::memo::ListSet;

use super::solver::Solver;
use crate::basics::{Natural, Result, Task, progress};
use crate::rules::{Heap, Leftover, Moves, Position};

const REMEMBERED_HEAPS: usize = 50_000;
/// The steps that the search for the very first winning move may take.
const PATIENCE: u64 = 2_000_000_000;

/// Equal heaps of one game have the same winning moves, so the first few different ones are numbered.
#[derive(Default)]
pub struct KnownHeaps {
    heaps: ListSet,
    pub count: usize,
}

impl KnownHeaps {
    /// The number of an equal heap that was met before. Otherwise this one gets the next, if any.
    pub fn meet(&mut self, at: &Position, heap: usize) -> Option<usize> {
        let (group, numbers) = at.heap(heap);
        let mut words = vec![group as u32];
        numbers.iter().for_each(|number| number.append_words(&mut words));
        let known = self.heaps.find(&words);
        if known.is_none() && self.count < REMEMBERED_HEAPS {
            self.count = self.heaps.add(&words) as usize + 1;
        }
        known.map(|known| known as usize)
    }
}

pub trait Method {
    fn winning_moves_on(&self, solver: &mut Solver, at: &Position, heap: usize) -> Result<Moves>;

    /// Whether a legal move wins.
    fn is_winning(
        &self,
        solver: &mut Solver,
        at: &Position,
        heap: usize,
        to: &[Heap],
    ) -> Result<bool>;

    fn count_winning_moves_on(
        &self,
        solver: &mut Solver,
        at: &Position,
        heap: usize,
    ) -> Result<Natural> {
        Ok(self.winning_moves_on(solver, at, heap)?.count())
    }

    /// Whether a heap has a winning move, where that can be told without looking for one.
    fn has_winning_move(&self, _solver: &Solver, _heap: usize) -> Option<bool> {
        None
    }

    fn first_winning_move_on(
        &self,
        solver: &mut Solver,
        at: &Position,
        heap: usize,
    ) -> Result<Option<Leftover>> {
        Ok(self.winning_moves_on(solver, at, heap)?.get(&Natural::ZERO))
    }

    /// The first winning move of a won position. If the heaps before it take too long to rule out,
    /// it is the first on a heap that is sure to have one.
    fn winning_move(
        &self,
        solver: &mut Solver,
        at: &Position,
    ) -> Result<Option<(usize, Leftover)>> {
        let mut give_up_at =
            solver.budget.steps_used() + PATIENCE.min(solver.budget.steps_left() / 2);
        let (mut ruled_out, mut first) = (KnownHeaps::default(), 0);
        for heap in 0..at.len() {
            if solver.budget.steps_used() > give_up_at {
                let is_sure = |&later: &usize| self.has_winning_move(solver, later) == Some(true);
                (first, give_up_at) = ((heap..at.len()).find(is_sure).unwrap_or(heap), u64::MAX);
            }
            progress::report_sometimes(Task::FindingMoves, heap, at.len());
            if heap < first || self.has_winning_move(solver, heap) == Some(false) {
                continue;
            }
            if ruled_out.count > 0 && ruled_out.meet(at, heap).is_some() {
                continue;
            }
            if let Some(to) = self.first_winning_move_on(solver, at, heap)? {
                return Ok(Some((heap, to)));
            }
            if ruled_out.count == 0 {
                ruled_out.meet(at, heap);
            }
        }
        Ok(None)
    }
}
