//! What every layer uses: numbers, limits, the budget, and errors as data.

mod budget;
mod english;
mod error;
mod fault;
#[cfg(feature = "wasm")]
mod js;
pub mod limits;
mod natural;
mod nimber;
mod numbers;
pub mod progress;

pub use budget::{Budget, Cost};
pub use error::{Error, Result};
pub use fault::{BadRule, Expected, InFormat, TooLarge};
pub use fault::{Column, Counted, ErrorCode, Fault, Limit, Quote, TableEnd, Unclear, Unreadable};
pub use natural::Natural;
pub use nimber::Nimber;
pub use numbers::Numbers;
pub use progress::Task;
