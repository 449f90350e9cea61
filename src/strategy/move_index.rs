//! All the winning moves of a position: counted heap by heap, and built only a page at a time.

use super::analysis::Analysis;
use super::method::{KnownCounts, REMEMBERED_HEAPS};
use super::solver::Solver;
use crate::basics::{Limit, Natural, Numbers, Result, Task, TooLarge, progress};
use crate::rules::{Play, Position};

pub struct MoveIndex {
    counts: Numbers,
    pub total: Natural,
}

impl MoveIndex {
    pub fn new(solver: &mut Solver, analysis: &Analysis) -> Result<Self> {
        let mut index = Self { counts: Numbers::default(), total: Natural::ZERO };
        if !analysis.mover_wins {
            return Ok(index);
        }
        let (at, method) = (&analysis.position, analysis.method());
        let mut known = heaps_to_remember(solver, at)?;
        for heap in 0..at.len() {
            progress::report_sometimes(Task::FindingMoves, heap, at.len());
            let count = if method.has_winning_move(solver, heap) == Some(false) {
                Natural::ZERO
            } else {
                let mut unremembered = None;
                match known.get_mut(&at.heap(heap)).unwrap_or(&mut unremembered) {
                    Some(count) => count.clone(),
                    slot => slot.insert(method.count_winning_moves_on(solver, at, heap)?).clone(),
                }
            };
            index.total = &index.total + &count;
            index.counts.push(count);
        }
        Ok(index)
    }

    /// Goes through up to `limit` of the moves, after the first `offset`.
    pub fn visit(
        &self,
        solver: &mut Solver,
        analysis: &Analysis,
        offset: &Natural,
        limit: usize,
        visit: &mut dyn FnMut(&Solver, Play) -> Result<()>,
    ) -> Result<()> {
        let mut left = self.total.checked_sub(offset).map_or(0, |rest| rest.to_index().min(limit));
        Limit::MovesInPage.check(left)?;
        let (at, mut skip) = (&analysis.position, offset.clone());
        for (heap, count) in self.counts.iter().enumerate() {
            if left == 0 {
                break;
            }
            if let Some(rest) = skip.checked_sub(&count) {
                skip = rest;
                continue;
            }
            let moves = analysis.method().winning_moves_on(solver, at, heap)?;
            while let Some(to) = (left > 0).then(|| moves.get(&skip)).flatten() {
                visit(solver, Play { heap, from: at.heap(heap).1, to })?;
                (left, skip) = (left - 1, &skip + &Natural::ONE);
            }
            skip = Natural::ZERO;
        }
        Ok(())
    }
}

/// Also adds up what counting will cost, so that a hopeless job is refused before it starts.
fn heaps_to_remember(solver: &Solver, at: &Position) -> Result<KnownCounts> {
    let (mut known, mut steps) = (KnownCounts::default(), 0);
    for key in (0..at.len()).map(|heap| at.heap(heap)) {
        if !known.contains_key(&key) {
            steps += solver.games[key.0].values.steps_to_find_moves(&key.1);
            if known.len() < REMEMBERED_HEAPS {
                known.insert(key, None);
            }
        }
    }
    let left = solver.budget.steps_left();
    if steps > left {
        let heaps = at.len() / (steps / left.max(1) + 1) as usize;
        return Err(TooLarge::TooManyToCount { heaps }.into());
    }
    Ok(known)
}
