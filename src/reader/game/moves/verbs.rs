//! The verb of each move, where the words leave it out or leave it open.

use crate::basics::expression::Binary::{Divide, Greater};
use crate::basics::fact::Fact;
use crate::reader::game::{Doubts, Told};
use crate::reader::meaning::terms::{fact, number};
use crate::reader::meaning::{Amount, Condition, Link, Move, Parts, Stage};
use crate::reader::meaning::{Ratio, State, Verb};

/// Where no verb is known, the first amount that offers a choice is most likely what is taken.
pub fn guess_verb(told: &mut [Told], grows: bool, has_counters: bool, doubts: &mut Doubts) {
    if told.iter().any(|said| {
        said.what.verb.is_some_and(|verb| verb != Verb::Shift)
            || !said.what.directions.is_empty()
            || said.what.target.is_some()
    }) {
        return;
    }
    // "Moves: n + 1, n + 3, 2n + 1"
    let is_formula = |said: &Told| {
        let only = said.what.amount.as_ref().and_then(Amount::only);
        only.is_some_and(|it| it.as_letter().is_none() && !it.letters().is_empty())
    };
    if told.len() > 1 && told.iter().all(is_formula) {
        for said in told {
            (said.what.verb, said.what.link) = (Some(Verb::Replace), Some(Link::Or));
            doubts.leave(said);
        }
        return;
    }
    let has_stages = told.iter().all(|said| said.what.stage.is_some());
    let choices = told.iter_mut().filter(|said| said.what.offers_choice());
    for said in choices.take(if has_stages { 2 } else { 1 }) {
        said.what.verb = Some(if grows { Verb::Add } else { Verb::Take });
        // With counters on the table and nothing to count up to, a note can mean nothing else.
        if grows || !has_counters {
            doubts.leave(said);
        }
    }
}

/// "Say a greater number than the last, but by at most 10" adds.
pub fn settle_counting(made: &mut Move) {
    if let (Some(Verb::Say), Some(amount)) = (made.verb, &mut made.amount)
        && amount.bounds.len() > 1
        && amount.bounds.extract_if(.., |it| *it == (Greater, fact(Fact::Last))).count() > 0
    {
        made.verb = Some(Verb::Add);
    }
}

pub fn settle_verb(made: &mut Move) {
    // "Nobody may take more than 3" is "take at most 3".
    let is_general =
        made.condition.is_none() && made.mover.is_none() && made.stage != Some(Stage::Opening);
    if let Some(amount) = made
        .amount
        .as_mut()
        .filter(|it| it.items.is_empty() && it.ends().0.is_some_and(|least| least != number(1)))
        && let Some(allowed) =
            amount.complement().filter(|_| made.is_banned && is_general && made.verb.is_some())
    {
        (*amount, made.is_banned, made.is_forced, made.link) = (allowed, false, true, None);
    }
    // "Replace n by n - 1" takes 1.
    let formula =
        made.amount.as_ref().and_then(Amount::only).filter(|_| made.verb == Some(Verb::Replace));
    if let Some((verb, _, step)) = formula.and_then(Verb::of_formula) {
        (made.verb, made.amount) = (Some(verb), Some(Amount::listed(&[step])));
    }
    // "Replace it with half of it" divides.
    if let Some((whole, parts)) = made.amount.as_ref().and_then(|it| it.only()?.sides(Divide))
        && let (Some(Verb::Replace), true, Some(parts)) =
            (made.verb, whole.is_name("n"), parts.small_number())
    {
        (made.verb, made.amount, made.factor) = (Some(Verb::Divide), None, Some(Ratio(parts, 1)));
    }
    let is_scaled = made.factor.is_some();
    // In "double an even number", that number is the pile.
    let is_of_pile =
        |it: &mut Amount| is_scaled && made.condition.is_none() && !it.is_listed() && !it.is_any();
    if let Some(amount) = made.amount.take_if(is_of_pile) {
        let case = State { measure: None, amount };
        made.condition =
            Some(if made.is_banned { Condition::If(case) } else { Condition::OnlyIf(case) });
    }
    let is_in_two =
        made.amount.as_ref().and_then(Amount::only).and_then(|it| it.small_number()) == Some(2);
    made.verb = match made.verb {
        Some(Verb::Increase) => Some(if is_scaled { Verb::Multiply } else { Verb::Add }),
        Some(Verb::Decrease) => Some(if is_scaled { Verb::Divide } else { Verb::Take }),
        Some(Verb::Divide) if made.parts.is_some() => Some(Verb::Split),
        None | Some(Verb::Add) if is_scaled && made.link.is_some() => Some(Verb::Multiply),
        verb => verb,
    };
    if made.verb == Some(Verb::Split) && is_in_two {
        (made.amount, made.parts) = (None, made.parts.or(Some(Parts::Any)));
    }
    if matches!(made.verb, Some(Verb::Add | Verb::Multiply)) && made.place.is_none() {
        made.place = made.target.take();
    }
}
