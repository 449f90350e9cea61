//! Typed or pasted text to heaps. Where the text leaves real doubt, the reader asks.
//!
//! `fold` gives each character one spelling, `scan` finds the numbers, `doubts` settles their
//! commas, and `layout` tells heaps from counts. Plain digits skip the first three.

mod batch;
mod doubts;
pub mod fold;
mod grouping;
mod layout;
mod number;
mod options;
mod scan;
mod source;
mod titles;

use std::ops::Range;
use std::str::FromStr;

pub use batch::{Batch, Part};
pub use options::{Grouping, Layout, OtherReading, ReadOptions};

use crate::error::Result;
use crate::games::{AnyGame, Sizes};
use crate::words::grouped;
use crate::{Error, Game, Natural, limits};
use doubts::Expected;
use layout::Fault;
use scan::Scanned;
use source::Source;

pub fn read(game: &Game, text: &str, options: ReadOptions) -> Result<Batch> {
    check_bytes(text.len())?;
    // A short text has no need of the fast path, and may be one number with spaces in it.
    if let [only] = game.parts.as_slice()
        && text.len() > 2 * limits::DIGITS
        && let Some(scanned) = Scanned::plain(text)
        && let Ok(part) = arrange(scanned, options.layout, only.sizes(), &|_, error| error)
    {
        return Ok(Batch { parts: vec![part] });
    }
    read_fully(game, text, options)
}

fn read_fully(game: &Game, text: &str, options: ReadOptions) -> Result<Batch> {
    let source = Source::new(text);
    if let [only] = game.parts.as_slice() {
        return Ok(Batch {
            parts: vec![read_part(&source, 0..source.bytes.len(), only, options)?],
        });
    }
    let groups = || source.bytes.split(|&byte| byte == b'|');
    game.check_groups(groups().count()).map_err(|error| source.blame(0, error))?;
    let mut parts = Vec::new();
    let mut start = 0;
    for (group, rules) in groups().zip(&game.parts) {
        let part = read_part(&source, start..start + group.len(), rules, options)?;
        if part.games.len() > 1 {
            let error = Error::bad_input("Each group of a sum must be one list of heaps.");
            return Err(source.blame(start, error.offering(OtherReading::list())));
        }
        parts.push(part);
        check_heap_count(parts.iter().map(Part::heap_count).sum())?;
        start += group.len() + 1;
    }
    Ok(Batch { parts })
}

fn read_part(
    source: &Source,
    span: Range<usize>,
    game: &AnyGame,
    options: ReadOptions,
) -> Result<Part> {
    let expected = Expected {
        one_number: game.wording().expects_one_heap,
        most_digits: if game.sizes().big { limits::DIGITS } else { u64::MAX.ilog10() as usize + 1 },
    };
    let (mut scanned, other_grouping) =
        doubts::scan(source, span.clone(), options.grouping, expected)?;
    let offsets = std::mem::take(&mut scanned.offsets);
    let blame = |index: usize, error| {
        source.blame(offsets.get(index).map_or(span.start, |&offset| offset as usize), error)
    };
    if options.layout == Layout::Auto {
        refuse_stray_columns(source, &scanned).map_err(|(index, error)| blame(index, error))?;
    }
    let title = scanned.titles.first().map(|title| source.quote(title.clone()));
    let mut part = Part { title, ..arrange(scanned, options.layout, game.sizes(), &blame)? };
    part.other_readings.splice(..0, other_grouping);
    Ok(part)
}

/// A table's other columns, or a line such as "Total: 24", would pass for heaps.
fn refuse_stray_columns(source: &Source, scanned: &Scanned) -> std::result::Result<(), Fault> {
    let Scanned { numbers, line_starts, labelled, .. } = scanned;
    let ask =
        |index, cause: &str| Err((index, Error::ambiguous(cause).offering(OtherReading::list())));
    let columns = scanned.titles.last().map_or(0, |title| titles::columns(source, title.clone()));
    if columns > 1 && line_starts.len() > 1 && numbers.len() == columns * line_starts.len() {
        return ask(0, "This table has several columns. Keep only the one with the heaps.");
    }
    // "n = 3" may head a counted game, and "heaps = [1, 2," a list that goes on.
    let first_only =
        labelled == &[0] && (line_starts.get(1) != Some(&1) || doubts::count_fits(scanned));
    match labelled.last() {
        Some(&line) if labelled.len() < line_starts.len() && !first_only => ask(
            line_starts[line as usize] as usize,
            "This number has a label, but other lines have none. Delete its line if it is no heap.",
        ),
        _ => Ok(()),
    }
}

