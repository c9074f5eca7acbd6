//! A browser has one language, which the loader fetches beside the bundle.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::Language;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language { code: "", patterns: &[] }) };
}

/// `public/loader.js` calls this before anything else.
#[wasm_bindgen(js_name = useCatalogue)]
pub fn use_catalogue(catalogue: String) {
    CURRENT.set(Language::read(catalogue.leak()));
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }
}
