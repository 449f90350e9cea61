//! The nouns that a text brings with it: what is counted, and what its piles and its game are called.

use super::Token;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::Place;
use crate::reader::meaning::terms::number;

/// Only so many different words are weighed, which keeps a long text quick.
const MOST_CANDIDATES: usize = 32;

/// The letters in which the forms of a noun may differ. Russian may drop a vowel of the stem too.
const ENDINGS: &str = "seiyzcfvаеиоуыюяьвмхнкцлг";

/// Whether two words differ only as the forms of one noun would.
fn is_same_noun(left: &str, right: &str) -> bool {
    let last_word = |words: &str| Vec::from_iter(words.rsplit(' ').take(1).flat_map(str::chars));
    let [left, right] = [left, right].map(|words| last_word(&words.to_lowercase()));
    let shared = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let is_ending = |rest: &[char]| rest.len() <= 4 && rest.iter().all(|it| ENDINGS.contains(*it));
    left == right || shared >= 3 && is_ending(&left[shared..]) && is_ending(&right[shared..])
}

/// Whether one is a part of the other, as "match" and "sticks" are of "matchsticks".
fn is_short_form(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|word| word.trim_end_matches(['e', 's']));
    left.len().min(right.len()) > 3 && (left.contains(right) || right.contains(left))
}

/// The nouns among some tokens, each with its total weight, in the order of their first use.
pub fn weighed<'a>(
    uses: impl Iterator<Item = (&'a Token, usize)>,
    is_same: fn(&str, &str) -> bool,
) -> Vec<(String, usize)> {
    let mut nouns: Vec<(String, usize)> = Vec::new();
    for (token, weight) in uses.filter(|(_, weight)| *weight > 0) {
        match nouns.iter().position(|(noun, _)| is_same(noun, &token.word)) {
            Some(at) => nouns[at].1 += weight,
            None if nouns.len() < MOST_CANDIDATES => nouns.push((token.word.clone(), weight)),
            None => {}
        }
    }
    nouns
}

/// One kind of thing is counted. A second kind is unknown, since the rule may tell them apart.
pub fn counted_noun(tokens: &mut [Token], is_spaced: bool) {
    let first_verb = tokens.iter().position(Token::is_verb).unwrap_or(tokens.len());
    let weight = |at: usize| {
        let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
        let is_counted = before.is_some_and(|it| it.is_number() || it.is(&Unit))
            || before.is_some_and(|it| matches!(it.meanings[..], [Letter(_) | Last]))
            || !is_spaced && after.is_some_and(Token::is_number);
        let token = &tokens[at];
        if token.is(&Counter) {
            return if is_counted { 6 } else { 2 * usize::from(token.meanings.len() == 1) };
        }
        let is_noun = token.is(&Unknown)
            && token.word.chars().all(|letter| letter.is_alphabetic() && !letter.is_uppercase())
            && !after.is_some_and(|next| next.is(&Counter) || next.is(&Unit));
        // A word that follows a number just once, and in a move, may well be an adverb.
        let follows_adjective = at > 1 && tokens[at - 1].is(&Unknown) && tokens[at - 2].is_number();
        let weight = if is_counted {
            2 + usize::from(at < first_verb)
        } else {
            usize::from(follows_adjective)
        };
        usize::from(is_noun) * weight
    };
    let nouns = weighed((0..tokens.len()).map(|at| (&tokens[at], weight(at))), is_same_noun);
    let uses = |noun: &str| {
        tokens.iter().filter(|it| it.is(&Unknown) && is_same_noun(noun, &it.word)).count()
    };
    let nouns =
        nouns.into_iter().map(|(noun, weight)| (weight + uses(&noun).saturating_sub(1), noun));
    let is_listed = |noun: &str| tokens.iter().any(|it| it.is(&Counter) && it.word == noun);
    let nouns = nouns.filter(|(weight, noun)| *weight > 2 || is_listed(noun));
    let counted = nouns.rev().max_by_key(|noun| noun.0).map(|noun| noun.1).unwrap_or_default();
    // What is moved along counted cells is no second kind of counter.
    let is_way = |it: &Token| it.meanings.iter().any(|it| matches!(it, Towards(..)));
    let has_piece =
        tokens.iter().any(|it| it.is(&Cell) && it.word == counted) && tokens.iter().any(is_way);
    for token in tokens {
        let is_counted = (token.is(&Unknown) || token.is(&Counter))
            && is_same_noun(&counted, &token.word)
            || token.is(&Counter) && is_short_form(&counted, &token.word);
        if token.is(&Unit) || is_counted {
            token.meanings.retain(|meaning| !matches!(meaning, Unknown | Unit | Counter));
            token.meanings.push(Counter);
        } else if token.meanings == [Counter] {
            token.is_doubtful |= !has_piece;
        } else {
            token.meanings.retain(|meaning| *meaning != Counter);
        }
    }
}

