//! The licences of the crates that the programs and the wasm are built from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const INTRODUCTION: &str = "\
These programs hold Rust's standard library (MIT OR Apache-2.0), SQLite (public domain) and the
crates below. Their licence texts follow the list.";
const BUILDS: [&str; 2] = [
    "--package hanoi --package server",
    "--package app --features hydrate --target wasm32-unknown-unknown",
];
const FILE_NAMES: [&str; 5] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];

pub fn collect() -> Result<String> {
    let mut linked = BTreeSet::new();
    for build in BUILDS {
        let tree = cargo(&format!(
            "tree --edges normal,no-proc-macro --prefix none {build}"
        ))?;
        linked.extend(tree.lines().map(str::to_owned));
    }
    let metadata: Value =
        serde_json::from_str(&cargo("metadata --format-version 1 --all-features")?)?;
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        // The tree puts a path after each of our own, so they are left out here.
        if linked.contains(&name) {
            ensure!(!field("license").is_empty(), "{name} names no licence");
            list += &format!("{name}: {} {}\n", field("license"), field("repository"));
            // A `-sys` crate keeps its C library's licence in that library's folder.
            let folder = Path::new(field("manifest_path")).with_file_name("");
            for text in licences_in(&folder, field("name").ends_with("-sys"))? {
                texts.entry(text).or_default().push(name.clone());
            }
        }
    }
    let section = |(text, names): (String, Vec<String>)| {
        format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), names.join("\n"))
    };
    let sections: String = texts.into_iter().map(section).collect();
    Ok(format!("{INTRODUCTION}\n\n{list}{sections}"))
}

fn licences_in(folder: &Path, looks_deeper: bool) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_dir() && looks_deeper {
            texts.extend(licences_in(&entry.path(), false)?);
        } else if entry.path().is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(
                String::from_utf8_lossy(&fs::read(entry.path())?)
                    .trim()
                    .into(),
            );
        }
    }
    Ok(texts)
}

fn cargo(arguments: &str) -> Result<String> {
    let mut command = Command::new(env::var("CARGO").context("run this with `cargo run`")?);
    let output = command
        .args(arguments.split(' '))
        .arg("--locked")
        .output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
