//! Games on a row, a ring or a strip, and crossing out lines, which a rule on heaps can stand for.

use super::clause::{heap, to, to_heaps};
use super::ending::Ending;
use super::{Doubts, Said, Told};
use crate::basics::expression::Binary::*;
use crate::lang::syntax::{Clause, Expr, Part, Set, SetItem};
use crate::reader::meaning::terms::{all, name, number};
use crate::reader::meaning::{Layout, Move, Parts, Place, Spot, Statement, Verb};
use crate::reader::starts::Starts;

/// The clauses, and the start if it is the board that gives it.
type OnBoard = (Vec<Clause>, Option<Option<Said<Starts>>>);

pub fn game(
    statements: &[Said<&Statement>],
    moves: &[Told],
    ending: &Ending,
    doubts: &mut Doubts,
) -> Option<OnBoard> {
    let layouts = statements.iter().filter_map(|said| match said.what {
        Statement::Layout(layout) => Some(said.with(*layout)),
        _ => None,
    });
    let layouts: Vec<_> = layouts.collect();
    let board = layouts.iter().find_map(|said| match said.what {
        Layout::Board(sides) => Some(said.with(sides)),
        _ => None,
    });
    let is_all = |verb| !moves.is_empty() && moves.iter().all(|said| said.what.verb == Some(verb));
    let is_strip =
        |board: &Said<Option<[u64; 2]>>| board.what.is_none_or(|sides| sides.contains(&1));
    let has_direction = moves.iter().any(|said| !said.what.directions.is_empty())
        || is_all(Verb::Add)
            && layouts.iter().any(|it| it.what == Layout::Stands(Spot::Corner(-1, 0)));
    let game = if is_all(Verb::Take)
        && moves.iter().any(|said| said.what.is_adjacent)
        && board.as_ref().is_none_or(is_strip)
    {
        let length =
            board.map(|strip| strip.what.map(|[a, b]| strip.with(Starts::fixed(&[a.max(b)]))));
        (neighbours(moves, &layouts, doubts)?, length)
    } else if let (
        [Said { what: Move { verb: Some(Verb::Take), place: Some(Place::Line), .. }, .. }],
        Some(board),
    ) = (moves, &board)
    {
        (lines(), Some(as_start(board)))
    } else if let Some(board) = board.as_ref().filter(|it| has_direction && is_strip(it))
        && let Some(game) = token_on_strip(moves, &layouts, board, ending, doubts)
    {
        game
    } else if let Some(board) = board.as_ref().filter(|it| is_strip(it))
        && let Some(game) = closing_tokens(moves, &layouts, board)
    {
        game
    } else {
        let is_on_board = |said: &&Said<Layout>| {
            !matches!(said.what, Layout::Row | Layout::Ring | Layout::Piece { is_chess: false })
        };
        layouts.iter().filter(is_on_board).for_each(|said| doubts.leave(said));
        // "Take two in a row"
        let follows_move = |said: &&Said<Layout>| {
            moves.iter().any(|it| {
                it.context.sentence == said.context.sentence && it.span.start < said.span.start
            })
        };
        layouts.iter().filter(follows_move).for_each(|said| doubts.leave(said));
        ending.spot.iter().for_each(|said| doubts.leave(said));
        return None;
    };
    let boards = layouts.iter().filter(|said| matches!(said.what, Layout::Board(Some(_))));
    let boards = Vec::from_iter(boards);
    boards.iter().filter(|it| it.what != boards[0].what).for_each(|other| doubts.leave(other));
    // These games take no further rule.
    let is_further = |said: &&Said<&Statement>| match said.what {
        Statement::Move(made) => {
            made.is_banned
                || made.condition.is_some()
                || made.mover.is_some()
                || made.stage.is_some()
                || made.factor.is_some()
                || made.parts.is_some_and(|it| it != Parts::Any)
                || made.place.is_some_and(|it| !matches!(it, Place::One | Place::Line))
        }
        Statement::Ending(..) | Statement::Limit(_) | Statement::LastWinsIf(_) => {
            !ending.is_plain()
        }
        what => matches!(what, Statement::NoRepeat(_) | Statement::Beyond),
    };
    statements.iter().filter(is_further).for_each(|said| doubts.leave(said));
    Some(game)
}

fn as_start(pair: &Said<Option<[u64; 2]>>) -> Option<Said<Starts>> {
    pair.what.map(|sides| pair.with(Starts::fixed(&sides)))
}

fn up_to(name_of_loop: &str, least: u64, most: Expr) -> (String, Set) {
    (name_of_loop.into(), vec![SetItem::Range(number(least), most)])
}

