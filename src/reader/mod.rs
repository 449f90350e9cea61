//! An exercise in its own words, as a strict rule and a start. There is one grammar, over meanings,
//! and one word list for each language.
//!
//! ```text
//! text ─ clean, part, tokenise → sentences ─ grammar → statements ─ game → rules ─ rank → a reading
//! ```
//!
//! Every stage keeps the places of the pasted text, and none drops what it does not know. A word is
//! unread unless it is a function word or a statement accounts for it, and a statement is unread
//! unless the game has a place for it. So an unknown word costs a click, and not a wrong answer.

/// Each is compiled when it is first used.
macro_rules! patterns {
    ($($(#[$note:meta])* $name:ident = $pattern:literal;)+) => {$(
        $(#[$note])*
        static $name: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the tests use every pattern")
        });
    )+};
}

mod board;
mod clean;
mod contest;
mod examples;
mod exercise;
mod game;
mod grammar;
mod meaning;
mod part;
mod property;
mod questions;
mod rank;
mod sorted;
mod starts;
mod story;
mod tokenise;
mod variants;

pub use contest::{Problem, Sample, Words, without_names};
pub use exercise::Exercise;
pub use property::test_in_words;
pub use questions::{Condition, Kind, Pick, Question, Select, Summary, Victory};
pub use starts::Starts;
