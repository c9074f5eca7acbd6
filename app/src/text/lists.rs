//! Lists, quotations and runs of sentences, punctuated as the current language does it.

use std::fmt::Display;

use super::message::t;

/// "A, B and C".
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, |others, last| t!(list_and, others, last))
}

/// "A, B or C".
pub fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, |others, last| t!(list_or, others, last))
}

/// "A, B, C".
pub fn comma_list(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, |others, last| t!(list_comma, others, last))
}

fn listed(
    items: impl IntoIterator<Item = impl Display>,
    with_last: fn(&str, &str) -> String,
) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).peekable();
    let mut others = items.next().unwrap_or_default();
    while let Some(last) = items.next() {
        others = match items.peek() {
            Some(_) => t!(list_comma, others, last),
            None => with_last(&others, &last),
        };
    }
    others
}

/// Whole sentences, one after another. Blank ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in sentences {
        add_sentence(&mut text, sentence.as_ref());
    }
    text
}

fn add_sentence(text: &mut String, sentence: &str) {
    if !text.is_empty() && !sentence.is_empty() {
        *text += t!(sentence_gap);
    }
    *text += sentence;
}

/// Someone's text in quotation marks, cut short.
pub fn quoted(text: &str) -> String {
    t!(quotation, text = hanoi::words::shortened(text))
}
