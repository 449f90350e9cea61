//! Every word leaves a token: its meanings, or `Unknown`.

mod lexicon;
mod lists;
mod names;
mod nouns;
mod numbers;
mod spelling;

use std::ops::Range;

use lexicon::{ENGLISH, JAPANESE, Language, Lexicon, RUSSIAN, SPANISH, is_in_word};
use spelling::hyphenated;

use super::clean::Text;
use super::meaning::Meaning::{self, *};
use super::meaning::{Layout, Link, Move, Player, Spot, Statement, Verb};

#[derive(Clone, Debug)]
pub struct Token {
    /// All that it may mean. The grammar chooses.
    pub meanings: Vec<Meaning>,
    /// In the pasted text.
    pub span: Range<usize>,
    /// As it is spelt, once cleaned.
    pub word: String,
    pub starts_line: bool,
    /// It does so as a new sentence would.
    pub starts_line_afresh: bool,
    /// It has its line to itself, as a page's number does.
    pub is_alone: bool,
    /// It may have been meant otherwise, as `100,200` may be two numbers.
    pub is_doubtful: bool,
}

impl Token {
    pub fn is(&self, meaning: &Meaning) -> bool {
        self.meanings.contains(meaning)
    }

    pub fn is_any(&self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|meaning| self.is(meaning))
    }

    /// Which of the two names it is, in the order of the text.
    pub fn name(&self) -> Option<usize> {
        self.meanings.iter().find_map(|meaning| match meaning {
            Side(Player::Named(name)) => Some(*name),
            _ => None,
        })
    }

    pub fn is_verb(&self) -> bool {
        self.meanings.iter().any(|meaning| matches!(meaning, Action(_)))
    }

    pub fn has_verb(&self, verb: Verb) -> bool {
        self.meanings.iter().any(|it| matches!(it, Action(made) if made.verb == Some(verb)))
    }

    /// "Take" does, but "move" may be just a turn.
    pub fn tells_move(&self) -> bool {
        self.is_verb() && !self.is(&Turn)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.meanings.first(), Some(Number(value)) if value.number().is_some())
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.meanings[..], [Letter(_)])
    }

    pub fn is_chessboard(&self) -> bool {
        self.is(&Says(Statement::Layout(Layout::Board(Some([8, 8])))))
    }

    pub fn is_capitalised(&self) -> bool {
        self.word.starts_with(char::is_uppercase)
    }
}

pub fn has(tokens: &[&Token], words: &[Meaning]) -> bool {
    tokens.iter().any(|token| token.is_any(words))
}

pub struct Tokens {
    pub words: Vec<Token>,
    /// The words that are in the list for questions, with the meanings that it gives them.
    pub cues: Vec<Token>,
    language: &'static Language,
}

impl Tokens {
    /// The words again, with the list for boards too.
    pub fn with_board_words(&self, text: &Text) -> Vec<Token> {
        let lexicon = self.language.with_boards();
        with_learned(scan(text, lexicon, next_word), lexicon.is_spaced, &[])
    }
}

/// `printed` are words of a contest's output, which may be names however they are spelt.
/// Misprints are mended in the text, and their words stay in doubt.
pub fn tokenise(text: &mut Text, printed: &[&str]) -> Tokens {
    let unknown =
        |(tokens, _): &(Vec<Token>, _)| tokens.iter().filter(|it| it.is(&Unknown)).count();
    let scans = languages(&text.plain).into_iter().map(|it| (scan(text, &it.words, next_word), it));
    let (tokens, language) = scans.min_by_key(unknown).expect("some script has the most");
    let Language { words: lexicon, cues, .. } = language;
    let mut words = with_learned(tokens, lexicon.is_spaced, printed);
    let misprints = spelling::misprints(&words, language);
    if !misprints.is_empty() {
        text.mend(misprints);
        words = with_learned(scan(text, lexicon, next_word), lexicon.is_spaced, printed);
    }
    Tokens { words, cues: scan(text, cues, next_cue), language }
}

