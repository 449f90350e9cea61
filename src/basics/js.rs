//! To JavaScript, a [`Natural`] is a `bigint`.

use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsValue;

use super::natural::Natural;

impl Natural {
    pub(crate) fn to_bigint(&self) -> JsValue {
        self.to_u64().map_or_else(|| JsValue::bigint_from_str(&self.to_string()), JsValue::from)
    }
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&self.to_bigint(), to)
    }
}
