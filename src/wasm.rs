//! The boundary with JavaScript. www/ wraps it; nothing here is public.

mod data;

use std::cell::{Cell, RefCell};

use js_sys::{Array, Function, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::analysis::Analysis;
use crate::error::Result;
use crate::input::{self, Batch};
use crate::page::{self, Board, Menu, MovePage, Reading, RuleBook, Step, Study, Why};
use crate::{Game, Natural, Period, ReadOptions, WinningMoves, progress};
pub use data::as_bigints;
use data::{Answer, Pattern, Solution, typed};

const REPORT_EVERY_MS: f64 = 100.0;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Has long work call `listener(task, done, total)` a few times a second.
#[wasm_bindgen(js_name = onProgress)]
pub fn on_progress(
    #[wasm_bindgen(unchecked_param_type = "(task: string, done: number, total: number) => void")]
    listener: Function,
) {
    thread_local! {
        static HOST: RefCell<Option<(Performance, Function)>> = const { RefCell::new(None) };
        static NEXT_REPORT: Cell<f64> = const { Cell::new(0.0) };
    }
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw();
    HOST.set(Some((clock.unchecked_into(), listener)));
    progress::listen(|task, done, total| {
        HOST.with_borrow(|host| {
            if let Some((clock, listener)) = host
                && clock.now() >= NEXT_REPORT.get()
            {
                NEXT_REPORT.set(clock.now() + REPORT_EVERY_MS);
                let (done, total) = (JsValue::from(done as u32), JsValue::from(total as u32));
                listener.call3(&JsValue::NULL, &task.into(), &done, &total).unwrap_throw();
            }
        });
    });
}

/// Refuses a text that is too long, before anything copies it.
#[wasm_bindgen(js_name = checkBytes)]
pub fn check_bytes(bytes: f64) -> Result<()> {
    input::check_bytes(bytes as usize)
}

#[wasm_bindgen]
pub fn menu() -> Ts<Menu> {
    typed(&Menu::new())
}

/// A game with its tables, and the text that was last read for it.
#[wasm_bindgen]
pub struct Solver {
    game: Game,
    batch: Option<Batch>,
    study: Option<(usize, Study)>,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(rule: &str, misere: bool) -> Result<Solver> {
        Ok(Self { game: rule.parse::<Game>()?.misere(misere), batch: None, study: None })
    }

    /// Takes UTF-8, as the glue would copy a string one character at a time.
    pub fn read(&mut self, text: Vec<u8>, layout: &str, grouping: &str) -> Result<()> {
        (self.batch, self.study) = (None, None);
        let options = ReadOptions::named(layout, grouping)?;
        self.batch = Some(input::read(&self.game, str::from_utf8(&text).unwrap_throw(), options)?);
        Ok(())
    }

    fn take_batch(&mut self) -> Batch {
        self.batch.take().unwrap_throw()
    }

    fn study(&mut self, index: usize) -> Result<(&mut Study, &mut Game)> {
        if self.study.as_ref().is_none_or(|(open, _)| *open != index) {
            self.study = None;
            let position = self.batch.as_ref().unwrap_throw().position(index);
            self.study = Some((index, Study::new(&mut self.game, position)?));
        }
        Ok((&mut self.study.as_mut().unwrap_throw().1, &mut self.game))
    }
}

/// The library's questions. Each uses up the text that was read.
#[wasm_bindgen]
impl Solver {
    pub fn solve(&mut self) -> Result<Ts<Solution>> {
        let position = self.take_batch().into_only_position()?;
        Ok(typed(&Solution::new(self.game.solve(&position)?, &position)))
    }

    #[wasm_bindgen(js_name = solveAll, unchecked_return_type = "Solution[]")]
    pub fn solve_all(&mut self) -> Result<Array> {
        let (batch, solutions) = (self.take_batch(), Array::new());
        self.game.for_each_position(&batch, &mut |game, position| {
            solutions.push(&typed(&Solution::new(game.solve(position)?, position)).into());
            Ok(())
        })?;
        Ok(solutions)
    }

    #[wasm_bindgen(js_name = winningMoves)]
    pub fn winning_moves(&mut self, offset: &str, limit: f64) -> Result<Ts<WinningMoves>> {
        let position = self.take_batch().into_only_position()?;
        Ok(typed(&self.game.winning_moves(
            &position,
            offset.parse::<Natural>()?,
            limit as usize,
        )?))
    }

    #[wasm_bindgen(js_name = grundyValues)]
    pub fn grundy_values(&mut self, count: f64) -> Result<Vec<u32>> {
        self.game.grundy_values(count as usize)
    }

    pub fn period(&mut self) -> Result<Option<Ts<Period>>> {
        Ok(self.game.period()?.as_ref().map(typed))
    }
}

/// The page's questions. `index` picks one game of the text that was read.
#[wasm_bindgen]
impl Solver {
    pub fn rules(&self) -> Ts<RuleBook> {
        typed(&RuleBook::new(&self.game))
    }

    pub fn reading(&self) -> Ts<Reading> {
        typed(&Reading::new(&self.game, self.batch.as_ref().unwrap_throw()))
    }

    /// For each game of the text, 0 if the first player wins and 1 if the second does.
    pub fn winners(&mut self) -> Result<Vec<u8>> {
        let mut winners = Vec::new();
        self.game.for_each_position(
            self.batch.as_ref().unwrap_throw(),
            &mut |game, position| {
                winners.push(u8::from(!Analysis::new(game, position)?.mover_wins));
                Ok(())
            },
        )?;
        Ok(winners)
    }

    pub fn answer(&mut self, index: usize) -> Result<Ts<Answer>> {
        let (study, game) = self.study(index)?;
        let solution = study.solution(game)?;
        let verdict = study.verdict(game, &solution);
        Ok(typed(&Answer { verdict, solution: Solution::new(solution, study.position()) }))
    }

    pub fn moves(&mut self, index: usize, offset: &str, limit: usize) -> Result<Ts<MovePage>> {
        let (study, game) = self.study(index)?;
        Ok(typed(&study.move_page(game, &offset.parse()?, limit)?))
    }

    pub fn why(&mut self, index: usize) -> Result<Ts<Why>> {
        let (study, game) = self.study(index)?;
        Ok(typed(&study.why(game)?))
    }

    pub fn board(&mut self, index: usize) -> Result<Ts<Board>> {
        let (study, game) = self.study(index)?;
        Ok(typed(&study.board(game)?))
    }

    pub fn play(
        &mut self,
        index: usize,
        heap: &str,
        amount: &str,
        left: &str,
        mover: &str,
    ) -> Result<Ts<Step>> {
        let (study, game) = self.study(index)?;
        Ok(typed(&study.play(game, [heap, amount, left], mover)?))
    }

    #[wasm_bindgen(js_name = bestStep)]
    pub fn best_step(&mut self, index: usize, mover: &str) -> Result<Ts<Step>> {
        let (study, game) = self.study(index)?;
        Ok(typed(&study.best_step(game, mover)?))
    }

    pub fn deal(&mut self, seed: u32) -> Result<String> {
        Ok(page::deal(&mut self.game, seed.into())?.to_string())
    }

    pub fn pattern(&mut self, group: usize, last: &str, seek: bool) -> Result<Ts<Pattern>> {
        let last = (!last.trim().is_empty()).then(|| page::typed_number(last)).transpose()?;
        let last = last.as_ref().map(Natural::to_index);
        Ok(typed(&page::Pattern::new(&mut self.game, group, last, seek)?.into()))
    }

    pub fn cell(&mut self, group: usize, heap: usize) -> Result<Ts<page::Cell>> {
        Ok(typed(&page::Cell::new(&mut self.game, group, heap)?))
    }
}
