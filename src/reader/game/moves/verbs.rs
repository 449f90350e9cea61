//! The verb of each move, where the words leave it out or leave it open.

use crate::basics::expression::Binary::{Add, Divide, Divides, Greater, Multiply, Subtract};
use crate::basics::fact::Fact;
use crate::lang::syntax::Expr;
use crate::reader::game::{Doubts, Question, Told};
use crate::reader::meaning::terms::{fact, name, number};
use crate::reader::meaning::{Amount, Condition, Link, Measure, Move, Parts, Place, Stage};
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
    let is_choice = |said: &&mut Told| said.what.offers_choice();
    if let Some(said) = told.iter_mut().find(is_choice) {
        said.what.verb = Some(if grows { Verb::Add } else { Verb::Take });
        // With counters on the table and nothing to count up to, a note can mean nothing else.
        if grows || !has_counters {
            doubts.leave(said);
        }
    }
}

/// "…, or the same from both" shares its verb with a move beside it, and its player and case with
/// the one before.
pub fn fill_ellipses(told: &mut [Told], doubts: &mut Doubts) {
    for at in 0..told.len() {
        let (before, [said, after @ ..]) = told.split_at_mut(at) else { return };
        let (sentence, made) = (said.context.sentence, &mut said.what);
        let has_own_verb = made.verb.is_some();
        let beside = |other: &&Told| other.context.sentence == sentence;
        let earlier = before.last().map(|earlier| &earlier.what);
        let next = after.first().filter(beside).map(|next| &next.what);
        // "1 from one pile and from the other 2, or 3"
        if let Some(both) = earlier.filter(|it| it.other_amount.is_some())
            && let (None, None, Some(amount)) = (made.verb, made.place, &made.amount)
        {
            *made = Move { other_amount: amount.only().cloned(), link: made.link, ..both.clone() };
            doubts.unread.push(said.span.clone());
        }
        if made.verb.is_none()
            && (made.link.is_some()
                || made.stage == Some(Stage::Opening) && made.amount.is_some() && next.is_some()
                || next.is_some_and(|it| {
                    it.link == Some(Link::Or) || it.mover.is_some() && made.mover.is_some()
                }))
        {
            let later = after.iter().filter(beside).find_map(|other| other.what.verb);
            made.verb = earlier.and_then(|it| it.verb).filter(|_| made.link.is_some()).or(later);
            if made.is_vague() {
                made.amount = earlier.and_then(|it| it.amount.clone());
            }
        }
        // "The first player picks a number from 1 to 6. The second adds one from 1 to 6."
        if let Some(reply) = after.first().map(|next| &next.what)
            && made.verb.is_none_or(|it| it == Verb::Say)
            && matches!(reply.verb, Some(Verb::Add | Verb::Multiply))
            && made.offers_choice()
            && made.amount == reply.amount
            && made.mover.is_some()
        {
            made.verb = reply.verb.filter(|it| *it == Verb::Multiply).or(Some(Verb::Say));
        }
        // In "may not take more than 3 and less than 2", the ban may cover both.
        let follows_ban = before.last().filter(beside).is_some_and(|it| it.what.is_banned);
        if follows_ban && !has_own_verb && made.amount.is_some() && !made.is_banned {
            doubts.unread.push(said.span.clone());
        }
        // "…, or halve it (if it is odd, you may not)"
        if let (true, Some(Link::Or | Link::Item), Some(Condition::If(case))) =
            (made.is_banned, made.link, &mut made.condition)
            && let Some(amount) = case.amount.complement()
        {
            (case.amount, made.is_banned) = (amount, false);
        }
        // "Add 1 or 2, provided the sum is odd" is likeliest to test the new sum.
        if let (Some(Verb::Add), Some(Condition::OnlyIf(case))) = (made.verb, &made.condition)
            && case.measure == Some(Measure::Total)
        {
            made.condition = Some(Condition::Leaving(case.clone()));
            doubts.unread.push(said.span.clone());
        }
        if made.condition == Some(Condition::Otherwise)
            && let Some(Condition::If(case) | Condition::OnlyIf(case)) =
                earlier.and_then(|it| it.condition.as_ref())
            && let Some(amount) = case.amount.complement()
        {
            made.condition = Some(Condition::If(State { amount, ..case.clone() }));
        }
        // "If it is divisible by 3, take 2, and if by 4, take 3"
        if let (Some(Condition::If(case)), Some(Condition::If(full) | Condition::OnlyIf(full))) = (
            &mut made.condition,
            before.last().filter(beside).and_then(|it| it.what.condition.as_ref()),
        ) && let (Some(divisor), [test]) = (case.amount.only(), &full.amount.tests[..])
            && let Some((_, pile)) = test.sides(Divides)
        {
            case.amount = Amount::passing(divisor.clone().with(Divides, pile.clone()));
            doubts.unread.push(said.span.clone());
        }
        // "Take one pile or two stones"
        if (made.verb, made.place, made.is_vague()) == (Some(Verb::Take), Some(Place::One), true)
            && next.is_some_and(|it| {
                (it.verb, it.link) == (None, Some(Link::Or))
                    && it.place != Some(Place::Every)
                    && it.amount.as_ref().is_some_and(Amount::is_listed)
            })
        {
            made.amount = Some(Amount::listed(&[name("n")]));
            doubts.unread.push(said.span.clone());
        }
        // "1 or 2 from one pile, or the same number from both"
        if let Some(listed) = earlier.and_then(|it| it.amount.as_ref()).filter(|it| it.is_listed())
            && (made.is_alike, made.link) == (true, Some(Link::Or))
            && made.amount.as_ref().is_some_and(Amount::is_any)
            && doubts.ask(Question::SameIsListed)
        {
            made.amount = Some(listed.clone());
        }
        if made.condition == Some(Condition::Likewise)
            && let Some(case) = earlier.and_then(|it| it.condition.clone())
        {
            made.condition = Some(case);
        }
        if let Some(earlier) = before.last().filter(beside).map(|it| &it.what)
            && made.link == Some(Link::Or)
        {
            made.mover = made.mover.or(earlier.mover);
            made.stage = made.stage.or(earlier.stage);
            if made.condition.is_none() && earlier.opens_case {
                (made.condition, made.opens_case) = (earlier.condition.clone(), true);
                // "If it is even take half, or take 1" may allow the 1 in every case.
                if has_own_verb {
                    doubts.leave(said);
                }
            }
        }
    }
}

