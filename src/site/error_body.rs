//! Refusals in the one form that clients see: a code, a sentence, and the code's parameters.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use utoipa::ToSchema;

/// The JSON body of an error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(type = "TypedErrorBody")]
pub struct ErrorBody {
    pub code: String,
    /// In English.
    pub message: String,
    #[serde(flatten)]
    pub parameters: Map<String, Value>,
}

impl ErrorBody {
    /// Keeps its shape, with only the start of each text in it.
    pub fn shorten(&mut self) {
        shorten_text(&mut self.message);
        self.parameters.values_mut().for_each(shorten_value);
    }
}

fn shorten_value(value: &mut Value) {
    match value {
        Value::String(text) => shorten_text(text),
        Value::Array(items) => items.iter_mut().for_each(shorten_value),
        Value::Object(fields) => fields.values_mut().for_each(shorten_value),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

fn shorten_text(text: &mut String) {
    const KEPT_BYTES: usize = 200;
    text.truncate(text.floor_char_boundary(KEPT_BYTES));
}
