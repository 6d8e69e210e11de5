//! The computer player and the review as a small WebAssembly module, so that a Web Worker can
//! think while the page draws.

#![cfg(target_arch = "wasm32")]

use halma_coach::Job;
use js_sys::Date;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Answers a [`Job`] in RON with a [`Reply`](halma_coach::Reply) in RON, in the time it allows.
#[wasm_bindgen]
pub fn think(job_ron: &str) -> Result<String, JsError> {
    let job = job_ron.parse::<Job>()?;
    let deadline = job.millis().map(|millis| Date::now() + f64::from(millis));
    let out_of_time = || deadline.is_some_and(|deadline| Date::now() >= deadline);
    let reply = job.run(&out_of_time)?;
    Ok(reply.to_ron())
}
