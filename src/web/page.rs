//! What the page does for the game.

use halma_ui::LentFont;
use wasm_bindgen::prelude::*;
use web_sys::{Location, UrlSearchParams};

#[wasm_bindgen(js_namespace = halma)]
extern "C" {
    pub fn ready();
    pub fn fail(message: &str);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = isAudible)]
    pub fn is_audible() -> bool;
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = hiddenMillis)]
    pub fn hidden_millis() -> f64;
    pub fn think(id: u32, job: &str);
    #[wasm_bindgen(js_name = cancelThinking)]
    pub fn cancel_thinking();
    #[wasm_bindgen(js_name = takeThought)]
    pub fn take_thought() -> Option<String>;
    pub fn download(file_name: &str, text: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = traceLetters)]
    fn trace_letters(letters: &str) -> Option<Vec<u8>>;
}

pub fn lend_font(letters: &str) -> Vec<LentFont> {
    Vec::from_iter(trace_letters(letters).map(|file| LentFont {
        name: format!("traced for {letters}"),
        file,
        index: 0,
    }))
}

pub fn ask(label: &str, text: &str) -> Option<String> {
    web_sys::window()?
        .prompt_with_message_and_default(label, text)
        .ok()?
}

pub fn location() -> Option<Location> {
    web_sys::window().map(|window| window.location())
}

/// Every value that the address gives a query parameter.
pub fn parameter(name: &str) -> Vec<String> {
    let query = location().and_then(|location| location.search().ok());
    let query = query.and_then(|query| UrlSearchParams::new_with_str(&query).ok());
    let values = query.into_iter().flat_map(|query| query.get_all(name));
    values.filter_map(|value| value.as_string()).collect()
}
