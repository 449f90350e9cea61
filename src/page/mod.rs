//! Everything that the page shows, as data. www/text words it, and the views draw it.

mod attempt;
mod board;
mod cell;
mod deal;
mod narration;
mod opponent;
mod pattern;
mod reading;
mod rule_book;
mod sample;
mod session;
mod verdict;
mod why;

pub use attempt::{Attempt, TypedMove};
pub use board::Board;
pub use cell::Cell;
pub use narration::Step;
pub use pattern::{Pattern, PatternNote, PatternRequest};
pub use reading::Reading;
pub use rule_book::RuleBook;
pub use sample::Sample;
pub use session::{Moment, Session};
pub use verdict::{MovePage, Verdict};
pub use why::Why;
