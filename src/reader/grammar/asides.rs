//! Words that are harmless in one place may state a rule in another, as in "who wins if each move
//! must be different?" These tests tell the places apart.

use crate::reader::meaning::Meaning::*;
use crate::reader::part::{SUBJECTS, Sentence};
use crate::reader::tokenise::{Token, has};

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

/// Whether a word for the counters, which no phrase has used, comes after the moves in a sentence
/// that states nothing. It must be there for a reason, which has not been found.
pub fn is_loose_end(sentence: &Sentence, place: usize, states_something: bool) -> bool {
    let is_of_counters = sentence.tokens[place].is_any(&[Counter, Pile, Piles, Quantity, Choose]);
    let is_excused = sentence.is_example
        || sentence.has(&Supply)
        || sentence.is_asking && !is_supposed(sentence, place);
    is_of_counters && sentence.follows_moves && !states_something && !is_excused
}
