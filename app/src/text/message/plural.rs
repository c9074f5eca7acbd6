//! Which of the current language's plural forms a number takes, by Unicode's rules.

use super::t;

#[cfg(target_arch = "wasm32")]
pub fn category(digits: &str) -> String {
    use js_sys::{Array, Intl::PluralRules, Object, parse_float};

    let rules = PluralRules::new(&Array::of1(&t!(language_tag).into()), &Object::new());
    rules.select(parse_float(&significant(digits))).into()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn category(digits: &str) -> String {
    use intl_pluralrules::{PluralRuleType, PluralRules};
    use unic_langid::LanguageIdentifier;

    let category = || {
        let language: LanguageIdentifier = t!(language_tag).split('-').next()?.parse().ok()?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        rules.select(significant(digits).as_str()).ok()
    };
    category().map_or("other".into(), |it| format!("{it:?}").to_lowercase())
}

/// Plural rules read no more than a number's last seven whole digits, and whether it has others.
fn significant(digits: &str) -> String {
    let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
    match whole.checked_sub(7) {
        Some(skipped @ 1..) => format!("1{}", &digits[skipped..]),
        _ => digits.into(),
    }
}
