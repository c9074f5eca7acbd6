//! Compiles `app` for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::{Asset, Mode, in_parallel};

const TARGET: &str = "wasm32-unknown-unknown";
/// Examples of the `app` package. Pages load them by these names.
const BUNDLES: [&str; 5] = ["play", "course", "solver", "tools", "class"];
/// The example that has every island.
const DEV_BUNDLE: &str = "dev";

/// Each bundle's wasm, and the JavaScript module that loads it.
pub fn bundles(root: &Path, mode: Mode) -> Result<Vec<Asset>> {
    let (profile, examples) = match mode {
        Mode::Dev => ("watch", &[DEV_BUNDLE][..]),
        Mode::Debug => ("wasm-debug", &BUNDLES[..]),
        Mode::Release => ("wasm", &BUNDLES[..]),
    };
    let folder = compile(root, profile, examples)?;
    let bound = in_parallel(examples, |name| bind(&folder, name))?;
    // The dev bundle goes under every name, so that pages need not know which they have.
    let named = BUNDLES.iter().zip(bound.iter().cycle());
    let files = named.flat_map(|(name, (script, wasm))| {
        [
            Asset::new(format!("{name}.js"), script.as_str()),
            Asset::new(format!("{name}.wasm"), wasm.as_slice()),
        ]
    });
    Ok(files.collect())
}

fn bind(folder: &Path, name: &str) -> Result<(String, Vec<u8>)> {
    let is_dev = name == DEV_BUNDLE;
    let mut output = Bindgen::new()
        .input_path(folder.join(format!("{name}.wasm")))
        .web(true)?
        // Function names make a panic's stack trace readable.
        .remove_name_section(!is_dev)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = output.wasm_mut().emit_wasm();
    if !is_dev {
        check_features(&wasm)?;
    }
    Ok((output.js().into(), wasm))
}

/// New releases of Rust turn on new instructions, and a browser that lacks one refuses the whole
/// file. All those in `.browserslistrc` have WebAssembly 2, but Safari has its SIMD only from 16.4.
fn check_features(wasm: &[u8]) -> Result<()> {
    Validator::new_with_features(WasmFeatures::WASM2.difference(WasmFeatures::SIMD))
        .validate_all(wasm)
        .context("the wasm needs a feature that a supported browser lacks")?;
    Ok(())
}

/// Gives the folder that holds the compiled `examples`.
fn compile(root: &Path, profile: &str, examples: &[&str]) -> Result<PathBuf> {
    // Beside this program's own folder, whose lock the server's build may be holding.
    let folder = env::current_exe()?.with_file_name("../client");
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--locked", "--package", "app"])
        .args(examples.iter().flat_map(|name| ["--example", name]))
        .args(["--features", "hydrate"])
        .args(["--target", TARGET, "--profile", profile])
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags().join("\x1f"))
        .status()?;
    ensure!(
        status.success(),
        "the wasm build failed; if its target is missing, run `rustup target add {TARGET}`"
    );
    Ok(folder.join(TARGET).join(profile).join("examples"))
}

/// The server's own flags are for another processor, so they are not passed on.
fn rustflags() -> Vec<String> {
    // Panics name their files, and visitors have no need of the builder's home folder.
    let remap = option_env!("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}="));
    // It changes the markup, so the wasm must agree with the server, which is built as this is.
    let erase = cfg!(erase_components).then(|| "--cfg=erase_components".into());
    remap.into_iter().chain(erase).collect()
}

#[cfg(test)]
mod tests {
    use super::check_features;

    #[test]
    fn wasm_that_is_too_new_is_refused() {
        // A module with one type: a function that takes one value.
        let taking = |value: u8| [b"\0asm\x01\0\0\0", &[1, 5, 1, 0x60, 1, value, 0][..]].concat();
        let (externref, v128) = (0x6f, 0x7b);
        assert!(check_features(&taking(externref)).is_ok());
        assert!(check_features(&taking(v128)).is_err());
    }
}
