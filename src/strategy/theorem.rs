//! A lone heap of a game whose theorem tells who wins it.

use super::method::Method;
use super::solver::Solver;
use crate::basics::{Natural, Result};
use crate::rules::{Heap, Leftover, Moves, Position};
use crate::theory::{Argument, Definition, Outcomes};

pub struct Theorem {
    heap: Heap,
    pub mover_wins: bool,
}

fn outcomes(games: &[Definition]) -> &dyn Outcomes {
    games[0].outcomes.as_deref().expect("the theorem was there when it was chosen")
}

impl Theorem {
    /// If a theorem covers the position.
    pub fn new(solver: &Solver, position: &Position) -> Option<Self> {
        let outcomes = solver.games[0].outcomes.as_ref()?;
        let is_lone = solver.games.len() == 1 && position.len() == 1;
        (is_lone && (!solver.misere || outcomes.covers_misere())).then(|| {
            let heap = position.heap(0).1;
            Self { mover_wins: outcomes.mover_wins(&heap, solver.misere), heap }
        })
    }

    pub fn argument(&self, solver: &Solver) -> Argument {
        outcomes(&solver.games).argument(&self.heap, solver.misere)
    }
}

impl Method for Theorem {
    fn winning_moves_on(&self, solver: &mut Solver, _: &Position, _: usize) -> Result<Moves> {
        outcomes(&solver.games).winning_moves(&self.heap, solver.misere, &mut solver.budget)
    }

    fn first_winning_move_on(
        &self,
        solver: &mut Solver,
        _: &Position,
        _: usize,
    ) -> Result<Option<Leftover>> {
        let moves = outcomes(&solver.games).first_winning_moves(
            &self.heap,
            solver.misere,
            &mut solver.budget,
        )?;
        Ok(moves.get(&Natural::ZERO))
    }

    fn is_winning(&self, solver: &mut Solver, _: &Position, _: usize, to: &[Heap]) -> Result<bool> {
        Ok(!outcomes(&solver.games).mover_wins(&to[0], solver.misere))
    }
}
