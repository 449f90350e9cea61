//! The games that were chosen.

use serde::Serialize;
use tsify::Tsify;

use super::narration::Noun;
use super::pattern::pattern_width;
use crate::lang::typed_twin;
use crate::rules::{Description, Pieces, Players, Rules};
use crate::strategy::Solver;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleBook {
    parts: Vec<Rule>,
    players: Players,
    /// The one who starts, then the other, as a contest prints them.
    winners: [&'static str; 2],
    /// The position to open on.
    pub example: String,
    /// The rule as typed has settings, and this is what it comes to in one game.
    has_settings: bool,
}

#[derive(Serialize, Tsify)]
pub struct Rule {
    id: String,
    description: Description,
    noun: Noun,
    pieces: Pieces,
    /// The numbers in a heap of its pattern.
    width: usize,
    /// For a random game that fits on the screen: how many heaps, and their least and greatest number.
    deal: [u32; 3],
    examples: &'static [&'static str],
    /// A built-in game as a typed rule, to start from.
    twin: Option<String>,
}

impl RuleBook {
    pub fn new(solver: &Solver, has_settings: bool) -> Self {
        let parts: Vec<Rule> = solver.rules().into_iter().map(Rule::new).collect();
        let example = parts.iter().map(|part| part.examples[0]).collect::<Vec<_>>().join(" | ");
        Self {
            parts,
            players: solver.players,
            winners: solver.players.winners(),
            example,
            has_settings,
        }
    }
}

impl Rule {
    fn new(rules: &dyn Rules) -> Self {
        let profile = rules.profile();
        Self {
            noun: Noun::of(rules),
            width: pattern_width(rules.shape()),
            deal: [*profile.deal.0.end(), *profile.deal.1.start(), *profile.deal.1.end()]
                .map(|number| number.min(1_000_000_000) as u32),
            twin: typed_twin(&profile.description),
            id: profile.id,
            description: profile.description,
            pieces: profile.pieces,
            examples: profile.examples,
        }
    }
}
