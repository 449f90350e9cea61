//! The kinds of move on a board, each by the words that tell it.

use super::covering::covering;
use super::leaps::leaping;
use super::sizes::Sizes;
use super::token;
use super::told::{Told, is_one_of, told_by};
use super::words::Words;
use crate::lang::joined;
use crate::reader::meaning::BoardWord::{self, *};
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::Verb;
use crate::reader::starts::Starts;
use crate::rules::{CHOCOLATE_BREAKS, CHOCOLATE_NAMES};

const PIECES: [(BoardWord, &str); 5] =
    [(King, "king"), (Queen, "queen"), (Rook, "rook"), (Bishop, "bishop"), (Knight, "knight")];

/// `starter` is the name of the player who starts, if the text says.
pub fn find(words: &mut Words, sizes: &Sizes, starter: Option<usize>) -> Option<Told> {
    let has_piece = PIECES.iter().any(|piece| words.first(piece.0).is_some());
    crossing_out(words)
        .or_else(|| placing(words))
        .or_else(|| biting(words))
        .or_else(|| leaping(words, sizes))
        .or_else(|| token::moving(words, sizes))
        .or_else(|| breaking(words, sizes))
        .or_else(|| (!has_piece).then(|| covering(words, sizes, starter))?)
}

fn crossing_out(words: &mut Words) -> Option<Told> {
    let kinds = [(Divisors, "y divides x"), (Multiples, "x divides y")];
    let kinds = Vec::from_iter(kinds.into_iter().filter(|it| words.first(it.0).is_some()));
    let test = Some(joined(kinds.iter().map(|it| it.1), " or ")).filter(|it| !it.is_empty())?;
    let places = words.find(words.all(), &[OnBoard(Divisors), OnBoard(Multiples)]);
    let clause = format!("cross out x and every y if {test}");
    let told = told_by(words, &places, &[Verb::Take, Verb::Say], vec![clause]);
    words.claim_all(words.all(), &[Quantity, Numbers, Counter, Row, OnBoard(Bite)]);
    Some(Told { is_on_numbers: true, ..told })
}

fn placing(words: &mut Words) -> Option<Told> {
    let (piece, name) = PIECES
        .into_iter()
        .filter(|it| words.first(it.0).is_some())
        .min_by_key(|it| words.first(it.0))?;
    let denied = |at: usize| {
        let sentence = words.sentence_of(at);
        // The "cannot" of an ending is about the move, and not about the attack.
        let reach = if words.has(sentence.clone(), &[Win, Lose]) { 2 } else { 9 };
        let before = sentence.start.max(at.saturating_sub(reach))..at;
        Some([at, *words.find(before, &[Not, Cannot, Forbidden]).last()?])
    };
    let mut places = words.find(words.all(), &[OnBoard(NoAttack)]);
    places.extend(
        words.find(words.all(), &[OnBoard(Attack)]).into_iter().filter_map(denied).flatten(),
    );
    places.first()?;
    places.extend(words.find(words.all(), &[OnBoard(piece)]));
    Some(told_by(words, &places, &[Verb::Add], vec![format!("place {name}")]))
}

fn is_all(word: &Meaning) -> bool {
    matches!(word, Number(all) if all.is_name("n"))
}

/// Whether the sentence of a word says to take all of something.
fn takes_all(words: &Words, at: usize) -> bool {
    let meanings = || words.tokens[words.sentence_of(at)].iter().flat_map(|it| &it.meanings);
    meanings().any(is_all) && meanings().any(|it| is_one_of(it, &[Verb::Take]))
}

