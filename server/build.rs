//! Has `bundler` make the assets that `src/assets.rs` embeds.

use std::env;
use std::error::Error;
use std::path::Path;

const INPUTS: [&str; 7] = [
    "Cargo.toml",
    "Cargo.lock",
    "src",
    "app",
    "style",
    "public",
    "migrations",
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    Ok(bundler::build(&root, env::var("OUT_DIR")?.as_ref())?)
}
