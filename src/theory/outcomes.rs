//! A theorem that tells who wins a lone heap, but gives no value to add to others.

use super::reason::Argument;
use crate::basics::{Natural, Result};
use crate::rules::{Leftover, Moves};

pub trait Outcomes: Send {
    /// Whether it also holds when the last move loses.
    fn covers_misere(&self) -> bool {
        false
    }

    fn mover_wins(&self, heap: &[Natural], misere: bool) -> bool;

    /// Every move that leaves a lost heap.
    fn winning_moves(&self, heap: &[Natural], misere: bool) -> Result<Moves>;

    /// The first of them, for games in which that is easier than counting them all.
    fn winning_move(&self, heap: &[Natural], misere: bool) -> Result<Option<Leftover>> {
        Ok(self.winning_moves(heap, misere)?.get(&Natural::ZERO))
    }

    fn argument(&self, heap: &[Natural], misere: bool) -> Argument;
}
