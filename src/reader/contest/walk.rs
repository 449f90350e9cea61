//! A walk through a sample's numbers, to see whether a layout reads them.

use super::input::{Games, Input, Item, List};
use super::samples::Sample;

/// The single ones of a layout.
pub const MOST_NUMBERS: usize = 6;

/// A sample in one row, made once for all the layouts that are tried on it.
pub struct Numbers<'a> {
    numbers: Vec<&'a str>,
    line_ends: Vec<usize>,
    games: usize,
}

impl<'a> Numbers<'a> {
    pub fn of(sample: &'a Sample) -> Self {
        let line_ends = sample.input.iter().scan(0, |end, line| {
            *end += line.len();
            Some(*end)
        });
        Self {
            numbers: sample.input.iter().flatten().map(String::as_str).collect(),
            line_ends: line_ends.collect(),
            games: sample.output.len(),
        }
    }
}

struct Walk<'a> {
    numbers: &'a [&'a str],
    at: usize,
    /// Where each single number last stood.
    places: [usize; MOST_NUMBERS],
    /// Where a line would end.
    ends: Vec<usize>,
    games: usize,
}

impl Walk<'_> {
    fn number(&self, at: usize) -> Option<usize> {
        self.numbers.get(at)?.parse().ok()
    }

    fn over(&mut self, items: &[Item]) -> Option<()> {
        for (place, item) in items.iter().enumerate() {
            match *item {
                Item::Number(letter) => (self.places[letter], self.at) = (self.at, self.at + 1),
                Item::List(List { count: Some(count), width, .. })
                | Item::Set(List { count: Some(count), width, .. }) => {
                    self.ends.push(self.at);
                    let length = self.number(self.places[count])?.checked_mul(width)?;
                    self.at = self.at.checked_add(length).filter(|it| *it <= self.numbers.len())?;
                }
                Item::List(_) | Item::Set(_) => self.at = self.at.max(self.numbers.len()),
                Item::Each(count) => {
                    self.ends.push(self.at);
                    let mut games = 0..self.number(self.places[count])?;
                    return games.try_for_each(|_| self.over(&items[place + 1..]));
                }
            }
        }
        // Games of one number may share a line.
        self.ends.extend((items.len() > 1).then_some(self.at));
        self.games += 1;
        (self.at <= self.numbers.len()).then_some(())
    }
}

impl Input {
    /// `None` unless it finds a game for each line of output. Then: whether its parts end with lines.
    pub fn reads(&self, sample: &Numbers) -> Option<bool> {
        let Numbers { numbers, line_ends, .. } = sample;
        let ends = Vec::from_iter((self.games == Games::Counted).then_some(1));
        let mut walk = Walk { numbers, at: ends.len(), places: [0; _], ends, games: 0 };
        let mut rounds = 0;
        while walk.at < numbers.len()
            && !(self.games == Games::UntilZero && walk.number(walk.at) == Some(0))
        {
            walk.over(&self.items)?;
            rounds += 1;
        }
        let is_whole = match self.games {
            Games::One => rounds == 1,
            Games::EachSize => rounds == 1 && self.list().is_some(),
            Games::Counted => walk.number(0) == Some(rounds),
            Games::ToTheEnd => *numbers.last()? != "0",
            Games::UntilZero => {
                walk.at < numbers.len()
                    && (walk.at..numbers.len()).all(|at| walk.number(at) == Some(0))
            }
        };
        let games = if self.games == Games::EachSize { walk.number(0)? } else { walk.games };
        (is_whole && games == sample.games)
            .then(|| walk.ends.iter().all(|end| line_ends.binary_search(end).is_ok()))
    }
}
