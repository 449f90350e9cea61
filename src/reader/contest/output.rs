//! The words that a contest wants printed, and whose win each stands for.

use std::ops::Range;

use super::sections::{Kind, Section};
use crate::reader::meaning::Meaning::*;
use crate::reader::tokenise::Token;

patterns! {
    QUOTED = r#"(?:["“«「`]+|\\texttt\{|(?:^|\s)')(\w[\w .!-]{0,59}?|[А-я ]{1,20})["”»」`}']"#;
    SECOND_LINE = "second line|второи строке|segunda linea";
    SHOUTED = "upper case|(?:[Oo]utput|[Pp]rint) [A-Z]{2}";
}

/// Each is usually printed when the first player wins, and when the second does.
const PAIRS: [[&str; 2]; 9] = [
    ["first", "second"],
    ["yes", "no"],
    ["true", "false"],
    ["win", "lose"],
    ["winning", "losing"],
    ["w", "l"],
    ["1", "2"],
    ["1", "0"],
    ["+", "-"],
];
const DRAWS: [&str; 6] = ["draw", "tie", "ничья", "ничьей", "empate", "引き分け"];

#[derive(Clone)]
pub struct Words {
    /// For a win by the first player, by the second, and for any draw.
    pub printed: Vec<String>,
    /// Nothing says which of the two is which.
    pub is_guess: bool,
}

impl Words {
    /// The other order too, if this one is a guess.
    pub fn orders(&self) -> Vec<Vec<String>> {
        let mut swapped = self.printed.clone();
        swapped.swap(0, 1);
        [self.printed.clone()].into_iter().chain(self.is_guess.then_some(swapped)).collect()
    }

    /// `spans` are the places that may tell them, the likeliest first.
    pub fn find(
        pasted: &[char],
        tokens: &[Token],
        spans: &[Range<usize>],
        in_samples: &[&str],
        starter: Option<usize>,
    ) -> Option<Self> {
        let names =
            [0, 1].map(|name| tokens.iter().find(|it| it.name() == Some(name)).map(|it| &it.word));
        spans.iter().find_map(|span| {
            let prose = String::from_iter(&pasted[span.clone()]);
            let mut words = candidates(&prose, in_samples, names);
            let draw = place_of_draw(&words, in_samples, &prose).map(|at| words.remove(at));
            words.truncate(2);
            (words.len() == 2).then_some(())?;
            let tokens = Vec::from_iter(tokens.iter().filter(|it| span.contains(&it.span.start)));
            // The word that is told first goes with the first case that is.
            words.sort_by_key(|word| place_of(word, &prose).unwrap_or(usize::MAX));
            let first = starter.unwrap_or(0);
            let mentions = |result| tokens.iter().any(|it| it.is(result));
            let names_loser = mentions(&Print) && mentions(&Lose) && !mentions(&Win);
            let by_name = |word: &String| {
                let is_own = |name: &String| {
                    words.iter().filter(|it| has_word(it, name).is_some()).eq([word])
                };
                let name = names.iter().position(|it| it.is_some_and(is_own))?;
                let has_lost = names_loser || word.to_lowercase().contains("lose");
                Some((name ^ first ^ usize::from(has_lost), starter.is_some()))
            };
            let by_turn = |word: &String| {
                let seat =
                    ["first", "second"].iter().position(|it| has_word(word, it).is_some())?;
                Some((seat, true))
            };
            let is_told = place_of(&words[0], &prose).is_some();
            let by_case = || first_winner(&tokens, starter).filter(|_| is_told);
            let told = |word| by_name(word).or_else(|| by_turn(word));
            let of_other = || told(&words[1]).map(|(seat, is_sure)| (1 - seat, is_sure));
            let usual = PAIRS.iter().any(|pair| words[0].eq_ignore_ascii_case(pair[1]));
            let (seat, is_sure) =
                told(&words[0]).or_else(of_other).or_else(by_case).unwrap_or((usual.into(), false));
            let is_given = |word: &String| {
                let is_name = names.iter().flatten().any(|it| it.eq_ignore_ascii_case(word));
                is_name || place_of(word, &prose).is_some() || in_samples.contains(&word.as_str())
            };
            let is_sure = is_sure && words.iter().all(is_given);
            words.swap(0, seat);
            words.extend(draw);
            Some(Self { printed: words, is_guess: !is_sure })
        })
    }
}

