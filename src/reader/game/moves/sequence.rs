//! A move of two steps, as in "or double the pile and then take 1".

use crate::basics::expression::Binary;
use crate::lang::syntax::Expr;
use crate::reader::game::{Doubts, Told};
use crate::reader::meaning::terms::name;
use crate::reader::meaning::{Amount, Link, Move, Place, Verb};

/// The steps may have been meant as two moves, so the second stays in doubt.
pub fn join_sequences(told: &mut Vec<Told>, doubts: &mut Doubts) {
    let choices = told.iter().filter(|it| matches!(it.what.link, Some(Link::Or | Link::Item)));
    let choices = Vec::from_iter(choices.map(|it| it.context.sentence));
    told.dedup_by(|second, first| {
        let sentence = first.context.sentence;
        let is_one_item = sentence == second.context.sentence
            && (choices.contains(&sentence) || first.what.condition.is_some());
        let in_one_item = in_sequence(&first.what, &second.what).filter(|_| is_one_item);
        let reshares =
            || first.what.with_split(&second.what).or(split_first(&first.what, &second.what));
        let Some(both) = in_one_item.or_else(reshares) else { return false };
        doubts.leave(second);
        first.what = both;
        true
    });
}

/// "Split one pile. The other is thrown away."
fn split_first(split: &Move, discard: &Move) -> Option<Move> {
    (discard.place == Some(Place::Other)).then_some(())?;
    let split = Move { place: discard.place, ..split.clone() };
    Move { place: Some(Place::One), ..discard.clone() }.with_split(&split)
}

fn in_sequence(first: &Move, second: &Move) -> Option<Move> {
    let is_next_step = second.link == Some(Link::And)
        && (&second.condition, second.mover, second.place) == (&None, None, None);
    let steps = [step(first)?, step(second)?];
    let scalings = steps
        .iter()
        .filter(|(operator, _)| matches!(operator, Binary::Multiply | Binary::Divide))
        .count();
    let result = steps.into_iter().fold(name("n"), |size, (operator, by)| size.with(operator, by));
    (is_next_step && scalings == 1).then(|| Move {
        verb: Some(Verb::Replace),
        amount: Some(Amount::listed(&[result])),
        factor: None,
        ..first.clone()
    })
}

fn step(made: &Move) -> Option<(Binary, Expr)> {
    match made.as_sign()? {
        (Verb::Add, by) => Some((Binary::Add, by)),
        (Verb::Take, by) => Some((Binary::Subtract, by)),
        (Verb::Multiply, by) => Some((Binary::Multiply, by)),
        (Verb::Divide, by) => Some((Binary::Divide, by)),
        _ => None,
    }
}
