//! Finds every phrase of a sentence, and then the cheapest ways to cover it with statements.

use std::collections::BTreeMap;
use std::ops::Range;

use super::ambiguities::is_ambiguous;
use super::asides::{is_free_talk, is_loose_end};
use super::skips::{COMMA, OPENER, UNREAD, skip_cost};
use super::{GRAMMAR, Gaps, Rule, Setting};
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::Statement;
use crate::reader::part::Sentence;
use crate::reader::tokenise::Token;

const LONGEST_GAP: usize = 9;
const MOST_STRAY_WORDS: u32 = 2;
/// Of one kind of meaning, over the same words.
const MOST_ALTERNATIVES: usize = 4;
/// Those that end at one word. Only a contrived text has more.
const MOST_PHRASES: usize = 96;

/// For a whole text. Past this, words are no longer joined, and so are unread.
const MOST_STEPS: usize = 500_000;

/// One way to read a sentence.
#[derive(Clone, Default)]
pub struct Parse {
    /// Each with its place in the pasted text.
    pub statements: Vec<(Statement, Range<usize>)>,
    pub understood: Vec<Range<usize>>,
    pub unread: Vec<Range<usize>>,
}

struct Phrase {
    meaning: Meaning,
    start: usize,
    cost: u32,
    /// A bit for each token that it accounts for.
    used: u128,
    /// Those that it rests on, though only by a guess.
    guessed: u128,
    #[cfg(test)]
    rule: &'static str,
}

struct Chart<'a> {
    tokens: &'a [&'a Token],
    /// What it costs to pass over each token.
    skips: Vec<u32>,
    /// The phrases that end at each token.
    phrases: Vec<Vec<Phrase>>,
}

/// The phrases that are yet to be weighed: the cheapest first, and of those the oldest.
#[derive(Default)]
struct Agenda {
    phrases: BTreeMap<(u32, usize), Phrase>,
    steps: usize,
}

impl Agenda {
    fn push(&mut self, phrase: Phrase) {
        self.steps += 1;
        self.phrases.insert((phrase.cost, self.steps), phrase);
    }
}

/// Each sentence's parses of least cost. It has at least one.
pub fn parse(sentences: &[Sentence]) -> Vec<Vec<Parse>> {
    let mut agenda = Agenda::default();
    let parses = |sentence| {
        let chart = Chart::new(sentence, &mut agenda);
        chart.covers().iter().map(|cover| chart.parse_of(sentence, cover)).collect()
    };
    sentences.iter().map(parses).collect()
}

#[cfg(test)]
pub fn rules_used(sentence: &Sentence) -> Vec<&'static str> {
    Chart::new(sentence, &mut Agenda::default())
        .phrases
        .iter()
        .flatten()
        .map(|phrase| phrase.rule)
        .collect()
}

impl<'a> Chart<'a> {
    fn new(sentence: &'a Sentence, agenda: &mut Agenda) -> Self {
        let tokens = &sentence.tokens[..];
        let skips = (0..tokens.len()).map(|at| skip_cost(sentence, at)).collect();
        let mut chart = Self { tokens, skips, phrases: Vec::new() };
        let applies = |rule: &&Rule| match rule.setting {
            Setting::Any => true,
            Setting::Rules => !sentence.is_asking && !sentence.is_example,
            Setting::Questions => sentence.is_asking || sentence.is_example,
            Setting::Examples => sentence.is_example,
        };
        let rules: Vec<_> = GRAMMAR.into_iter().flatten().filter(applies).collect();
        for at in 0..tokens.len() {
            let ending_here = chart.phrases_ending_at(at, &rules, agenda);
            chart.phrases.push(ending_here);
        }
        chart
    }

    /// The cheapest are taken first, so that those which are dropped are the least likely.
    fn phrases_ending_at(&self, at: usize, rules: &[&Rule], agenda: &mut Agenda) -> Vec<Phrase> {
        let word = |meaning: &Meaning| Phrase {
            meaning: meaning.clone(),
            start: at,
            cost: 0,
            used: 1 << at,
            guessed: 0,
            #[cfg(test)]
            rule: "",
        };
        agenda.phrases.clear();
        self.tokens[at].meanings.iter().for_each(|meaning| agenda.push(word(meaning)));
        let mut found = Vec::<Phrase>::new();
        while found.len() < MOST_PHRASES
            && agenda.steps < MOST_STEPS
            && let Some((_, phrase)) = agenda.phrases.pop_first()
        {
            let kind = std::mem::discriminant(&phrase.meaning);
            let rivals = found.iter().filter(|other| {
                other.start == phrase.start && std::mem::discriminant(&other.meaning) == kind
            });
            let is_repeat = rivals.clone().any(|other| other.meaning == phrase.meaning);
            if is_repeat || rivals.count() == MOST_ALTERNATIVES {
                continue;
            }
            for rule in rules.iter().filter(|it| it.parts[it.parts.len() - 1](&phrase.meaning)) {
                self.complete(rule, &mut vec![&phrase], rule.cost + phrase.cost, agenda);
            }
            found.push(phrase);
        }
        found
    }

