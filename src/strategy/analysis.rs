//! A solved position. This is the one place where the method is chosen.

use super::exceptions::Exceptions;
use super::length;
use super::method::Method;
use super::nim_sum::NimSum;
use super::search::Search;
use super::solution::{Basis, Solution};
use super::solver::Solver;
use super::theorem::Theorem;
use crate::basics::{Limit, Natural, Nimber, Result};
use crate::rules::{Heap, Heaps, Play, Position};
use crate::theory::{Definition, Misere};

pub enum Chosen {
    Theorem(Theorem),
    NimSum(NimSum),
    Exceptions(Box<Exceptions>),
    /// With the nim-sum of normal play, which a solution still reports.
    Search(Nimber),
}

pub struct Analysis {
    pub position: Position,
    pub chosen: Chosen,
    pub mover_wins: bool,
}

impl Analysis {
    /// The position has the shapes and the sizes that its games allow.
    pub fn new(solver: &mut Solver, position: Position) -> Result<Self> {
        if let Some(theorem) = Theorem::new(solver, &position) {
            return Ok(Self {
                mover_wins: theorem.mover_wins,
                chosen: Chosen::Theorem(theorem),
                position,
            });
        }
        if let Some(families) = solver.exceptions() {
            let method = Box::new(Exceptions::new(
                NimSum::new(solver, &position, false)?,
                families,
                &position,
            ));
            return Ok(Self {
                mover_wins: method.mover_wins(),
                chosen: Chosen::Exceptions(method),
                position,
            });
        }
        if solver.always_searches() {
            let counters = position.heaps().fold(Natural::ZERO, |total, number| &total + &number);
            Limit::MisereCounters.check(counters.to_index())?;
        }
        let nim_sum = NimSum::new(solver, &position, solver.misere)?;
        if !solver.misere || solver.games.iter().zip(&position.groups).all(is_tame) {
            return Ok(Self {
                mover_wins: nim_sum.mover_wins(),
                chosen: Chosen::NimSum(nim_sum),
                position,
            });
        }
        Ok(Self {
            mover_wins: solver.search(&position)?,
            chosen: Chosen::Search(nim_sum.sum),
            position,
        })
    }

    pub(super) fn method(&self) -> &dyn Method {
        match &self.chosen {
            Chosen::Theorem(theorem) => theorem,
            Chosen::NimSum(nim_sum) => nim_sum,
            Chosen::Exceptions(exceptions) => &**exceptions,
            Chosen::Search(_) => &Search,
        }
    }

    /// Whether a legal move wins.
    pub fn is_winning(&self, solver: &mut Solver, heap: usize, to: &[Heap]) -> Result<bool> {
        self.method().is_winning(solver, &self.position, heap, to)
    }

    pub fn winning_play(&self, solver: &mut Solver) -> Result<Option<Play>> {
        if !self.mover_wins {
            return Ok(None);
        }
        let found = self.method().winning_move(solver, &self.position)?;
        Ok(found.map(|(heap, to)| Play { heap, from: self.position.heap(heap).1, to }))
    }

    pub fn solution(&self, solver: &mut Solver) -> Result<Solution> {
        let (nim_sum, basis) = match &self.chosen {
            Chosen::Theorem(_) => (u64::from(self.mover_wins).into(), Basis::Theorem),
            Chosen::NimSum(nim_sum) => (nim_sum.sum.0.clone(), nim_sum.basis),
            Chosen::Exceptions(exceptions) => (exceptions.normal.sum.0.clone(), Basis::Theorem),
            Chosen::Search(sum) => (sum.0.clone(), Basis::Search),
        };
        let mut play = self.winning_play(solver)?;
        let length = solver
            .wants_length
            .then(|| length::measure(solver, &self.position, &mut play))
            .transpose()?;
        Ok(Solution {
            first_player_wins: self.mover_wins,
            winner: solver.players.winners()[usize::from(!self.mover_wins)],
            nim_sum,
            winning_move: play
                .as_ref()
                .filter(|_| self.position.has_only_single_numbers())
                .map(Play::to_move),
            play,
            basis,
            length,
        })
    }
}

fn is_tame((game, heaps): (&Definition, &Heaps)) -> bool {
    game.misere == Misere::Tame || game.values.proved_tame(heaps)
}
