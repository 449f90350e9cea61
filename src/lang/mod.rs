//! The text of a rule, to the games that it means.
//!
//! `sum` tries `names`, `octal_code` and `amount_list` first. Any other text is a typed rule:
//! `tokens`, `expressions`, `sets` and `clauses` make a `program` of it, and `machine` runs that.

mod amount_list;
mod clauses;
mod expressions;
mod known_game;
mod machine;
mod names;
mod octal_code;
mod program;
mod rule_text;
mod sets;
mod spelling;
mod sum;
mod tokens;
mod twin;
mod typed_game;

pub use sum::parse;
pub use twin::typed_twin;
