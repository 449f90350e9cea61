//! The text of a rule, to the games that it means.

mod amount_list;
mod names;
mod octal_code;
mod rule_text;
mod sum;

pub use sum::parse;