/// With what the text itself teaches: its numbers, its names and its counted noun.
fn with_learned(mut tokens: Vec<Token>, is_spaced: bool, printed: &[&str]) -> Vec<Token> {
    numbers::join_words(&mut tokens);
    numbers::join_factors(&mut tokens);
    numbers::undouble(&mut tokens);
    names::join_handles(&mut tokens, printed);
    nouns::pile_letters(&mut tokens);
    names::learn(&mut tokens, is_spaced, printed);
    nouns::titles(&mut tokens);
    tokens.retain(|token| {
        token.meanings != [Filler] || token.starts_line_afresh || token.is_doubtful
    });
    lists::restore_bullets(&mut tokens);
    nouns::pile_colours(&mut tokens);
    lists::counted_options(&mut tokens);
    nouns::players_noun(&mut tokens);
    nouns::drop_sample_counters(&mut tokens);
    nouns::counted_noun(&mut tokens, is_spaced);
    nouns::material(&mut tokens);
    nouns::letter_a(&mut tokens);
    numbers::doubt_groups(&mut tokens);
    numbers::doubt_intervals(&mut tokens);
    numbers::part_amounts(&mut tokens);
    numbers::count_listed_one(&mut tokens);
    numbers::settle_ones(&mut tokens);
    numbers::mark_chains(&mut tokens);
    tokens
}

/// In its commonest form, which is most often the plain one.
pub fn name_of(tokens: &[Token], name: usize) -> Option<String> {
    let forms = Vec::from_iter(
        tokens.iter().filter(|it| it.name() == Some(name)).map(|it| &it.word).take(50),
    );
    let uses = |form: &&&String| {
        forms.iter().filter(|it| it == form).count() + 2 * usize::from(**form == forms[0])
    };
    forms.iter().rev().max_by_key(uses).map(|form| form.to_string())
}

/// Those that the text's script allows.
fn languages(text: &str) -> Vec<&'static Language> {
    let count = |script: Range<char>| text.chars().filter(|it| script.contains(it)).count();
    let latin = count('a'..'{');
    if 8 * count('\u{3040}'..'\u{a000}') > latin {
        vec![&JAPANESE]
    } else if 3 * count('А'..'ѐ') > latin {
        vec![&RUSSIAN]
    } else {
        vec![&ENGLISH, &SPANISH]
    }
}

/// A word's length, and the meanings of each token that it stands for.
type Word = (usize, Vec<Vec<Meaning>>);

fn scan(
    text: &Text,
    lexicon: &Lexicon,
    next: fn(&[char], usize, &str, &Lexicon) -> Word,
) -> Vec<Token> {
    let (mut bytes, typed): (Vec<_>, Vec<_>) = text.plain.char_indices().unzip();
    bytes.push(text.plain.len());
    let lower = Vec::from_iter(typed.iter().map(|it| it.to_lowercase().next().unwrap_or(*it)));
    let (mut tokens, mut at, mut is_line_start) = (Vec::<Token>::new(), 0, false);
    while at < typed.len() {
        if typed[at].is_whitespace() {
            is_line_start |= typed[at] == '\n';
            at += 1;
            continue;
        }
        let (length, row) = next(&lower, at, &text.plain[bytes[at]..], lexicon);
        let word = &text.plain[bytes[at]..bytes[at + length]];
        let opens_sentence = word.starts_with(char::is_uppercase) && length > 1
            || !lexicon.is_spaced && !word.starts_with('•');
        let rest_of_line = typed[at + length..].iter().take_while(|it| **it != '\n');
        let is_alone = is_line_start && rest_of_line.into_iter().all(|it| it.is_whitespace());
        let is_inside =
            tokens.last().is_some_and(|last| !last.is_any(&[Stop, Query, Item, Heading]));
        for mut meanings in row {
            if word == "A" && is_inside && !is_line_start && meanings.contains(&A) {
                meanings = vec![Letter('a')];
            }
            let span = text.pasted(bytes[at]..bytes[at + length]);
            tokens.push(Token {
                is_doubtful: text.is_mended(&span),
                is_alone,
                meanings,
                span,
                word: word.into(),
                starts_line: is_line_start,
                starts_line_afresh: std::mem::take(&mut is_line_start) && opens_sentence,
            });
        }
        at += length;
    }
    tokens
}

