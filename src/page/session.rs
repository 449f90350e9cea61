//! One rule and one text, with the work on them that the next question may reuse.

use serde::Deserialize;
use tsify::Tsify;

use super::attempt::{Attempt, TypedMove};
use super::board::Board;
use super::cell::Cell;
use super::narration::{Narration, Step};
use super::pattern::{Pattern, PatternRequest};
use super::reading::Reading;
use super::rule_book::RuleBook;
use super::sample::Sample;
use super::verdict::{MovePage, Verdict};
use super::why::Why;
use super::{deal, opponent};
use crate::basics::{Error, Natural, Result, Unreadable};
use crate::game::Game;
use crate::input::{Batch, ReadOptions};
use crate::rules::{Play, Position};
use crate::strategy::{Analysis, MoveIndex, Solution, Solver};

/// One game of the text, after some moves.
#[derive(Deserialize, Tsify, PartialEq)]
pub struct Moment {
    index: usize,
    plays: Vec<Play>,
}

struct Solved {
    moment: Moment,
    analysis: Analysis,
    winning_moves: Option<MoveIndex>,
}

pub struct Session {
    rule: String,
    game: Game,
    batch: Result<Batch>,
    solved: Option<Solved>,
    /// One game of the sum by itself, for its pattern.
    alone: Option<(usize, Game)>,
}

impl Session {
    pub fn new(rule: &str, misere: bool) -> Result<Self> {
        let game = rule.parse::<Game>()?.misere(misere);
        Ok(Self {
            rule: rule.into(),
            game,
            batch: Err(Unreadable::NoNumber.into()),
            solved: None,
            alone: None,
        })
    }

    /// With no text, it reads the first example. A fault is kept for the questions that it spoils.
    pub fn read(&mut self, text: Option<&str>, options: Result<ReadOptions>) {
        (self.batch, self.solved) = (Err(Unreadable::NoNumber.into()), None);
        let example = self.rules().example;
        self.batch =
            options.and_then(|options| self.game.read_batch(text.unwrap_or(&example), options));
    }

    pub fn rules(&self) -> RuleBook {
        RuleBook::new(&self.game.solver)
    }

    pub fn reading(&self) -> Result<Reading> {
        Ok(Reading::new(&self.game.solver, self.batch.as_ref().map_err(Clone::clone)?))
    }

    /// For each game of the sum: of its first heap, or else of an example's.
    pub fn samples(&self) -> Vec<Option<Sample>> {
        let example = self.game.read_batch(&self.rules().example, ReadOptions::default());
        let sample = |(group, game): (usize, _)| {
            let mut parts =
                [&self.batch, &example].into_iter().flatten().map(|batch| &batch.parts[group]);
            parts.find_map(|part| Sample::new(game, part.heaps(0).get(0)))
        };
        self.game.solver.games.iter().enumerate().map(sample).collect()
    }

    /// For each game of the text, 0 if the first player wins and 1 if the second does.
    pub fn winners(&mut self) -> Result<Vec<u8>> {
        let mut winners = Vec::new();
        self.game.for_each(self.batch.as_ref().map_err(Clone::clone)?, &mut |_, analysis| {
            winners.push(u8::from(!analysis.mover_wins));
            Ok(())
        })?;
        Ok(winners)
    }

    pub fn verdict(&mut self, moment: Moment) -> Result<(Verdict, Solution, &Position)> {
        let (solver, Solved { analysis, .. }) = self.solve(moment)?;
        let solution = analysis.solution(solver)?;
        Ok((Verdict::new(solver, &analysis.position, &solution), solution, &analysis.position))
    }

    pub fn moves(&mut self, moment: Moment, offset: usize, limit: usize) -> Result<MovePage> {
        let (solver, Solved { analysis, winning_moves, .. }) = self.solve(moment)?;
        let index = match winning_moves {
            Some(index) => index,
            None => winning_moves.insert(MoveIndex::new(solver, analysis)?),
        };
        let (at, mut moves) = (&analysis.position, Vec::new());
        // One by one, since a play may hold a million numbers.
        let mut narrate = |solver: &Solver, play| {
            moves.push(Narration::new(solver, at, &play));
            Ok(())
        };
        index.visit(solver, analysis, &Natural::from_index(offset), limit, &mut narrate)?;
        Ok(MovePage { total: index.total.clone(), offset, moves })
    }

    pub fn why(&mut self, moment: Moment) -> Result<Why> {
        let (solver, solved) = self.solve(moment)?;
        Why::new(solver, &solved.analysis)
    }

    pub fn board(&mut self, moment: Moment) -> Result<Board> {
        let (solver, solved) = self.solve(moment)?;
        Board::new(solver, &solved.analysis)
    }

    pub fn attempt(&mut self, moment: Moment, typed: &TypedMove) -> Result<Attempt> {
        let (solver, solved) = self.solve(moment)?;
        Attempt::new(solver, &solved.analysis, typed)
    }

    pub fn advice(&mut self, moment: Moment) -> Result<Option<Step>> {
        let (solver, solved) = self.solve(moment)?;
        opponent::best_step(solver, &solved.analysis)
    }

    pub fn deal(&mut self, seed: u32) -> Result<Position> {
        deal::deal(&mut self.game, seed.into())
    }

    pub fn pattern(&mut self, request: &PatternRequest) -> Result<Pattern> {
        let solver = self.alone(request.group)?;
        solver.begin_question();
        Pattern::new(solver, request)
    }

    pub fn cell(&mut self, request: &PatternRequest, index: usize) -> Result<Cell> {
        let solver = self.alone(request.group)?;
        solver.follow_up();
        let heap = request.heap_at(solver, index)?;
        Cell::of_lone_heap(solver, heap)
    }

    fn solve(&mut self, moment: Moment) -> Result<(&mut Solver, &mut Solved)> {
        let solver = &mut self.game.solver;
        match &self.solved {
            Some(solved) if solved.moment.index == moment.index => solver.follow_up(),
            _ => solver.begin_question(),
        }
        if let Some(solved) = self.solved.take().filter(|solved| solved.moment == moment) {
            return Ok((solver, self.solved.insert(solved)));
        }
        let batch = self.batch.as_ref().map_err(Clone::clone)?;
        let mut position = batch.position(moment.index.min(batch.len() - 1));
        moment.plays.iter().for_each(|play| position.replace(play.heap, &play.to));
        let name_game =
            |error: Error| if batch.len() > 1 { error.in_game(moment.index) } else { error };
        let analysis = Analysis::new(solver, position).map_err(name_game)?;
        Ok((solver, self.solved.insert(Solved { moment, analysis, winning_moves: None })))
    }

    fn alone(&mut self, group: usize) -> Result<&mut Solver> {
        let rule = self.rule.split('|').nth(group).unwrap_or(&self.rule);
        let game = match self.alone.take() {
            Some((known, game)) if known == group => game,
            _ => rule.parse::<Game>()?.misere(self.game.solver.misere),
        };
        Ok(&mut self.alone.insert((group, game)).1.solver)
    }
}
