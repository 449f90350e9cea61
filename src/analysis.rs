//! Solving a sum of heaps, once for all games.
//!
//! Sprague and Grundy: the player to move loses exactly when the heaps' values XOR to 0. In misère
//! play on tame games the same holds, unless no value is above 1; then the mover loses when they
//! XOR to 1. Either way each heap has one *target*, the value that a winning move must give it.

use crate::error::Result;
use crate::games::{Leftover, Moves, Run};
use crate::numbers::Numbers;
use crate::{Basis, Game, Move, Natural, Position, Solution, misere, progress};

pub struct Analysis {
    /// The value of each heap, laid out like the position.
    pub values: Position,
    pub nim_sum: Natural,
    pub basis: Basis,
    pub mover_wins: bool,
    /// In misère play, how many heaps have a value above 1.
    pub large_values: Option<usize>,
}

impl Analysis {
    pub fn new(game: &mut Game, position: &Position) -> Result<Self> {
        let basis = game.prepare(position)?;
        let groups = game.parts.iter().zip(&position.groups);
        let values = Position { groups: groups.map(|(part, heaps)| part.values(heaps)).collect() };
        let nim_sum = values.groups.iter().fold(Natural::ZERO, |sum, group| &sum ^ &group.xor());
        let large_values =
            game.misere.then(|| values.heaps().filter(|value| *value > Natural::ONE).count());
        let mover_wins = match large_values {
            _ if basis == Basis::Search => game.search.mover_wins(&game.parts, position)?,
            Some(0) => nim_sum != 1,
            _ => nim_sum != 0,
        };
        Ok(Self { values, nim_sum, basis, mover_wins, large_values })
    }

    pub fn target(&self, value: &Natural) -> Natural {
        let others = &self.nim_sum ^ value;
        let others_are_small = self.large_values == Some(usize::from(*value > Natural::ONE));
        if others_are_small { &others ^ &Natural::ONE } else { others }
    }

    pub fn winning_moves_on(&self, game: &mut Game, at: &Position, heap: usize) -> Result<Moves> {
        let (group, size) = at.heap(heap);
        if self.basis != Basis::Search {
            return Ok(game.parts[group].moves_to(&size, &self.target(&self.values.heap(heap).1)));
        }
        let mut winning = Vec::new();
        for to in game.parts[group].options(&size).collect::<Vec<Leftover>>() {
            if self.is_winning(game, at, heap, &to)? {
                winning.push(Run::One(to));
            }
        }
        Ok(Moves(winning))
    }

    /// Whether a legal move wins.
    pub fn is_winning(
        &self,
        game: &mut Game,
        at: &Position,
        heap: usize,
        to: &[Natural],
    ) -> Result<bool> {
        if self.basis == Basis::Search {
            return Ok(!game.search.mover_wins(&game.parts, &at.after(heap, to))?);
        }
        let (group, value) = self.values.heap(heap);
        Ok(game.value_of(group, to) == self.target(&value))
    }

    /// The first of the winning moves.
    pub fn winning_move(&self, game: &mut Game, at: &Position) -> Result<Option<Move>> {
        let heaps = if self.mover_wins { at.len() } else { 0 };
        for heap in 0..heaps {
            progress::report_sometimes("Finding a move", heap, heaps);
            if self.may_have_winning_move(game, heap)
                && let Some(to) = self.winning_moves_on(game, at, heap)?.get(&Natural::ZERO)
            {
                return Ok(Some(Move { heap, from: at.heap(heap).1, to }));
            }
        }
        Ok(None)
    }

    /// A quick test that spares most heaps of a long list the search for moves.
    pub fn may_have_winning_move(&self, game: &Game, heap: usize) -> bool {
        let (group, value) = self.values.heap(heap);
        self.basis == Basis::Search
            || game.parts[group].may_raise_value()
            || self.target(&value) < value
    }

    pub fn solution(&self, game: &mut Game, at: &Position) -> Result<Solution> {
        Ok(Solution {
            first_player_wins: self.mover_wins,
            winner: game.players.winners[usize::from(!self.mover_wins)],
            nim_sum: self.nim_sum.clone(),
            winning_move: self.winning_move(game, at)?,
            basis: self.basis,
        })
    }
}

impl Game {
    /// Checks the position, and gets every game ready for its heaps.
    fn prepare(&mut self, position: &Position) -> Result<Basis> {
        self.check_shape(position)?;
        let mut basis = Basis::Formula;
        if self.needs_search() {
            misere::check_size(position)?;
            basis = Basis::Search;
        }
        for (group, heaps) in position.groups.iter().enumerate() {
            basis = basis.max(self.prepare_group(group, heaps)?);
        }
        Ok(basis)
    }

    fn prepare_group(&mut self, group: usize, heaps: &Numbers) -> Result<Basis> {
        let part = &mut self.parts[group];
        let (smallest, largest) = heaps.extremes();
        part.sizes().check(&smallest)?;
        part.sizes().check(&largest)?;
        part.prepare(&largest, heaps.len())
    }

    pub(crate) fn value_of(&self, group: usize, heaps: &[Natural]) -> Natural {
        heaps.iter().fold(Natural::ZERO, |sum, heap| &sum ^ &self.parts[group].value(heap))
    }
}
