//! A list of moves on one heap that can be counted and indexed, however long it is.

use super::heap::Leftover;
use crate::basics::Natural;

/// Moves that follow one formula, so that each is made only when it is asked for.
pub struct Run {
    count: Natural,
    /// Gets an index below `count`.
    make: Box<dyn Fn(&Natural) -> Leftover>,
}

impl Run {
    pub fn new(count: Natural, make: impl Fn(&Natural) -> Leftover + 'static) -> Self {
        Self { count, make: Box::new(make) }
    }

    pub fn one(to: Leftover) -> Self {
        Self::over(vec![to], Leftover::clone)
    }

    /// A move for each item.
    pub fn over<T: 'static>(items: Vec<T>, make: impl Fn(&T) -> Leftover + 'static) -> Self {
        Self::new(Natural::from_index(items.len()), move |index| make(&items[index.to_index()]))
    }
}

#[derive(Default)]
pub struct Moves(pub Vec<Run>);

impl Moves {
    pub fn count(&self) -> Natural {
        self.0.iter().map(|run| &run.count).sum()
    }

    pub fn get(&self, index: &Natural) -> Option<Leftover> {
        let mut index = index.clone();
        for run in &self.0 {
            match index.checked_sub(&run.count) {
                Some(later) => index = later,
                None => return Some((run.make)(&index)),
            }
        }
        None
    }
}

impl From<Run> for Moves {
    fn from(run: Run) -> Self {
        Self(vec![run])
    }
}

impl FromIterator<Leftover> for Moves {
    fn from_iter<I: IntoIterator<Item = Leftover>>(moves: I) -> Self {
        Run::over(moves.into_iter().collect(), Leftover::clone).into()
    }
}
