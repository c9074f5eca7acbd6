//! Builds the browser's half of the site, and lists every asset for `src/assets.rs` to embed.

use std::env;
use std::fmt::Write;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const WASM: &str = "wasm32-unknown-unknown";
const BUNDLES: [&str; 3] = ["game", "tools", "offline"];
/// It overrides all the others.
const LAST_STYLE: &str = "print.css";
const INPUTS: [&str; 7] = [
    "Cargo.toml",
    "Cargo.lock",
    "src",
    "app",
    "style",
    "public",
    "migrations",
];

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let mut assets = files_in(&root.join("public"))?;
    for bundle in BUNDLES {
        Bindgen::new()
            .input_path(build_wasm(bundle, &root, &out)?)
            .web(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&out)?;
        assets.extend([".js", "_bg.wasm"].map(|end| out.join(format!("{bundle}{end}"))));
    }
    let mut styles = files_in(&root.join("style"))?;
    styles.sort_by_key(|path| path.ends_with(LAST_STYLE));
    let styles: Result<String, _> = styles.iter().map(fs::read_to_string).collect();
    fs::write(out.join("site.css"), styles?)?;
    assets.push(out.join("site.css"));
    Ok(fs::write(out.join("assets.rs"), listing(&assets)?)?)
}

fn build_wasm(bundle: &str, root: &Path, out: &Path) -> Result<PathBuf> {
    // The outer build holds the lock on its own folder. One beside it serves every profile.
    let profile_folder = out.ancestors().nth(3).context("OUT_DIR is too shallow")?;
    let target = profile_folder.with_file_name("client");
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--package", "app", "--example", bundle])
        .args(["--features", "hydrate", "--features", bundle])
        .args(["--target", WASM, "--profile", "wasm"])
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "the wasm build failed; if its target is missing, run `rustup target add {WASM}`"
    );
    Ok(target.join(format!("{WASM}/wasm/examples/{bundle}.wasm")))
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

/// The folder is named for a hash of its contents, so a page never meets stale wasm.
fn listing(assets: &[PathBuf]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    let mut rows = String::new();
    for path in assets {
        let name = path.file_name().context("an asset has no name")?;
        (name, fs::read(path)?).hash(&mut hasher);
        writeln!(rows, "({name:?}, include_bytes!({path:?})),")?;
    }
    Ok(format!(
        "pub const FOLDER: &str = \"/assets/{:016x}\";\n\
         static FILES: &[(&str, &[u8])] = &[{rows}];",
        hasher.finish()
    ))
}
