//! The games that were chosen.

use serde::Serialize;
use tsify::Tsify;

use super::narration::Noun;
use super::pattern::pattern_width;
use crate::lang::typed_twin;
use crate::rules::{Description, Pieces, Players, Rules};
use crate::strategy::Solver;

#[derive(Serialize, Tsify)]
pub struct RuleBook {
    parts: Vec<Rule>,
    players: Players,
    /// The one who starts, then the other, as a contest prints them.
    winners: [&'static str; 2],
    /// The position to open on.
    pub example: String,
}

#[derive(Serialize, Tsify)]
pub struct Rule {
    id: String,
    description: Description,
    noun: Noun,
    pieces: Pieces,
    /// The numbers in a heap of its pattern.
    width: usize,
    examples: &'static [&'static str],
    /// A built-in game as a typed rule, to start from.
    twin: Option<String>,
}

impl RuleBook {
    pub fn new(solver: &Solver) -> Self {
        let parts: Vec<Rule> = solver.rules().into_iter().map(Rule::new).collect();
        let example = parts.iter().map(|part| part.examples[0]).collect::<Vec<_>>().join(" | ");
        Self { parts, players: solver.players, winners: solver.players.winners(), example }
    }
}

impl Rule {
    fn new(rules: &dyn Rules) -> Self {
        let profile = rules.profile();
        Self {
            noun: Noun::of(rules),
            width: pattern_width(rules.shape()),
            twin: typed_twin(&profile.description),
            id: profile.id,
            description: profile.description,
            pieces: profile.pieces,
            examples: profile.examples,
        }
    }
}
