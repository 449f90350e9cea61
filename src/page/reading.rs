//! How a text was read.

use serde::Serialize;
use tsify::Tsify;

use crate::input::{Batch, OtherReading, Part};
use crate::words::{brief, counted};
use crate::{Game, Layout};

const PREVIEWED: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// "2 numbers; the first line is the count"
    summary: String,
    /// The first few heaps.
    preview: String,
    games: usize,
    other_readings: Vec<OtherReading>,
}

impl Reading {
    pub fn new(game: &Game, batch: &Batch) -> Self {
        let nouns = game.parts.iter().map(|rules| rules.wording().noun);
        let summaries = batch.parts.iter().zip(nouns).map(|(part, noun)| summary(part, noun));
        let other_readings = match batch.parts.as_slice() {
            [only] => only.other_readings.clone(),
            _ => Vec::new(),
        };
        Self {
            summary: summaries.collect::<Vec<_>>().join(" + "),
            preview: batch.parts.iter().map(preview).collect::<Vec<_>>().join(" | "),
            games: batch.len(),
            other_readings,
        }
    }
}

fn summary(part: &Part, noun: &str) -> String {
    let (heaps, games) = (counted(part.heap_count(), noun), counted(part.games.len(), "game"));
    let shape = match part.layout {
        Layout::Auto | Layout::List => heaps,
        Layout::Counted => format!("{heaps}; the first line is the count"),
        Layout::Tests => format!("{games}; the first line counts them, and each has its own count"),
        Layout::Each => format!("{games}, one for each number"),
    };
    match &part.title {
        Some(title) => format!("{shape}; skipped the title {title}"),
        None => shape,
    }
}

fn preview(part: &Part) -> String {
    let mut shown: Vec<String> = part.heaps().take(PREVIEWED).map(|heap| brief(&heap)).collect();
    shown.extend((part.heap_count() > PREVIEWED).then(|| "…".into()));
    shown.join(", ")
}
