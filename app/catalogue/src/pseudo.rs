//! English with an accent on every letter. On its pages, a plain word is one that no catalogue has.

use crate::encoding::{ARGUMENT, END_OF_KEY, NEXT_VARIANT, SELECT};
use crate::{Catalogue, Language};

const ACCENTED: &str = "áƀçðéƒĝĥíĵķļḿñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻḾÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub fn language(catalogue: &Catalogue) -> Language {
    let messages = (catalogue.messages.iter()).zip(&catalogue.languages[0].patterns);
    let patterns = messages.map(|(message, english)| match message.key.as_str() {
        "language_tag" => "en-XA".into(),
        "language_credit" => accented(english),
        _ if message.is_setting => english.clone(),
        _ => accented(english),
    });
    Language {
        code: "qps".into(),
        missing: Vec::new(),
        patterns: patterns.collect(),
    }
}

fn accented(pattern: &str) -> String {
    let (mut text, mut rest) = (String::new(), pattern);
    while let Some(first) = rest.chars().next() {
        let kept = match first {
            ARGUMENT => Some(1),
            SELECT | NEXT_VARIANT => rest.find(END_OF_KEY),
            '<' => rest.find('>'),
            _ => None,
        };
        let (piece, after) = rest.split_at(kept.map_or(first.len_utf8(), |last| last + 1));
        let mut accents = ('a'..='z').chain('A'..='Z').zip(ACCENTED.chars());
        match accents.find(|&(plain, _)| plain == first) {
            Some((_, accented)) => text.push(accented),
            None => text += piece,
        }
        rest = after;
    }
    text
}
