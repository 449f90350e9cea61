//! Words that are harmless in one place may state a rule in another, as in "who wins if each move
//! must be different?" These tests tell the places apart.

use crate::lang::syntax::SetItem;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::{Place, Verb};
use crate::reader::part::{SUBJECTS, Sentence};
use crate::reader::tokenise::Token;

fn has(tokens: &[&Token], words: &[Meaning]) -> bool {
    tokens.iter().any(|token| token.is_any(words))
}

/// Whether the token at this place is in a clause that supposes something of the game itself.
fn is_supposed(sentence: &Sentence, place: usize) -> bool {
    let is_boundary = |token: &&Token| token.is_any(&[Comma, Ask, Semicolon]);
    let (before, after) = sentence.tokens.split_at(place);
    let before = before.rsplit(is_boundary).next().unwrap_or_default();
    let clause = [before, after.split(is_boundary).next().unwrap_or_default()].concat();
    let is_outcome = has(&clause, &SUBJECTS) && !(has(&clause, &[Win]) && has(&clause, &[Lose]));
    (has(before, &[If, OnlyIf, Suppose]) || has(&clause, &[When])) && !is_outcome
}

/// Whether an aside at this place is plainly part of a question.
pub fn is_free_talk(sentence: &Sentence, place: usize, tells_rule: bool) -> bool {
    let is_question = sentence.has(&Ask) || sentence.has_any(&SUBJECTS);
    sentence.is_example || is_question && !tells_rule && !is_supposed(sentence, place)
}

/// Whether the word at this place has a second sense there, which would make another game.
pub fn is_ambiguous(sentence: &Sentence, place: usize) -> bool {
    let (before, next) = (&sentence.tokens[..place], sentence.tokens.get(place + 1));
    let last = before.last();
    sentence.tokens[place].meanings.iter().any(|meaning| match meaning {
        // A digit may be rubbed out, and not subtracted.
        Amounts(set) if matches!(set.items[..], [SetItem::Digits(_)]) => {
            sentence.has_verb(Verb::Take) && !sentence.has(&Subtract)
        }
        // What is said before it may be of the exponent.
        Power => last.is_some_and(|last| {
            last.meanings.iter().any(|it| matches!(it, Amounts(set) if set.is_parity()))
        }),
        HisFirst => {
            sentence.tells_move()
                && !sentence.is_asking
                && !sentence.is_example
                && !sentence.has_such(|it| matches!(it, Side(_)))
        }
        // In "take 2 if the number left is odd", it may be left before the move or by it.
        Remains => {
            let case = before.iter().rposition(|it| it.is_any(&[If, OnlyIf]));
            let verb = sentence.tokens.iter().rposition(|it| it.tells_move());
            let is_list = |it: &[&Token]| it[0].is(&Comma) && it[1].is_number();
            verb.is_some()
                && verb < case
                && !sentence.tokens[place..].windows(2).any(is_list)
                && !sentence.has_any(&[Win, Lose, End, Ask, Example])
        }
        // To divide a pile in half may be to keep both halves.
        Share(_) => before
            .windows(2)
            .any(|it| it[0].has_verb(Verb::Divide) && it[1].is(&Pile)),
        // "Choose between 1 and 4" may leave out 2 and 3.
        Between => {
 last.is_some_and(|it| it.is(&Choose) && !it.is_verb()) && next.is_some_and(|it| it.is_number()) }
        // "First, take 1" counts moves, and not players.
        Ordinal(_) => {
            last.is_none_or(|it| it.is_any(&[Colon, Semicolon]))
                && next.is_some_and(|it| it.is(&Comma))
                && sentence.tells_move()
        }
        // What follows "unless it is odd, in which case" is for an odd pile.
        Then => before
            .windows(2)
            .any(|it| it[0].is(&If) && it[1].is(&Not) && it[0].span == it[1].span),
        // To take 1 and 2 in turn is no choice of either.
        Turns => sentence.tokens.split(|it| it.tells_move()).skip(1).any(|rest| {
            let words = Vec::from_iter(rest.iter().filter(|it| !it.is(&Turns)).take(3));
            matches!(words[..], [one, and, other] if one.is_number() && and.is(&And) && other.is_number())
        }),
        // «Уменьшить до 10» leaves 10.
        UpTo => {
            let way = before.iter().rfind(|it| it.is_verb() || it.is_any(&[From, By]));
            way.is_some_and(|it| it.has_verb(Verb::Decrease))
        }
        // "3 stones a game" is no limit on one move.
        Game => {
            let counted = before.iter().rfind(|it| !it.is(&A));
            before.iter().any(|it| it.tells_move())
                && counted.is_some_and(|it| it.is(&Counter))
        }
        // Each player may have that many.
        Apiece => {
            let has_piles = sentence.pile_count().is_some() || sentence.has_any(&[Piles, Row, Each]);
            sentence.has_player()
                && next.is_some_and(|it| it.is_number())
                && !(sentence.tells_move() || has_piles)
        }
        // In "the first two have 5", the two are piles.
        Number(_) => {
            last.is_some_and(|it| it.meanings.iter().any(|it| matches!(it, Ordinal(0) | Other)))
                && next.is_some_and(|it| it.is_any(&[There, Apiece]))
        }
        // "Take one stone or both piles"
        At(Place::Every) => {
            last.is_some_and(|it| it.is(&Or)) && !has(before, &[From, Of, To, In, Pile]) && sentence.tells_move()
                && !before.iter().any(|it| matches!(it.meanings[0], At(_)))
        }
        // "The other wins, not the last to move"
        Not => matches!(before, [.., result, comma] if result.is_any(&[Win, Lose]) && comma.is(&Comma))
 && has(before, &[Opponent]) && !sentence.is_asking,
        _ => false,
    })
}

/// Whether a word for the counters, which no phrase has used, comes after the moves in a sentence
/// that states nothing. It must be there for a reason, which has not been found.
pub fn is_loose_end(sentence: &Sentence, place: usize, states_something: bool) -> bool {
    let is_of_counters = sentence.tokens[place].is_any(&[Counter, Pile, Piles, Quantity, Choose]);
    let is_excused = sentence.is_example
        || sentence.has(&Supply)
        || sentence.is_asking && !is_supposed(sentence, place);
    is_of_counters && sentence.follows_moves && !states_something && !is_excused
}
