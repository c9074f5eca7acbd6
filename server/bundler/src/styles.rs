//! The style sheets that pages link to.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::Asset;

/// Each is a list of `@import` lines.
const SHEETS: [&str; 2] = ["site.css", "play.css"];

/// Each sheet with the files that it imports in place, so that it takes one request.
pub fn sheets(folder: &Path) -> Result<Vec<Asset>> {
    let read = |name: &str| {
        fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read style/{name}"))
    };
    let sheet = |name: &str| {
        let list = read(name)?;
        let imports = list
            .lines()
            .filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
        Ok(Asset::new(
            name,
            imports.map(read).collect::<Result<String>>()?,
        ))
    };
    SHEETS.into_iter().map(sheet).collect()
}
