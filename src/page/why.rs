//! Why the verdict holds, in the position's own numbers.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::Study;
use super::speech::{describe, heap_name, leftover};
use crate::error::Result;
use crate::words::{brief, counted, grouped, listed, plural};
use crate::{Basis, Game, Move, Natural};

const SHOWN_HEAPS: usize = 8;
const SHOWN_COLUMNS: usize = 8;
const SHOWN_OPTIONS: usize = 12;

#[derive(Serialize, Tsify)]
pub struct Why {
    /// Paragraphs above the table.
    opening: Vec<String>,
    heaps: Vec<ValueRow>,
    /// The nim-sum, before the move and after it.
    sums: Vec<ValueRow>,
    /// Paragraphs below the table.
    closing: Vec<String>,
    /// For a search: what each move leads to.
    lines: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct ValueRow {
    name: String,
    reason: String,
    value: String,
    /// Left out for a lone heap, which has nothing to add up.
    binary: Option<String>,
    /// The winning move is on this heap.
    moved: bool,
}

impl Study {
    pub fn why(&self, game: &mut Game) -> Result<Why> {
        if self.analysis.basis == Basis::Search {
            return self.why_by_search(game);
        }
        let best = self.analysis.winning_move(game, &self.position)?;
        let (columns, binary_note) = self.columns();
        let several = self.position.len() > 1;
        let row = |name, reason, value: &Natural, moved| {
            let digits =
                columns.clone().rev().map(|place| if value.bit(place) { '1' } else { '0' });
            let binary = several.then(|| digits.collect());
            ValueRow { name, reason, value: brief(value), binary, moved }
        };

        let moved = best.as_ref().map(|best| best.heap);
        let mut rest = self.analysis.nim_sum.clone();
        let mut heaps = Vec::new();
        for heap in self.shown_heaps(moved) {
            let ((group, size), value) =
                (self.position.heap(heap), self.analysis.values.heap(heap).1);
            let name = format!("{}: {}", heap_name(game, &self.position, heap), brief(&size));
            heaps.push(row(name, game.parts[group].reason(&size), &value, moved == Some(heap)));
            rest = &rest ^ &value;
        }
        if let others @ 1.. = self.position.len() - heaps.len() {
            heaps.push(row(
                format!("{} more", grouped(others)),
                "their nim-sum".into(),
                &rest,
                false,
            ));
        }

        let mut sums = Vec::new();
        let mut closing = Vec::new();
        if several {
            sums.push(row("Nim-sum".into(), String::new(), &self.analysis.nim_sum, false));
            closing.push(format!(
                "{binary_note} Write 1 under each column with an odd number of 1s, and 0 under the \
                 others. This way of adding is called XOR, and its result is the nim-sum."
            ));
        }
        closing.push(self.conclusion(game));
        if let Some(best) = &best {
            let (before, after, sum) = self.values_around(game, best);
            if several {
                let change = format!("{} becomes {}", brief(&before), brief(&after));
                sums.push(row("After the move".into(), change, &sum, false));
            }
            closing.push(self.effect(game, best));
        }
        Ok(Why { opening: self.opening(game), heaps, sums, closing, lines: Vec::new() })
    }

    fn shown_heaps(&self, moved: Option<usize>) -> Vec<usize> {
        let count = self.position.len();
        let mut shown: Vec<usize> = (0..if count > SHOWN_HEAPS { 3 } else { count }).collect();
        shown.extend(moved.filter(|heap| !shown.contains(heap)));
        shown
    }

    /// The binary places to show, and what they stand for.
    fn columns(&self) -> (Range<usize>, String) {
        let widths = self.analysis.values.groups.iter().map(|values| values.extremes().1.bits());
        let width = widths.max().unwrap_or(0).max(2);
        if width <= SHOWN_COLUMNS {
            let places: Vec<String> = (0..width).rev().map(|place| grouped(1 << place)).collect();
            let places = listed(&places, "and");
            return (0..width, format!("In binary, a value is a sum of the columns {places}."));
        }
        let end = self.analysis.nim_sum.bits().max(SHOWN_COLUMNS);
        let note = format!(
            "In binary, a value is a sum of columns that double: 1, 2, 4 and so on. Here are \
             {SHOWN_COLUMNS} of the {}, from 2^{} down.",
            grouped(width),
            end - 1
        );
        (end - SHOWN_COLUMNS..end, note)
    }

