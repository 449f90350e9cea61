//! What it costs a phrase to pass over a word. One that is optional elsewhere may bear on the game
//! where it stands.

use crate::basics::expression::Binary::{Greater, Less};
use crate::lang::syntax::SetItem;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::Verb;
use crate::reader::part::Sentence;
use crate::reader::tokenise::Token;

/// The cost of a word that has a meaning, and is left out.
pub const UNREAD: u32 = 100;
/// A phrase seldom runs over a comma, or over the words that open a clause.
pub const COMMA: u32 = 4;
pub const OPENER: u32 = 3;

pub fn skip_cost(sentence: &Sentence, at: usize) -> u32 {
    let meanings = &sentence.tokens[at].meanings;
    let is_free = |it: &&Meaning| **it == Unknown || it.is_optional() && !matters(it, sentence, at);
    let opens_clause = |it: &Meaning| matches!(it, Who | Person | Turns | Start | There | Choose);
    let costs = meanings.iter().filter(is_free).map(|it| if opens_clause(it) { OPENER } else { 1 });
    match meanings[..] {
        [Comma | Colon] => COMMA,
        [Open] if costs.clone().count() > 0 => COMMA,
        _ => costs.min().unwrap_or(UNREAD),
    }
}

fn matters(meaning: &Meaning, sentence: &Sentence, at: usize) -> bool {
    let (before, after) = (&sentence.tokens[..at], &sentence.tokens[at + 1..]);
    let (last, next) = (before.last(), after.first());
    match meaning {
        From if next.is_some_and(|it| it.is_any(&[Person, Opponent])) => true,
        To if next.is_some_and(|it| it.is(&Opponent)) => true,
        // "One stone from the pile" is not "one of the piles".
        Counter => last.is_some_and(|it| it.is(&One)),
        // "More than one pile" is no amount.
        Pile | Piles if last.is_some_and(|it| is_count(it)) => true,
        Pile if last.is_some_and(|it| is_parity(it)) => true,
        Pile if is_ranked_by_counters(after) => true,
        // "At most 7 - x", and "n - k is odd"
        Dash => {
            last.is_some_and(|it| it.is_number() || it.is_letter())
                && next.is_some_and(|it| it.is_letter())
        }
        Piles if may_span_piles(sentence, before) => true,
        // "A divisor of the starting number"
        Start if before.iter().rev().take(2).any(|it| is_part_of_pile(it)) => true,
        There if sentence.tokens[at].is(&Remains) && last.is_some_and(|it| it.is(&Must)) => true,
        To if next.is_some_and(|it| matches!(it.meanings[..], [Share(_)])) => true,
        // To reduce it "to a prime" is not to reduce it by one.
        To if changes_size(before) && opens_with_amount(after) => true,
        // "Subtract it from n" does not subtract n.
        From if next.is_some_and(|it| it.is_letter()) && last.is_some_and(|it| it.is(&It)) => true,
        // "Take 5" is not "take from 5".
        From | To | Of | There | Start | Piles => next.is_some_and(|it| it.is_number()),
        // «Сумма чисел камней» is of the piles, but «пара камней» is two.
        Numbers if last.is_some_and(|it| it.is_any(&[Total, Product])) => false,
        Numbers => next.is_some_and(|it| it.is(&Counter)),
        // «Увеличить в 2» multiplies.
        In => next.is_some_and(|it| it.is_number()) && lacks_factor(sentence),
        // "They take 1 and 2 respectively"
        Respectively => sentence.tells_move() && sentence.tokens.windows(3).any(is_pair),
        Any if sentence.has(&Repeat) => true,
        // "Any two stones" may come from two piles.
        Any => matches!(after, [count, noun, ..] if count.is_number() && noun.is(&Counter)),
        By => next.is_some_and(|it| matches!(it.meanings[..], [Share(_)])),
        Person if is_one_player(sentence, sentence.tokens[at], after) => true,
        Since | Person => last.is_some_and(|it| it.is_number()),
        Who if sentence.has(&Last) => false,
        // "If there is no move, the player who moved wins"
        Who => matches!(after, [deed, result, ..]
            if deed.is_any(&[Turn, Start]) && result.is_any(&[Win, Lose])),
        // A copy may put a bracket for a sign, as in "S ( 88".
        Open => last.is_some_and(|it| it.is_letter()) && !sentence.has(&Close),
        Stock | OnTurn if sentence.tokens[at].is(&OnTurn) => tells_what_is_faced(sentence),
        Stock => {
            sentence.tokens[at].is(&Discards) && sentence.has(&Choose) && !sentence.tells_move()
        }
        AndSoOn => {
            before.iter().rev().take(3).take_while(|it| !it.is(&Stock)).any(|it| it.is_number())
        }
        _ => false,
    }
}

