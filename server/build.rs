//! Has `bundler` make the assets that `src/routes/assets.rs` serves.

use std::env;
use std::error::Error;
use std::path::Path;

use bundler::Mode;

/// What the wasm is compiled from, and the migrations, which `sqlx::migrate!` embeds.
const SOURCES: [&str; 5] = ["Cargo.toml", "Cargo.lock", "src", "app", "migrations"];
/// With the `dev` feature these are read on each request, so a change needs no build.
const STATIC_FILES: [&str; 2] = ["style", "public"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let (mode, inputs) = if cfg!(clippy) {
        (Mode::Lint, Vec::new())
    } else if cfg!(feature = "dev") {
        (Mode::Dev, SOURCES.to_vec())
    } else {
        (Mode::Optimised, [&SOURCES[..], &STATIC_FILES].concat())
    };
    println!("cargo::rerun-if-changed=build.rs");
    for input in inputs {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    Ok(bundler::build(&root, env::var("OUT_DIR")?.as_ref(), mode)?)
}