    fn opening(&self, game: &Game) -> Vec<String> {
        let noun = self.noun(game);
        let mut paragraphs = vec![match game.misere {
            false => format!(
                "Each {noun} has a value, called its Grundy value. One move can lower it to any \
                 smaller value, but no move keeps it the same."
            ),
            true => format!(
                "Each {noun} has a value, called its Grundy value, from the game in which the last \
                 move wins. For this rule, the same values also tell who wins when it loses."
            ),
        }];
        for part in &game.parts {
            paragraphs.push(match game.parts.len() {
                1 => part.theorem(),
                _ => format!("{}: {}", part.wording().name, part.theorem()),
            });
        }
        paragraphs
    }

    fn noun(&self, game: &Game) -> &'static str {
        if let [only] = game.parts.as_slice() { only.wording().noun } else { "heap" }
    }

    fn sum_name(&self) -> &'static str {
        if self.position.len() > 1 { "nim-sum" } else { "value" }
    }

    fn conclusion(&self, game: &Game) -> String {
        let (name, sum) = (self.sum_name(), brief(&self.analysis.nim_sum));
        let heaps = plural(self.noun(game));
        let mover = if self.analysis.mover_wins { "wins" } else { "loses" };
        let reason = match self.analysis.large_values {
            None if self.analysis.mover_wins => format!(
                "The {name} is {sum}, not 0, so some move makes it 0. Whoever keeps leaving 0 \
                 makes the last move."
            ),
            None => format!(
                "The {name} is 0. Any move changes that, and the reply brings it back to 0, until \
                 no move is left."
            ),
            Some(0) => format!(
                "No value is above 1. Then you win by leaving an odd number of {heaps} with value \
                 1, so that the other player gets the last move. Here that number is {}.",
                if self.analysis.nim_sum == 1 { "odd already" } else { "even" }
            ),
            Some(1) => format!(
                "Just one value is above 1. A move there can make it 0 or 1, and so leave an odd \
                 number of {heaps} with value 1. That gives the other player the last move."
            ),
            Some(_) => format!(
                "While two or more values are above 1, play as if the last move won: leave a \
                 nim-sum of 0. Change plan only when one such value is left. The nim-sum is {sum}."
            ),
        };
        format!("{reason} So the player to move {mover}.")
    }

    /// The moved heap's value before and after, and the nim-sum after.
    fn values_around(&self, game: &Game, best: &Move) -> (Natural, Natural, Natural) {
        let (group, before) = self.analysis.values.heap(best.heap);
        let after = game.value_of(group, &best.to);
        let sum = &(&self.analysis.nim_sum ^ &before) ^ &after;
        (before, after, sum)
    }

    fn effect(&self, game: &Game, best: &Move) -> String {
        let (before, after, sum) = self.values_around(game, best);
        let rules = &game.parts[self.position.locate(best.heap).0];
        let source = match best.to.as_slice() {
            [a, b] => format!("{} XOR {}", rules.value(a), rules.value(b)),
            whole => rules.reason(&whole[0]),
        };
        let total = match self.position.len() {
            1 => String::new(),
            _ => format!(" That makes the nim-sum {}.", brief(&sum)),
        };
        format!(
            "The move turns {} into {}, so value {} becomes {} ({source}).{total}",
            brief(&best.from),
            leftover(&best.to),
            brief(&before),
            brief(&after)
        )
    }

    fn why_by_search(&self, game: &mut Game) -> Result<Why> {
        let (mut winning, mut losing) = (Vec::new(), Vec::new());
        for heap in 0..self.position.len() {
            for (to, wins) in self.judged_options(game, heap, usize::MAX)? {
                let (list, result) =
                    if wins { (&mut winning, "wins") } else { (&mut losing, "loses") };
                list.push(format!("{}: {result}", describe(game, &self.position, heap, &to, None)));
            }
        }
        let opening = "When the last move loses, Grundy values do not settle this game, so we \
                       followed every line of play to its end. With no move left, the player to \
                       move has won. Before that, a move wins if it leaves the other player no \
                       winning move.";
        let mut closing = match winning.len() + losing.len() {
            0 => "Here there is no move, so the player to move has won.".into(),
            moves => format!("Of {} from here, {} can win.", counted(moves, "move"), winning.len()),
        };
        let mut lines = [winning, losing].concat();
        if lines.len() > SHOWN_OPTIONS {
            lines.truncate(SHOWN_OPTIONS);
            closing += &format!(" Here are {SHOWN_OPTIONS} of them.");
        }
        let (heaps, sums) = Default::default();
        Ok(Why { opening: vec![opening.into()], heaps, sums, closing: vec![closing], lines })
    }
}
