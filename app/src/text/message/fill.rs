//! Putting arguments into a compiled pattern.

use std::str::Chars;

use super::argument::{Argument, Value};
use super::number::grouped;
use crate::text::encoding::{ARGUMENT, END_OF_KEY, END_OF_SELECT, NEXT_VARIANT, SELECT};

pub(super) fn fill(pattern: &str, arguments: &[&dyn Argument], is_html: bool) -> String {
    let mut filler = Filler {
        pattern: pattern.chars(),
        arguments,
        is_html,
    };
    filler.piece().0
}

struct Filler<'a> {
    pattern: Chars<'a>,
    arguments: &'a [&'a dyn Argument],
    is_html: bool,
}

impl Filler<'_> {
    /// The text up to the end of a key, a variant or the pattern, and whether more variants follow.
    fn piece(&mut self) -> (String, bool) {
        let mut text = String::new();
        loop {
            match self.pattern.next() {
                Some(ARGUMENT) => self.add_argument(&mut text),
                Some(SELECT) => text += &self.select(),
                Some(NEXT_VARIANT) => return (text, true),
                Some(END_OF_KEY | END_OF_SELECT) | None => return (text, false),
                Some(character) => text.push(character),
            }
        }
    }

    /// Chinese sets a space around a Latin letter or a digit, but none around a word of its own.
    fn add_argument(&mut self, text: &mut String) {
        let is_chinese = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
        let value = self.placeable();
        let (before, after) = (
            text.strip_suffix(' '),
            self.pattern.as_str().strip_prefix(' '),
        );
        if value.starts_with(is_chinese) && before.is_some_and(|it| it.ends_with(is_chinese)) {
            text.pop();
        }
        if value.ends_with(is_chinese) && after.is_some_and(|it| it.starts_with(is_chinese)) {
            self.pattern.next();
        }
        *text += &value;
    }

    fn argument(&mut self) -> Value {
        let name = self.pattern.next().unwrap_or('a');
        self.arguments[name as usize - 'a' as usize].value()
    }

    fn placeable(&mut self) -> String {
        match self.argument() {
            Value::Number(digits) => grouped(digits.as_str()),
            Value::Text(text) if self.is_html => escaped(&text),
            Value::Text(text) | Value::Markup(text) => text,
        }
    }

    fn select(&mut self) -> String {
        let (selector, mut chosen) = (self.argument(), None);
        loop {
            let ((key, _), (text, has_more)) = (self.piece(), self.piece());
            if !has_more {
                return chosen.unwrap_or(text);
            } else if chosen.is_none() && selector.matches(&key) {
                chosen = Some(text);
            }
        }
    }
}

/// `text` as HTML, for an element or a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        match character {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '"' => html += "&quot;",
            _ => html.push(character),
        }
    }
    html
}
