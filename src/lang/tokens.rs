//! The words, numbers and signs of a typed rule, and a cursor that goes through them.

use std::ops::Range;

use super::spelling::nearest;
use crate::basics::{BadRule, Error, Expected, Quote, Result};
use crate::input::to_plain_ascii;

/// Each sign as it may be typed, and as the parser knows it. Longer ones come first.
const SIGNS: [(&str, &str); 22] = [
    ("...", "…"),
    ("..=", "to"),
    ("..", "to"),
    ("<=", "<="),
    ("=<", "<="),
    ("≤", "<="),
    ("⩽", "<="),
    (">=", ">="),
    ("=>", ">="),
    ("≥", ">="),
    ("⩾", ">="),
    ("!=", "!="),
    ("<>", "!="),
    ("≠", "!="),
    ("==", "="),
    ("**", "^"),
    ("&&", "and"),
    ("//", "/"),
    ("÷", "/"),
    ("%", "mod"),
    ("\n", ";"),
    ("\r", ";"),
];

/// The words of an exercise that add nothing to a rule.
pub const IGNORED: &str =
    "the counter counters stone stones coin coins match matches stick sticks token tokens";

#[derive(Clone)]
pub struct Token {
    /// In lower case and in its standard spelling.
    pub text: String,
    /// In characters of the whole rule.
    pub span: Range<usize>,
}

impl Token {
    /// From 0 for A, if it stands in the text as a single capital.
    pub fn capital(&self, text: &[char]) -> Option<usize> {
        match text[self.span.clone()] {
            [letter @ 'A'..='Z'] => Some(letter as usize - 'A' as usize),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first| is_letter(&first))
    }
}

/// Of any script. Unicode's own table of letters is larger than this parser.
fn is_letter(character: &char) -> bool {
    matches!(character, 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// Those of the characters in `span`, but for the `ignored` words.
pub fn tokens(rule: &[char], span: Range<usize>, ignored: &str) -> Vec<Token> {
    let plain: Vec<char> = rule[..span.end]
        .iter()
        .map(|&c| if matches!(c, '\n' | '\r') { c } else { to_plain_ascii(c) })
        .collect();
    let run = |from: usize, wanted: fn(&char) -> bool| {
        from + plain[from..].iter().take_while(|c| wanted(c)).count()
    };
    let (mut tokens, mut start) = (Vec::new(), span.start);
    while let Some(&first) = plain.get(start) {
        let sign = SIGNS.iter().find(|(typed, _)| {
            plain[start..].iter().copied().take(typed.chars().count()).eq(typed.chars())
        });
        let end = match sign {
            Some((typed, _)) => start + typed.chars().count(),
            None if first.is_ascii_digit() => match run(start, |c| c.is_ascii_digit() || *c == '_')
            {
                end if matches!(plain[end..], ['e', '0'..='9', ..]) => {
                    run(end + 1, char::is_ascii_digit)
                }
                end => end,
            },
            None if is_letter(&first) => {
                run(start, |c| is_letter(c) || c.is_ascii_digit() || *c == '_')
            }
            None => start + 1,
        };
        let text = sign
            .map_or_else(|| plain[start..end].iter().collect(), |(_, known)| (*known).to_owned());
        let is_full_stop = first == '.'
            && sign.is_none()
            && plain.get(end).is_none_or(|next| next.is_ascii_whitespace());
        if first != ' ' && !ignored.split(' ').any(|word| word == text) {
            tokens.push(Token {
                text: if is_full_stop { ";".into() } else { text },
                span: start..end,
            });
        }
        start = end;
    }
    tokens
}

/// The line and the column of a character.
pub fn place_of(rule: &[char], index: usize) -> (u32, u32) {
    rule[..index].iter().fold(
        (1, 1),
        |(line, column), &c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) },
    )
}

/// Says that the error is at this character of the rule.
pub fn blame(rule: &[char], index: usize, error: impl Into<Error>) -> Error {
    error.into().at(Some(place_of(rule, index)))
}

/// Goes through the tokens of one clause, of which there is at least one.
#[derive(Clone)]
pub struct Cursor<'a> {
    rule: &'a [char],
    tokens: &'a [Token],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(rule: &'a [char], tokens: &'a [Token]) -> Self {
        Self { rule, tokens, at: 0 }
    }

    /// As it was typed.
    pub fn clause(&self) -> String {
        self.rule[self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end]
            .iter()
            .collect()
    }

    pub fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    /// The next token's text, or an empty one at the end.
    pub fn peek(&self) -> &'a str {
        self.rest().first().map_or("", |token| &token.text)
    }

    pub fn advance(&mut self) {
        self.at += 1;
    }

    /// Whether no space stands before the next token.
    pub fn is_touching(&self) -> bool {
        matches!(&self.tokens[self.at - 1..], [before, next, ..] if before.span.end == next.span.start)
    }

    /// Passes one of some phrases, which are parted by `/`, if it is next.
    pub fn take(&mut self, phrases: &str) -> bool {
        let is_next = |phrase: &&str| {
            let words = phrase.split(' ');
            words.clone().eq(self.rest().iter().take(words.count()).map(|token| &token.text))
        };
        // A slash by itself is the sign for division.
        let found = if phrases == "/" {
            Some(phrases).filter(is_next)
        } else {
            phrases.split('/').find(is_next)
        };
        found.inspect(|phrase| self.at += phrase.split(' ').count()).is_some()
    }

    /// What goes with the first of the entries whose phrases are next.
    pub fn choose<T: Copy>(&mut self, entries: &[(&str, T)]) -> Option<T> {
        entries.iter().find(|(phrases, _)| self.take(phrases)).map(|&(_, chosen)| chosen)
    }

    pub fn require(&mut self, word: &'static str) -> Result<()> {
        if self.take(word) { Ok(()) } else { Err(self.slip(Expected::Word { word }, &[word])) }
    }

    /// The next token is not what was expected. It may be a slip for one of the `likely` words.
    pub fn slip(&self, expected: Expected, likely: &[&str]) -> Error {
        let found = self.rest().first();
        let meant = found
            .filter(|token| token.is_word())
            .and_then(|token| nearest(&token.text, likely).filter(|&word| word != token.text));
        self.blame(BadRule::Slip {
            found: found.map(|_| self.quote()),
            expected,
            meant: meant.map(Quote::new),
        })
    }

    /// Whether the next token was typed as a single capital.
    pub fn is_capital(&self) -> bool {
        self.rest().first().is_some_and(|token| token.capital(self.rule).is_some())
    }

    /// The next token, as it was typed.
    pub fn quote(&self) -> Quote {
        self.rest()
            .iter()
            .take(1)
            .flat_map(|token| &self.rule[token.span.clone()])
            .copied()
            .collect()
    }

    pub fn blame(&self, error: impl Into<Error>) -> Error {
        let end = self.tokens[self.tokens.len() - 1].span.end;
        blame(self.rule, self.rest().first().map_or(end, |token| token.span.start), error)
    }
}
