//! All the winning moves of a position: counted heap by heap, and built only a page at a time.

use rustc_hash::FxHashMap;

use crate::analysis::Analysis;
use crate::error::Result;
use crate::numbers::Numbers;
use crate::words::grouped;
use crate::{Basis, Error, Game, Move, Natural, Position, limits, progress};

/// Equal heaps of one game have equal counts. This many sizes are remembered.
const REMEMBERED_SIZES: usize = 50_000;

pub struct MoveIndex {
    counts: Numbers,
    pub total: Natural,
}

impl MoveIndex {
    pub fn new(game: &mut Game, at: &Position, analysis: &Analysis) -> Result<Self> {
        let mut index = Self { counts: Numbers::default(), total: Natural::ZERO };
        if !analysis.mover_wins {
            return Ok(index);
        }
        let mut known = sizes_to_remember(game, at)?;
        for heap in 0..at.len() {
            progress::report_sometimes("Counting the winning moves", heap, at.len());
            let key @ (group, size) = &at.heap(heap);
            let count = match known.get_mut(key) {
                Some(Some(count)) => count.clone(),
                _ if !analysis.may_have_winning_move(game, heap) => Natural::ZERO,
                slot => {
                    let count = if analysis.basis == Basis::Search {
                        analysis.winning_moves_on(game, at, heap)?.count()
                    } else {
                        let target = analysis.target(&analysis.values.heap(heap).1);
                        game.parts[*group].count_moves_to(size, &target)
                    };
                    if let Some(slot) = slot {
                        *slot = Some(count.clone());
                    }
                    count
                }
            };
            index.total = &index.total + &count;
            index.counts.push(count);
        }
        Ok(index)
    }

    pub fn page(
        &self,
        game: &mut Game,
        at: &Position,
        analysis: &Analysis,
        offset: &Natural,
        limit: usize,
    ) -> Result<Vec<Move>> {
        let length = self.total.checked_sub(offset).map_or(0, |rest| rest.to_index().min(limit));
        if length > limits::MOVES_IN_PAGE {
            let most = grouped(limits::MOVES_IN_PAGE);
            return Err(Error::too_large(format!("One page may hold up to {most} moves.")));
        }
        let mut page = Vec::with_capacity(length);
        let mut skip = offset.clone();
        for (heap, count) in self.counts.iter().enumerate() {
            if page.len() == length {
                break;
            }
            if let Some(rest) = skip.checked_sub(&count) {
                skip = rest;
                continue;
            }
            let moves = analysis.winning_moves_on(game, at, heap)?;
            while let Some(to) = moves.get(&skip).filter(|_| page.len() < length) {
                page.push(Move { heap, from: at.heap(heap).1, to });
                skip = &skip + &Natural::ONE;
            }
            skip = Natural::ZERO;
        }
        Ok(page)
    }
}

type Known = FxHashMap<(usize, Natural), Option<Natural>>;

/// Also adds up what counting will cost, so that a hopeless job is refused before it starts.
fn sizes_to_remember(game: &Game, at: &Position) -> Result<Known> {
    let mut known = Known::default();
    let mut steps = 0;
    for key in (0..at.len()).map(|heap| at.heap(heap)) {
        if !known.contains_key(&key) {
            steps += game.parts[key.0].counting_steps(&key.1);
            if known.len() < REMEMBERED_SIZES {
                known.insert(key, None);
            }
        }
    }
    if steps > limits::STEPS {
        let heaps = at.len() / (steps / limits::STEPS + 1) as usize;
        return Err(Error::too_large(format!(
            "There are too many large heaps to count every winning move. We can count them for \
             about {} such heaps.",
            grouped(heaps)
        )));
    }
    Ok(known)
}
