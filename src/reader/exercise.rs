//! Reading a whole text, and judging whether the reading is sure.

use std::ops::Range;

use super::clean::Text;
use super::contest::Problem;
use super::meaning::Meaning;
use super::questions::{Labels, Question};
use super::rank::Reading;
use super::tokenise::{Token, Tokens, name_of, tokenise};
use super::{board, part, rank};
use crate::basics::{Limit, Result};
use crate::input::with_line_feeds;
use crate::lang::Readings;

/// What a text was understood to say. Spans are in characters.
#[derive(Default)]
pub struct Exercise {
    /// Strict rules, the likeliest first.
    pub rules: Vec<String>,
    /// For a contest: what its moves give with some left out, in case the samples rule out the rest.
    pub guesses: Vec<String>,
    pub position: Option<String>,
    pub understood: Vec<Range<usize>>,
    pub unread: Vec<Range<usize>>,
    pub questions: Vec<Question>,
    /// The players' names, if it says who starts. That one comes first.
    pub players: Option<[String; 2]>,
    pub problem: Option<Problem>,
    /// The text is in words, and not in the language of rules or nearly so.
    pub is_in_words: bool,
    /// Its game is of a kind that the language cannot say.
    pub is_beyond: bool,
}

impl Exercise {
    pub fn read(text: &str) -> Result<Self> {
        Limit::ExerciseLength.check(text.chars().count())?;
        let Readings { rules, unread } = Readings::of(text);
        let as_rule = Self { rules, unread: Vec::from_iter(unread), ..Self::default() };
        if as_rule.unread.is_empty() {
            return Ok(as_rule);
        }
        let in_words = Self::in_words(&with_line_feeds(text));
        Ok(if in_words.is_sure() || as_rule.rules.is_empty() { in_words } else { as_rule })
    }

    pub fn is_sure(&self) -> bool {
        self.rules.len() == 1 && self.unread.is_empty()
    }

    fn in_words(pasted: &str) -> Self {
        let (characters, mut problem) = (Vec::from_iter(pasted.chars()), Problem::find(pasted));
        let mut text =
            Text::clean(&problem.as_ref().map_or(pasted.into(), |it| it.without_samples(pasted)));
        part::mark_labels(&mut text);
        let printed = problem.as_ref().map_or(Vec::new(), Problem::printed);
        let tokens = tokenise(&mut text, &printed);
        let Tokens { words, cues, .. } = &tokens;
        let game = problem.as_mut().map(|it| it.game(words));
        let (game, input) =
            (game.as_ref().unwrap_or(words), problem.as_ref().and_then(|it| it.input.as_ref()));
        let labels = Labels::new(game, &characters);
        let mut reading = rank::best(&part::sentences(game), cues, &labels, input);
        let mut players = reading.starter.and_then(|first| names(words, first));
        let sides = input.filter(|it| it.has_sides()).cloned();
        if (problem.is_none() || sides.is_some()) && may_be_on_board(words, &reading) {
            let words = tokens.with_board_words(&text);
            let words = problem.as_mut().map(|it| it.game(&words)).unwrap_or(words);
            let labels = Labels::new(&words, &characters);
            let on_board =
                board::read(&part::sentences(&words), cues, &labels, &reading, sides.as_ref());
            if let Some(on_board) = on_board.filter(|it| it.unread.is_empty() || !reading.is_sure())
            {
                (players, reading) =
                    (on_board.starter.and_then(|first| names(&words, first)), on_board);
            }
        }
        if let Some(problem) = &mut problem {
            problem.read_words(&characters, words, reading.starter);
            let rule = reading.rules.first().map_or("", String::as_str);
            reading.unread.extend(problem.unread(rule, words, cues));
            (reading.position, reading.questions) = (None, Vec::new());
        }

        let unread = tidied(reading.unread, &characters);
        let is_read = |span: &Range<usize>| {
            let next = unread.get(unread.partition_point(|other| other.end <= span.start));
            next.is_none_or(|other| other.start >= span.end)
        };
        reading.understood.retain(is_read);
        Self {
            rules: reading.rules,
            guesses: reading.guesses,
            position: reading.position,
            understood: tidied(reading.understood, &characters),
            unread,
            questions: reading.questions,
            players,
            problem,
            is_in_words: true,
            is_beyond: reading.is_beyond,
        }
    }
}

fn names(words: &[Token], first: usize) -> Option<[String; 2]> {
    Some([name_of(words, first)?, name_of(words, 1 - first)?])
}

/// A game on heaps that was understood whole is on no board, unless that is a ring.
fn may_be_on_board(words: &[Token], on_heaps: &Reading) -> bool {
    !on_heaps.is_sure() || words.iter().any(|token| token.is(&Meaning::Ring))
}

/// In order, and joined where only spaces part them.
fn tidied(mut spans: Vec<Range<usize>>, text: &[char]) -> Vec<Range<usize>> {
    spans.sort_unstable_by_key(|span| (span.start, span.end));
    let mut tidy: Vec<Range<usize>> = Vec::new();
    for mut span in spans {
        // A move's span starts at the mark that links it to the one before.
        while span.len() > 1 && matches!(text[span.start], ',' | ';' | '、' | ' ') {
            span.start += 1;
        }
        let touches = |earlier: &&mut Range<usize>| {
            text.get(earlier.end..span.start).is_none_or(|gap| gap.iter().all(|&it| it == ' '))
        };
        match tidy.last_mut().filter(touches) {
            Some(earlier) => earlier.end = earlier.end.max(span.end),
            None => tidy.push(span),
        }
    }
    tidy
}
