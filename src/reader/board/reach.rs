//! How far a piece may go each way, as in "1 or 2 squares right, or any number up".

use std::ops::Range;

use super::words::Words;
use crate::basics::expression::Binary::{Greater, LessOrEqual};
use crate::lang::joined;
use crate::reader::contest::Input;
use crate::reader::meaning::BoardWord::Square;
use crate::reader::meaning::Meaning::*;

pub const ANY: &str = "any";

#[derive(Clone)]
pub struct Reach {
    /// In the rule language.
    pub set: String,
    pub places: Range<usize>,
}

/// That of each of the ways at these places. Reaches come all before their ways, or all after.
pub fn of_ways(words: &Words, ways: &[usize], input: Option<&Input>) -> Vec<Option<Reach>> {
    let reaches = reaches(words, words.sentence_of(ways[0]), input);
    let come_first =
        reaches.first().is_some_and(|it| ways.iter().all(|way| it.places.start < *way));
    let of_way = |&way: &usize| match come_first {
        true => reaches.iter().rfind(|it| it.places.start < way).cloned(),
        false => reaches.iter().find(|it| it.places.start > way).cloned(),
    };
    ways.iter().map(of_way).collect()
}

fn reaches(words: &Words, sentence: Range<usize>, input: Option<&Input>) -> Vec<Reach> {
    let mut reaches = Vec::<Reach>::new();
    for at in sentence {
        if reaches.last().is_none_or(|last| last.places.end <= at) {
            reaches.extend(reach_from(words, at, input));
        }
    }
    reaches
}

fn reach_from(words: &Words, start: usize, input: Option<&Input>) -> Option<Reach> {
    let has = |at: usize, meanings: &[_]| words.has(at..at + 1, meanings);
    if words.is_any_number(start) || has(start, &[Adjacent]) {
        let set = if has(start, &[Adjacent]) { "1" } else { ANY };
        return Some(Reach { set: set.into(), places: start..start + 1 });
    }
    let past = |from: usize, skipped: &[_]| (from..).find(|&at| !has(at, skipped));
    let mut settings = input.iter().flat_map(|it| &it.letters);
    let is_denied = has(start, &[Not]) && has(start + 1, &[Relation(Greater)]);
    let (set, end) = if is_denied || has(start, &[UpTo, Relation(LessOrEqual)]) {
        let most = past(start + 1, &[By, Relation(Greater)])?;
        (format!("1 to {}", words.number(most)?), most + 1)
    } else if has(start + 1, &[To, UpTo, Dash]) {
        let (least, most) = (words.number(start)?, words.number(start + 2)?);
        ((least < most).then(|| format!("{least} to {most}"))?, start + 3)
    } else if let Some(setting) = settings.find(|it| has(start, &[Letter(**it)])) {
        (setting.to_ascii_uppercase().into(), start + 1)
    } else {
        words.number(start)?;
        let next =
            |&at: &usize| past(at + 1, &[Comma, Or, By]).filter(|&it| words.number(it).is_some());
        let listed = Vec::from_iter(std::iter::successors(Some(start), next));
        (joined(listed.iter().filter_map(|&at| words.number(at)), ", "), listed.last()? + 1)
    };
    let counts_cells =
        words.has(end..end + 2, &[OnBoard(Square), Cell]) || words.way(end).is_some();
    counts_cells.then_some(Reach { set, places: start..end })
}
