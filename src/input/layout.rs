//! Which numbers are heaps and which are counts.

use std::ops::Range;

use super::scan::Scanned;
use super::{Layout, OtherReading};
use crate::Error;
use crate::words::{brief, counted};

/// An error, and the index of the number to blame.
pub type Fault = (usize, Error);

/// The layout in force, and the indexes of each game's heaps.
pub type Games = (Layout, Vec<Range<u32>>);

/// `one_is_dead` says that a heap of 1 has no move, so that it cannot change the winner.
pub fn arrange(scanned: &Scanned, layout: Layout, one_is_dead: bool) -> Result<Games, Fault> {
    let total = scanned.numbers.len() as u32;
    let games = match layout {
        Layout::Auto => return arrange(scanned, choose(scanned, one_is_dead)?, one_is_dead),
        Layout::List => Ok(one(0..total)),
        Layout::Counted => counted_game(scanned),
        Layout::Tests => tests(scanned),
        Layout::Each => Ok((0..total).map(|index| index..index + 1).collect()),
    };
    let offer_list = |(index, error): Fault| (index, error.offering(OtherReading::list()));
    Ok((layout, games.map_err(offer_list)?))
}

fn one(heaps: Range<u32>) -> Vec<Range<u32>> {
    vec![heaps]
}

fn choose(scanned: &Scanned, one_is_dead: bool) -> Result<Layout, Fault> {
    let (total, lines) = (scanned.numbers.len(), scanned.line_starts.len());
    if scanned.line_starts.get(1) != Some(&1) {
        return Ok(Layout::List);
    }
    let fitting = if counted_game(scanned).is_ok() {
        Some(Layout::Counted)
    } else {
        tests(scanned).is_ok().then_some(Layout::Tests)
    };
    let is_column = total == lines;
    match fitting {
        Some(layout) if !is_column || (total == 2 && one_is_dead) => Ok(layout),
        Some(layout) => {
            let what = if layout == Layout::Tests { "the number of games" } else { "the count" };
            let first = brief(&scanned.numbers.get(0));
            let cause =
                format!("This {first} could be {what}, or one of {}.", counted(total, "number"));
            let error = Error::ambiguous(cause).offering(OtherReading::of(layout));
            Err((0, error.offering(OtherReading::list())))
        }
        None if is_column => Ok(Layout::List),
        // Neither fits. Report the fault in the one that the text looks more like.
        None if lines > 2 && scanned.line_starts[2] == 2 => Ok(Layout::Tests),
        None => Ok(Layout::Counted),
    }
}

fn mismatch(scanned: &Scanned, index: usize, noun: &str, found: usize) -> Fault {
    let count = brief(&scanned.numbers.get(index));
    let follow = if found == 1 { "follows" } else { "follow" };
    let cause = format!("The count is {count}, but {} {follow}.", counted(found, noun));
    (index, Error::bad_input(cause))
}

fn count_at(scanned: &Scanned, index: usize) -> Result<usize, Fault> {
    match scanned.numbers.get(index).to_index() {
        0 => Err((index, Error::bad_input("A count must be 1 or more."))),
        count => Ok(count),
    }
}

fn counted_game(scanned: &Scanned) -> Result<Vec<Range<u32>>, Fault> {
    let total = scanned.numbers.len();
    if count_at(scanned, 0)? != total - 1 {
        return Err(mismatch(scanned, 0, "number", total - 1));
    }
    Ok(one(1..total as u32))
}

fn tests(scanned: &Scanned) -> Result<Vec<Range<u32>>, Fault> {
    let (total, lines) = (scanned.numbers.len(), &scanned.line_starts);
    let promised = count_at(scanned, 0)?;
    let mut games = Vec::new();
    let (mut index, mut line) = (1, 0);
    while index < total {
        let end = count_at(scanned, index)?.saturating_add(index + 1);
        let own_line_end = lines[line..].iter().find(|&&start| start as usize > index + 1);
        let on_own_line = own_line_end.map_or(total, |&end| end as usize) - index - 1;
        line += lines[line..].iter().take_while(|&&start| (start as usize) < end).count();
        // A game ends with a line. Otherwise a wrong count would shift every game after it.
        let ends_line = end == total || lines.len() == 1 || lines.get(line) == Some(&(end as u32));
        if end > total || !ends_line {
            return Err(mismatch(scanned, index, "number", on_own_line));
        }
        games.push(index as u32 + 1..end as u32);
        index = end;
    }
    if games.len() != promised {
        return Err(mismatch(scanned, 0, "game", games.len()));
    }
    Ok(games)
}
