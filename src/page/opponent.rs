//! The computer's side: its moves, and the positions it deals.

use super::{Step, Study};
use crate::error::Result;
use crate::games::Leftover;
use crate::{Error, Game, Position, limits};

/// Looking two moves ahead is instant up to this many heaps, of up to this size.
const LOOKAHEAD_HEAPS: usize = 12;
const LOOKAHEAD_SIZE: u64 = 10_000;
/// Moves tried on each heap.
const SAMPLED: usize = 16;

impl Study {
    /// A winning move, or else the one that leaves the most room for a mistake.
    pub fn best_step(&self, game: &mut Game, mover: &str) -> Result<Step> {
        let (heap, to) = match self.analysis.winning_move(game, &self.position)? {
            Some(best) => (best.heap, best.to),
            None => self.trickiest(game)?.ok_or_else(|| Error::bad_input("The game is over."))?,
        };
        self.step(game, heap, &to, mover)
    }

    fn trickiest(&self, game: &mut Game) -> Result<Option<(usize, Leftover)>> {
        let position = &self.position;
        let is_small = position.len() <= LOOKAHEAD_HEAPS
            && position.heaps().all(|heap| heap <= LOOKAHEAD_SIZE.into());
        // Options come least change first, so without a look ahead the game still lasts longest.
        let (heaps, per_heap) = if is_small { (LOOKAHEAD_HEAPS, SAMPLED) } else { (1, 1) };
        let (mut best, mut best_chance) = (None, f32::MIN);
        for heap in self.movable_heaps(game).take(heaps).collect::<Vec<_>>() {
            for (to, _) in self.judged_options(game, heap, per_heap)? {
                let chance = match is_small {
                    true => Self::new(game, position.after(heap, &to))?.chance_of_mistake(game)?,
                    false => 0.0,
                };
                if chance > best_chance {
                    (best, best_chance) = (Some((heap, to)), chance);
                }
            }
        }
        Ok(best)
    }

    /// The share of the moves that lose. Ending the game ranks below any share.
    fn chance_of_mistake(&self, game: &mut Game) -> Result<f32> {
        let (mut moves, mut mistakes) = (0.0, 0.0);
        for heap in 0..self.position.len() {
            for (_, wins) in self.judged_options(game, heap, SAMPLED)? {
                moves += 1.0;
                mistakes += f32::from(!wins);
            }
        }
        Ok(if moves > 0.0 { mistakes / moves } else { -1.0 })
    }
}

/// A random position that fits on the screen, and that the first player can win if any can.
pub fn deal(game: &mut Game, seed: u64) -> Result<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut tries_left = 20;
    loop {
        let parts = game.parts.len() as u64;
        let largest = if game.needs_search() { limits::MISERE_COUNTERS / parts } else { u64::MAX };
        let position = Position::sum(game.parts.iter().map(|part| {
            let (counts, sizes) = part.wording().deal;
            let count = if parts > 1 { 1 } else { random.u64(counts) };
            (0..count).map(|_| random.u64(sizes.clone()).min(largest)).collect()
        }));
        tries_left -= 1;
        if tries_left == 0 || game.solve(&position)?.winning_move.is_some() {
            return Ok(position);
        }
    }
}