/// In "add 1 to the smaller pile, or double it", the second move may be on that pile or on either.
pub fn share_places(told: &mut [Told], doubts: &mut Doubts) {
    for at in 1..told.len() {
        let [earlier, said] = &mut told[at - 1..=at] else { return };
        if said.context.sentence == earlier.context.sentence
            && (said.what.link, said.what.place) == (Some(Link::Or), None)
            && matches!(earlier.what.place, Some(Place::Larger | Place::Smaller | Place::Nth(_)))
        {
            said.what.place = earlier.what.place;
            doubts.leave(said);
        }
    }
}

/// "Replace n by n - 1" takes 1.
fn as_step(made: &Move) -> Option<(Verb, Expr)> {
    let formula = made.amount.as_ref()?.only().filter(|_| made.verb == Some(Verb::Replace))?;
    let (verb, pile, step) = match formula.operation()? {
        (Subtract, pile, step) => (Verb::Take, pile, step),
        (Add, pile, step) => (Verb::Add, pile, step),
        (Divide, pile, step) => (Verb::Divide, pile, step),
        (Multiply, step, pile) if step.number().is_some() => (Verb::Multiply, pile, step),
        _ => return None,
    };
    pile.as_letter().map(|_| (verb, step.clone()))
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
    if let Some((verb, step)) = as_step(made) {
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
