//! The JavaScript that the game calls.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    /// Takes a [`PageContent`](super::content) as JSON.
    pub fn show(content: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], sample_rate: u32);
    pub fn notify(game: &str, text: &str, link: &str);
    #[wasm_bindgen(js_name = downloadGames)]
    pub fn download_games(file_name: &str, json: &str);
    pub fn crashed(reason: &str);
    /// The page's address, without any `#` and what follows it.
    pub fn home() -> String;

    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = hasLostFocus)]
    pub fn has_lost_focus() -> bool;
    #[wasm_bindgen(js_name = runFrameSoon)]
    pub fn run_frame_soon();
    #[wasm_bindgen(js_name = runFrameAfter)]
    pub fn run_frame_after(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = hasLostGraphics)]
    pub fn has_lost_graphics() -> bool;

    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str);
    /// Starts to fetch the font that has a character, if the host has one.
    #[wasm_bindgen(js_name = isFontComing)]
    pub fn is_font_coming(code_point: u32) -> bool;

    #[wasm_bindgen(js_name = keepOpen)]
    pub fn keep_open(id: u32, address: Option<&str>);
    pub fn send(id: u32, text: &str);
    #[wasm_bindgen(js_name = reconnectSoon)]
    pub fn reconnect_soon(id: u32);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    pub fn get_random_values(bytes: &mut [u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    pub fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    pub fn remove_item(key: &str) -> Result<(), JsValue>;
}