    /// Seeks the earlier parts of a rule, given its later ones.
    fn complete<'p>(
        &'p self,
        rule: &Rule,
        parts: &mut Vec<&'p Phrase>,
        cost: u32,
        agenda: &mut Agenda,
    ) {
        agenda.steps += 1;
        let start = parts[0].start;
        let Some(is_wanted) = rule.parts[..rule.parts.len() - parts.len()].last() else {
            let meanings: Vec<_> = parts.iter().map(|part| &part.meaning).collect();
            let Some(meaning) = (rule.join)(&meanings) else { return };
            let used = parts.iter().fold(0, |all, part| all | part.used);
            let guessed = parts.iter().fold(0, |all, part| all | part.guessed);
            agenda.push(Phrase {
                meaning,
                start,
                cost,
                used,
                guessed: if rule.is_guess { used } else { guessed },
                #[cfg(test)]
                rule: rule.examples.0,
            });
            return;
        };
        let most = match rule.gaps {
            Gaps::NothingAtAll | Gaps::Nothing => 0,
            Gaps::OptionalWords => UNREAD - 1,
            Gaps::StrayWords => (MOST_STRAY_WORDS + 1) * UNREAD - 1,
        };
        let mut gap = 0;
        for end in (0..start).rev().take(LONGEST_GAP + 1) {
            let is_short = |it: &&Phrase| rule.gaps != Gaps::NothingAtAll || it.start == end;
            for earlier in
                self.phrases[end].iter().filter(|it| is_wanted(&it.meaning)).filter(is_short)
            {
                parts.insert(0, earlier);
                self.complete(rule, parts, cost + gap + earlier.cost, agenda);
                parts.remove(0);
            }
            gap += self.skips[end];
            if gap > most {
                break;
            }
        }
    }

    /// The rows of statements that cover the sentence at the least cost.
    fn covers(&self) -> Vec<Vec<&Phrase>> {
        let mut best: Vec<(u32, Vec<Vec<&Phrase>>)> = vec![(0, vec![Vec::new()])];
        for (at, phrases) in self.phrases.iter().enumerate() {
            let skip = match self.skips[at] {
                COMMA => 0,
                OPENER => 1,
                cost => cost,
            };
            let (mut least, mut covers) = (best[at].0 + skip, best[at].1.clone());
            for phrase in phrases.iter().filter(|phrase| matches!(phrase.meaning, Says(_))) {
                let (cost, earlier) = &best[phrase.start];
                if cost + phrase.cost < least {
                    (least, covers) = (cost + phrase.cost, Vec::new());
                }
                for cover in earlier.iter().filter(|_| cost + phrase.cost == least) {
                    let cover = [&cover[..], &[phrase]].concat();
                    let is_new = !covers.iter().any(|other| said(other).eq(said(&cover)));
                    if is_new && covers.len() < MOST_ALTERNATIVES {
                        covers.push(cover);
                    }
                }
            }
            best.push((least, covers));
        }
        best.pop().map_or(Vec::new(), |(_, covers)| covers)
    }

    fn parse_of(&self, sentence: &Sentence, cover: &[&Phrase]) -> Parse {
        let mut parse = Parse::default();
        let (mut used, mut guessed, mut telling) = (0, 0, 0);
        let tells_rule = said(cover).any(Statement::is_of_rule);
        for phrase in cover {
            (used, guessed) = (used | phrase.used, guessed | phrase.guessed);
            if let Some(statement) = statement_of(phrase) {
                let last = self.tokens[phrase.used.ilog2() as usize];
                let span = self.tokens[phrase.start].span.start..last.span.end;
                parse.statements.push((statement.clone(), span));
                telling |= phrase.used;
            } else if phrase.meaning == Says(Statement::Aside)
                && !is_free_talk(sentence, phrase.start, tells_rule)
            {
                guessed |= phrase.used;
            }
        }
        for (at, token) in self.tokens.iter().enumerate() {
            let has = |set: u128| set >> at & 1 == 1;
            let is_left_out = !has(used)
                && (self.skips[at] == UNREAD || is_loose_end(sentence, at, telling != 0));
            let is_doubtful = has(guessed) || token.is_doubtful || is_ambiguous(sentence, at);
            if is_left_out || is_doubtful || token.is(&Unknown) {
                parse.unread.push(token.span.clone());
            } else if has(telling) && token.word.contains(char::is_alphanumeric) {
                parse.understood.push(token.span.clone());
            }
        }
        parse
    }
}

fn statement_of(phrase: &Phrase) -> Option<&Statement> {
    match &phrase.meaning {
        Says(Statement::Remark | Statement::Aside) => None,
        Says(statement) => Some(statement),
        _ => None,
    }
}

fn said<'a>(cover: &'a [&Phrase]) -> impl Iterator<Item = &'a Statement> {
    cover.iter().filter_map(|phrase| statement_of(phrase))
}
