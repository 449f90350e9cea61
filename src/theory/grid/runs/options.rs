//! A heap's options as the bits of one word, with a bit for each label.

use crate::theory::grid::cells::Cell;
use crate::theory::label::{Aim, Label};

/// What a jump finds where it gives no move. The labels of heaps are below it.
pub const NO_MOVE: u8 = 60;
const WILD_BITS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
/// The words of values up to 4 are looked up.
const LISTED: usize = 1 << 10;

/// The last two bits are those of cells with no label.
#[inline(always)]
pub fn bit(label: u8) -> u64 {
    1u64.wrapping_shl(label.into())
}

pub struct Labeller {
    aim: Aim,
    listed: [u8; LISTED],
}

impl Labeller {
    pub fn new(aim: Aim) -> Self {
        Self { aim, listed: std::array::from_fn(|options| label(aim, options as u64)) }
    }

    pub fn at_end(&self) -> u8 {
        self.aim.at_end().0 as u8
    }

    /// It is [`NO_MOVE`] if the value is too large, and `WAITING` if an option has no label.
    #[inline(always)]
    pub fn label(&self, options: u64) -> u8 {
        match options & !bit(NO_MOVE) {
            small if small < LISTED as u64 => self.listed[small as usize],
            options => label(self.aim, options),
        }
    }
}

#[inline(always)]
fn label(aim: Aim, options: u64) -> u8 {
    let values = options | options >> 1 | WILD_BITS;
    let has_one = || values & bit(Label::new(1, false).0 as u8) != 0;
    let label =
        aim.label(values.trailing_ones() / 2, options != 0, options & WILD_BITS != 0, has_one);
    if options >= bit(u8::WAITING) { u8::WAITING } else { NO_MOVE.min(label.0 as u8) }
}
