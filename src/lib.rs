//! Exact solvers for impartial heap games: who wins, and with which move.
//!
//! ```
//! let solution = lastmove::solve("number-game", "18 6")?;
//! assert_eq!(solution.winner, "AMAN");
//!
//! let best = solution.winning_move.unwrap();
//! assert_eq!(best.from, 18);
//! assert_eq!(best.to, [6]);
//! # Ok::<(), lastmove::Error>(())
//! ```
//!
//! [`Game`] does the rest: misère play, sums, all winning moves, Grundy values and periods.

// Only the browser build uses the words and reasons that each game gives for the page.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod analysis;
mod error;
mod game;
mod games;
mod input;
mod limits;
mod misere;
mod move_index;
mod natural;
mod numbers;
#[cfg(feature = "wasm")]
mod page;
mod position;
mod progress;
mod solution;
mod tables;
#[cfg(feature = "wasm")]
mod wasm;
mod words;

pub use error::{Error, ErrorCode};
pub use game::Game;
pub use input::{Grouping, Layout, ReadOptions};
pub use natural::Natural;
pub use position::{Move, Position};
pub use solution::{Basis, Solution, WinningMoves};
pub use tables::Period;

/// Solves one position, given as text, of the game with this name.
///
/// ```
/// use lastmove::{ErrorCode, solve};
///
/// assert_eq!(solve("potato", "1,000,000,000")?.winner, "Hanako");
///
/// let error = solve("number-game", "18 six").unwrap_err();
/// assert_eq!((error.code(), error.place()), (ErrorCode::BadInput, Some((1, 4))));
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn solve(game: &str, position: &str) -> Result<Solution, Error> {
    let mut game: Game = game.parse()?;
    let position = game.read(position)?;
    game.solve(&position)
}
