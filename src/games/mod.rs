//! One file a game: its rule, its theorem, and the code of both.

pub mod aliquot;
pub mod finite_set;
pub mod grundy;
pub mod nim;
pub mod number_game;
pub mod octal;
pub mod powers;
pub mod range;
pub mod sequences;
mod subtraction;
pub mod wythoff;

pub use subtraction::Amounts;
