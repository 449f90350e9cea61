//! Rules that are made of some of a text's statements, where its story has spoilt the whole.

use super::{Doubts, Game, Mentions, Said, Statements};
use crate::lang::syntax::Rule;
use crate::reader::meaning::terms::letter;
use crate::reader::meaning::{Amount, Event, Move, Statement, Verb};

const MOST_MOVES: usize = 8;

/// The first rule that one of the moves makes alone.
pub fn plainest(statements: &Statements, mentions: &Mentions) -> Option<Rule> {
    let alone = moves(statements).filter(|said| is_choice(said)).find_map(|kept| {
        rule(statements, mentions, |said| said.what.as_move().is_none() || said.span == kept.span)
    });
    alone
        .or_else(|| {
            without_details(moves(statements).find(|it| is_choice(it))?, statements, mentions)
        })
        .or_else(|| of_named_sets(statements, mentions).next())
}

/// A kind of number that the text names is likely to be what a move takes, or leaves.
fn of_named_sets(statements: &Statements, mentions: &Mentions) -> impl Iterator<Item = Rule> {
    let verb_of = |said: &Said<&Statement>| {
        let verb = said.what.as_move()?.verb;
        verb.filter(|it| matches!(it, Verb::Take | Verb::Decrease | Verb::Replace | Verb::Divide))
    };
    let first = moves(statements).find(move |said| verb_of(said).is_some());
    mentions.sets.iter().take(MOST_MOVES).filter_map(move |&set| {
        let made = Move { amount: Some(set.clone()), ..Move::of(verb_of(first?)?) };
        with_only(first?, made, statements, mentions)
    })
}

/// A move with nothing but its verb and its amounts.
fn without_details(
    said: &Said<&Statement>,
    statements: &Statements,
    mentions: &Mentions,
) -> Option<Rule> {
    let made = said.what.as_move().filter(|it| it.directions.is_empty())?;
    with_only(
        said,
        Move { amount: made.amount.clone(), ..Move::of(made.verb?) },
        statements,
        mentions,
    )
}

/// The rule of one move, told in the place of `said`.
fn with_only(
    said: &Said<&Statement>,
    made: Move,
    statements: &Statements,
    mentions: &Mentions,
) -> Option<Rule> {
    let made = Statement::Move(Box::new(made));
    let mut kept = Vec::from_iter(statements.iter().filter(|it| is_bare(it.what)).cloned());
    kept.push(said.with(&made));
    rule(&kept, mentions, |_| true)
}

/// For a contest, the likeliest first: the sets that it names, each move with nothing but who wins,
/// each with no details, each left out, and each kept alone.
pub fn for_samples(statements: &Statements, mentions: &Mentions) -> Vec<Rule> {
    let bare = moves(statements).filter(|said| is_choice(said)).filter_map(|kept| {
        rule(statements, mentions, |said| said.span == kept.span || is_bare(said.what))
    });
    let partial = [false, true].into_iter().flat_map(|is_alone| {
        moves(statements).filter_map(move |chosen| {
            rule(statements, mentions, |said| {
                said.what.as_move().is_none() || (said.span == chosen.span) == is_alone
            })
        })
    });
    let named =
        from_set(statements, mentions).into_iter().chain(of_named_sets(statements, mentions));
    let plain = moves(statements).filter(|said| said.what.as_move().is_some_and(Move::is_complete));
    let plain = plain.filter_map(|said| without_details(said, statements, mentions));
    named.chain(bare).chain(plain).chain(partial).collect()
}

/// A list beside a pile is likely to hold the amounts that may be taken.
fn from_set(statements: &Statements, mentions: &Mentions) -> Option<Rule> {
    let list =
        mentions.input.filter(|it| it.letters.len() == 2 || it.set().is_some())?.list_setting()?;
    let takes = |said: &&Said<&Statement>| {
        said.what.as_move().is_some_and(|it| it.verb == Some(Verb::Take))
    };
    let amount = Some(Amount::listed(&[letter(list)]));
    let made = Move { amount, ..Move::of(Verb::Take) };
    with_only(statements.iter().find(takes)?, made, statements, mentions)
}

fn moves<'a, 'b>(statements: &'a Statements<'b>) -> impl Iterator<Item = &'a Said<&'b Statement>> {
    statements.iter().filter(|said| said.what.as_move().is_some()).take(MOST_MOVES)
}

fn is_choice(said: &Said<&Statement>) -> bool {
    said.what.as_move().is_some_and(|it| it.offers_choice() || it.parts.is_some())
}

/// Whether it says only what piles there are, or what the last move is worth.
fn is_bare(statement: &Statement) -> bool {
    match statement {
        Statement::Ending(events, _) => {
            matches!(events[..], [Event::MovesLast | Event::CannotMove])
        }
        _ => matches!(statement, Statement::PileCount(_) | Statement::Sizes(_)),
    }
}

fn rule(
    statements: &Statements,
    mentions: &Mentions,
    is_kept: impl Fn(&Said<&Statement>) -> bool,
) -> Option<Rule> {
    let kept = Vec::from_iter(statements.iter().filter(|said| is_kept(said)).cloned());
    Game::reading(&kept, mentions, &mut Doubts::default()).rules.pop()
}
