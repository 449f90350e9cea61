//! To JavaScript, a [`Natural`] is a `bigint`.

use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsValue;

use super::natural::Natural;

impl Natural {
    pub(crate) fn to_bigint(&self) -> JsValue {
        match (self.to_u64(), self.to_u128()) {
            (Some(small), _) => small.into(),
            (_, Some(wide)) => wide.into(),
            _ => JsValue::bigint_from_str(&self.to_string()),
        }
    }
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&self.to_bigint(), to)
    }
}
