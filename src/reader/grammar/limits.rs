//! What every move must leave, or may not.

use super::deeds::reached;
use crate::basics::expression::Binary;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::terms::{name, number};
use crate::reader::meaning::{Amount, Measure, State, Statement};

rules! {
    must_leave "the pile must stay odd" .cost(5):
        [Must, Deed(events)] if reached(events)?.amount.only().is_none() =>
            Says(Statement::Limit(reached(events)?.clone()));
    must_remain "at least 3 stones must remain" .cost(3):
        [Is(state), Must, Remains] if state.amount.only().is_none() => Says(Statement::Limit(state.clone()));
    must_remain_after "должно остаться не менее 3" .cost(3):
        [Must, Remains, Is(state)] if state.amount.only().is_none() => Says(Statement::Limit(state.clone()));
    must_not_be "after each move it must not be prime" .cost(5).guess():
        [Cannot, Is(state)] if state.amount.only().is_none() && state.amount.bounds.is_empty() =>
            Says(Statement::Limit(state.complement()?));
    must_be_after "после хода должно быть нечётное" .cost(4):
        [Get, Must, Is(state)] if state.amount.only().is_none() =>
            Says(Statement::Limit(state.clone()));
    result_must_not_be "the result must not be greater than 60" .cost(4):
        [Get, Cannot, Is(state)] if !state.amount.is_listed() => Says(Statement::Limit(state.complement()?));
    may_not_leave "may not exceed 60" .cost(5):
        [Not | Cannot | Forbidden, Deed(events)] if !reached(events)?.amount.contains(&name("n")) =>
            Says(Statement::Limit(reached(events)?.complement()?));
    leaving_forbidden "exceeding 60 is forbidden" .cost(5):
        [Deed(events), Forbidden | Cannot] => Says(Statement::Limit(reached(events)?.complement()?));

    limited_supply "there are only 80 stones, including those in the pile" .cost(2):
        [There, Number(most), WithPile] => Says(Statement::Limit(State {
            measure: Some(Measure::Total),
            amount: Amount::bound(Binary::LessOrEqual, most.clone()),
        }));

    last_stays "the last stone may not be taken" .guess():
        [Last, Counter, Cannot | Forbidden, Action(takes)] if takes.is_bare() =>
            Says(Statement::Limit(State {
                measure: None,
                amount: Amount::bound(Binary::GreaterOrEqual, number(1)),
            }));
}
