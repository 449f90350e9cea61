//! A reading, once a contest's samples have had their say.

use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::sample::{Fit, QUICK, SampleCheck};
use crate::basics::Result;
use crate::reader::Exercise;
use crate::strategy::Question;

/// Each costs a check of the samples.
const MOST_GUESSES: usize = 6;
/// On a few games, several may agree by chance.
const MOST_OFFERED: usize = 3;

/// What a text was understood to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct RuleReading {
    /// The likeliest rule, in the strict language.
    pub rule: Option<String>,
    /// The start, if the text gives one.
    pub position: Option<String>,
    /// The words that were not understood.
    pub unread: Vec<String>,
    /// Further rules that it may mean.
    pub others: Vec<String>,
    /// How to read a contest's input.
    pub format: Option<String>,
    /// What a contest prints when the first player wins, when the second does, and for any draw.
    pub words: Option<Vec<String>>,
}

impl RuleReading {
    /// Whether the rule and the start can be relied on without a look.
    pub fn is_sure(&self) -> bool {
        self.rule.is_some() && self.unread.is_empty() && self.others.is_empty()
    }
}

pub struct Checked {
    pub exercise: Exercise,
    /// For the likeliest rule.
    pub fit: Option<Fit>,
}

impl Checked {
    /// Samples that fit only some of the rules settle them. One that fits none is unread.
    pub fn read(text: &str) -> Result<Self> {
        let mut exercise = Exercise::read(text)?;
        let Some(problem) = &exercise.problem else { return Ok(Self { exercise, fit: None }) };
        let weigh = |rule: String| {
            (Fit::best(problem, &rule, Question::default(), QUICK).ok().flatten(), rule)
        };
        let mut weighed = Vec::from_iter(exercise.rules.drain(..).map(weigh));
        let badness = |(fit, _): &(Option<Fit>, _)| {
            fit.as_ref().map_or((true, true), |it| it.check.badness())
        };
        let agrees =
            |(fit, _): &(Option<Fit>, _)| fit.as_ref().is_some_and(|it| it.check.bears_out());
        // Samples with just one winner would bear out too much.
        if !weighed.iter().any(agrees) && problem.printed().len() > 1 {
            let mut tried = FxHashSet::from_iter(weighed.iter().map(|(_, rule)| rule.clone()));
            let guesses = exercise.guesses.drain(..).filter(|guess| tried.insert(guess.clone()));
            weighed.extend(guesses.take(MOST_GUESSES).map(weigh).filter(agrees).take(MOST_OFFERED));
        }
        let least = weighed.iter().map(badness).min();
        weighed.retain(|it| Some(badness(it)) == least);
        let (fits, rules): (Vec<_>, _) = weighed.into_iter().unzip();
        let mut checked = Self {
            exercise: Exercise { rules, ..exercise },
            fit: fits.into_iter().next().flatten(),
        };
        checked.doubt_sample();
        Ok(checked)
    }

    /// Marks the sample that the rule contradicts, or the first if none bears it out.
    pub fn doubt_sample(&mut self) {
        let check = self.fit.as_ref().map(|fit| &fit.check);
        if check.is_some_and(SampleCheck::bears_out) || self.exercise.rules.is_empty() {
            return;
        }
        let place = check.and_then(|it| it.first_wrong.as_ref()).map_or(0, |it| it.sample);
        let sample = self.exercise.problem.as_ref().and_then(|problem| problem.samples.get(place));
        if let Some(span) =
            sample.map(|it| it.span.clone()).filter(|it| !self.exercise.unread.contains(it))
        {
            self.exercise.unread.push(span);
            self.exercise.unread.sort_by_key(|span| span.start);
        }
    }

    pub fn format(&self) -> Option<String> {
        let usual = || Some(self.exercise.problem.as_ref()?.input.as_ref()?.usual_format());
        self.fit.as_ref().map(|fit| fit.format.clone()).or_else(usual)
    }

    pub fn words(&self) -> Option<Vec<String>> {
        let told = || Some(self.exercise.problem.as_ref()?.words.clone()?.printed);
        self.fit.as_ref().and_then(|fit| fit.words.clone()).or_else(told)
    }

    pub fn reading(&self, text: &str) -> RuleReading {
        let Exercise { rules, position, unread, .. } = &self.exercise;
        let characters = Vec::from_iter(text.chars());
        RuleReading {
            rule: rules.first().cloned(),
            position: position.clone(),
            unread: unread.iter().map(|span| characters[span.clone()].iter().collect()).collect(),
            others: rules.iter().skip(1).cloned().collect(),
            format: self.format(),
            words: self.words(),
        }
    }
}
