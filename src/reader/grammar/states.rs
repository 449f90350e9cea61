//! What is said of the size of a pile, of several together, or of a letter.

use super::amounts::divisors_of_pile;
use crate::lang::syntax::SetItem;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Amount, Measure, Place, State, Statement};

fn measured(measure: Measure, state: &State) -> Option<State> {
    state.measure.is_none().then(|| State { measure: Some(measure), ..state.clone() })
}

rules! {
    size "at least 29":
        [Amounts(amount)] if !amount.is_any() =>
            Is(State { measure: None, amount: amount.clone() });
    has "has 29":
        [There | Of | From | Piles, Is(state)]
            if state.amount.bounds.len() < 2 || state.measure.is_some() =>
            Is(state.clone());
    total "the total": [Total] => Measured(Measure::Total);
    product "the product": [Product] => Measured(Measure::Product);
    any_pile "either pile": [At(Place::One)] => Measured(Measure::AnyPile);
    every_pile "each pile": [At(Place::Every)] => Measured(Measure::EveryPile);
    in_the_piles "in the two piles":
        [In | Of | From, Says(Statement::PileCount(2..))] => Measured(Measure::Total);
    total_of_piles "the total of both piles":
        [
            Measured(it @ (Measure::Total | Measure::Product)),
            Measured(Measure::Total | Measure::EveryPile) | Says(Statement::PileCount(2..)),
        ] => Measured(*it);
    total_of_two "the sum of the two" .cost(1):
        [Measured(it @ (Measure::Total | Measure::Product)), Of, Number(n)]
            if n.small_number()? < 4 =>
            Measured(*it);
    piles_in_total "both piles together":
        [Measured(Measure::EveryPile) | Says(Statement::PileCount(2..)), Total] => Measured(Measure::Total);
    measure_is "the total is at least 29":
        [Measured(measure), Is(state)] => Is(measured(*measure, state)?);
    is_measure "29 in total" .cost(1):
        [Is(state), Measured(measure)] => Is(measured(*measure, state)?);
    one_is_empty "one of the piles is empty" .cost(1):
        [At(Place::One), Empty] =>
            Is(State { measure: Some(Measure::AnyPile), amount: Amount::listed(&[number(0)]) });
    letter_is "n is even" "n = 5":
        [Letter(it), Is(state)] if !state.amount.contains(&letter(*it)) =>
            Is(measured(Measure::Letter(*it), state)?);
    formula_is "n - k is odd":
        [Number(formula), Is(State { measure: None, amount })]
            if formula.operation()?.1.as_letter().is_some() && !amount.is_listed() =>
        {
            let it = formula.operation()?.2.as_letter()?;
            let test = amount.test_of(&formula.replacing(&letter(it), &name("k")))?;
            Is(State { measure: Some(Measure::Letter(it)), amount: Amount::passing(test) })
        };
    letter_in_set "x belongs to S = {2, 3, 5}":
        [Letter(it), In, Is(State { measure: Some(Measure::Letter(_)), amount })] if amount.items.len() > 1 =>
            Is(State { measure: Some(Measure::Letter(*it)), amount: amount.clone() });
    letter_above "1 ≤ n" .tight():
        [Number(n), Relation(relation), Letter(it)] => Is(State {
            measure: Some(Measure::Letter(*it)),
            amount: Amount::bound(mirrored(*relation), n.clone()),
        });
    letter_between "1 ≤ n ≤ 9" "0 ≤ y < x" .tight():
        [Number(a), Relation(first), Letter(it), Chained(second), Number(b)] => {
            let bounds = vec![(mirrored(*first), a.clone()), (*second, b.clone())];
            Is(State { measure: Some(Measure::Letter(*it)), amount: Amount { bounds, ..Amount::default() } })
        };
    divides_letter "x divides n" .tight():
        [Letter(it), Amounts(set), Letter(_)]
            if matches!(set.items[..], [SetItem::Divisors(..)]) =>
            Is(State { measure: Some(Measure::Letter(*it)), amount: set.clone() });
    other_divides "the other pile divides x" .tight():
        [Number(other), Amounts(set), Letter(it)]
            if other.is_name(OTHER_PILE) && *set == divisors_of_pile() =>
            Is(State { measure: Some(Measure::Letter(*it)), amount: Amount::multiples(other) });
    leaves_nothing "n mod x = 0" .of_words():
        [Letter(_), Modulo, Letter(it), Number(zero)] if *zero == number(0) => Is(State {
            measure: Some(Measure::Letter(*it)),
            amount: divisors_of_pile(),
        });
}