/// Whether a section asks for a second line after the winner, such as a move.
pub fn asks_for_more(section: &Section) -> bool {
    section.kind == Kind::Output && section.lines.iter().any(|it| SECOND_LINE.is_match(&it.text))
}

/// A word for a draw, or else the one of three printed words that stands nearest to such a word.
fn place_of_draw(words: &[String], in_samples: &[&str], prose: &str) -> Option<usize> {
    let draw_in = |text: &str| DRAWS.iter().find_map(|draw| has_word(text, draw));
    words.iter().position(|word| draw_in(word).is_some()).or_else(|| {
        let told = draw_in(prose).filter(|_| in_samples.len() == 3)?;
        (0..words.len().min(3)).min_by_key(|&at| {
            place_of(&words[at], prose).map_or(usize::MAX, |it| it.abs_diff(told))
        })
    })
}

/// Where a word stands in a text, whatever its case.
fn has_word(text: &str, word: &str) -> Option<usize> {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    let is_apart = |at: &usize| {
        let is_letter = |it: char| it.is_ascii_alphanumeric();
        !text[..*at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    };
    text.match_indices(&word).map(|(at, _)| at).find(is_apart)
}

/// In quotation marks, if it ever is.
fn place_of(word: &str, prose: &str) -> Option<usize> {
    let quoted = QUOTED
        .captures_iter(prose)
        .filter_map(|it| it.get(1))
        .find(|it| it.as_str().eq_ignore_ascii_case(word));
    quoted.map(|it| it.start()).or_else(|| has_word(prose, word))
}

/// Those of the samples, those in quotation marks, a usual pair, and the players' names.
fn candidates(prose: &str, in_samples: &[&str], names: [Option<&String>; 2]) -> Vec<String> {
    let quoted = QUOTED.captures_iter(prose).map(|it| it[1].trim().to_string());
    let mut words = Vec::from_iter(in_samples.iter().map(|it| it.to_string()).chain(quoted));
    let is_shouted = SHOUTED.is_match(prose)
        || in_samples.iter().any(|it| it.len() > 1 && it.to_uppercase() == *it);
    let is_known = |word: &str| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_named = |word: &str| word.len() > 1 && has_word(prose, word).is_some();
    let pair = PAIRS.iter().find(|pair| {
        pair.iter().any(|it| is_known(it))
            || words.is_empty() && pair.iter().all(|it| is_named(it)) && pair[0] != "first"
    });
    let spelt =
        |word: &&str| match has_word(prose, word).and_then(|at| prose.get(at..at + word.len())) {
            Some(typed) if !is_shouted => typed.into(),
            _ => word.to_string(),
        };
    let further = pair.into_iter().flatten().map(spelt).chain(names.into_iter().flatten().cloned());
    let further = Vec::from_iter(further.map(|it| if is_shouted { it.to_uppercase() } else { it }));
    let mut distinct = Vec::<String>::new();
    for word in words.drain(..).chain(further) {
        if !distinct.iter().any(|it| it.eq_ignore_ascii_case(&word)) {
            distinct.push(word);
        }
    }
    distinct
}

/// The seat of the first player who is said to win, and whether it is known who starts.
fn first_winner(tokens: &[&Token], starter: Option<usize>) -> Option<(usize, bool)> {
    let result = tokens.iter().position(|it| it.is_any(&[Win, Lose, Strategy]))?;
    let clause = tokens[..result].rsplit(|it| it.is_any(&[Stop, Comma])).next()?;
    let player = |token: &&Token| {
        token.meanings.iter().find_map(|meaning| match meaning {
            Ordinal(seat @ (0 | 1)) => Some((*seat, true)),
            Side(player) => Some((
                player.seat(starter.unwrap_or(0)),
                starter.is_some() || token.name().is_none(),
            )),
            _ => None,
        })
    };
    let after = tokens[result..].split(|it| it.is_any(&[Stop, Comma])).next()?;
    let (seat, is_sure) = clause.iter().rev().chain(after).find_map(player)?;
    let is_denied = clause.iter().any(|it| it.is_any(&[Not, Cannot]));
    Some((seat ^ usize::from(is_denied) ^ usize::from(tokens[result].is(&Lose)), is_sure))
}
