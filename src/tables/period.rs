//! Finding the least period that a table proves.

use crate::error::Result;
use crate::words::brief;
use crate::{Error, Natural};

/// From heap `start` on, `value(n + length) = value(n)`. Both numbers are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Period {
    /// The first heap of the repeating part.
    pub start: u64,
    /// The number of heaps after which the values repeat.
    pub length: u64,
}

impl Period {
    /// The period of a formula. JavaScript must be able to hold its length exactly.
    pub(crate) fn from_zero(length: &Natural) -> Result<Self> {
        let exact = length.to_u64().filter(|&length| length < 1 << 53);
        exact.map(|length| Self { start: 0, length }).ok_or_else(|| {
            let length = brief(length);
            Error::too_large(format!("The period is {length}, but we report them only below 2^53."))
        })
    }

    /// The least shift under which the last `window` values repeat earlier ones. Heap 0 is left
    /// out of the proof: it is no heap at all, and the theorems do not cover it.
    ///
    /// This is a Knuth–Morris–Pratt search from the end backwards, in linear time.
    pub(crate) fn proved_by(values: &[u32], window: usize) -> Option<Self> {
        let searched = values.len().checked_sub(1).filter(|&searched| searched > window)?;
        let from_end = |index: usize| values[values.len() - 1 - index];
        let mut borders = vec![0u32; window];
        let mut matched = 0;
        for index in 1..searched {
            while matched > 0 && from_end(index) != from_end(matched) {
                matched = borders[matched - 1] as usize;
            }
            matched += usize::from(from_end(index) == from_end(matched));
            if index < window {
                borders[index] = matched as u32;
            } else if matched == window {
                let length = index + 1 - window;
                let last_odd =
                    (0..values.len() - length).rfind(|&n| values[n] != values[n + length]);
                let start = last_odd.map_or(0, |heap| heap + 1);
                return Some(Self { start: start as u64, length: length as u64 });
            }
        }
        None
    }

    /// The first heap at the same place in the period as `heap`, which is `start` or more.
    pub(crate) fn first_like(self, heap: &Natural) -> usize {
        let place = &(heap - &self.start.into()) % &self.length.into();
        self.start as usize + place.to_index()
    }
}
