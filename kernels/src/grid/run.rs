//! Cells that lie a fixed stride apart.

// A cell holds one of these, or else its label: twice its value, and 1 more if it is wild.
pub const UNSET: u32 = u32::MAX;
pub const WAITING: u32 = UNSET - 1;

/// The moves of one clause from one heap. A split leaves two cells, and so has two runs in one.
#[derive(Clone, Copy)]
pub struct Run {
    pub clause: u32,
    pub first_amount: i32,
    pub count: u32,
    pub cells: [i32; 2],
    pub strides: [i32; 2],
}

/// Goes along a run with no test until a label is missing, and returns the OR of those before.
#[inline(always)]
pub fn stamp_run<const SPLITS: bool>(
    labels: &[u32],
    seen: &mut [u32],
    stamp: u32,
    cells: &mut [i32; 2],
    strides: [i32; 2],
    left: &mut u32,
) -> u32 {
    let mut all = 0;
    while *left > 0 {
        let first = labels[cells[0] as usize];
        let second = if SPLITS { labels[cells[1] as usize] } else { 0 };
        let label = if SPLITS { first ^ second | 1 } else { first };
        match seen.get_mut(label as usize) {
            Some(entry) if !SPLITS || first < WAITING => *entry = stamp,
            _ => break,
        }
        all |= label;
        *cells = [cells[0].wrapping_add(strides[0]), cells[1].wrapping_add(strides[1])];
        *left -= 1;
    }
    all
}
