//! Moves that change which piles there are: they split one, join two, or throw one away.

use super::moves::joined;
use crate::basics::expression::Binary;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::terms::{name, number};
use crate::reader::meaning::{
    Amount, Condition, Measure, Move, Parts, Place, State, Statement, Verb,
};

fn whole_pile() -> Meaning {
    let amount = Some(Amount::listed(&[name("n")]));
    Action(Box::new(Move { amount, place: Some(Place::One), ..Move::of(Verb::Take) }))
}

/// A move that takes some, and then splits what it has left.
fn with_parts(take: &Move, parts: Parts) -> Option<Meaning> {
    (take.verb? == Verb::Take && take.amount.is_some())
        .then(|| Action(Box::new(Move { parts: Some(parts), ..take.clone() })))
}

/// A split of a pile that has at least so many. Any pile that can be split has 2.
fn of_large_pile(split: &Move, size: &State) -> Option<Meaning> {
    let (Some(least), None) = size.amount.ends() else { return None };
    let condition = (least != number(2)).then(|| Condition::If(size.clone()));
    (matches!(split.verb?, Verb::Split | Verb::Divide) && size.measure.is_none()).then_some(())?;
    let opens_case = condition.is_some();
    joined(split, &Move { place: Some(Place::One), condition, opens_case, ..Move::default() })
        .map(Action)
}

