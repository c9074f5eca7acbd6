//! Builds the browser's half of the site, for `server/build.rs`. It is a crate of its own so that
//! it can be optimised in a debug build, where compressing would otherwise take minutes.

mod embed;
mod shrink;
mod styles;
mod wasm;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

/// It is not an asset: the server sends it from the root, after the list of files to cache.
const WORKER: &str = "worker.js";

/// What a build of the server needs.
#[derive(Clone, Copy)]
pub enum Mode {
    /// Every asset, small and embedded.
    Optimised,
    /// One quick wasm bundle, left on disk. Nothing is embedded.
    Dev,
    /// No assets, since the server will not be run.
    Lint,
}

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

/// Writes the assets of the checkout at `root` to `out`, with an `assets.rs` that embeds them.
pub fn build(root: &Path, out: &Path, mode: Mode) -> Result<()> {
    let embedded = match mode {
        Mode::Optimised => optimised_assets(root, out)?,
        Mode::Dev => {
            for Asset { name, bytes } in wasm::dev_bundles(root, out)? {
                fs::write(out.join(name), bytes)?;
            }
            Vec::new()
        }
        Mode::Lint => Vec::new(),
    };
    Ok(fs::write(
        out.join("assets.rs"),
        embed::source(&embedded, out)?,
    )?)
}

fn optimised_assets(root: &Path, out: &Path) -> Result<Vec<Asset>> {
    let mut assets = wasm::optimised_bundles(root, out)?;
    assets.extend(styles::sheets(&root.join("style"))?);
    for path in files_in(&root.join("public"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name != WORKER {
            assets.push(Asset::new(name, fs::read(&path)?));
        }
    }
    assets.into_iter().map(minify_script).collect()
}

/// Not for style sheets: this library drops spaces that they need.
fn minify_script(asset: Asset) -> Result<Asset> {
    if !asset.name.ends_with(".js") {
        return Ok(asset);
    }
    let script = minifier::js::minify(str::from_utf8(&asset.bytes)?)
        .map_err(|why| anyhow!("cannot minify {}: {why}", asset.name))?;
    Ok(Asset::new(&asset.name, script.to_string()))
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

/// The results of `work` on each item, with a thread for each.
fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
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
