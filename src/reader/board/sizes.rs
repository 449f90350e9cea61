//! Each "A × B" of a text, as a board or as a shape to lay on it.

use std::ops::Range;

use super::words::Words;
use crate::reader::contest::Input;
use crate::reader::meaning::BoardWord::{Board, Dimension, Domino, Strip, Width};
use crate::reader::meaning::Meaning::*;

/// Unless it is called one, nothing this small is a board.
const LARGEST_SURE_SHAPE: u64 = 4;

#[derive(Clone)]
pub struct Size {
    /// Unless one is a letter.
    pub sides: Option<[u64; 2]>,
    /// The text says which side counts the columns, and that one is second here.
    pub is_upright: bool,
    pub places: Range<usize>,
}

#[derive(Default)]
pub struct Sizes<'a> {
    pub boards: Vec<Size>,
    pub shapes: Vec<Size>,
    /// A contest's, where a position is the board's sides.
    pub input: Option<&'a Input>,
}

impl Size {
    fn area(&self) -> u64 {
        self.sides.map_or(u64::MAX, |[rows, columns]| rows.saturating_mul(columns))
    }
}

/// It claims the boards. A shape is for a move to claim.
pub fn find(words: &mut Words) -> Sizes<'static> {
    let all = Vec::from_iter(words.all().filter_map(|at| size_at(words, at)));
    let largest = all.iter().map(Size::area).max().unwrap_or(0);
    let has_chessboard = words.tokens.iter().any(|it| it.is_chessboard());
    let mut sizes = Sizes::default();
    for size in all {
        let Range { start, end } = size.places;
        let near = || start.saturating_sub(2)..end + 1;
        let is_named = words.has(near(), &[OnBoard(Board), OnBoard(Strip)])
            && !words.has(near(), &[OnBoard(Domino)]);
        let follows_board = sizes.boards.last().is_some_and(|last| {
            let is_joint = |at: usize| words.tokens[at].is_any(&[Comma, Semicolon, Item, Or, And]);
            (last.places.end..start).all(is_joint)
                || words.is_asking(start)
                || words.has(start - 1..start, &[Item])
        });
        let is_largest = size.area() == largest && !has_chessboard
            || words.has(start.saturating_sub(1)..start, &[Item]);
        let is_before_moves = !words.tokens[..start].iter().any(|it| it.is_verb() && !it.is(&Turn));
        let is_board = size.area() > LARGEST_SURE_SHAPE
            && (is_named || is_before_moves && !has_chessboard || follows_board || is_largest)
            || is_named && size.area() == largest;
        if is_board {
            words.claim(size.places.clone());
        }
        if is_board { &mut sizes.boards } else { &mut sizes.shapes }.push(size);
    }
    sizes
}

/// "6 × 8", "n by 2", or "3 rows and 20 columns". The words that give a letter its value are left
/// unread, since they may be about just one part of a question.
fn size_at(words: &Words, at: usize) -> Option<Size> {
    let is_side = |at| words.number(at).is_some_and(|side| side > 0) || words.is_letter(at);
    let after_unit = |side: usize| {
        words.find(side + 1..side + 3, &[OnBoard(Dimension)]).pop().map(|unit| unit + 1)
    };
    let joint = after_unit(at).unwrap_or(at + 1);
    let (sign, second) = (words.tokens.get(joint)?, joint + 1);
    let is_sign = sign.is_any(&[By, Letter('x')])
        || sign.word == "*"
        || sign.is(&And) && joint > at + 1 && after_unit(second).is_some();
    let side = |at| words.number(at).or_else(|| words.value_of_letter(at));
    let places = at..after_unit(second).filter(|_| joint > at + 1).unwrap_or(second + 1);
    let is_width_first = words.has(at..joint, &[OnBoard(Width)]);
    let (rows, columns) = if is_width_first { (second, at) } else { (at, second) };
    (is_side(at) && is_side(second) && is_sign).then(|| Size {
        sides: side(rows).zip(side(columns)).map(Into::into),
        is_upright: words.has(places.clone(), &[OnBoard(Width)]),
        places,
    })
}
