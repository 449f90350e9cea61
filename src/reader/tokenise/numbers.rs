//! Numbers in figures and in words. `input` gives the figures their value.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Token;
use crate::basics::expression::Binary;
use crate::input::one_number;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::Ratio;
use crate::reader::meaning::terms::{letter, number};

const DOZEN: u64 = 12;

static FIGURES: LazyLock<Regex> = LazyLock::new(|| {
    let grouped = "[1-9]\\d{0,2}(?:[,. '\u{2009}]\\d{3})+(?:$|[^\\d^])";
    let power = r"(?:\d+(?:\.\d+)? *\* *)?\d+ ?\^ ?\d+(?: [-+] \d+|[-+]\d+)?";
    Regex::new(&format!(r"^(?:{grouped}|{power}|\d+(?:\.\d+)?(?:[eE]\+?\d+)?)"))
        .expect("the tests use it")
});

patterns! {
    /// What makes a number another: `2n`, `5%`, `99!`.
    SUFFIX = r"^(?:([abx]| ?[j-nNS])(?:$|[^A-Za-z0-9 =]| [^=])|( ?%)|(!!?)(?: [a-zа-я]|[.,;:])|(!!))";
}

/// The length and the value of the number that a text starts with.
pub fn in_figures(text: &str) -> Option<(usize, Meaning)> {
    text.starts_with(|first: char| first.is_ascii_digit()).then_some(())?;
    let figures = FIGURES.find(text)?.as_str().trim_end_matches(|it: char| !it.is_ascii_digit());
    let (length, value) = (figures.chars().count(), one_number(figures));
    let Some(suffix) =
        SUFFIX.captures(&text[figures.len()..]).and_then(|it| it.iter().skip(1).flatten().next())
    else {
        return Some((length, value.map_or(Unknown, |value| Number(number(value)))));
    };
    let meaning =
        match (value.and_then(|value| value.to_u64()), suffix.as_str().trim().chars().next()) {
            (Some(hundredths @ 1..100), Some('%')) => Share(Ratio(hundredths, 100)),
            (Some(coefficient), Some(unknown)) if unknown.is_alphabetic() => {
                Number(letter(unknown).times(coefficient))
            }
            _ => Unknown,
        };
    Some((length + suffix.len(), meaning))
}

/// Whether its groups of digits could be numbers in a list.
fn may_be_several(word: &str) -> bool {
    let groups = word.split([',', ' ', '.']);
    word.contains([',', ' ', '.'])
        && groups.clone().all(|group| group.parse::<u16>().is_ok())
        && !groups.clone().any(|group| group.starts_with('0'))
}

/// `100,500` is one number, but is in doubt where a list could stand: after a verb, or among piles.
pub fn doubt_groups(tokens: &mut [Token]) {
    let has_piles = tokens.iter().any(|token| token.is(&Piles) || token.is(&Nim));
    let mut follows_verb = false;
    for token in tokens {
        token.is_doubtful |= (has_piles || follows_verb) && may_be_several(&token.word);
        follows_verb = token.is_verb();
    }
}

/// Round brackets may leave out the ends of an interval.
pub fn doubt_intervals(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        tokens[at].is_doubtful |= tokens[at].word == "(" && tokens[at - 1].is(&Between);
    }
}

/// In "a multiple of 4, or 1 stone" the comma ends the first amount. With no noun, it may not.
pub fn part_amounts(tokens: &mut [Token]) {
    let takes_list = |it: &Token| it.is_any(&[Multiple, Power, Relation(Binary::Unequal)]);
    for at in 1..tokens.len() {
        let follows_set = tokens[at.saturating_sub(3)..at].iter().any(takes_list);
        if let [last, comma, or, next, after, ..] = &mut tokens[at - 1..]
            && follows_set
            && last.is_number()
            && comma.is(&Comma)
            && or.is(&Or)
            && (next.is_number() || next.is(&Exactly))
        {
            comma.meanings = vec![Semicolon];
            or.is_doubtful = !next.is(&Exactly) && !after.is(&Counter);
        }
    }
}

/// In "a group of one, two or three", the "one" is a number, and stands for no pile. In "2 from one
/// or 3 from the other" it does.
pub fn count_listed_one(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        let follows_amount = tokens[at.saturating_sub(3)..at].iter().any(Token::is_number);
        if let [one, joint, next, ..] = &mut tokens[at..]
            && one.is_number()
            && joint.is_any(&[Comma, Or, To])
            && next.is_number()
            && !follows_amount
        {
            one.meanings.retain(|meaning| *meaning != One);
        }
    }
}

/// In "the other one has 5" the "one" is no number, and in «взять камень или два» the noun is one.
pub fn settle_ones(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let [last, token, next, rest @ ..] = &mut tokens[at - 1..] else { return };
        let is_ranked = last.meanings.iter().any(|it| matches!(it, Other | Ordinal(_)));
        if is_ranked && token.word == "one" && !next.is(&Counter) {
            token.meanings = vec![One];
        }
        let is_singular =
            token.word.ends_with(|last| ('а'..='я').contains(&last) && !"иы".contains(last));
        let has_sibling =
            next.is(&Or) || next.is(&Comma) && rest.first().is_some_and(Token::is_number);
        if last.tells_move() && token.is(&Counter) && is_singular && has_sibling {
            token.meanings = vec![Number(number(1))];
        }
    }
}

