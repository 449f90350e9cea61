//! The winner, the move, and all the winning moves.

use serde::Serialize;
use tsify::Tsify;

use super::narration::{Narration, movable_heaps};
use crate::basics::Natural;
use crate::rules::{Play, Position};
use crate::strategy::{Solution, Solver};

/// What the page says beside the library's solution.
#[derive(Serialize, Tsify)]
pub struct Verdict {
    narration: Option<Narration>,
    /// There is no move at all.
    over: bool,
}

impl Verdict {
    pub fn new(solver: &Solver, at: &Position, solution: &Solution) -> Self {
        let narration = solution.play.as_ref().map(|play| Narration::new(solver, at, play));
        Self { over: narration.is_none() && movable_heaps(solver, at).next().is_none(), narration }
    }
}

#[derive(Serialize, Tsify)]
pub struct MovePage {
    total: Natural,
    offset: usize,
    moves: Vec<Narration>,
}

impl MovePage {
    pub fn new(
        solver: &Solver,
        at: &Position,
        total: Natural,
        offset: usize,
        plays: &[Play],
    ) -> Self {
        Self {
            total,
            offset,
            moves: plays.iter().map(|play| Narration::new(solver, at, play)).collect(),
        }
    }
}
