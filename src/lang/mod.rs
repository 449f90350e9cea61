//! The text of a rule, to the games that it means.
//!
//! `sum` tries `names`, `octal_code` and `amount_list` first. Any other text is a typed rule:
//! `tokens`, `expressions`, `sets` and `clauses` make a `program` of it, and `machine` runs that.
//! `lines` gives the simpler ones a quicker form.
//!
//! With a `format`, the rule is a `template`, and `contest` fills it in for each game of an input.

mod amount_list;
mod clauses;
mod contest;
mod expressions;
mod format;
mod known_game;
mod lines;
mod machine;
mod names;
mod octal_code;
mod program;
mod rule_text;
mod sets;
mod spelling;
mod sum;
mod template;
mod tokens;
mod twin;
mod typed_game;

pub use contest::{Contest, Feed};
pub use format::{Format, Item, Kind, Times};
pub use sum::parse;
pub use template::{Settings, Template, setting_name};
pub use twin::typed_twin;
