//! Compiles `app` for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Asset, each, text};

const TARGET: &str = "wasm32-unknown-unknown";
const BUNDLES: [&str; 4] = ["play", "learn", "tools", "offline"];

/// Each bundle's wasm, and the script that loads it.
pub fn bundles(root: &Path, out: &Path) -> Result<Vec<Asset>> {
    let compiled = compile(root, out)?;
    let pairs = each(&BUNDLES, |name| bind(name, &compiled))?;
    Ok(pairs.into_iter().flatten().collect())
}

fn bind(name: &str, compiled: &Path) -> Result<[Asset; 2]> {
    let mut output = Bindgen::new()
        .input_path(compiled.join(format!("{name}.wasm")))
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut script = text::trimmed(output.js());
    // Each import's name ends in a hash, which is in both files and does not compress.
    for (index, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let (key, short) = (format!("\n{}:", import.name), format!("i{index}"));
        if script.contains(&key) {
            script = script.replace(&key, &format!("\n{short}:"));
            import.name = short;
        }
    }
    Ok([
        Asset::new(format!("{name}.js"), script),
        Asset::new(format!("{name}.wasm"), output.wasm_mut().emit_wasm()),
    ])
}

fn compile(root: &Path, out: &Path) -> Result<PathBuf> {
    // The outer build holds the lock on its own folder. One beside it serves every profile.
    let profile_folder = out.ancestors().nth(3).context("OUT_DIR is too shallow")?;
    let folder = profile_folder.with_file_name("client");
    // Panics name their files, and visitors have no need of the builder's home folder.
    let flags = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}="));
    let status = Command::new(env::var("CARGO")?)
        .args([
            "build",
            "--package",
            "app",
            "--examples",
            "--features",
            "hydrate",
        ])
        .args(["--target", TARGET, "--profile", "wasm"])
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.unwrap_or_default())
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "the wasm build failed; if its target is missing, run `rustup target add {TARGET}`"
    );
    Ok(folder.join(format!("{TARGET}/wasm/examples")))
}
