//! A token whose moves a contest tells by coordinates, as in (x - 2, y + 1).

use std::ops::Range;

use super::sizes::Sizes;
use super::told::{Told, told_by};
use super::words::Words;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::Verb;

const NAMES: [&str; 2] = ["x", "y"];

/// The input is where the token stands. But one that only goes on is taken to start in a corner, and
/// the input to be the sides of its board.
pub fn leaping(words: &mut Words, sizes: &Sizes) -> Option<Told> {
    sizes.input?;
    let pairs = Vec::from_iter(words.all().filter_map(|at| pair_at(words, at, step_at)));
    let leaps = Vec::from_iter(pairs.iter().map(|it| it.0).filter(|leap| *leap != [0, 0]));
    (leaps.len() > 1).then_some(())?;
    let cell_at = |words: &Words, at| Some((words.number(at)?.try_into().ok()?, at + 1));
    let cells = Vec::from_iter(words.all().filter_map(|at| pair_at(words, at, cell_at)));
    let sides = sizes.boards.iter().find_map(|board| board.sides);
    let goes_on = sides.is_none() && leaps.as_flattened().iter().all(|step| *step >= 0);
    let least = i64::from(goes_on || cells.iter().map(|it| it.0).min() == Some([1, 1]));

    let clause = |leap: &[i64; 2]| {
        let (mut results, mut tests) = (Vec::new(), Vec::new());
        for (axis, name) in NAMES.into_iter().enumerate() {
            let step = if goes_on { -leap[axis] } else { leap[axis] };
            let result = match step {
                0 => name.to_string(),
                ..0 => format!("{name} - {}", -step),
                _ => format!("{name} + {step}"),
            };
            tests.extend((step < 0 && least > 0).then(|| format!("{name} > {}", -step)));
            let last = sides.filter(|_| step > 0).map(|it| it[axis] + least.unsigned_abs() - 1);
            tests.extend(last.map(|last| format!("{result} <= {last}")));
            results.push(result);
        }
        let test =
            if tests.is_empty() { String::new() } else { format!(" if {}", tests.join(" and ")) };
        format!("to ({}){test}", results.join(", "))
    };
    let heap = format!("heap {}", NAMES.join(", "));
    let clauses = std::iter::once(heap).chain(leaps.iter().map(clause)).collect();
    let places = Vec::from_iter(pairs.into_iter().chain(cells).flat_map(|it| it.1));
    let told = told_by(words, &places, &[Verb::Shift], clauses);
    Some(Told { is_guess: true, starts: Some(Vec::new()), ..told })
}

/// Two parts in brackets. Each part gives its value, and the place after it.
fn pair_at(
    words: &Words,
    start: usize,
    part_at: impl Fn(&Words, usize) -> Option<(i64, usize)>,
) -> Option<([i64; 2], Range<usize>)> {
    let after = |mark, at| words.has(at..at + 1, &[mark]).then_some(at + 1);
    let (first, comma) = part_at(words, after(Open, start)?)?;
    let (second, close) = part_at(words, after(Comma, comma)?)?;
    Some(([first, second], start..after(Close, close)?))
}

/// That of `x`, `x + 1` or `x - 2`.
fn step_at(words: &Words, at: usize) -> Option<(i64, usize)> {
    words.is_letter(at).then_some(())?;
    let Some(&sign) = words.find(at + 1..at + 2, &[Plus, Dash]).first() else {
        return Some((0, at + 1));
    };
    let size = i64::try_from(words.number(sign + 1)?).ok()?;
    Some((if words.tokens[sign].is(&Dash) { -size } else { size }, sign + 2))
}
