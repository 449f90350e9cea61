//! The plain objects that the page hands in. Reading them with serde would add 4 kB to the page,
//! mostly to word faults that TypeScript has ruled out.

use js_sys::{Array, BigInt, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::basics::Natural;
use crate::page::{Moment, PatternRequest, TypedMove};
use crate::rules::Play;

pub trait Given: Sized {
    fn read(value: &JsValue) -> Self;
}

pub fn given<T: Given + Tsify>(value: Ts<T>) -> T {
    T::read(&value.into())
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

impl Given for bool {
    fn read(value: &JsValue) -> Self {
        value.is_truthy()
    }
}

impl Given for usize {
    fn read(value: &JsValue) -> Self {
        value.unchecked_into_f64() as usize
    }
}

impl Given for String {
    fn read(value: &JsValue) -> Self {
        value.as_string().unwrap_or_default()
    }
}

impl Given for Natural {
    fn read(value: &JsValue) -> Self {
        let digits = value.unchecked_ref::<BigInt>().to_string(10).ok().unwrap_throw();
        Self::from_digits(String::from(digits).as_bytes())
    }
}

impl<T: Given> Given for Vec<T> {
    fn read(value: &JsValue) -> Self {
        let (array, mut items) = (value.unchecked_ref::<Array>(), Vec::new());
        for index in 0..array.length() {
            items.push(T::read(&array.get(index)));
        }
        items
    }
}

macro_rules! given_by_fields {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Given for $name {
            fn read(value: &JsValue) -> Self {
                Self { $($field: Given::read(&field(value, stringify!($field)))),* }
            }
        }
    )*};
}

given_by_fields! {
    Play { heap, from, to }
    Moment { index, plays }
    TypedMove { heap, amount, left }
    PatternRequest { index, group, last, seek, blank, across, down, fixed }
}
