//! Who wins a position, and with which moves: by nim-sum, by theorem or by search.

mod analysis;
mod exceptions;
mod method;
mod move_index;
mod nim_sum;
mod search;
mod solution;
mod solver;
mod theorem;

pub use analysis::{Analysis, Chosen};
pub use move_index::MoveIndex;
pub use nim_sum::NimSum;
pub use solution::{Basis, Solution, WinningMoves};
pub use solver::Solver;
