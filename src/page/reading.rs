//! How a text was read.

use serde::Serialize;
use tsify::Tsify;

use super::narration::Noun;
use crate::basics::{Natural, Quote};
use crate::input::{Batch, Layout, OtherReading, Part, Remark};
use crate::rules::Shape;
use crate::strategy::Solver;

const PREVIEWED: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// One for each game of a sum.
    groups: Vec<GroupReading>,
    games: usize,
    remarks: Vec<Remark>,
    other_readings: Vec<OtherReading>,
}

#[derive(Serialize, Tsify)]
pub struct GroupReading {
    layout: Layout,
    /// How many heaps, in all the games. Where the position is one heap, how many numbers.
    count: usize,
    noun: Noun,
    /// The first few of them.
    preview: Vec<Vec<Natural>>,
    title: Option<Quote>,
}

impl Reading {
    pub fn new(solver: &Solver, batch: &Batch) -> Self {
        let nouns = solver.rules().into_iter().map(Noun::of);
        let other_readings = match batch.parts.as_slice() {
            [only] => only.other_readings.clone(),
            _ => Vec::new(),
        };
        Self {
            groups: batch
                .parts
                .iter()
                .zip(nouns)
                .map(|(part, noun)| GroupReading::new(part, noun))
                .collect(),
            games: batch.len(),
            remarks: batch.parts.iter().flat_map(|part| part.remarks.clone()).collect(),
            other_readings,
        }
    }
}

impl GroupReading {
    fn new(part: &Part, noun: Noun) -> Self {
        let width = if let Shape::Row { width, .. } = part.shape { width } else { 1 };
        let indexes = part.games.iter().cloned().flatten().take(PREVIEWED * width);
        let numbers: Vec<Natural> = indexes.map(|index| part.numbers.get(index as usize)).collect();
        let preview = numbers.chunks(width).map(Vec::from).collect();
        Self {
            layout: part.layout,
            count: part.number_count() / width,
            noun,
            preview,
            title: part.title.clone(),
        }
    }
}
