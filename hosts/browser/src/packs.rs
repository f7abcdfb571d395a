//! The bundled packs' files, which are fetched when they are first needed. Both modules have this file.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./packs.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchPackFile)]
    fn fetch_pack_file(path: &str) -> String;
}

#[wasm_bindgen(start)]
pub fn fetch_packs_on_demand() {
    golpe_packs::fetch_gen9_with(fetch_pack_file);
}
