//! The moves of a game. A statement about moves offers one more, narrows those that there are, or
//! forbids some of them.

mod bans;
mod cases;
mod ellipses;
mod growing;
mod narrowing;
mod noise;
mod players;
mod scope;
mod sequels;
mod sequence;
mod verbs;

use super::ending::is_high_goal;
use super::{Doubts, Mentions, Said, Told};
use crate::basics::fact::Fact;
use crate::reader::meaning::terms::{fact, letter};
use crate::reader::meaning::{Amount, Link, Move, Parts, Place, Stage};
use crate::reader::meaning::{Statement, Verb};
use bans::{as_ban, as_opening, forbid};
use ellipses::{fill_ellipses, share_places};
use narrowing::{is_news, narrow};
use players::settle_players;
use verbs::{guess_verb, settle_counting, settle_verb};

/// The moves on offer, and then the bans.
pub fn gather(
    statements: &[Said<&Statement>],
    mentions: &Mentions,
    doubts: &mut Doubts,
) -> Vec<Told> {
    let mut told: Vec<Told> = statements
        .iter()
        .filter_map(|said| match said.what {
            Statement::Move(made) => Some(said.with(*made.clone())),
            _ => None,
        })
        .collect();
    told.iter_mut().for_each(|said| name_last_amount(&mut said.what, statements, mentions));
    told.extract_if(.., |said| is_stray(said, statements)).for_each(|said| doubts.leave(&said));
    told.iter()
        .filter(|it| mentions.only_numbers && may_erase(&it.what))
        .for_each(|it| doubts.leave(it));
    told.iter().filter(|it| may_be_on_all(it, statements)).for_each(|it| doubts.leave(it));
    let has_high_goal = statements.iter().any(|said| is_high_goal(said.what));
    guess_verb(
        &mut told,
        has_high_goal,
        mentions.counters || mentions.pile || mentions.piles,
        doubts,
    );
    // That the row goes on so is a guess.
    growing::join_steps(&mut told).iter().for_each(|said| doubts.leave(said));
    fill_ellipses(&mut told, doubts);
    told.iter_mut().for_each(|said| settle_verb(&mut said.what));
    share_places(&mut told, doubts);
    sequence::join_sequences(&mut told, doubts);
    scope::carry_scope(&mut told, doubts);
    sequels::settle_sequels(&mut told, doubts);
    let told = noise::leave_out(told, has_high_goal, doubts);
    let (mut offers, mut rest) = (Vec::<Told>::new(), Vec::new());
    let reads_last = told.iter().any(|said| said.what.reads_last() && !said.what.is_banned);
    for mut said in told {
        said.what = as_opening(&said.what).filter(|_| reads_last).unwrap_or(said.what);
        if is_offer(&said, &offers) { offers.push(said) } else { rest.push(said) }
    }
    if offers.is_empty() {
        offers.extend(fallback(mentions, &mut rest));
    }
    // "Picks a prime p and subtracts it"
    for offer in offers.iter_mut().filter(|offer| offer.what.is_vague()) {
        offer.what.amount = statements.iter().find_map(|said| match said.what {
            Statement::Binding(it, values)
                if said.context.sentence == offer.context.sentence && values.only().is_none() =>
            {
                Some(Amount::listed(&[letter(*it)]))
            }
            _ => None,
        });
    }
    let has_piles = mentions.piles
        || mentions.nim.is_some()
        || statements.iter().any(|it| matches!(it.what, Statement::PileCount(2..)));
    let mut bans = Vec::new();
    for said in rest {
        match as_ban(&said.what, &offers) {
            Some(ban) => bans.extend(forbid(&mut offers, said.with(ban), doubts)),
            None if is_news(&said, &offers, has_piles) && narrow(&mut offers, &said) => {}
            None => doubts.leave(&said),
        }
    }
    offers.iter_mut().for_each(|said| settle_counting(&mut said.what));
    leave_false_reshapes(statements, &mut offers, doubts);
    settle_players(statements, &mut offers, &mut bans, doubts);
    cases::settle_rounding(&mut offers, doubts);
    cases::settle_cases(&mut offers, doubts);
    leave_clashes(&mut offers, doubts);
    offers.into_iter().chain(bans).collect()
}

/// A letter that stands for the last move's amount is that amount, unless a contest's input gives it.
fn name_last_amount(made: &mut Move, statements: &[Said<&Statement>], mentions: &Mentions) {
    for said in statements {
        if let (Statement::Binding(it, values), Some(amount)) = (said.what, &mut made.amount)
            && values.only() == Some(&fact(Fact::Last))
            && mentions.input.is_none_or(|input| !input.letters.contains(it))
        {
            *amount = amount.replacing(&letter(*it), &fact(Fact::Last));
        }
    }
}

/// To take one of some numbers may be to rub it out, and not to subtract 1.
fn may_erase(made: &Move) -> bool {
    let by_letter = made.amount.as_ref().is_some_and(Amount::is_letter);
    made.verb == Some(Verb::Take) && made.place != Some(Place::EitherEnd) && !by_letter
}

/// "Take 1 from the two piles" may take it from each.
fn may_be_on_all(said: &Told, statements: &[Said<&Statement>]) -> bool {
    let next = statements.iter().find(|it| it.span.start >= said.span.end);
    (said.what.verb, said.what.place) == (Some(Verb::Take), None)
        && said.what.amount.is_some()
        && next.is_some_and(|it| {
            matches!(it.what, Statement::PileCount(2..))
                && it.context.sentence == said.context.sentence
        })
}

