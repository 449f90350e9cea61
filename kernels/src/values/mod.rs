//! Ways to compute a row of Grundy values, and to search one.

mod layers;
mod method;
mod planes;
mod ranges;
mod row;
mod scan;
mod sparse;
mod split_search;
mod tally;

pub use layers::Layers;
pub use method::{CHUNK, Method};
pub use ranges::Ranges;
pub use row::Row;
pub use scan::Scan;
pub use sparse::{Sparse, SplitRule};
pub use tally::Tally;
