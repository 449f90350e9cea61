//! Everything that the page shows, as data and sentences. The views only draw it.

mod board;
mod menu;
mod opponent;
mod pattern;
mod reading;
mod speech;
mod verdict;
mod why;

pub use board::{Board, Step, typed_number};
pub use menu::{Menu, RuleBook};
pub use opponent::deal;
pub use pattern::{Cell, Pattern};
pub use reading::Reading;
pub use verdict::{MovePage, Verdict};
pub use why::Why;

use crate::analysis::Analysis;
use crate::error::Result;
use crate::move_index::MoveIndex;
use crate::{Game, Position};

/// One position, with the work on it that later questions reuse.
pub struct Study {
    position: Position,
    analysis: Analysis,
    moves: Option<MoveIndex>,
}

impl Study {
    pub fn new(game: &mut Game, position: Position) -> Result<Self> {
        Ok(Self { analysis: Analysis::new(game, &position)?, position, moves: None })
    }
}