/// Bare amounts may be a variant, as in "b) 1 to 5", or a second start or goal, as in "from 20, or 21".
fn is_stray(said: &Told, statements: &[Said<&Statement>]) -> bool {
    let made = &said.what;
    let before = statements.iter().take_while(|it| it.span.start < said.span.start).last();
    let is_bare = made.verb.is_none() && made.place.is_none() && made.condition.is_none();
    is_bare
        && match made.link {
            Some(Link::Item) => made.offers_choice(),
            Some(Link::Or) => before.is_some_and(|it| {
                matches!(it.what, Statement::Sizes(_) | Statement::Ending(..))
                    || it.what.as_move().is_some_and(|it| it.link == Some(Link::Item))
            }),
            _ => false,
        }
}

fn is_offer(said: &Told, offers: &[Told]) -> bool {
    let made = &said.what;
    let is_set_apart = made.condition.is_some() || made.mover.is_some() || made.stage.is_some();
    let follows_opening = offers.iter().all(|it| it.what.is_opening());
    let is_joined = matches!(made.link, Some(Link::Or | Link::Item | Link::Comma));
    let is_on_every_pile = |it: &Move| it.place == Some(Place::Every);
    let is_other_kind = made.link.is_none()
        && offers.iter().all(|it| {
            (it.what.verb != made.verb || is_on_every_pile(&it.what) != is_on_every_pile(made))
                && it.context.sentence != said.context.sentence
                && !made.is_forced
        });
    let is_alternative = matches!(made.link, Some(Link::Or | Link::Item))
        && made.verb.is_some()
        && !made.is_banned
        && made.place.is_some();
    (made.is_complete() || is_alternative)
        && as_ban(made, offers).is_none()
        && (follows_opening || is_set_apart || is_joined || is_other_kind)
}

/// With no complete move, a verb that other statements may complete, or else the move of Nim.
fn fallback(mentions: &Mentions, rest: &mut Vec<Told>) -> Option<Told> {
    let has_amount = |said: &Told| said.what.offers_choice();
    let is_near_amount = |said: &Told| {
        rest.iter().any(|it| has_amount(it) && it.context.sentence == said.context.sentence)
    };
    let verbs = || rest.iter().enumerate().filter(|(_, said)| said.what.verb.is_some());
    let verb = verbs().find(|(_, said)| is_near_amount(said)).or(verbs().next()).map(|(at, _)| at);
    match verb {
        Some(at) if rest[at].what.is_banned => Some(rest[at].with(Move::of(rest[at].what.verb?))),
        Some(at) => Some(rest.remove(at)),
        None => Some(
            mentions
                .nim
                .as_ref()?
                .with(Move { amount: Some(Amount::default()), ..Move::of(Verb::Take) }),
        ),
    }
}

/// "12 stones are split into two piles" sets the game up, as piles that are joined may. "From
/// different piles" splits none.
fn leave_false_reshapes(
    statements: &[Said<&Statement>],
    offers: &mut Vec<Told>,
    doubts: &mut Doubts,
) {
    let shares_out = |made: &Move| {
        made.amount.as_ref().and_then(Amount::only).is_some() && made.parts == Some(Parts::Equal)
    };
    let gives_start = |said: &Told| {
        statements.iter().any(|it| {
            matches!(it.what, Statement::Sizes(_)) && it.context.sentence == said.context.sentence
        })
    };
    if let [first, next, ..] = &offers[..]
        && matches!(first.what.verb, Some(Verb::Split | Verb::Merge))
        && next.what.link.is_none()
        && (shares_out(&first.what) || gives_start(first))
    {
        doubts.leave(&offers.remove(0));
    }
    for said in offers.iter_mut().filter(|it| it.what.verb == Some(Verb::Take)) {
        if said.what.parts.take_if(|it| *it == Parts::Unequal).is_some() {
            doubts.leave(said);
        }
    }
}

/// A move that was on offer already means something else: a variant, or the only move in its case.
fn leave_clashes(offers: &mut Vec<Told>, doubts: &mut Doubts) {
    let mut kept = Vec::<Told>::new();
    for said in offers.drain(..) {
        let made = &said.what;
        let clashes = |Said { what: earlier, .. }: &Told| {
            let site = |it: &Move| {
                (
                    it.place.filter(|place| *place != Place::One),
                    it.target,
                    it.mover,
                    it.stage,
                    it.other_amount.clone(),
                    it.is_adjacent,
                    it.parts.filter(|_| it.verb == Some(Verb::Take)),
                    it.directions.clone(),
                )
            };
            let is_general = earlier.condition.is_none() || earlier.condition == made.condition;
            let is_forced_case =
                made.is_forced && made.condition.is_some() && earlier.condition.is_none();
            let narrows_opening = made.stage == Some(Stage::Opening)
                && earlier.amount.as_ref().is_some_and(Amount::is_listed)
                && !made.amount.as_ref().is_some_and(Amount::is_listed);
            // "a) Take 1 or 2. b) Take 3 or 4."
            let are_variants =
                made.link == Some(Link::Item) && (made.offers_choice() || earlier.offers_choice());
            is_forced_case
                || narrows_opening
                || is_general
                    && site(earlier) == site(made)
                    && earlier.verb == made.verb
                    && (earlier.overlaps(made) || are_variants)
        };
        let restates = |earlier: &&mut Told| {
            Move { link: made.link, rounding: made.rounding, ..earlier.what.clone() } == *made
                && made.factor.is_some()
        };
        if let Some(earlier) = kept.iter_mut().find(restates) {
            earlier.what.rounding = earlier.what.rounding.or(made.rounding);
        } else if kept.iter().any(clashes) {
            doubts.leave(&said)
        } else {
            kept.push(said)
        }
    }
    *offers = kept;
}