/// Whichever corner is poisoned, the board is turned to have it at the top left.
fn biting(words: &mut Words) -> Option<Told> {
    let (poisons, names) =
        (words.find(words.all(), &[OnBoard(Poison)]), words.find(words.all(), &[OnBoard(Chomp)]));
    let ways = Vec::from_iter(words.all().filter_map(|at| Some((at, words.way(at)?))));
    // The corner is named right beside the poison, or before its square.
    let is_of_corner = |&(at, _): &(usize, _)| {
        poisons
            .iter()
            .any(|&poison| words.sentence_of(poison).contains(&at) && poison.abs_diff(at) <= 5)
    };
    let (corner, bite): (Vec<_>, Vec<_>) = ways.iter().copied().partition(is_of_corner);
    let mut sides = Vec::from_iter(
        bite.iter().map(|it| it.1).chain(corner.iter().map(|it| it.1.map(|to| -to))),
    );
    sides.sort_unstable();
    sides.dedup();
    let is_quadrant = matches!(sides[..], [[a, b], [c, d]] if a + c != 0 && b + d != 0)
        && sides.iter().all(|side| bite.iter().any(|it| it.1 == *side));
    let breaks_bar =
        words.tokens.iter().any(|it| it.meanings.iter().any(|it| is_one_of(it, &[Verb::Split])));
    let takes_quadrant = is_quadrant && bite.iter().any(|&(at, _)| takes_all(words, at));
    let is_usual = !names.is_empty() || !poisons.is_empty() && !bite.is_empty() && !breaks_bar;
    (is_usual || takes_quadrant).then_some(())?;

    let places =
        Vec::from_iter(names.iter().chain(&poisons).copied().chain(ways.iter().map(|it| it.0)));
    let told = told_by(words, &places, &[Verb::Take], vec!["bite".into()]);
    for &(at, _) in &bite {
        words.claim_where(words.sentence_of(at), is_all);
    }
    poisons.iter().for_each(|&at| words.claim_all(words.sentence_of(at), &[Lose, Corner]));
    words.claim_all(words.all(), &[OnBoard(Bite), OnBoard(Chocolate), Counter]);
    // "Chomp" alone has the usual ending, but then nothing is sure.
    Some(Told {
        last_wins: is_usual.then_some(false),
        is_guess: told.is_guess || !is_quadrant || poisons.is_empty(),
        ..told
    })
}

/// A piece of chocolate is a heap of its two sides, and a break parts one of them.
fn breaking(words: &mut Words, sizes: &Sizes) -> Option<Told> {
    let breaks =
        |&at: &usize| words.tokens[at].meanings.iter().any(|it| is_one_of(it, &[Verb::Split]));
    let (places, [rows, columns]) = (Vec::from_iter(words.all().filter(breaks)), CHOCOLATE_NAMES);
    let is_bar = words.first(Chocolate).is_some()
        || !sizes.boards.is_empty() && words.first(Domino).is_none();
    (is_bar && !places.is_empty()).then_some(())?;
    let is_eaten = words.has(words.all(), &[OnBoard(Poison), OnBoard(Eat)]);
    let mut clauses = vec![format!("heap {rows}, {columns}")];
    // It is a guess that a move eats the part that does not have the last square, and that this
    // square loses. The loser is then the one who cannot move.
    clauses.extend(match is_eaten {
        true => vec!["take any if k < n".into()],
        false => CHOCOLATE_BREAKS.map(String::from).into(),
    });
    let told = told_by(words, &places, &[Verb::Split], clauses);
    for sentence in Vec::from_iter(places.iter().map(|&at| words.sentence_of(at))) {
        let is_in_two = |&at: &usize| {
            words.number(at) == Some(2) && words.has(at.saturating_sub(1)..at, &[To, By, In])
        };
        words.claim(Vec::from_iter(sentence.clone().filter(is_in_two)));
        words.claim_all(sentence, &[Pile, Piles, OnBoard(Rectangle)]);
    }
    words.claim_all(words.all(), &[OnBoard(Chocolate)]);
    let starts = sizes
        .boards
        .iter()
        .filter_map(|bar| Some((Starts::fixed(&bar.sides?), words.span(&bar.places))));
    Some(Told {
        is_guess: is_eaten,
        last_wins: is_eaten.then_some(true),
        starts: Some(starts.collect()),
        ..told
    })
}
