//! The Rust source that embeds each asset, plain and compressed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Asset, in_parallel};

/// The folder is named for a hash of its contents, so a page never loads another build's wasm.
pub fn source(assets: &[Asset], out: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    Ok(format!(
        "pub const FOLDER: &str = \"/assets/{:016x}\";\n\
         static FILES: &[Embedded] = &[{}];",
        hasher.finish(),
        in_parallel(assets, |asset| row(asset, out))?.concat(),
    ))
}

fn row(Asset { name, bytes }: &Asset, out: &Path) -> Result<String> {
    let embed = |ending: &str, bytes: &[u8]| -> Result<String> {
        let file = out.join(format!("{name}{ending}"));
        fs::write(&file, bytes)?;
        Ok(format!("include_bytes!({file:?})"))
    };
    Ok(format!(
        "Embedded {{ name: {name:?}, plain: {}, brotli: {}, gzip: {} }},\n",
        embed("", bytes)?,
        embed(".br", &brotli(bytes)?)?,
        embed(".gz", &gzip(bytes)?)?,
    ))
}

fn brotli(mut plain: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    let best = BrotliEncoderParams {
        quality: 11,
        size_hint: plain.len(),
        ..Default::default()
    };
    brotli::BrotliCompress(&mut plain, &mut compressed, &best)?;
    Ok(compressed)
}

fn gzip(plain: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(plain)?;
    Ok(encoder.finish()?)
}
