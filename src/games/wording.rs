//! How a game speaks of itself.

use std::ops::RangeInclusive;

pub struct Wording {
    /// The text that names this game in links and in the library.
    pub id: String,
    pub name: String,
    /// What a move is, in a sentence.
    pub rule: String,
    /// The kinds of move, where one sentence cannot hold them.
    pub details: Vec<String>,
    pub players: Players,
    /// What a heap is called.
    pub noun: &'static str,
    pub verb: Verb,
    pub pieces: Pieces,
    pub splits: bool,
    /// People write one heap, so "100,200" is one number.
    pub expects_one_heap: bool,
    /// Positions worth a look; the first is the one to open on.
    pub examples: &'static [&'static str],
    /// For a random game that fits on the screen: how many heaps, and of which sizes.
    pub deal: (RangeInclusive<u64>, RangeInclusive<u64>),
}

impl Wording {
    /// A game in which First and Second take counters from heaps.
    pub fn plain(id: impl Into<String>, name: impl Into<String>, rule: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            rule: rule.into(),
            details: Vec::new(),
            players: Players::UNNAMED,
            noun: "heap",
            verb: Verb::Take,
            pieces: Pieces::Counters,
            splits: false,
            expects_one_heap: false,
            examples: &["13", "100", "5 8 11"],
            deal: (1..=1, 9..=24),
        }
    }
}

/// The one who starts, then the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Players {
    /// As a solution spells the winner.
    pub winners: [&'static str; 2],
    /// As a sentence starts.
    pub names: [&'static str; 2],
}

impl Players {
    pub const UNNAMED: Self =
        Self { winners: ["First", "Second"], names: ["First player", "Second player"] };
}

/// What the one number that names a move means.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "lowercase"))]
pub enum Verb {
    Take,
    Eat,
    Subtract,
    /// The number is what is left, not what is taken.
    Replace,
    /// Nothing is ever taken.
    Split,
}

impl Verb {
    pub fn word(self) -> &'static str {
        match self {
            Self::Take => "take",
            Self::Eat => "eat",
            Self::Subtract => "subtract",
            Self::Replace => "replace",
            Self::Split => "split",
        }
    }
}

/// What there is to touch.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "lowercase"))]
pub enum Pieces {
    Counters,
    Potatoes,
    Pins,
    Tiles,
}
