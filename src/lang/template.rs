//! A rule with settings in it, such as `take L to R`. Filled in, it is a rule like any other.

use std::fmt::Write;

use super::format::{Format, Letters};
use super::sum;
use super::tokens::{Token, blame, place_of, tokens};
use crate::basics::{BadRule, Error, Limit, Natural, Quote, Result};
use crate::theory::Definition;

/// What has been read for each capital.
pub type Settings = [Vec<Natural>; 26];

/// A list may stand after a word, but not beside one of these.
const OPERATORS: &str = "+ - * / ^ ( ) = != < <= > >= ² mod xor to of divides is";

pub struct Template {
    rule: Vec<char>,
    slots: Vec<Slot>,
    /// The settings that it has.
    pub letters: Letters,
}

struct Slot {
    index: usize,
    letter: usize,
    /// It is in a typed rule, and not in a name such as `moore:K`.
    is_typed: bool,
    /// Bare digits would join those before them, or make `3-1` a range.
    needs_brackets: bool,
    /// The setting that starts the range which this one ends.
    after: Option<usize>,
}

impl Template {
    pub fn new(rule: &str, format: &Format) -> Result<Self> {
        Limit::RuleBytes.check(rule.len())?;
        let rule = Vec::from_iter(rule.chars());
        let tokens = tokens(&rule, 0..rule.len(), "");
        let (mut slots, mut letters, mut is_typed) = (Vec::new(), 0, true);
        for (at, token) in tokens.iter().enumerate() {
            is_typed = token.text == "|" || (is_typed && token.text != ":");
            let Some(letter) =
                token.capital(&rule).filter(|letter| format.settings >> letter & 1 == 1)
            else {
                continue;
            };
            let [two_before, before, next] =
                [at.wrapping_sub(2), at.wrapping_sub(1), at + 1].map(|at| tokens.get(at));
            let is_beside = |words: &str| {
                words
                    .split(' ')
                    .any(|word| [before, next].iter().flatten().any(|token| token.text == word))
            };
            let index = token.span.start;
            let is_product =
                before.is_some_and(|before| before.is_number() && before.span.end == index);
            if format.lists >> letter & 1 == 1 && (is_product || is_beside(OPERATORS)) {
                return Err(blame(
                    &rule,
                    index,
                    BadRule::ListAsNumber { name: setting_name(letter) },
                ));
            }
            let ends_range = before
                .is_some_and(|before| before.text == "to" || (!is_typed && before.text == "-"));
            let after =
                two_before.filter(|_| ends_range).and_then(|token: &Token| token.capital(&rule));
            slots.push(Slot {
                index,
                letter,
                is_typed,
                needs_brackets: is_product || is_beside("-"),
                after,
            });
            letters |= 1 << letter;
        }
        Ok(Self { rule, slots, letters })
    }

    pub fn fill(&self, settings: &Settings) -> Result<String> {
        let (mut text, mut slots) = (String::new(), self.slots.iter().peekable());
        for (index, &character) in self.rule.iter().enumerate() {
            let Some(slot) = slots.next_if(|slot| slot.index == index) else {
                text.push(character);
                continue;
            };
            if settings[slot.letter].is_empty() {
                return Err(BadRule::NoSuchSetting { name: setting_name(slot.letter) }.into());
            }
            for (place, value) in settings[slot.letter].iter().enumerate() {
                // In a list of amounts, a bare 0 would be taken for a slip.
                let is_bracketed = slot.is_typed && (slot.needs_brackets || *value == 0);
                let (open, close) = if is_bracketed { ("(", ")") } else { ("", "") };
                _ = write!(text, "{}{open}{value}{close}", if place > 0 { ", " } else { "" });
            }
        }
        Ok(text)
    }

    /// The rule with small rising numbers for its settings. A slip in it shows here, at its own
    /// place, since each number has one digit.
    pub fn stand_in(&self) -> Result<Vec<Definition>> {
        let mut settings = Settings::default();
        for (value, slot) in (2..10).chain(std::iter::repeat(9)).zip(&self.slots) {
            settings[slot.letter] = vec![Natural::from(value)];
        }
        sum::parse(&self.fill(&settings)?).map_err(|error| self.place_in_rule(error))
    }

    /// Of a setting that ends a range, the one that starts it.
    pub fn start_of_range(&self, letter: usize) -> Option<usize> {
        self.slots.iter().find_map(|slot| slot.after.filter(|_| slot.letter == letter))
    }

    /// Takes back the columns that brackets have added.
    fn place_in_rule(&self, error: Error) -> Error {
        let Some((line, mut column)) = error.place() else { return error };
        for slot in self.slots.iter().filter(|slot| slot.is_typed && slot.needs_brackets) {
            let (slot_line, slot_column) = place_of(&self.rule, slot.index);
            if slot_line == line && slot_column < column {
                column = column.saturating_sub(2).max(slot_column);
            }
        }
        error.at(Some((line, column)))
    }
}

pub fn setting_name(letter: usize) -> Quote {
    [char::from(b'A' + letter as u8)].into_iter().collect()
}