fn next_cue(text: &[char], at: usize, _: &str, lexicon: &Lexicon) -> Word {
    let rest = &text[at..];
    let digits = rest.iter().take_while(|it| it.is_ascii_digit()).count();
    match lexicon.longest(rest).or_else(|| hyphenated(rest, unknown_length(rest, lexicon), lexicon))
    {
        Some((length, lines)) => (length, side_by_side(&lines)),
        None => (unknown_length(rest, lexicon).max(digits), Vec::new()),
    }
}

fn next_word(text: &[char], at: usize, typed: &str, lexicon: &Lexicon) -> Word {
    let rest = &text[at..];
    let listed = listed_word(rest, lexicon);
    let number = numbers::in_figures(typed);
    let listed = listed.filter(|listed| number.as_ref().is_none_or(|it| it.0 <= listed.0));
    let is_sign = rest.get(1).is_some_and(char::is_ascii_digit)
        && at.checked_sub(1).is_none_or(|before| {
            !is_in_word(text[before], lexicon.is_spaced)
                && !text[before].is_ascii_digit()
                && text[before] != ')'
        });
    let one = |length, meaning| (length, vec![vec![meaning]]);
    let sign = |verb| one(1, Action(Box::new(Move { link: Some(Link::Comma), ..Move::of(verb) })));
    match (rest, listed, number) {
        (['+', ..], ..) if is_sign => sign(Verb::Add),
        (['-', ..], ..) if is_sign => sign(Verb::Take),
        (['*', ..], ..) if is_sign => sign(Verb::Multiply),
        (['/' | '÷', ..], ..) if is_sign => sign(Verb::Divide),
        ([file @ ('a'..='h' | 'а'), rank @ '1'..='8', after @ ..], ..)
            if !after.first().is_some_and(|next| next.is_alphanumeric()) =>
        {
            one(
                2,
                On(Spot::Square(
                    "bcdefgh".find(*file).map_or(0, |at| at as u64 + 1),
                    *rank as u64 - '1' as u64,
                )),
            )
        }
        (_, Some((length, lines)), _) => (length, side_by_side(&lines)),
        (_, _, Some((length, meaning))) => one(length, meaning),
        _ if let Some((length, lines)) =
            hyphenated(rest, unknown_length(rest, lexicon), lexicon) =>
        {
            (length, side_by_side(&lines))
        }
        _ => match unknown_length(rest, lexicon) {
            // A copy of a rendered letter may hold it twice.
            length @ (1 | 2) if rest[0].is_ascii_alphabetic() && rest[0] == rest[length - 1] => {
                one(length, Letter(rest[0]))
            }
            length => one(length, Unknown),
        },
    }
}

/// With no spaces, the longest spelling may take the start of the next word for its ending.
fn listed_word<'a>(text: &[char], lexicon: &'a Lexicon) -> Option<(usize, Vec<&'a [Meaning]>)> {
    let longest = lexicon.longest(text)?;
    let is_clean_cut = |length: usize| {
        text.get(length).is_none_or(|next| !('ぁ'..='ん').contains(next))
            || lexicon.longest(&text[length..]).is_some()
    };
    if is_clean_cut(longest.0) {
        return Some(longest);
    }
    let shorter =
        (1..longest.0).rev().take(3).filter_map(|length| lexicon.longest(&text[..length]));
    shorter.into_iter().find(|(length, _)| is_clean_cut(*length)).or(Some(longest))
}

/// A spelling on several lines has the meanings of those that are as long as the first.
fn side_by_side(lines: &[&[Meaning]]) -> Vec<Vec<Meaning>> {
    let alike = || lines.iter().filter(|line| line.len() == lines[0].len());
    (0..lines[0].len()).map(|place| alike().map(|line| line[place].clone()).collect()).collect()
}

/// With no spaces to go by, a word is a run of one script, up to the next known word.
fn unknown_length(text: &[char], lexicon: &Lexicon) -> usize {
    let is_katakana = |character| ('\u{30a1}'..='\u{30fc}').contains(&character);
    let goes_on = |&at: &usize| match text[0] {
        first if is_in_word(first, lexicon.is_spaced) => is_in_word(text[at], lexicon.is_spaced),
        first if is_katakana(first) => is_katakana(text[at]),
        first => {
            first.is_alphabetic()
                && text[at].is_alphabetic()
                && !is_katakana(text[at])
                && lexicon.longest(&text[at..]).is_none()
        }
    };
    1 + (1..text.len()).take_while(goes_on).count()
}
