//! Compiles `app` for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::{Asset, in_parallel, shrink};

const TARGET: &str = "wasm32-unknown-unknown";
const LOCALES: &str = "app/locales";
/// Examples of the `app` package. Pages load them by these names.
const BUNDLES: [&str; 8] = [
    "play", "learn", "course", "figures", "solver", "tools", "pupil", "teacher",
];
/// The example that has every island.
const DEV_BUNDLE: &str = "dev";

/// A wasm file, and the JavaScript module that loads it.
struct Bundle {
    wasm: Vec<u8>,
    script: String,
}

impl Bundle {
    /// Beside its own two files, the messages that it uses, in each language.
    fn assets(&self, name: &str, catalogue: &Catalogue) -> Vec<Asset> {
        let mut assets = vec![
            Asset::new(format!("{name}.js"), self.script.as_str()),
            Asset::new(format!("{name}.wasm"), self.wasm.as_slice()),
        ];
        for language in &catalogue.languages {
            let name = format!("{name}.{}.txt", language.code);
            assets.push(Asset::new(name, language.part_for(&self.wasm)));
        }
        assets
    }
}

pub fn optimised_bundles(root: &Path, out: &Path) -> Result<Vec<Asset>> {
    let folder = compile(root, out, "wasm", &BUNDLES)?;
    let catalogue = Catalogue::for_build(&root.join(LOCALES))?;
    let bundles = in_parallel(&BUNDLES, |name| {
        let bundle = bind(&folder, name)?;
        check_features(&bundle.wasm)?;
        Ok(bundle.assets(name, &catalogue))
    })?;
    Ok(bundles.into_iter().flatten().collect())
}

/// The dev bundle under the name of each real one, so that pages need not know which they have.
pub fn dev_bundles(root: &Path, out: &Path) -> Result<Vec<Asset>> {
    let folder = compile(root, out, "wasm-watch", &[DEV_BUNDLE])?;
    let bundle = bind(&folder, DEV_BUNDLE)?;
    let catalogue = Catalogue::for_build(&root.join(LOCALES))?;
    Ok(BUNDLES
        .iter()
        .flat_map(|name| bundle.assets(name, &catalogue))
        .collect())
}

fn bind(folder: &Path, name: &str) -> Result<Bundle> {
    let mut output = Bindgen::new()
        .input_path(folder.join(format!("{name}.wasm")))
        .web(true)?
        // Function names make a panic's stack trace readable.
        .remove_name_section(name != DEV_BUNDLE)
        .remove_producers_section(true)
        .generate_output()?;
    let mut script = String::from(output.js());
    if name != DEV_BUNDLE {
        shrink::trap_on_panic(output.wasm_mut());
    }
    shrink::drop_unused_exports(output.wasm_mut());
    shrink::shorten_imports(output.wasm_mut(), &mut script, name);
    Ok(Bundle {
        script,
        wasm: output.wasm_mut().emit_wasm(),
    })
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
fn compile(root: &Path, out: &Path, profile: &str, examples: &[&str]) -> Result<PathBuf> {
    let folder = client_folder(out);
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--package", "app", "--features", "hydrate"])
        .args(examples.iter().flat_map(|name| ["--example", name]))
        .args(["--target", TARGET, "--profile", profile])
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags().join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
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
    let remap = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}="));
    // It changes the markup, so the server and the browser must agree on it.
    let erase = env::var("CARGO_CFG_ERASE_COMPONENTS").map(|_| "--cfg=erase_components".into());
    remap.into_iter().chain(erase).collect()
}

/// The outer build holds the lock on its own folder, so the wasm needs another. One at the top of
/// the target folder, which Cargo marks with a tag, is shared by every profile.
fn client_folder(out: &Path) -> PathBuf {
    let is_top = |folder: &&Path| folder.join("CACHEDIR.TAG").exists();
    out.ancestors().find(is_top).unwrap_or(out).join("client")
}

#[cfg(test)]
mod tests {
    use super::{check_features, client_folder};

    #[test]
    fn wasm_that_is_too_new_is_refused() {
        // A module with one type: a function that takes one value.
        let taking = |value: u8| [b"\0asm\x01\0\0\0", &[1, 5, 1, 0x60, 1, value, 0][..]].concat();
        let (externref, v128) = (0x6f, 0x7b);
        assert!(check_features(&taking(externref)).is_ok());
        assert!(check_features(&taking(v128)).is_err());
    }

    #[test]
    fn the_client_folder_is_found_however_deep_out_dir_is() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path();
        let outs = ["debug/build/server-1/out", "debug/build/server/1/out"].map(|o| target.join(o));
        assert_eq!(client_folder(&outs[0]), outs[0].join("client"));
        std::fs::write(target.join("CACHEDIR.TAG"), "").unwrap();
        for out in outs {
            assert_eq!(client_folder(&out), target.join("client"));
        }
    }
}
