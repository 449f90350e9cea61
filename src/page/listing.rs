//! All the games of a text: who wins each, and the rows of their table.

use super::row::{Row, csv_header, csv_line};
use crate::basics::Result;
use crate::batch::{Batch, Games};

/// For each game.
pub struct Survey {
    /// 0 if the first player wins, and 1 if the second does.
    pub winners: Vec<u8>,
    /// Empty, unless they were asked for.
    pub lengths: Vec<u32>,
}

pub fn survey(batch: &mut Batch, games: &Games) -> Result<Survey> {
    if let Some(run) = batch.run_of_heaps(games) {
        return Ok(Survey {
            winners: run.values.iter().map(|&value| u8::from(value == run.lost)).collect(),
            lengths: Vec::new(),
        });
    }
    let measured = if batch.game.solver.wants_length { games.len() } else { 0 };
    let mut survey = Survey { winners: vec![0; games.len()], lengths: vec![0; measured] };
    batch.for_each(games, None, &mut |index, solver, analysis| {
        survey.winners[index] = u8::from(!analysis.mover_wins);
        if let Some(length) = survey.lengths.get_mut(index) {
            *length = analysis.solution(solver)?.length.unwrap_or(0) as u32;
        }
        Ok(())
    })?;
    Ok(survey)
}

/// In no set order.
pub fn rows(batch: &mut Batch, games: &Games, chosen: &[u32]) -> Result<Vec<Row>> {
    let (mut rows, has_settings) = (Vec::new(), batch.has_settings());
    batch.for_each(games, Some(chosen), &mut |index, solver, analysis| {
        let mut row = Row::new(index, solver, analysis)?;
        if let (Games::Formatted(contest), true) = (games, has_settings) {
            row.rule = Some(contest.rule(index).into());
        }
        rows.push(row);
        Ok(())
    })?;
    Ok(rows)
}

/// The chosen games are in order.
pub fn csv(batch: &mut Batch, games: &Games, chosen: &[u32]) -> Result<String> {
    let mut lines = vec![String::new(); chosen.len()];
    batch.for_each(games, Some(chosen), &mut |index, solver, analysis| {
        lines[chosen.partition_point(|&other| (other as usize) < index)] =
            csv_line(index, solver, analysis)?;
        Ok(())
    })?;
    Ok(lines.into_iter().fold(csv_header(&batch.game.solver), |text, line| text + &line))
}
