//! Styles and scripts.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::{Asset, files_in};

/// It overrides all the others.
const LAST_STYLE: &str = "print.css";
/// The game has a sheet without these, so that it starts sooner.
const NOT_FOR_PLAY: [&str; 8] = [
    "article.css",
    "calculator.css",
    "checker.css",
    "player.css",
    "review.css",
    "scores.css",
    "solver.css",
    "teaching.css",
];

pub fn style_sheets(folder: &Path) -> Result<[Asset; 2]> {
    let mut styles = files_in(folder)?;
    styles.sort_by_key(|path| path.ends_with(LAST_STYLE));
    let (mut site, mut play) = (String::new(), String::new());
    for path in styles {
        let rules = trimmed(&fs::read_to_string(&path)?);
        if !NOT_FOR_PLAY.iter().any(|name| path.ends_with(name)) {
            play += &rules;
        }
        site += &rules;
    }
    Ok([Asset::new("site.css", site), Asset::new("play.css", play)])
}

/// Without indents, blank lines, and comments that have lines to themselves. Once compressed, a
/// real minifier saves only about a kilobyte more. No string in `source` may span lines.
pub fn trimmed(source: &str) -> String {
    let (mut text, mut is_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if is_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            (is_comment, line) = (after.is_none(), after.unwrap_or_default());
        }
        if !line.is_empty() && !line.starts_with("//") {
            text.extend([line, "\n"]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_indents_go() {
        let source = "/* a\n * b */\n\n  // c\n  * {\n  /** d */ f(\"//e /* g */\");\n";
        assert_eq!(super::trimmed(source), "* {\n f(\"//e /* g */\");\n");
    }
}
