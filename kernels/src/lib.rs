//! The inner loops of `lastmove`. They are a crate of their own so that the browser build can
//! compile them for speed, and everything else for size.

pub mod arithmetic;
pub mod expression;
pub mod grid;
pub mod label;
pub mod lists;
pub mod memo;
pub mod plain_text;
pub mod values;
