//! Hands the progress of long work to JavaScript, which has the clock.

use std::cell::{Cell, RefCell};

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::shared::typed;
use crate::basics::progress;

const REPORT_EVERY_MS: f64 = 100.0;

/// Has long work call `listener(task, share)` a few times a second.
#[wasm_bindgen(js_name = onProgress)]
pub fn on_progress(
    #[wasm_bindgen(unchecked_param_type = "(task: Task, share: number) => void")]
    listener: Function,
) {
    thread_local! {
        static HOST: RefCell<Option<(Performance, Function)>> = const { RefCell::new(None) };
        static NEXT_REPORT: Cell<f64> = const { Cell::new(0.0) };
    }
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw();
    HOST.set(Some((clock.unchecked_into(), listener)));
    progress::listen(|task, share| {
        HOST.with_borrow(|host| {
            if let Some((clock, listener)) = host
                && clock.now() >= NEXT_REPORT.get()
            {
                NEXT_REPORT.set(clock.now() + REPORT_EVERY_MS);
                listener.call2(&JsValue::NULL, &typed(&task).into(), &share.into()).unwrap_throw();
            }
        });
    });
}
