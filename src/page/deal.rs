//! A random position to play.

use fastrand::Rng;

use crate::basics::{Error, Fault, Result, TooLarge, limits};
use crate::game::Game;
use crate::rules::{Position, Shape};
use crate::strategy::Solver;

const TRIES: usize = 20;

/// One that fits on the screen, that the game can solve, and that the first player wins if any is.
pub fn deal(game: &mut Game, seed: u64) -> Result<Position> {
    let (mut random, mut halvings, mut tries) = (Rng::with_seed(seed), 0, 0);
    loop {
        let position = random_position(&game.solver, &mut random, halvings);
        tries += 1;
        match game.solve(&position) {
            Ok(solution) if solution.play.is_some() || tries >= TRIES => return Ok(position),
            Ok(_) => {}
            Err(error) if is_past_table(&error) && halvings < u64::BITS - 1 => {
                (halvings, tries) = (halvings + 1, 0);
            }
            Err(error) => return Err(error),
        }
    }
}

fn is_past_table(error: &Error) -> bool {
    matches!(error.fault(), Fault::TooLarge(TooLarge::PastTable { .. }))
}

fn random_position(solver: &Solver, random: &mut Rng, halvings: u32) -> Position {
    let games = solver.games.len();
    let largest =
        if solver.always_searches() { (limits::MISERE_COUNTERS / games) as u64 } else { u64::MAX };
    Position::sum(solver.rules().into_iter().map(|rules| {
        let (counts, sizes) = rules.profile().deal;
        let heaps = if games > 1 && rules.shape() != Shape::Whole { 1 } else { random.u64(counts) };
        let numbers = 0..heaps * rules.shape().unbracketed() as u64;
        numbers.map(|_| (random.u64(sizes.clone()) >> halvings).clamp(1, largest)).collect()
    }))
}
