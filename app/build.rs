//! Compiles the messages in `locales` for `src/text`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use catalogue::Catalogue;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let catalogue = Catalogue::for_build("locales".as_ref(), env::var("PROFILE")? == "debug")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages: Vec<String> = catalogue.languages.iter().map(|it| it.whole()).collect();
    fs::write(out.join("messages.rs"), catalogue.rust())?;
    Ok(fs::write(
        out.join("languages.rs"),
        format!("&{languages:?}"),
    )?)
}
