//! What there is to say about a heap and about a move.

use serde::Serialize;
use tsify::Tsify;

use crate::basics::{Natural, Result};
use crate::rules::{Heap, Leftover, Pieces, Play, Position, Rules, Shape, Verb, taken};
use crate::strategy::{Analysis, Solver};

/// What a heap is called.
#[derive(Clone, Copy, Serialize, Tsify)]
pub enum Noun {
    Heap,
    Box,
    Row,
    Number,
    Pair,
}

impl Noun {
    pub fn of(rules: &dyn Rules) -> Self {
        let profile = rules.profile();
        match (profile.pieces, profile.verb) {
            _ if rules.shape() == Shape::PAIR => Self::Pair,
            (Pieces::Potatoes, _) => Self::Box,
            (Pieces::Tiles, _) => Self::Number,
            (Pieces::Pins, Verb::Take) => Self::Row,
            _ => Self::Heap,
        }
    }
}

/// As in "the 2nd box".
#[derive(Serialize, Tsify)]
pub struct HeapName {
    number: usize,
    noun: Noun,
}

impl HeapName {
    pub fn new(solver: &Solver, at: &Position, heap: usize) -> Self {
        Self { number: heap + 1, noun: Noun::of(&*solver.games[at.locate(heap).0].rules) }
    }
}

#[derive(Serialize, Tsify)]
pub struct Narration {
    action: Action,
    /// Left out where there is only one.
    heap: Option<HeapName>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind")]
pub enum Action {
    Take { verb: Verb, amount: Natural, to: Vec<Natural> },
    Replace { from: Natural, to: Vec<Natural> },
    Split { from: Natural, to: Vec<Natural> },
    Change { from: Vec<Natural>, to: Vec<Vec<Natural>> },
}

impl Narration {
    pub fn new(solver: &Solver, at: &Position, play: &Play) -> Self {
        let verb = solver.games[at.locate(play.heap).0].rules.profile().verb;
        let (from, to) = (play.from[0].clone(), play.to.concat());
        let action = match (verb, taken(&play.from, &play.to)) {
            (Verb::Leave, _) | (_, None) => {
                Action::Change { from: play.from.clone(), to: play.to.clone() }
            }
            (Verb::Replace, _) => Action::Replace { from, to },
            (_, Some(amount)) if amount == 0 => Action::Split { from, to },
            (_, Some(amount)) => Action::Take { verb, amount, to },
        };
        Self { action, heap: (at.len() > 1).then(|| HeapName::new(solver, at, play.heap)) }
    }
}

/// A legal move, judged.
#[derive(Serialize, Tsify)]
pub struct Step {
    pub play: Play,
    pub narration: Narration,
    pub wins: bool,
}

impl Step {
    pub fn new(
        solver: &mut Solver,
        analysis: &Analysis,
        heap: usize,
        to: Leftover,
    ) -> Result<Self> {
        let wins = analysis.is_winning(solver, heap, &to)?;
        let play = Play { heap, from: analysis.position.heap(heap).1, to };
        Ok(Self { narration: Narration::new(solver, &analysis.position, &play), play, wins })
    }

    /// A heap's first `limit` moves.
    pub fn first(
        solver: &mut Solver,
        analysis: &Analysis,
        heap: usize,
        limit: usize,
    ) -> Result<Vec<Self>> {
        let options = first_options(solver, &analysis.position, heap, limit);
        options.into_iter().map(|to| Self::new(solver, analysis, heap, to)).collect()
    }
}

pub fn first_options(solver: &Solver, at: &Position, heap: usize, limit: usize) -> Vec<Vec<Heap>> {
    let (group, from) = at.heap(heap);
    solver.games[group].rules.options(&from).take(limit).collect()
}

/// The heaps that have a move.
pub fn movable_heaps(solver: &Solver, at: &Position) -> impl Iterator<Item = usize> {
    (0..at.len()).filter(move |&heap| !first_options(solver, at, heap, 1).is_empty())
}