/// Drops "such as coins or matches" after the counters are named.
pub fn drop_sample_counters(tokens: &mut Vec<Token>) {
    let is_listed = |it: &&Token| it.is_any(&[Counter, Or, Comma, AndSoOn]);
    let aside =
        (1..tokens.len()).filter(|&at| tokens[at].is_any(&[Example, ThatIs])).find_map(|at| {
            let end = at + 1 + tokens[at + 1..].iter().take_while(is_listed).count();
            let is_set_off =
                tokens[at - 1].is_any(&[Open, Dash]) && tokens.get(end)?.is_any(&[Close, Dash]);
            (is_set_off && end > at + 1).then_some(at - 1..end + 1)
        });
    tokens.drain(aside.unwrap_or_default());
}

/// In "grains of sand", what they are made of says nothing, if it is told with their first mention.
pub fn material(tokens: &mut [Token]) {
    let first =
        tokens.iter().position(|it| it.is(&Counter)).and_then(|at| tokens.get(at + 1..at + 3));
    let Some([_, stuff]) = first.filter(|it| it[0].is(&Of) && it[1].is(&Unknown)) else { return };
    let stuff = stuff.word.clone();
    for at in 2..tokens.len() {
        if tokens[at].word == stuff && tokens[at - 1].is(&Of) && tokens[at - 2].is(&Counter) {
            tokens[at].meanings = vec![Filler];
        }
    }
}

/// Colours that name piles stand for their places. So, by a guess, do those of "5 red and 8 blue".
pub fn pile_colours(tokens: &mut [Token]) {
    let beside = |is_noun: fn(&Token) -> bool| {
        let pairs = tokens.windows(2).flat_map(|it| [(&it[0], &it[1]), (&it[1], &it[0])]);
        let named = pairs.filter(|(it, noun)| it.is(&Colour) && is_noun(noun));
        weighed(named.map(|(it, _)| (it, 1)), is_same_noun)
    };
    let of_piles = beside(|it| it.is(&Pile));
    let is_guess = of_piles.is_empty();
    let colours = if is_guess { beside(Token::is_number) } else { of_piles };
    for token in tokens.iter_mut().filter(|token| token.is(&Colour)) {
        token.is_doubtful |= is_guess;
        let place = colours.iter().position(|(colour, _)| is_same_noun(colour, &token.word));
        token.meanings =
            vec![place.filter(|_| colours.len() > 1).map_or(Unknown, |at| At(Place::Nth(at)))];
    }
}

/// In "a or b" and "1 to a stones", the "a" is a letter.
pub fn letter_a(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let [word, next] = &mut tokens[at - 1..=at] else { return };
        let is_plural = next.is(&Counter) && next.word.ends_with('s');
        if word.word == "a" && word.is(&A) && (is_plural || next.is_any(&[Or, And, To, Comma])) {
            word.meanings = vec![Letter('a')];
        }
    }
}

/// In "pile A and pile B", the letters stand for places, and are no players' names.
pub fn pile_letters(tokens: &mut [Token]) {
    let place = |pair: &[Token]| {
        let at = ["AА", "BБ", "C", "D"].iter().position(|it| it.contains(&pair[1].word));
        at.filter(|_| pair[0].is(&Pile) && pair[1].word.chars().count() == 1)
    };
    let places = Vec::from_iter(tokens.windows(2).map(place));
    if places.contains(&Some(0)) && places.contains(&Some(1)) {
        for (token, place) in tokens[1..].iter_mut().zip(places) {
            place.into_iter().for_each(|at| token.meanings = vec![At(Place::Nth(at))]);
        }
    }
}

/// In "two pirates take turns", a pirate is a player.
pub fn players_noun(tokens: &mut [Token]) {
    let is_two = |token: &Token| token.is(&Number(number(2))) && !token.word.contains('2');
    let plays =
        |token: &Token| token.is(&Turns) || token.is(&Stock) || token.is(&Turn) || token.is_verb();
    let is_subject = |&at: &usize| {
        let is_object = tokens[..at].last().is_some_and(|it| it.is_any(&[In, From, To, By]));
        matches!(&tokens[at..], [two, noun, verb, ..]
            if is_two(two) && noun.is(&Unknown) && plays(verb) && !verb.is(&Person) && !is_object)
    };
    let found = (0..tokens.len()).find(is_subject);
    let Some(noun) = found.map(|at| tokens[at + 1].word.clone()) else { return };
    for token in tokens.iter_mut().filter(|it| it.is(&Unknown) && is_same_noun(&noun, &it.word)) {
        token.meanings = vec![Person];
    }
}

/// As in "Wythoff's game", "the game of Split" and «игра Гранди».
pub fn titles(tokens: &mut [Token]) {
    let is_joint = |it: &Token| {
        it.is(&Of) || ["'s", "called", "llamado", "которая называется"].contains(&it.word.as_str())
    };
    for game in Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].is(&Game))) {
        let after = game + 1 + usize::from(tokens.get(game + 1).is_some_and(is_joint));
        let before = game
            .checked_sub(2)
            .filter(|_| is_joint(&tokens[game - 1]) && !tokens[game - 1].is(&Of));
        for at in before.into_iter().chain([after]) {
            let is_name = |it: &&mut Token| {
                it.is_capitalised()
                    && it.meanings.len() == 1
                    && !it.starts_line_afresh
                    && (it.is(&Unknown) || it.is_verb() && at > game + 1)
            };
            tokens.get_mut(at).filter(is_name).into_iter().for_each(|it| it.meanings = vec![Title]);
        }
    }
}
