//! Values of a typed rule whose heaps fit in a dense table, and whose moves lie on straight lines.
//!
//! Where what a clause leaves goes evenly with its amount, all its moves from one heap are a *run*
//! of cells, a fixed stride apart. The rule is then worked out once for the run, and each move costs
//! one look at the table. As elsewhere, only the heaps that play can reach get a label.
//!
//! Whatever is unusual, be it a loop, a division by 0 or a large number, makes the grid give up.
//! The general method then finds it, and says what it is.

mod clause;
mod labels;
mod run;

pub use clause::{AMOUNT, Clause, Term};
pub use labels::Grid;
