//! One game's heaps from 0 up: who wins each alone, and why.

use serde::Serialize;
use tsify::Tsify;

use super::speech::leftover;
use crate::error::Result;
use crate::game::first_values;
use crate::limits::{MISERE_COUNTERS, TABLE_HEAP};
use crate::numbers::Numbers;
use crate::words::{grouped, listed};
use crate::{Error, Game, Natural, Period, Position};

const SHOWN_OPTIONS: usize = 12;
const WIDEST_ROW: u64 = 40;
/// Unless asked for more, a table ends before this heap.
const USUAL_END: u64 = 400;

pub struct Pattern {
    /// The least heap that the game has.
    pub first: usize,
    /// Left out in misère play, where they do not tell who wins.
    pub values: Option<Vec<u32>>,
    /// 1 where the player to move wins.
    pub wins: Vec<u8>,
    pub period: Option<Period>,
    /// Heaps in a row that make the pattern line up.
    pub width: usize,
    pub note: String,
}

#[derive(Serialize, Tsify)]
pub struct Cell {
    options: Vec<CellOption>,
    /// There are more options than these.
    more: bool,
    conclusion: String,
}

#[derive(Serialize, Tsify)]
pub struct CellOption {
    leaves: String,
    worth: String,
    /// Moving here wins.
    wins: bool,
}

impl Pattern {
    /// Without `last`, it goes far enough to show the period. With `seek`, it first goes as far as
    /// it can to prove one.
    pub fn new(game: &mut Game, group: usize, last: Option<usize>, seek: bool) -> Result<Self> {
        if last > Some(TABLE_HEAP) {
            return Err(Error::too_large(format!("A table can go up to {}.", grouped(TABLE_HEAP))));
        }
        let searched = game.misere && !game.parts[group].is_tame();
        let rules = &mut game.parts[group];
        let first = usize::from(!rules.sizes().zero);
        let reach =
            last.map(|last| if searched { last.min(MISERE_COUNTERS as usize) } else { last });
        rules.prepare(&Natural::from_index(reach.unwrap_or(0)), 1)?;
        // A period too long to report is too long to draw.
        let period = if searched { None } else { rules.period(seek).unwrap_or(None) };
        let drawn = period.filter(|period| (2..=WIDEST_ROW).contains(&period.length));
        let width = drawn.map_or(10, |period| period.length);
        let usual = (drawn.map_or(0, |period| period.start) + 3 * width).clamp(20, USUAL_END);
        let reach = reach.unwrap_or(usual.next_multiple_of(width) as usize - 1);

        let values = first_values(&mut game.parts[group], reach + 1)?;
        let mut wins = Vec::with_capacity(values.len());
        for (heap, &value) in values.iter().enumerate() {
            wins.push(u8::from(match searched {
                true => mover_wins(game, group, &[Natural::from_index(heap)])?,
                false => value != u32::from(game.misere),
            }));
        }
        let note = match period {
            Some(Period { start, length }) => format!(
                "Proved: from {} on, the pattern repeats with period {}.",
                grouped(start),
                grouped(length)
            ),
            None if searched => {
                format!(
                    "Each heap here takes a search, so the table can go up to {MISERE_COUNTERS}."
                )
            }
            None if seek => "We can prove no period for this rule.".into(),
            None => "No period is proved so far.".into(),
        };
        let values = (!game.misere).then_some(values);
        Ok(Self { first, values, wins, period, width: width as usize, note })
    }
}

/// Whether the player to move wins these heaps of one game, with nothing else on the table.
fn mover_wins(game: &mut Game, group: usize, heaps: &[Natural]) -> Result<bool> {
    if !game.misere || game.parts[group].is_tame() {
        // A tame game never splits, so this is one heap.
        return Ok(game.value_of(group, heaps) != u64::from(game.misere));
    }
    let mut groups = vec![Numbers::default(); game.parts.len()];
    groups[group] = heaps.iter().cloned().collect();
    game.search.mover_wins(&game.parts, &Position { groups })
}

impl Cell {
    /// The heap is one of a [`Pattern`]'s.
    pub fn new(game: &mut Game, group: usize, heap: usize) -> Result<Self> {
        let size = Natural::from_index(heap);
        game.parts[group].prepare(&size, 1)?;
        let mut moves: Vec<_> = game.parts[group].options(&size).take(SHOWN_OPTIONS + 1).collect();
        let more = moves.len() > SHOWN_OPTIONS;
        moves.truncate(SHOWN_OPTIONS);

        let (mut options, mut reached) = (Vec::new(), Vec::new());
        for to in &moves {
            let (wins, value) = (!mover_wins(game, group, to)?, game.value_of(group, to));
            let worth = match to.as_slice() {
                _ if game.misere => if wins { "L" } else { "W" }.into(),
                [a, b] => {
                    let rules = &game.parts[group];
                    format!("value {} XOR {} = {value}", rules.value(a), rules.value(b))
                }
                _ => format!("value {value}"),
            };
            options.push(CellOption { leaves: leftover(to), worth, wins });
            if let Err(at) = reached.binary_search(&value) {
                reached.insert(at, value);
            }
        }

        let value = game.parts[group].value(&size);
        let mex = format!(
            "The smallest whole number missing, their mex, is {value}. So {heap} has value {value}."
        );
        let conclusion = match (game.misere, moves.is_empty()) {
            (true, true) => {
                "There is no move, so the other player made the last one: a win.".into()
            }
            (true, false) => match mover_wins(game, group, &[size])? {
                true => format!("A move leads to an L, so {heap} is a win for the player to move."),
                false => format!("Every move leads to a W, so the player to move loses at {heap}."),
            },
            (false, true) => format!("There is no move, so {heap} has value 0."),
            (false, false) if more => format!("Take the values of all the moves. {mex}"),
            (false, false) => {
                let reached: Vec<String> = reached.iter().map(Natural::to_string).collect();
                format!("Values in reach: {}. {mex}", listed(&reached, "and"))
            }
        };
        Ok(Self { options, more, conclusion })
    }
}
