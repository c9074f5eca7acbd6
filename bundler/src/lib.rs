//! Builds the browser's half of the site, for `server/build.rs`. It is a crate of its own so that
//! it can be optimised in a debug build, where compressing would otherwise take minutes.

mod listing;
mod text;
mod wasm;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// The server sends it from the root, with the list of the release in front.
const WORKER: &str = "worker.js";

#[derive(Hash)]
struct Asset {
    name: String,
    bytes: Vec<u8>,
}

impl Asset {
    fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
        }
    }
}

/// Writes every asset of the checkout at `root` to `out`, with an `assets.rs` that embeds them.
pub fn build(root: &Path, out: &Path) -> Result<()> {
    let mut assets = wasm::bundles(root, out)?;
    assets.extend(text::style_sheets(&root.join("style"))?);
    for path in files_in(&root.join("public"))? {
        match path.file_name().unwrap_or_default().to_string_lossy() {
            name if name == WORKER => {}
            name if name.ends_with(".js") => {
                assets.push(Asset::new(name, text::trimmed(&fs::read_to_string(&path)?)));
            }
            name => assets.push(Asset::new(name, fs::read(&path)?)),
        }
    }
    Ok(fs::write(
        out.join("assets.rs"),
        listing::of(&assets, out)?,
    )?)
}

/// In name order, without hidden files and editors' backups.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(['.', '#']) && !name.ends_with('~') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The results of `work` on each item, done side by side.
fn each<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    std::thread::scope(|scope| {
        let jobs: Vec<_> = items
            .iter()
            .map(|item| scope.spawn(|| work(item)))
            .collect();
        jobs.into_iter()
            .map(|job| job.join().expect("a job panicked"))
            .collect()
    })
}