/// Taking counters that lie side by side leaves two rows. The first move opens a ring into a row.
fn neighbours(
    moves: &[Told],
    layouts: &[Said<Layout>],
    doubts: &mut Doubts,
) -> Option<Vec<Clause>> {
    let mut amounts = Set::new();
    for said in moves.iter().filter(|said| !said.what.is_banned) {
        let (set, tests) = said.what.amount.as_ref()?.as_set()?;
        if !tests.is_empty() || !said.what.is_adjacent && set != [SetItem::One(number(1))] {
            doubts.leave(said);
        }
        amounts.extend(set);
    }
    let has = |layout| layouts.iter().any(|said| said.what == layout);
    if !has(Layout::Ring) && !has(Layout::Row) || has(Layout::Board(None)) {
        doubts.leave(&moves[0]);
    }
    if has(Layout::Ring) {
        let is_variant = |said: &&Said<Layout>| said.what == Layout::Row && said.is_in_question();
        layouts.iter().filter(is_variant).for_each(|said| doubts.leave(said));
    }
    let (amounts, left) = (("k".to_string(), amounts), name("n").with(Subtract, name("k")));
    let loops = vec![amounts.clone(), up_to("a", 0, name("n"))];
    let sides = [name("a"), left.clone().with(Subtract, name("a"))];
    if !has(Layout::Ring) {
        return Some(vec![to_heaps(sides.into(), loops, None)]);
    }
    let ring_is = |value: u64| Some(name("ring").with(Equal, number(value)));
    Some(vec![
        Clause::Heap(vec![("n".into(), None), ("ring".into(), Some(number(1)))]),
        to(vec![left, number(0)], vec![amounts], ring_is(1)),
        Clause::To {
            results: vec![
                sides.map(|it| Part { count: None, numbers: vec![it, number(0)] }).into(),
            ],
            loops,
            test: ring_is(0),
        },
    ])
}

/// Crossing out a row or a column leaves a board with one fewer, until no cell is left.
fn lines() -> Vec<Clause> {
    let [a, b] = ["a", "b"].map(|side| name(side).with(Equal, number(0)));
    let take =
        Clause::Change { operator: Subtract, amounts: vec![SetItem::One(number(1))], test: None };
    vec![heap(&["a", "b"]), take, Clause::Until(a.with(Or, b))]
}

/// A token that goes one way along a strip is its distance from the end.
fn token_on_strip(
    moves: &[Told],
    layouts: &[Said<Layout>],
    strip: &Said<Option<[u64; 2]>>,
    ending: &Ending,
    doubts: &mut Doubts,
) -> Option<OnBoard> {
    let [Said { what: made, .. }] = moves else { return None };
    // "Advance" has no direction.
    let way = match made.directions[..] {
        [(way @ (-1 | 1), 0)] => way,
        [] => 1,
        _ => return None,
    };
    let (amounts, tests) = made.amount.as_ref()?.as_set()?;
    let stands = |said: &&Said<Layout>| matches!(said.what, Layout::Stands(_));
    let (at_start, elsewhere): (Vec<_>, Vec<_>) = layouts
        .iter()
        .filter(stands)
        .partition(|it| it.what == Layout::Stands(Spot::Corner(-way, 0)));
    elsewhere.into_iter().for_each(|said| doubts.leave(said));
    ending.spot.iter().filter(|it| it.what != Spot::Corner(way, 0)).for_each(|it| doubts.leave(it));
    let sides = strip.what.filter(|_| !at_start.is_empty());
    let position = sides.map(|[a, b]| strip.with(Starts::fixed(&[a.max(b) - 1])));
    if position.is_none() {
        doubts.leave(strip);
    }
    Some((vec![Clause::Change { operator: Subtract, amounts, test: all(tests) }], Some(position)))
}

/// Two tokens that go towards each other are the gap between them.
fn closing_tokens(
    moves: &[Told],
    layouts: &[Said<Layout>],
    strip: &Said<Option<[u64; 2]>>,
) -> Option<OnBoard> {
    let [Said { what: made, .. }] = moves else { return None };
    let are_at_ends = layouts.iter().any(|it| it.what == Layout::Stands(Spot::BothEnds));
    (are_at_ends && (made.verb, made.target) == (Some(Verb::Shift), Some(Place::Other)))
        .then_some(())?;
    let (amounts, tests) = made.amount.as_ref()?.as_set()?;
    let gap = strip.what.map(|[a, b]| strip.with(Starts::fixed(&[a.max(b).saturating_sub(2)])));
    Some((vec![Clause::Change { operator: Subtract, amounts, test: all(tests) }], Some(gap)))
}
