//! Games in which a move takes whole numbers out of a list, and a sum names the winner.

use super::clause::{pick, scoring, to_heaps};
use super::ending::{Ending, who};
use super::letters::Letters;
use super::{Doubts, Mentions, Statements};
use crate::basics::expression::Binary::*;
use crate::basics::expression::Unary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{self, Clause, Expr};
use crate::reader::meaning::terms::{fact, name, setting, unary};
use crate::reader::meaning::{Amount, Event, Layout, Move, Place, Player, Statement, Sum, Verb};

const NAMES: [&str; 4] = ["x", "y", "z", "w"];

/// It is the ending that tells of such a game, so its moves stay in doubt.
pub fn game(
    statements: &Statements,
    ending: &Ending,
    mentions: &Mentions,
    letters: &mut Letters,
    doubts: &mut Doubts,
) -> Option<Vec<Clause>> {
    let moves = statements.iter().filter(|said| said.what.as_move().is_some());
    let takes = moves.clone().filter_map(|said| said.what.as_move());
    let takes = Vec::from_iter(takes.filter(|made| made.verb == Some(Verb::Take)));
    let has_list = mentions.input.and_then(|it| it.list()).is_some_and(|list| list.width == 1);
    (!takes.is_empty() && (has_list || mentions.only_numbers)).then_some(())?;

    let goes_on = goes_on(statements, ending, mentions, letters);
    let verdict = verdict(statements, goes_on.is_some(), mentions, letters);
    let (place, counts) = takes.iter().find_map(|made| at_end(made)).unzip();
    let is_for_more = ending.is_for_points()
        && ending.tie.is_none()
        && statements.iter().any(|said| *said.what == Statement::Layout(Layout::Row))
        && place != Some(syntax::Place::EitherEnd);
    (verdict.is_some() || is_for_more).then_some(())?;
    // No other game has a place for these.
    let own = statements.iter().filter(|said| {
        moves_made(said.what).is_some()
            || matches!(said.what, Statement::WinsBySum(..)) && verdict.is_some()
    });
    own.for_each(|said| doubts.unread.retain(|span| *span != said.span));
    moves.for_each(|said| doubts.leave(said));

    let is_scored = !verdict.as_ref().is_some_and(|it| it.1.contains(&fact(Fact::Total)));
    let taking = |count: usize| {
        let nothing = to_heaps(Vec::new(), Vec::new(), goes_on.clone());
        let sum = NAMES[..count].iter().map(|it| name(it)).reduce(|a, b| a.with(Add, b));
        let taking = pick(place.unwrap_or(syntax::Place::Anywhere), &NAMES[..count], None, nothing);
        sum.filter(|_| is_scored).into_iter().fold(taking, scoring)
    };
    let verdict = verdict.map(|(seat, test)| Clause::Verdict { who: who(seat), test });
    Some(counts.unwrap_or(vec![1]).into_iter().map(taking).chain(verdict).collect())
}

/// The end of the row that it takes from, and how many numbers it may take there.
fn at_end(made: &Move) -> Option<(syntax::Place, Vec<usize>)> {
    let place = match made.place? {
        Place::EitherEnd => return Some((syntax::Place::EitherEnd, vec![1])),
        Place::Leftmost | Place::Nth(0) => syntax::Place::First,
        Place::Rightmost => syntax::Place::Last,
        _ => return None,
    };
    let counts = made.amount.as_ref().and_then(Amount::members).unwrap_or_default();
    let counts = counts.iter().filter_map(|it| usize::try_from(it.small_number()?).ok());
    let counts = Vec::from_iter(counts.filter(|it| (1..=NAMES.len()).contains(it)));
    Some((place, if counts.is_empty() { vec![1] } else { counts }))
}

fn moves_made(statement: &Statement) -> Option<&Expr> {
    match statement {
        Statement::Ending(events, _) if let [Event::MovesMade(count)] = &events[..] => Some(count),
        _ => None,
    }
}

/// The test that play goes on, if it stops before the list is used up.
fn goes_on(
    statements: &Statements,
    ending: &Ending,
    mentions: &Mentions,
    letters: &mut Letters,
) -> Option<Expr> {
    let (measure, relation, end) = match statements.iter().find_map(|said| moves_made(said.what)) {
        Some(count) => {
            let count = letters.resolved(&Amount::listed(std::slice::from_ref(count)))?;
            (Fact::Moves, Less, count.only()?.clone())
        }
        None => (Fact::Count, Greater, ending.goal.as_ref()?.what.number.clone()),
    };
    let is_length = mentions.input.is_some_and(|input| {
        input.letters.iter().any(|&it| input.is_count(it) && setting(it) == end)
    });
    (!is_length && end.small_number() != Some(0)).then(|| fact(measure).with(relation, end))
}

/// The seat of the player who wins if the test holds.
fn verdict(
    statements: &Statements,
    stops_early: bool,
    mentions: &Mentions,
    letters: &mut Letters,
) -> Option<(usize, Expr)> {
    let starter = statements.iter().find_map(|said| match said.what {
        Statement::Starter(Player::Named(name)) => Some(*name),
        _ => None,
    });
    let seat = |player: &Player| player.seat(starter.unwrap_or(0));
    statements.iter().find_map(|said| {
        let Statement::WinsBySum(winner, sum, amount) = said.what else { return None };
        let [mine, theirs] = [Fact::Mine, Fact::Theirs].map(fact);
        let sum = match sum {
            Sum::Letter(it) if mentions.input.is_none_or(|input| input.letters.contains(it)) => {
                None?
            }
            Sum::Unsaid | Sum::Letter(_) if stops_early => fact(Fact::Total),
            Sum::TakenBy(player) if seat(player) != seat(winner) => theirs,
            Sum::Lead => unary(Unary::Abs, mine.with(Subtract, theirs)),
            _ => mine,
        };
        Some((seat(winner), letters.resolved(amount)?.test_of(&sum)?))
    })
}