fn arrange(
    scanned: Scanned,
    layout: Layout,
    sizes: Sizes,
    blame: &dyn Fn(usize, Error) -> Error,
) -> Result<Part> {
    let total = scanned.numbers.len();
    if total == 0 {
        return Err(blame(0, nothing_to_read()));
    }
    let (layout, games) = layout::arrange(&scanned, layout, !sizes.zero)
        .map_err(|(index, error)| blame(index, error))?;
    let other_layouts: &[Layout] = match layout {
        _ if total == 1 => &[],
        Layout::List if scanned.numbers.get(0) == total as u64 - 1 => {
            &[Layout::Counted, Layout::Each]
        }
        Layout::List => &[Layout::Each],
        _ => &[Layout::List],
    };
    let other_readings = other_layouts.iter().map(|&layout| OtherReading::of(layout)).collect();
    let part = Part { numbers: scanned.numbers, games, layout, title: None, other_readings };
    check_heap_count(part.heap_count()).map_err(|error| blame(total - 1, error))?;
    // Counts are never 0 or big, so any number that fails here is a heap.
    let (smallest, largest) = part.numbers.extremes();
    if sizes.check(&smallest).and(sizes.check(&largest)).is_err() {
        for (index, heap) in part.numbers.iter().enumerate() {
            sizes.check(&heap).map_err(|error| blame(index, error))?;
        }
    }
    Ok(part)
}

fn offer_apart(error: Error) -> Error {
    error.offering(OtherReading::apart())
}

pub fn nothing_to_read() -> Error {
    Error::bad_input("There is no number yet. Type one, or several with spaces between them.")
}

pub fn check_bytes(bytes: usize) -> Result<()> {
    if bytes > limits::TEXT_BYTES {
        let megabytes = limits::TEXT_BYTES / 1_000_000;
        return Err(Error::too_large(format!("The text may be up to {megabytes} MB long.")));
    }
    Ok(())
}

pub fn check_heap_count(heaps: usize) -> Result<()> {
    if heaps > limits::HEAPS {
        let limit = grouped(limits::HEAPS);
        return Err(Error::too_large(format!("There are too many numbers. The limit is {limit}.")));
    }
    Ok(())
}

/// Reads one number as people write it: `17`, `1,000`, `10^9 + 7`.
impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_bytes(text.len())?;
        let source = Source::new(text);
        let expected = Expected { one_number: true, most_digits: limits::DIGITS };
        let (scanned, _) = doubts::scan(&source, 0..source.bytes.len(), Grouping::Auto, expected)?;
        if scanned.numbers.len() != 1 || !scanned.titles.is_empty() || !scanned.labelled.is_empty()
        {
            return Err(Error::bad_input("One whole number is needed here."));
        }
        Ok(scanned.numbers.get(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_gives_what_the_full_scan_gives() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["0", "7", "12", "000", "345", "18446744073709551615", "1844674407370955161"];
        let gaps = [" ", " ", "  ", "\n", "\r\n", " \n\n", "\r", "", ",", "\t"];
        let mut taken = 0;
        for _ in 0..20_000 {
            let text: String = (0..random.usize(0..7))
                .flat_map(|_| [random.choice(pieces).unwrap(), random.choice(gaps).unwrap()])
                .collect();
            let Some(fast) = Scanned::plain(&text) else { continue };
            let expected = Expected { one_number: false, most_digits: 20 };
            let (full, _) =
                doubts::scan(&Source::new(&text), 0..text.len(), Grouping::Auto, expected)
                    .unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert!(fast.numbers.iter().eq(full.numbers.iter()), "{text:?}");
            assert_eq!(fast.line_starts, full.line_starts, "{text:?}");
            taken += 1;
        }
        assert!(taken > 5_000);
    }
}
