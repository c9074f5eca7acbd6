//! Has the bundler make the assets that a release build embeds. A debug build embeds none, so that
//! tests and lints need not wait for wasm.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// All that the assets are made from.
const SOURCES: &str = "Cargo.toml Cargo.lock src app style public server/bundler";

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=../migrations");
    fs::create_dir_all(out.join("site"))?;
    if env::var("PROFILE")? != "release" {
        return Ok(());
    }
    for source in SOURCES.split(' ') {
        println!("cargo::rerun-if-changed=../{source}");
    }
    // The build that runs this script holds the lock on its own folder. Cargo tags the top one.
    let is_top = |folder: &&Path| folder.join("CACHEDIR.TAG").exists();
    let target = out.ancestors().find(is_top).unwrap_or(&out).join("bundler");
    let erase = env::var("CARGO_CFG_ERASE_COMPONENTS").map_or("", |_| "--cfg=erase_components");
    let status = Command::new(env::var("CARGO")?)
        .args(["run", "--locked", "--package", "bundler", "--", "release"])
        .arg(out.join("site"))
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("CARGO_ENCODED_RUSTFLAGS", erase)
        .env_remove("CARGO_BUILD_TARGET")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    match status.success() {
        true => Ok(()),
        false => Err("the bundler failed".into()),
    }
}
