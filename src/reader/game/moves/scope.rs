//! A sentence with no player or case of its own may go on with those of the one before.

use crate::reader::game::{Doubts, Told};
use crate::reader::meaning::{Link, Move};

/// "Ann takes 1. She may also take 2. Bob takes 3." It may as well be meant for all, so it is in doubt.
pub fn carry_scope(told: &mut [Told], doubts: &mut Doubts) {
    let own = Vec::from_iter(told.iter().map(|it| &it.what).filter(|it| it.mover.is_some()));
    let differ = |a: &Move, b: &Move| a.mover != b.mover && a.amount != b.amount;
    let has_sides = own.iter().any(|it| differ(it, own[0]) && !it.reads_last());
    for at in 1..told.len() {
        let (before, [said, later @ ..]) = told.split_at_mut(at) else { return };
        let last = &before[at - 1];
        if last.context.sentence + 1 != said.context.sentence || said.what.is_bare() {
            continue;
        }
        let mut beside = before.iter().filter(|it| it.context.sentence == last.context.sentence);
        if has_sides
            && said.what.mover.is_none()
            && beside.all(|it| it.what.mover.is_some() && it.what.mover == last.what.mover)
        {
            said.what.mover = last.what.mover;
            doubts.leave(said);
        }
        if last.what.opens_case && said.what.condition.is_none() && said.what.link == Some(Link::Or)
        {
            if later.iter().any(|it| it.what.condition.is_some()) {
                said.what.condition.clone_from(&last.what.condition);
            }
            doubts.leave(said);
        }
    }
}
