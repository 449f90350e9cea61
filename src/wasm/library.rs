//! The library's questions.

use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::shared::typed;
use super::solution::{move_object, play_object, solution_object};
use crate::basics::{Error, ErrorCode, Natural, Result};
use crate::game::Game;
use crate::input::{Batch, ReadOptions};
use crate::strategy::Analysis;
use crate::theory::Period;

/// What the solver throws.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    code: ErrorCode,
    message: String,
    /// Line and column.
    place: Option<(u32, u32)>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        typed(&Refusal { code: error.code(), message: error.to_string(), place: error.place() })
            .into()
    }
}

#[derive(Serialize, Tsify)]
pub struct WinningMoves {
    total: Natural,
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "Play[]")]
    plays: Array,
    #[serde(serialize_with = "preserve::serialize")]
    #[tsify(type = "Move[]")]
    moves: Array,
}

/// A game with its tables, and the text that was last read for it. Each question uses up the text.
#[wasm_bindgen]
pub struct Solver {
    game: Game,
    batch: Option<Batch>,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(rule: &str, misere: bool) -> Result<Solver> {
        Ok(Self { game: rule.parse::<Game>()?.misere(misere), batch: None })
    }

    /// Takes UTF-8, as the glue would copy a string one character at a time.
    pub fn read(
        &mut self,
        text: Vec<u8>,
        layout: &str,
        grouping: &str,
        column: &str,
    ) -> Result<()> {
        self.batch = None;
        let options = ReadOptions::named(layout, grouping, column)?;
        self.batch = Some(self.game.read_batch(str::from_utf8(&text).unwrap_throw(), options)?);
        Ok(())
    }

    /// The caller never saw the text of a list, so a place in it would mean nothing.
    #[wasm_bindgen(js_name = readList)]
    pub fn read_list(&mut self, text: Vec<u8>, layout: &str) -> Result<()> {
        self.read(text, layout, "none", "").map_err(|error| error.at(None))
    }

    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&mut self) -> Result<JsValue> {
        let analysis = self.analyse()?;
        Ok(solution_object(&analysis.solution(&mut self.game.solver)?, &analysis.position))
    }

    #[wasm_bindgen(js_name = solveAll, unchecked_return_type = "Solution[]")]
    pub fn solve_all(&mut self) -> Result<Array> {
        let solutions = Array::new();
        self.game.for_each(&self.batch.take().unwrap_throw(), &mut |solver, analysis| {
            solutions.push(&solution_object(&analysis.solution(solver)?, &analysis.position));
            Ok(())
        })?;
        Ok(solutions)
    }

    #[wasm_bindgen(js_name = winningMoves)]
    pub fn winning_moves(&mut self, offset: &str, limit: f64) -> Result<Ts<WinningMoves>> {
        let analysis = self.analyse()?;
        let (plays, moves, has_moves) =
            (Array::new(), Array::new(), analysis.position.has_only_single_numbers());
        let total = self.game.visit_winning_plays(
            &analysis,
            &offset.parse()?,
            limit as usize,
            &mut |play| {
                let play = play_object(&play);
                plays.push(&play);
                if has_moves {
                    moves.push(&move_object(&play));
                }
            },
        )?;
        Ok(typed(&WinningMoves { total, plays, moves }))
    }

    #[wasm_bindgen(js_name = grundyValues)]
    pub fn grundy_values(&mut self, count: f64) -> Result<Vec<u32>> {
        self.game.grundy_values(count as usize)
    }

    pub fn period(&mut self) -> Result<Option<Ts<Period>>> {
        Ok(self.game.period()?.as_ref().map(typed))
    }

    fn analyse(&mut self) -> Result<Analysis> {
        let position = self.batch.take().unwrap_throw().into_only_position()?;
        self.game.analyse(position)
    }
}
