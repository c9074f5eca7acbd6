//! A browser has one language, which the loader fetches beside the bundle.

use std::cell::Cell;

use js_sys::Intl::PluralRules;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::{Language, significant_to_plurals};
use crate::text::message::t;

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

    pub(in crate::text) fn plural_category(self, digits: &str) -> String {
        let rules = PluralRules::new(&Array::of1(&t!(language_tag).into()), &Object::new());
        let number = js_sys::parse_float(&significant_to_plurals(digits));
        rules.select(number).into()
    }
}
