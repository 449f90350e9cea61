//! All the winning moves of a position: counted heap by heap, and built only a page at a time.

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::method::REMEMBERED_HEAPS;
use super::solver::Solver;
use crate::basics::{Limit, Natural, Numbers, Result, Task, TooLarge, progress};
use crate::rules::{Heap, Play, Position};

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

    pub fn page(
        &self,
        solver: &mut Solver,
        analysis: &Analysis,
        offset: &Natural,
        limit: usize,
    ) -> Result<Vec<Play>> {
        let length = self.total.checked_sub(offset).map_or(0, |rest| rest.to_index().min(limit));
        Limit::MovesInPage.check(length)?;
        let (at, mut page, mut skip) =
            (&analysis.position, Vec::with_capacity(length), offset.clone());
        let mut numbers = 0;
        for (heap, count) in self.counts.iter().enumerate() {
            if page.len() == length {
                break;
            }
            if let Some(rest) = skip.checked_sub(&count) {
                skip = rest;
                continue;
            }
            let moves = analysis.method().winning_moves_on(solver, at, heap)?;
            while let Some(to) = (page.len() < length).then(|| moves.get(&skip)).flatten() {
                let from = at.heap(heap).1;
                numbers += from.len() * (1 + to.len());
                solver.budget.check_room(Task::FindingMoves, numbers * size_of::<Natural>())?;
                page.push(Play { heap, from, to });
                skip = &skip + &Natural::ONE;
            }
            skip = Natural::ZERO;
        }
        Ok(page)
    }
}

type Known = FxHashMap<(usize, Heap), Option<Natural>>;

/// Also adds up what counting will cost, so that a hopeless job is refused before it starts.
fn heaps_to_remember(solver: &Solver, at: &Position) -> Result<Known> {
    let (mut known, mut steps) = (Known::default(), 0);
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
