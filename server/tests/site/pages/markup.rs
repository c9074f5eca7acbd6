//! Just enough reading of HTML for the tests, which know how the server writes it.

/// What lies between each `start` and the next `end`.
pub fn between<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let parts = html.split(start).skip(1);
    parts.map(|part| part.split_once(end).unwrap().0).collect()
}

/// Each value of an attribute.
pub fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    between(html, &format!(" {attribute}=\""), "\"")
}

/// The words, with no tags, and so with none of an island's props. Any space is a plain one.
pub fn text(html: &str) -> String {
    let html = format!("<>{}", html.replace("<() />", ""));
    let parts = html.split('<').filter_map(|part| part.split_once('>'));
    let words: String = parts.map(|(_, words)| words).collect();
    words
        .replace(char::is_whitespace, " ")
        .replace("&#61;", "=")
}

/// The words between each `start` and the next `end`.
pub fn texts(html: &str, start: &str, end: &str) -> Vec<String> {
    between(html, start, end).into_iter().map(text).collect()
}
