//! A position to play on.

use serde::Serialize;
use tsify::Tsify;

use super::narration::{HeapName, Step, first_options, movable_heaps};
use crate::basics::{Natural, Result};
use crate::rules::{Pieces, Verb, taken};
use crate::strategy::{Analysis, Solver};

const SHOWN_HEAPS: usize = 16;
/// Pieces in a heap that can be touched, or moves that can be offered one by one.
const TOUCHABLE: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The first few heaps.
    piles: Vec<Pile>,
    heap_count: usize,
    /// Some move cannot be touched, for a heap's size or for how many there are.
    needs_typing: bool,
    over: bool,
    mover_wins: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pile {
    name: HeapName,
    numbers: Vec<Natural>,
    /// Which game of the sum it belongs to.
    group: usize,
    pieces: Pieces,
    verb: Verb,
    splits: bool,
    /// A move may split it and take nothing.
    has_gaps: bool,
    /// Every legal move. Left out where the heap is too large to touch.
    choices: Option<Vec<Choice>>,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    /// The number on the piece that makes this move.
    amount: Natural,
    step: Step,
}

impl Board {
    pub fn new(solver: &mut Solver, analysis: &Analysis) -> Result<Self> {
        let heap_count = analysis.position.len();
        let piles = (0..heap_count.min(SHOWN_HEAPS)).map(|heap| Pile::new(solver, analysis, heap));
        let piles: Vec<Pile> = piles.collect::<Result<_>>()?;
        Ok(Self {
            needs_typing: heap_count > piles.len()
                || piles.iter().any(|pile| pile.choices.is_none()),
            piles,
            heap_count,
            over: movable_heaps(solver, &analysis.position).next().is_none(),
            mover_wins: analysis.mover_wins,
        })
    }
}

impl Pile {
    fn new(solver: &mut Solver, analysis: &Analysis, heap: usize) -> Result<Self> {
        let at = &analysis.position;
        let (group, numbers) = at.heap(heap);
        let profile = solver.games[group].rules.profile();
        let is_touchable = match (profile.pieces, profile.verb) {
            (Pieces::Tiles, _) | (_, Verb::Leave) => {
                first_options(solver, at, heap, TOUCHABLE + 1).len() <= TOUCHABLE
            }
            _ => numbers[0].to_index() <= TOUCHABLE,
        };
        let steps =
            is_touchable.then(|| Step::first(solver, analysis, heap, usize::MAX)).transpose()?;
        // A typed rule may take a negative amount, which no counter can stand for.
        let adds = steps.iter().flatten().any(|step| taken(&numbers, &step.play.to).is_none());
        let verb = if adds { Verb::Leave } else { profile.verb };
        let choice = |step: Step| {
            let amount = match verb {
                Verb::Replace => Some(step.play.to[0][0].clone()),
                _ => taken(&numbers, &step.play.to),
            };
            Choice { amount: amount.unwrap_or(Natural::ZERO), step }
        };
        let choices: Option<Vec<Choice>> =
            steps.map(|steps| steps.into_iter().map(choice).collect());
        Ok(Self {
            name: HeapName::new(solver, at, heap),
            has_gaps: profile.verb == Verb::Split
                || choices.iter().flatten().any(|choice| choice.amount == 0),
            numbers,
            group,
            pieces: profile.pieces,
            verb,
            splits: profile.splits,
            choices,
        })
    }
}
