//! Which numbers of a contest's input are the position.

use super::{Start, pile_count};
use crate::reader::contest::{Games, Input};
use crate::reader::game::letters::Letters;
use crate::reader::game::{Doubts, Said};
use crate::reader::meaning::{Event, Sizes, Statement, Verb};

impl Start {
    /// A contest's input is its start, unless the game grows from a fixed number to a goal.
    pub fn of_input(
        statements: &[Said<&Statement>],
        input: &Input,
        letters: &mut Letters,
        doubts: &mut Doubts,
    ) -> Self {
        if let Some((letter, size)) = grows_from(statements, input) {
            letters.of_pile.extend(letter);
            letter.into_iter().for_each(|it| drop(letters.values(it)));
            return Self { piles: Some(1), fixed: Some(size), is_told: true, ..Self::default() };
        }
        let sizes = Vec::from_iter(statements.iter().filter_map(|said| match said.what {
            Statement::Sizes(given) => Some(said.with(&given.sizes)),
            _ => None,
        }));
        sizes
            .iter()
            .filter(|said| said.what[0].number().is_some())
            .for_each(|said| doubts.leave(said));
        let free = input.sizes();
        let lone = sizes
            .iter()
            .filter(|said| said.what.len() == 1)
            .filter_map(|it| it.what[0].as_letter());
        let lone = Vec::from_iter(lone.filter(|it| !letters.is_of_amount(*it)));
        let named = lone.iter().copied().find(|it| free.contains(it));
        // With a pile of its own beside it, the list holds the amounts.
        let has_heaps = input.list().is_some() && named.is_none() && input.games != Games::EachSize;
        letters.of_pile.extend(match has_heaps {
            true => input.list().map(|it| it.letter),
            false => named.or(free.first().copied()),
        });
        // "Choose a tower of height x"
        let own_name = lone.into_iter().find(|it| letters.is_free(*it) && *it != 'i');
        letters.of_pile.extend(own_name.filter(|_| has_heaps || input.pile_count.is_some()));
        let piles = pile_count(statements, doubts).unwrap_or_else(|| {
            let compares = |said: &Said<&Statement>| {
                said.what.as_move().is_some_and(|it| it.needs_other_pile() && it.is_complete())
            };
            1 + usize::from(free.len() == 2 && statements.iter().any(compares))
        });
        let is_many = has_heaps || input.pile_count.is_some();
        // In "two piles of n", the input is not the whole position.
        let has_more = |said: &&Said<&Statement>| match said.what {
            Statement::PileCount(count) => *count > free.len(),
            Statement::Sizes(Sizes { sizes, are_piles: true, .. }) => {
                sizes.len() > free.len()
                    || sizes[1..].contains(&sizes[0])
                    || sizes.iter().any(|it| it.number().is_some())
            }
            _ => false,
        };
        statements.iter().filter(|_| !is_many).filter(has_more).for_each(|said| doubts.leave(said));
        Self { is_told: true, ..Self::of_piles((!is_many).then_some(piles), is_many) }
    }
}

/// The fixed number that play grows from, and its letter if it has one.
fn grows_from(statements: &[Said<&Statement>], input: &Input) -> Option<(Option<char>, u64)> {
    let own = statements.iter().filter_map(|said| match said.what {
        Statement::Binding(it, values) if !input.letters.contains(it) => {
            Some((Some(*it), values.only()?.small_number()?))
        }
        Statement::Sizes(Sizes { sizes, is_stray: false, .. }) => {
            Some((None, sizes[0].small_number()?))
        }
        _ => None,
    });
    let own = own.min_by_key(|(letter, _)| letter.is_none());
    let grows = |said: &Said<&Statement>| {
        said.what
            .as_move()
            .is_some_and(|it| matches!(it.verb, Some(Verb::Add | Verb::Multiply | Verb::Replace)))
    };
    let tells_goal = |said: &Said<&Statement>| match said.what {
        Statement::Ending(events, _) => events.iter().any(|it| matches!(it, Event::Reaches(_))),
        _ => false,
    };
    own.filter(|_| {
        input.list().is_none() && statements.iter().any(tells_goal) && statements.iter().any(grows)
    })
}
