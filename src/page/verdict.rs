//! The winner, the move, and all the winning moves.

use serde::Serialize;
use tsify::Tsify;

use super::Study;
use super::speech::describe;
use crate::error::Result;
use crate::games::Players;
use crate::move_index::MoveIndex;
use crate::words::{brief, counted};
use crate::{Basis, Game, Move, Natural, Position, Solution};

/// The headline and the advice name the winner alone.
#[derive(Serialize, Tsify)]
pub struct Verdict {
    headline: String,
    advice: String,
    basis: &'static str,
    /// Where the advice cuts a long number short, what the move leaves in full. Else empty.
    leaves: String,
}

#[derive(Serialize, Tsify)]
pub struct MovePage {
    total: Natural,
    /// "3 winning moves"
    heading: String,
    moves: Vec<String>,
}

impl Study {
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn solution(&self, game: &mut Game) -> Result<Solution> {
        self.analysis.solution(game, &self.position)
    }

    pub fn verdict(&self, game: &Game, solution: &Solution) -> Verdict {
        let name = game.players.names[usize::from(!solution.first_player_wins)];
        let advice = match &solution.winning_move {
            Some(Move { heap, to, .. }) => describe(game, &self.position, *heap, to, Some(name)),
            None if self.has_move(game) => "Every opening move loses".into(),
            None => "There is no move to make, so the game is already over".into(),
        };
        let basis = match solution.basis {
            Basis::Formula => "Exact, by a formula.",
            Basis::Period => "Exact, by a proved period.",
            Basis::Table => "Exact, from a computed table.",
            Basis::Search => "Exact, by a search of every line of play.",
        };
        let left = solution.winning_move.as_ref().map_or(&[][..], |best| &best.to);
        let in_full: Vec<String> = left.iter().map(Natural::to_string).collect();
        let is_cut = left.iter().zip(&in_full).any(|(part, full)| brief(part) != *full);
        let winner = if game.players == Players::UNNAMED { name } else { solution.winner };
        let leaves = if is_cut { in_full.join(" and ") } else { String::new() };
        Verdict { headline: format!("{winner} wins"), advice, basis, leaves }
    }

    pub fn move_page(
        &mut self,
        game: &mut Game,
        offset: &Natural,
        limit: usize,
    ) -> Result<MovePage> {
        let Self { position, analysis, moves } = self;
        let index = match moves {
            Some(index) => index,
            None => moves.insert(MoveIndex::new(game, position, analysis)?),
        };
        let page = index.page(game, position, analysis, offset, limit)?;
        let moves = page.iter().map(|found| describe(game, position, found.heap, &found.to, None));
        let heading = match index.total.to_index() {
            count @ ..1_000_000_000 => counted(count, "winning move"),
            _ => format!("{} winning moves", brief(&index.total)),
        };
        Ok(MovePage { total: index.total.clone(), heading, moves: moves.collect() })
    }

    pub(super) fn has_move(&self, game: &Game) -> bool {
        self.movable_heaps(game).next().is_some()
    }

    pub(super) fn movable_heaps(&self, game: &Game) -> impl Iterator<Item = usize> {
        (0..self.position.len()).filter(|&heap| {
            let (group, size) = self.position.heap(heap);
            game.parts[group].options(&size).next().is_some()
        })
    }
}
