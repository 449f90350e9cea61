//! A position to play on, and a person's move on it.

use serde::Serialize;
use tsify::Tsify;

use super::Study;
use super::speech::{describe, heap_name};
use crate::error::Result;
use crate::games::{Leftover, Pieces, Verb, taken};
use crate::words::{brief, grouped};
use crate::{Error, Game, Natural};

const SHOWN_HEAPS: usize = 16;
/// Pieces in a heap that can be touched, or divisors on a tile.
const TOUCHABLE: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The first few heaps.
    piles: Vec<Pile>,
    heap_count: usize,
    over: bool,
    mover_wins: bool,
}

#[derive(Serialize, Tsify)]
pub struct Pile {
    name: String,
    size: String,
    /// In a sum, which game this heap belongs to.
    game: Option<String>,
    pieces: Pieces,
    verb: Verb,
    splits: bool,
    /// Every legal move. Left out where the heap is too large to touch.
    choices: Option<Vec<Choice>>,
}

/// A legal move, in the terms of [`Study::play`].
#[derive(Serialize, Tsify)]
pub struct Choice {
    amount: String,
    left: String,
    words: String,
    wins: bool,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    /// The position after the move, as a plain list.
    position: String,
    words: String,
    wins: bool,
}

impl Study {
    pub fn board(&self, game: &mut Game) -> Result<Board> {
        let heap_count = self.position.len();
        let piles = (0..heap_count.min(SHOWN_HEAPS)).map(|heap| self.pile(game, heap));
        Ok(Board {
            piles: piles.collect::<Result<_>>()?,
            heap_count,
            over: !self.has_move(game),
            mover_wins: self.analysis.mover_wins,
        })
    }

    fn pile(&self, game: &mut Game, heap: usize) -> Result<Pile> {
        let (group, size) = self.position.heap(heap);
        let wording = game.parts[group].wording();
        let touchable = match wording.pieces {
            Pieces::Tiles => game.parts[group].options(&size).nth(TOUCHABLE).is_none(),
            _ => size.to_index() <= TOUCHABLE,
        };
        let options = self.judged_options(game, heap, if touchable { usize::MAX } else { 0 })?;
        let choices = options.into_iter().map(|(to, wins)| {
            let taken = taken(&size, &to);
            Choice {
                amount: if wording.verb == Verb::Replace { &to[0] } else { &taken }.to_string(),
                left: if to.len() > 1 { to[0].to_string() } else { String::new() },
                words: describe(game, &self.position, heap, &to, None),
                wins,
            }
        });
        Ok(Pile {
            name: heap_name(game, &self.position, heap),
            size: brief(&size),
            choices: touchable.then(|| choices.collect()),
            game: (game.parts.len() > 1).then_some(wording.name),
            pieces: wording.pieces,
            verb: wording.verb,
            splits: wording.splits,
        })
    }

    /// A heap's first `limit` moves, and whether each wins.
    pub(super) fn judged_options(
        &self,
        game: &mut Game,
        heap: usize,
        limit: usize,
    ) -> Result<Vec<(Leftover, bool)>> {
        let (group, size) = self.position.heap(heap);
        let mut judged = Vec::new();
        for to in game.parts[group].options(&size).take(limit).collect::<Vec<_>>() {
            let wins = self.analysis.is_winning(game, &self.position, heap, &to)?;
            judged.push((to, wins));
        }
        Ok(judged)
    }

    /// Makes a typed move, or says why it is illegal. `heap` counts from 1, `amount` is what the
    /// game's verb asks for, and `left` is what stays on the left of a split.
    pub fn play(
        &self,
        game: &mut Game,
        [heap, amount, left]: [&str; 3],
        mover: &str,
    ) -> Result<Step> {
        let heaps = self.position.len();
        let heap = typed_number(heap)?.to_index().checked_sub(1).filter(|&heap| heap < heaps);
        let heap =
            heap.ok_or_else(|| Error::bad_input(format!("Choose from 1 to {}.", grouped(heaps))))?;
        let (group, size) = self.position.heap(heap);
        let rules = &game.parts[group];
        let wording = rules.wording();
        if amount.trim().is_empty() && (left.trim().is_empty() || !wording.splits) {
            return Err(Error::bad_input("Type a number for the move."));
        }
        let (amount, left) = (typed_number(amount)?, typed_number(left)?);
        let too_much = |what: &Natural, there: &Natural| {
            Error::bad_input(format!("{} is more than the {} there.", brief(what), brief(there)))
        };
        let rest = size.checked_sub(&amount).ok_or_else(|| too_much(&amount, &size))?;
        let right = rest.checked_sub(&left).ok_or_else(|| too_much(&left, &rest))?;
        let to = match wording.verb {
            Verb::Replace => vec![amount],
            _ if left == 0 || right == 0 => vec![rest],
            _ if wording.splits => vec![left, right],
            _ => return Err(Error::bad_input("No move of this game splits a heap.")),
        };
        match rules.objection(&size, &to) {
            Some(objection) => Err(Error::bad_input(objection)),
            None => self.step(game, heap, &to, mover),
        }
    }

    pub(super) fn step(
        &self,
        game: &mut Game,
        heap: usize,
        to: &[Natural],
        mover: &str,
    ) -> Result<Step> {
        Ok(Step {
            position: self.position.after(heap, to).to_string(),
            words: describe(
                game,
                &self.position,
                heap,
                to,
                Some(mover).filter(|name| !name.is_empty()),
            ),
            wins: self.analysis.is_winning(game, &self.position, heap, to)?,
        })
    }
}

/// An empty box stands for 0.
pub fn typed_number(text: &str) -> Result<Natural> {
    match text.trim() {
        "" => Ok(Natural::ZERO),
        text => text.parse().map_err(|error: Error| Error::bad_input(error.cause)),
    }
}
