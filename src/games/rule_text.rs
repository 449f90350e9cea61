//! The text of a rule, tidied so that each game need know only one spelling of itself.

use crate::error::Result;
use crate::input::fold;
use crate::words::quoted;
use crate::{Error, Natural};

/// The word before the colon.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Subtract,
    Octal,
    Unstated,
}

pub struct RuleText {
    pub family: Family,
    /// The rest, in lower-case ASCII with plain spaces.
    pub body: String,
    /// The letters of the rest: "Dawson’s Chess" is `dawsonschess`.
    letters: String,
}

impl RuleText {
    pub fn new(text: &str) -> Self {
        let text: String = text.chars().map(fold::to_plain_ascii).collect();
        let text = text.trim();
        let families = [
            ("subtraction", Family::Subtract),
            ("subtract", Family::Subtract),
            ("take", Family::Subtract),
            ("octal", Family::Octal),
        ];
        let (family, rest) = families
            .iter()
            .find_map(|&(word, family)| Some((family, text.strip_prefix(word)?)))
            .unwrap_or((Family::Unstated, text));
        let body = rest.trim_start_matches([':', ' ']).to_owned();
        Self { family, letters: body.replace([' ', '-', '_', '\''], ""), body }
    }

    /// Whether the whole text is this name, with or without "the" and "game".
    pub fn names(&self, name: &str) -> bool {
        let letters = self.letters.trim_start_matches("the").trim_end_matches("game");
        self.family == Family::Unstated && letters == name
    }

    /// Whether the text asks to take these.
    pub fn takes(&self, amounts: &str) -> bool {
        self.family != Family::Octal && self.letters == amounts
    }
}

/// A number in a rule.
pub fn amount(text: &str) -> Result<Natural> {
    text.parse().map_err(|error: Error| {
        Error::bad_game(format!("The rule cannot use {}. {}", quoted(text.chars()), error.cause))
    })
}