rules! {
    pile_to_split "split a pile with more than one stone":
        [Action(split), At(Place::One), Is(size)] if split.is_vague() => of_large_pile(split, size)?;
    pile_is_split "любую кучку, где больше одной спички, разбивают":
        [At(Place::One), Comma, Is(size), Comma, Action(split)] => of_large_pile(split, size)?;
    picked_pile_is_split "choose a pile of at least 3 and split it":
        [At(Place::One), Is(size), And | Then, Action(split)] => of_large_pile(split, size)?;
    in_two_piles "into two piles": [Says(Statement::PileCount(2))] => detail!(parts: Parts::Any);
    into_two "into two" .cost(2):
        [To | By | In, Number(two)] if two.small_number() == Some(2) => detail!(parts: Parts::Any);
    between_two "between the two boxes":
        [Between, At(Place::Every) | Says(Statement::PileCount(2))] => detail!(parts: Parts::Any);
    smaller_parts "в две кучи поменьше":
        [Detail(parts), Smaller] if parts.parts.is_some() => Detail(parts.clone());
    equal_parts "на две кучки поровну":
        [Detail(parts), Same] if parts.parts == Some(Parts::Any) =>
            Detail(Box::new(Move { parts: Some(Parts::Equal), ..*parts.clone() }));
    two_unlike "two unequal piles" .of_words():
        [Number(two), kind @ (Unequal | Same | Smaller)] if two.small_number() == Some(2) =>
            detail!(parts: match kind {
                Unequal => Parts::Unequal,
                Same => Parts::Equal,
                _ => Parts::Any,
            });
    parts_unlike "split it in two, which must not be the same":
        [Action(split), Not | Cannot, Same] if split.parts == Some(Parts::Any) =>
            Action(Box::new(Move { parts: Some(Parts::Unequal), ..*split.clone() }));
    parts_not_empty "split it in two, so that each pile has at least one":
        [Action(split), OnlyIf | SoThat | There, Is(State { measure: Some(Measure::EveryPile), amount })]
            if (split.parts.is_some() || split.verb? == Verb::Split)
                && *amount == Amount::bound(Binary::GreaterOrEqual, number(1)) =>
            Action(split.clone());
    into_parts "into two unequal piles" .tight():
        [To | By | In, Detail(parts)] if parts.parts.is_some() => Detail(parts.clone());
    into_alike "break it into y towers, each of height z" .guess().cost(0):
        [Action(split), To, Amounts(count), Piles, Each, Letter(_)]
            if split.verb? == Verb::Split && split.is_vague() && count.is_letter() =>
            Action(Box::new(Move { amount: Some(count.clone()), parts: Some(Parts::Equal), ..*split.clone() }));
    smaller_piles "split it into 3 smaller piles" .of_words():
        [Number(count), Smaller, Piles] if count.small_number() != Some(2) => Number(count.clone());
    into_several "split it into 2 or 3 piles":
        [Action(split), To | By, Amounts(counts), Pile | Piles]
            if matches!(split.verb?, Verb::Split | Verb::Divide)
                && split.is_vague()
                && counts.only().is_none_or(|it| it.small_number() == Some(3)) =>
            Action(Box::new(Move {
                verb: Some(Verb::Split),
                amount: Some(counts.clone()),
                ..*split.clone()
            }));
    several_alike "split it into two or more piles of equal size":
        [Action(split), Same] if split.verb? == Verb::Split && split.amount.is_some() =>
            Action(joined(split, &Move { parts: Some(Parts::Equal), ..Move::default() })?);
    unequal_parts "of different sizes" .cost(1): [Unequal] => detail!(parts: Parts::Unequal);
    whole_small_pile "take a whole pile of 2 or 3":
        [Action(take), Number(all), Pile, Of | There | From, Amounts(sizes)]
            if take.is_bare() && take.verb? == Verb::Take && all.is_name("n") =>
        {
            let case = State { measure: None, amount: sizes.clone() };
            let amount = Some(Amount::listed(std::slice::from_ref(all)));
            Action(Box::new(Move { amount, condition: Some(Condition::OnlyIf(case)), ..*take.clone() }))
        };
    empty_a_pile "empty one box" .cost(1): [Empties, At(Place::One)] => whole_pile();
    discard_a_pile "choose one box and eat it": [Choose, At(Place::One), Discards] => whole_pile();
    keep_one_split_other "eat one pile and split the other":
        [Action(discard), And | But | Then, Action(split)] => Action(Box::new(discard.with_split(split)?));
    keep_one_split_second "съесть одну из кучек, а вторую разделить на две" .cost(1):
        [Action(discard), And | But | Then, Ordinal(1), Action(split)] if split.place.is_none() =>
        {
            let split = Move { place: Some(Place::Other), ..*split.clone() };
            Action(Box::new(discard.with_split(&split)?))
        };
    somehow_discards "scoffs one heap and splits the other" .guess():
        [Unknown, At(Place::One), And | Then, Action(split)] =>
            Action(Box::new(Move { place: Some(Place::One), ..Move::of(Verb::Take) }.with_split(split)?));
    pick_and_split "take any pile and split it in two":
        [Action(pick), And | Then, Action(split)]
            if (split.parts.is_some() || split.verb? == Verb::Split)
                && split.place.is_none()
                && pick.verb? == Verb::Take
                && pick.place == Some(Place::One)
                && pick.amount.is_none() =>
            Action(Box::new(Move { link: pick.link, ..*split.clone() }));
    into_one "join them into one":
        [Action(join), To | In, One | At(Place::One)] if join.verb? == Verb::Merge =>
            Action(join.clone());
    two_into_one "replace any two numbers with their difference":
        [Action(verb), Says(Statement::PileCount(2)), result @ (Difference | Total)]
            if verb.is_bare() && verb.verb? == Verb::Replace =>
            Action(Box::new(Move::of(if **result == Total { Verb::Merge } else { Verb::Cancel })));
    two_rewritten "erase two numbers and write their sum":
        [Action(verb), Says(Statement::PileCount(2)), And, Get, result @ (Difference | Total)]
            if verb.is_bare() && verb.verb? == Verb::Take =>
            Action(Box::new(Move::of(if **result == Total { Verb::Merge } else { Verb::Cancel })));
    push_together "push two heaps together":
        [Action(verb), Says(Statement::PileCount(2)), Total]
            if verb.is_bare() && matches!(verb.verb?, Verb::Shift | Verb::Add) =>
            Action(Box::new(Move::of(Verb::Merge)));
    take_and_split "take 1 and split the rest into two piles":
        [Action(take), And | Then, SplitRest] => with_parts(take, Parts::Any)?;
    take_and_may_split "take 2 and, if desired, split the rest into two piles":
        [Action(take), And | Then, Optionally | May, SplitRest] => with_parts(take, Parts::Optional)?;
}
