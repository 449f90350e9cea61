//! One file a game: its rule, its theorem, and the code of both.

pub mod aliquot;
pub mod euclid;
pub mod fibonacci_nim;
pub mod finite_set;
pub mod grundy;
pub mod kayles;
pub mod lasker;
pub mod moore;
pub mod nim;
pub mod number_game;
pub mod octal;
pub mod powers;
pub mod range;
pub mod sequences;
pub mod staircase;
mod subtraction;
pub mod wythoff;

pub use subtraction::Amounts;
