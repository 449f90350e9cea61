//! The cases that a move is for, and what it must leave.

use super::moves::is_players;
use crate::lang::syntax::SetItem;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::{Amount, Condition, Event, Measure, Move, State};

fn leaving(events: &[Event]) -> Option<State> {
    if let [Event::Reaches(state)] = events { Some(state.clone()) } else { None }
}

rules! {
    in_case "if it is even":
        [If, Is(state)] if !is_players(state) => detail!(condition: Condition::If(state.clone()));
    when_facing "a player who faces a multiple of 4" .cost(2):
        [Who, Facing(state)] if !state.amount.is_listed() => detail!(condition: Condition::If(state.clone()));
    in_case_after "偶数なら":
        [Is(state), When] if !is_players(state) => detail!(condition: Condition::If(state.clone()));
    only_in_case "only if it is even":
        [OnlyIf, Is(state)] if !matches!(state.amount.items[..], [SetItem::Divisors(..)]) =>
            detail!(condition: Condition::OnlyIf(state.clone()));
    of_parity "from an even pile" .tight().cost(1):
        [Amounts(kind), Pile] if kind.is_parity() =>
            detail!(condition: Condition::OnlyIf(State { measure: None, amount: kind.clone() }));
    in_case_level "if the piles are equal" .cost(2):
        [If, Same] => detail!(condition: Condition::If(State {
            measure: Some(Measure::Level),
            amount: Amount::default(),
        }));
    likewise "in this situation": [Likewise] => detail!(condition: Condition::Likewise);
    in_case_result "if the result is even":
        [If | OnlyIf | SoThat, Deed(events)] =>
            detail!(condition: Condition::Leaving(leaving(events)?));
    so_that "so that it is even":
        [SoThat, Is(state)] => detail!(condition: Condition::Leaving(state.clone()));
    leaving_such "take 1 to 3, leaving an odd number" .cost(1):
        [Comma, Leave, Amounts(left)] if !left.is_listed() && !left.is_any() =>
            detail!(condition: Condition::Leaving(State { measure: None, amount: left.clone() }));
    in_case_left "if 5 remain":
        [If, Is(state), Remains] => detail!(condition: Condition::If(state.clone()));
    in_case_what_is_left "if the number left is even":
        [If, Remains, Is(state)] => detail!(condition: Condition::If(state.clone()));
    only_if_left "provided the number left is even":
        [OnlyIf, Remains, Is(state)] => detail!(condition: Condition::Leaving(state.clone()));
    of_amount_taken "as long as the number of stones removed is a square":
        [OnlyIf, Quantity, Action(taken), Amounts(amount)] if taken.is_bare() =>
            detail!(amount: amount.clone(), is_forced: true);
    of_divisor "provided the divisor is less than the number":
        [If | OnlyIf, Amounts(divisor)] if matches!(divisor.items[..], [SetItem::Divisors(..)]) =>
            detail!(amount: divisor.clone());
    otherwise "otherwise": [Otherwise] => detail!(condition: Condition::Otherwise);
    round_if_needed "round down if necessary":
        [Detail(how), IfNeeded] if how.rounding.is_some() => Detail(how.clone());
    if_then "if it is even, then":
        [Detail(case), Then] if case.condition.is_some() => Detail(case.clone());
}