fn small_value(token: &Token) -> Option<u64> {
    token.meanings.iter().find_map(|meaning| match meaning {
        Number(value) => value.small_number(),
        _ => None,
    })
}

/// Makes one token of "two hundred and five", "treinta y dos", "二十二" and "2 thousand".
pub fn join_words(tokens: &mut Vec<Token>) {
    let in_words =
        |token: &Token| small_value(token).filter(|_| !token.word.contains(char::is_numeric));
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens.drain(..) {
        let is_joint = |token: &Token| token.is(&And) || token.is(&Dash);
        let has_joint = joined.last().is_some_and(is_joint);
        let earlier = joined.len().checked_sub(1 + usize::from(has_joint));
        let whole = earlier.zip(in_words(&token)).and_then(|(at, next)| {
            let so_far = small_value(&joined[at])?;
            let is_figures = in_words(&joined[at]).is_none();
            let whole =
                continued(so_far, next).filter(|_| !is_figures || next >= 100 || next == DOZEN)?;
            // "Twenty and five" are two numbers, though "veinte y cinco" is one.
            let may_join = !has_joint || joined[at + 1].word != "and" || so_far % 100 == 0;
            (may_join && (!has_joint || next < so_far && joined[at + 1].word.is_ascii()))
                .then_some((at, whole))
        });
        match whole {
            Some((at, whole)) => {
                joined.truncate(at + 1);
                // In "1 or 2 dozen", the 1 may be of dozens too.
                joined[at].is_doubtful |= matches!(&joined[..], [.., first, joint, count]
                    if joint.is_any(&[Or, To, UpTo, Dash])
                        && small_value(first).is_some_and(|it| Some(it) < small_value(count) && it < DOZEN)
                        && small_value(count) < in_words(&token));
                joined[at].meanings = vec![Number(number(whole))];
                joined[at].span.end = token.span.end;
                joined[at].word.clone_from(&token.word);
            }
            None => joined.push(token),
        }
    }
    *tokens = joined;
}

/// The number that the next word makes of the one so far, if it goes on with it.
fn continued(so_far: u64, next: u64) -> Option<u64> {
    let is_unit = [10, DOZEN, 100, 1000, 10_000, 1_000_000].contains(&next);
    let room = 10_u64.pow(next.checked_ilog10()? + 1);
    let multiplier = so_far % next;
    if is_unit && multiplier > 0 && (next > 10 || multiplier > 1) {
        (so_far - multiplier).checked_add(multiplier.checked_mul(next)?)
    } else {
        (so_far >= 10 && so_far.is_multiple_of(room)).then(|| so_far.checked_add(next))?
    }
}

/// In «на 1 или в 2 раза», only the number after «в» is a factor, and is made one word with its "times".
pub fn join_factors(tokens: &mut [Token]) {
    let mut follows_step = false;
    for at in 0..tokens.len() {
        let is_factor = tokens[at..].iter().take(7).any(|it| it.is(&Times))
            || tokens[..at].last().is_some_and(|it| it.is(&Or));
        if let [joint, count, next, ..] = &mut tokens[at..]
            && follows_step
            && joint.is(&In)
            && is_factor
            && !next.is_any(&[Pile, Piles])
            && let Some(factor) = small_value(count)
        {
            count.meanings = vec![Factor(Ratio(factor, 1))];
            if next.is(&Times) {
                (next.meanings, count.span.end) = (vec![Filler], next.span.end);
            }
        }
        let token = &tokens[at];
        let is_in_list = matches!(token.meanings[0], Number(_) | Factor(_))
            || token.is_any(&[Or, Comma, In, Counter, Unit, Unknown]);
        follows_step = token.is(&By) || follows_step && is_in_list;
    }
}

/// A copy of a rendered formula may hold it twice: `n n`, or `2121` for 21.
pub fn undouble(tokens: &mut Vec<Token>) {
    tokens.dedup_by(|next, token| token.is_letter() && next.meanings == token.meanings);
    let half = |token: &Token| {
        let (first, second) = token.word.split_at_checked(token.word.len() / 2)?;
        (first == second).then(|| one_number(first))?
    };
    let figures = |token: &&mut Token| token.is_number() && token.word.contains(char::is_numeric);
    let mut figures: Vec<_> = tokens.iter_mut().filter(figures).collect();
    let halves: Option<Vec<_>> = figures.iter().map(|token| half(token)).collect();
    for (token, half) in
        figures.iter_mut().zip(halves.filter(|all| all.len() > 2).unwrap_or_default())
    {
        token.meanings = vec![Number(number(half))];
        token.is_doubtful = true;
    }
}

/// The end of `1 ≤ x ≤ n` is no bound on anything else.
pub fn mark_chains(tokens: &mut [Token]) {
    let sign = |token: &Token| match token.meanings[..] {
        [Relation(relation)] if !token.word.contains(char::is_alphabetic) => Some(relation),
        _ => None,
    };
    for at in 3..tokens.len() {
        if let (Some(_), Some(relation)) = (sign(&tokens[at - 2]), sign(&tokens[at]))
            && tokens[at - 1].is_letter()
        {
            tokens[at].meanings = vec![Chained(relation)];
        }
    }
}
