//! Running the call that the page names.

use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use tumbledown_request::{Failure, Result};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::calls::Calls;

struct Dispatch<'a> {
    name: &'a str,
    request: JsValue,
    outcome: Result<JsValue>,
}

impl Calls for Dispatch<'_> {
    fn add<Request, Answer>(&mut self, name: &'static str, run: fn(Request) -> Result<Answer>)
    where
        Request: DeserializeOwned,
        Answer: Serialize,
    {
        if name == self.name {
            let request = serde_wasm_bindgen::from_value(self.request.clone());
            let answer = request.map_err(Failure::unmet).and_then(run);
            self.outcome = answer.and_then(|answer| to_js(&answer));
        }
    }
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    let serializer = Serializer::json_compatible().serialize_bytes_as_arrays(false);
    value.serialize(&serializer).map_err(Failure::unmet)
}

/// Runs the call `name`, and returns its answer.
///
/// # Errors
///
/// Throws the [`Failure`], as plain data.
#[wasm_bindgen]
pub fn call(name: &str, request: JsValue) -> Result<JsValue, JsValue> {
    let mut dispatch = Dispatch {
        name,
        request,
        outcome: Err(Failure::unmet(format!("the engine has no call `{name}`"))),
    };
    crate::registry::calls(&mut dispatch);
    let thrown = |failure| to_js(&failure).unwrap_or_default();
    dispatch.outcome.map_err(thrown)
}
