//! A comma, an "also" or a new item may bring a further move, or say more of the one before: "take
//! up to 5, taking an odd number".

use crate::basics::expression::Binary::GreaterOrEqual;
use crate::reader::game::{Doubts, Question, Told};
use crate::reader::meaning::terms::number;
use crate::reader::meaning::{Amount, Link, Move};

/// Those that say more lose their link, and so narrow the move that they follow.
pub fn settle_sequels(told: &mut [Told], doubts: &mut Doubts) {
    for at in 1..told.len() {
        let [earlier, said, later @ ..] = &mut told[at - 1..] else { return };
        let Some((own, new)) = amounts(&earlier.what, &said.what) else { continue };
        let ends_list = |it: &Told| {
            it.context.sentence == said.context.sentence && it.what.link == Some(Link::Or)
        };
        // "A player may take 1. A player may take 4."
        if said.what.link.is_none() && said.context.allows && are_other_numbers(own, new) {
            said.what.link = Some(Link::Or);
            doubts.leave(said);
            continue;
        }
        let is_open = match said.what.link {
            Some(Link::Comma | Link::Item) => !later.iter().any(ends_list),
            Some(Link::Or) => said.context.has_also,
            Some(Link::And) | None => false,
        };
        if !is_open || new.only().is_some() || own.is_listed() && new.is_listed() {
            continue;
        }
        let can_narrow = own.narrowed(new).is_some();
        let is_firm = *own == Amount::bound(GreaterOrEqual, number(1))
            || (said.what.is_forced || new.only_excludes()) && said.what.link != Some(Link::Item);
        if !can_narrow || !is_firm {
            doubts.leave(said);
        }
        if can_narrow && (is_firm || !doubts.ask(Question::SequelAddsMove)) {
            (said.what.link, said.what.is_forced) = (None, true);
        }
    }
}

/// Of two moves that differ in nothing else.
fn amounts<'a>(earlier: &'a Move, made: &'a Move) -> Option<(&'a Amount, &'a Amount)> {
    let place = made.place.filter(|it| Some(*it) != earlier.place);
    let rest = Move { amount: None, link: None, place, ..made.clone() };
    (made.verb == earlier.verb && rest.is_bare()).then_some(())?;
    earlier.amount.as_ref().zip(made.amount.as_ref())
}

fn are_other_numbers(own: &Amount, new: &Amount) -> bool {
    own != new && [own, new].iter().all(|it| it.only().is_some_and(|it| it.number().is_some()))
}
