//! What the page does for the game. `docs/dev/web.md` describes each function.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = halma)]
extern "C" {
    pub fn ready();
    pub fn fail(message: &str);
    #[wasm_bindgen(js_name = forgetParameter)]
    pub fn forget_parameter(name: &str);
    #[wasm_bindgen(js_name = keepSet)]
    pub fn keep_set(name: &str);
    #[wasm_bindgen(js_name = noteGame)]
    pub fn note_game(record: Option<String>);
    #[wasm_bindgen(js_name = restoredGame)]
    pub fn restored_game() -> Option<String>;
    pub fn announce(text: &str);

    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(wanted: bool);
    #[wasm_bindgen(js_name = hiddenMillis)]
    pub fn hidden_millis() -> f64;

    #[wasm_bindgen(js_name = isAudible)]
    pub fn is_audible() -> bool;
    #[wasm_bindgen(js_name = prepareEffects)]
    pub fn prepare_effects(paths: Vec<String>);
    #[wasm_bindgen(js_name = playEffect)]
    pub fn play_effect(path: &str, decibels: f32, rate: f64, panning: f32);
    #[wasm_bindgen(js_name = setMusic)]
    pub fn set_music(path: Option<String>, decibels: f32);

    pub fn think(id: u32, job: &str);
    #[wasm_bindgen(js_name = cancelThinking)]
    pub fn cancel_thinking();
    #[wasm_bindgen(js_name = takeThought)]
    pub fn take_thought() -> Option<String>;

    #[wasm_bindgen(js_name = clearGestureButtons)]
    pub fn clear_gesture_buttons();
    #[wasm_bindgen(js_name = addGestureButton)]
    pub fn add_gesture_button(need: &str, x: f32, y: f32, width: f32, height: f32, focused: bool);
    pub fn download(file_name: &str, text: &str);
    #[wasm_bindgen(js_name = mayHaveInstalledGame)]
    pub fn may_have_installed_game() -> bool;
    #[wasm_bindgen(js_name = openInInstalledGame)]
    pub fn open_in_installed_game(link: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file() -> bool;
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takenFileName)]
    pub fn taken_file_name() -> String;
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied() -> bool;
    pub fn paste();
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;

    #[wasm_bindgen(js_name = protectStorage)]
    pub fn protect_storage();
    #[wasm_bindgen(js_name = isStorageAtRisk)]
    pub fn is_storage_at_risk() -> bool;
    #[wasm_bindgen(js_name = warnBeforeLeaving)]
    pub fn warn_before_leaving(warns: bool);

    #[wasm_bindgen(js_name = languageTags)]
    pub fn language_tags() -> Vec<String>;
    #[wasm_bindgen(js_name = languageName)]
    pub fn language_name(tag: &str) -> String;
    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = hasLanguage)]
    pub fn has_language(tag: &str) -> bool;
    #[wasm_bindgen(js_name = takeLanguage)]
    pub fn take_language(tag: &str) -> Option<FetchedLanguage>;
    #[wasm_bindgen(js_name = keepLanguage)]
    pub fn keep_language(tag: &str, chosen: Option<String>);

    #[wasm_bindgen(js_name = beginTyping)]
    pub fn begin_typing(label: &str, text: &str, x: f32, y: f32, width: f32, height: f32);
    #[wasm_bindgen(js_name = typedText)]
    pub fn typed_text() -> String;
    #[wasm_bindgen(js_name = typingEnd)]
    pub fn typing_end() -> Option<bool>;
    #[wasm_bindgen(js_name = endTyping)]
    pub fn end_typing();

    #[wasm_bindgen(js_name = traceLetters)]
    pub fn trace_letters(letters: &str);
    #[wasm_bindgen(js_name = takeTracedFont)]
    pub fn take_traced_font() -> Option<TracedFont>;
}

#[wasm_bindgen]
extern "C" {
    pub type TracedFont;
    #[wasm_bindgen(method, getter)]
    pub fn letters(this: &TracedFont) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn file(this: &TracedFont) -> Vec<u8>;

    pub type FetchedLanguage;
    #[wasm_bindgen(method, getter)]
    pub fn failure(this: &FetchedLanguage) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn messages(this: &FetchedLanguage) -> String;
    #[wasm_bindgen(method)]
    pub fn font(this: &FetchedLanguage, name: &str) -> Option<Vec<u8>>;
}

/// Where the sets are fetched from: `<body data-assets>`, or `assets` beside the page.
pub fn assets_url() -> String {
    let given = || {
        web_sys::window()?
            .document()?
            .body()?
            .get_attribute("data-assets")
    };
    given().unwrap_or_else(|| "assets".to_owned())
}

/// The canvas's size in CSS pixels.
pub fn canvas_size() -> Option<(u32, u32)> {
    let canvas = web_sys::window()?.document()?.get_element_by_id("game")?;
    let side = |pixels: i32| pixels.unsigned_abs().max(1);
    Some((side(canvas.client_width()), side(canvas.client_height())))
}