/// As in "the pile with more stones", which sets no bound.
fn is_ranked_by_counters(after: &[&Token]) -> bool {
    let mut words = after.iter().skip_while(|it| it.is_any(&[There, Comma]));
    words.next().is_some_and(|it| it.is_any(&[Relation(Greater), Relation(Less)]))
        && words.next().is_some_and(|it| it.is(&Counter))
        && !words.next().is_some_and(|it| it.is_number() || it.is_any(&[Other, In]))
}

fn is_parity(token: &Token) -> bool {
    token.meanings.iter().any(|it| matches!(it, Amounts(set) if set.is_parity()))
}

fn is_count(token: &Token) -> bool {
    token.is_number() || token.meanings.iter().any(|it| matches!(it, Bound(_) | Ordinal(_)))
}

/// Whether the move before says how much it does, and names no one pile to do it on.
fn may_span_piles(sentence: &Sentence, before: &[&Token]) -> bool {
    let Some(verb) = before.iter().rposition(|it| it.tells_move()) else { return false };
    let has = |test: fn(&Meaning) -> bool| {
        sentence.tokens[verb..].iter().flat_map(|it| &it.meanings).any(test)
    };
    let reshapes =
        [Verb::Split, Verb::Divide, Verb::Merge].iter().any(|it| before[verb].has_verb(*it));
    has(|it| {
        matches!(it, Amounts(_) | Number(_)) || matches!(it, Action(made) if made.factor.is_some())
    }) && !has(|it| matches!(it, At(_) | Pile))
        && !reshapes
        && !sentence.is_asking
}

/// "If 5 are left on your turn, you lose" is said of the player who did not leave them.
fn tells_what_is_faced(sentence: &Sentence) -> bool {
    sentence.has_any(&[Win, Lose])
        && sentence.has_any(&[If, When])
        && !(sentence.is_asking || sentence.tells_move() || sentence.has_any(&[Gain, Cannot]))
}

fn changes_size(before: &[&Token]) -> bool {
    let verb = before.iter().rfind(|it| it.is_verb());
    verb.is_some_and(|it| it.has_verb(Verb::Decrease) || it.has_verb(Verb::Increase))
}

fn opens_with_amount(words: &[&Token]) -> bool {
    let first = words.iter().find(|it| !it.is_any(&[A, Any, One, Of, It, Proper, Quantity]));
    first.is_some_and(|it| {
        it.meanings.iter().any(|it| matches!(it, Amounts(_) | Relation(_) | Not | Power | Multiple))
    })
}

fn is_pair(words: &[&Token]) -> bool {
    let is_bound = |it: &Meaning| matches!(it, Relation(_) | UpTo | Not | From);
    words[1].is(&And) && (words[2].is_number() || words[2].meanings.iter().any(is_bound))
}

/// Whether it has a verb that may scale a pile, and no factor for it.
fn lacks_factor(sentence: &Sentence) -> bool {
    (sentence.has_verb(Verb::Increase) || sentence.has_verb(Verb::Decrease))
        && !sentence.has_such(|it| matches!(it, Times | Factor(_)))
}

fn is_part_of_pile(token: &Token) -> bool {
    token.meanings.iter().any(|meaning| match meaning {
        Amounts(set) => matches!(set.items[..], [SetItem::Divisors(..) | SetItem::Digits(_)]),
        _ => matches!(meaning, Share(_)),
    })
}

/// Whether a rule is told of this player alone, as in "if he takes the last, you win".
fn is_one_player(sentence: &Sentence, person: &Token, after: &[&Token]) -> bool {
    let tells_result = sentence.has_any(&[Win, Lose]);
    let is_not_you = sentence.has(&You) && !person.is(&You) && !sentence.has(&Who);
    !sentence.is_asking
        && !sentence.is_example
        && !after.iter().find(|it| !it.is(&Comma)).is_some_and(|it| it.is(&Who))
        && (person.is(&Someone) && (tells_result || sentence.tells_move())
            || is_not_you && tells_result)
}
