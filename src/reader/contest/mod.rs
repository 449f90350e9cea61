//! What a contest's statement has beside its game: the input's format, the words to print, and samples.

mod format;
mod further;
mod input;
mod layouts;
mod output;
mod prose;
mod samples;
mod sections;
mod walk;

use std::ops::Range;

pub use input::{Games, Input};
pub use output::Words;
pub use samples::{Sample, without_names};
use sections::{Kind, Section};

use super::meaning::Meaning::*;
use super::tokenise::Token;

pub struct Problem {
    pub input: Option<Input>,
    pub words: Option<Words>,
    pub samples: Vec<Sample>,
    sections: Vec<Section>,
    /// Explanations, which may say more of the game, and are not read.
    notes: Vec<Range<usize>>,
    /// The sentences before the sections that say what to print.
    printing: Vec<Range<usize>>,
}

impl Problem {
    /// `None` if the text is not laid out as a contest's.
    pub fn find(pasted: &str) -> Option<Self> {
        let sections = sections::find(pasted)?;
        let (mut samples, mut notes) = samples::find(&sections);
        if let Some(output) = sections.iter().find(|it| output::asks_for_more(it)) {
            samples.iter_mut().for_each(|sample| sample.output.truncate(1));
            notes.push(output.heading.clone());
        }
        samples.iter_mut().for_each(Sample::part_words);
        let input = layouts::find(&sections, &samples);
        let is_damaged = |it: &&Sample| {
            input.as_ref().is_some_and(|input| input.reads(&walk::Numbers::of(it)).is_none())
        };
        notes.extend(samples.iter().filter(is_damaged).map(|it| it.span.clone()));
        Some(Self { input, words: None, samples, sections, notes, printing: Vec::new() })
    }

    /// The tokens that tell the game. What is to be printed may be said among them, and is taken out.
    pub fn game(&mut self, tokens: &[Token]) -> Vec<Token> {
        let end = tokens.partition_point(|it| it.span.start < self.sections[0].heading.start);
        let sentences = tokens[..end].split_inclusive(|it| it.is_any(&[Stop, Query, Heading]));
        let printing = sentences.clone().filter(|it| tells_output(it));
        self.printing = printing.map(|it| it[0].span.start..it[it.len() - 1].span.end).collect();
        let of_game = sentences.filter(|it| !tells_output(it) || tells_tie(it));
        let mut game = Vec::from_iter(of_game.flatten().cloned());
        if let Some(input) = &mut self.input {
            for token in &mut game {
                input.letter_of(token).into_iter().for_each(|it| token.meanings = vec![Letter(it)]);
            }
            input.learn_from(&game);
        }
        game
    }

    /// The text with its samples and notes blanked, so that they teach the reader no words.
    pub fn without_samples(&self, pasted: &str) -> String {
        let mut text = Vec::from_iter(pasted.chars());
        for section in self.sections.iter().filter(|it| !it.kind.is_prose()) {
            text[section.span()].fill('\n');
        }
        text.into_iter().collect()
    }

    /// What a sample prints may be a player's name.
    pub fn printed(&self) -> Vec<&str> {
        let mut words =
            Vec::from_iter(self.samples.iter().flat_map(|it| &it.output).map(String::as_str));
        words.sort_unstable();
        words.dedup();
        words
    }

    /// `starter` is the name that moves first, if the text says.
    pub fn read_words(&mut self, pasted: &[char], tokens: &[Token], starter: Option<usize>) {
        let outputs = self.sections.iter().rev().filter(|it| it.kind == Kind::Output);
        let told = self
            .printing
            .first()
            .zip(self.printing.last())
            .map(|(first, last)| first.start..last.end);
        let spans = Vec::from_iter(
            outputs
                .map(Section::span)
                .chain(told)
                .chain(std::iter::once(0..self.sections[0].heading.start)),
        );
        let words = Words::find(pasted, tokens, &spans, &self.printed(), starter);
        self.words = words.filter(|_| !self.prints_amounts());
    }

    /// Whether it asks for a score or a count, and not for the winner.
    pub fn prints_amounts(&self) -> bool {
        self.printed()
            .iter()
            .any(|it| it.parse().is_ok_and(|number: i128| !(-1..=2).contains(&number)))
    }

    /// What may bear on the game or on its output, and is not in the rule or the format.
    pub fn unread(&self, rule: &str, tokens: &[Token], cues: &[Token]) -> Vec<Range<usize>> {
        let further = further::words_of_play(self, tokens, cues);
        let heading = |kind| {
            let section = self.sections.iter().find(|it| it.kind == kind);
            section.unwrap_or(&self.sections[0]).heading.clone()
        };
        let is_checked = !self.samples.is_empty();
        let fits_rule = self.input.as_ref().is_some_and(|it| !it.has_spare_setting(rule));
        let lacks = [
            (!fits_rule || !is_checked).then(|| heading(Kind::Input)),
            self.words.as_ref().is_none_or(|it| it.is_guess).then(|| heading(Kind::Output)),
        ];
        further
            .into_iter()
            .chain(self.notes.iter().cloned())
            .chain(lacks.into_iter().flatten())
            .collect()
    }
}

/// Stones that "do not return to the game" are not printed.
fn tells_output(sentence: &[Token]) -> bool {
    let place = sentence.iter().position(|token| token.is(&Print));
    place.is_some_and(|at| !sentence[..at].last().is_some_and(|it| it.is_any(&[Not, Cannot])))
}

fn tells_tie(sentence: &[Token]) -> bool {
    sentence.iter().any(|it| it.is_any(&[Points, Total])) && sentence.iter().any(|it| it.is(&Same))
}
