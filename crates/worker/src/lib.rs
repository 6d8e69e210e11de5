//! The computer player as a small WebAssembly module, so that a Web Worker can think while the
//! page draws.

use halma_ai::Question;
use js_sys::Date;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Answers a [`Question`] in RON with an [`Answer`](halma_ai::Answer) in RON, in the time it allows.
#[wasm_bindgen]
pub fn think(question_ron: &str) -> Result<String, JsError> {
    let question = Question::from_ron(question_ron)?;
    let deadline = question
        .millis
        .map(|millis| Date::now() + f64::from(millis));
    let out_of_time = || deadline.is_some_and(|deadline| Date::now() >= deadline);
    Ok(halma_ai::answer(&question, &out_of_time)?.to_ron())
}
