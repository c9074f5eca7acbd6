//! One language's Fluent files, parsed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::{ast, parser};

/// A message or a term. A term's key begins with its hyphen.
pub struct Entry {
    pub key: String,
    pub file: PathBuf,
    pub value: ast::Pattern<String>,
}

impl Entry {
    pub fn place(&self) -> String {
        format!("{}, at {}", self.file.display(), self.key)
    }
}

pub struct Folder<'a> {
    pub code: String,
    entries: Vec<Entry>,
    indices: HashMap<String, usize>,
    fallback: Option<&'a Folder<'a>>,
}

impl<'a> Folder<'a> {
    pub fn read(path: &Path) -> Result<Self> {
        let code = path.file_name().unwrap_or_default().to_string_lossy();
        ensure!(
            code.chars().all(|c| c.is_ascii_lowercase() || c == '-'),
            "{}: name the folder with a language code in small letters, like fr",
            path.display()
        );
        let (mut entries, mut indices) = (Vec::<Entry>::new(), HashMap::new());
        for file in listing(path)? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                for entry in parse(&file).with_context(|| file.display().to_string())? {
                    if let Some(first) = indices.insert(entry.key.clone(), entries.len()) {
                        let first = entries[first].file.display();
                        bail!("{}: it is already in {first}", entry.place());
                    }
                    entries.push(entry);
                }
            }
        }
        Ok(Self {
            code: code.into(),
            entries,
            indices,
            fallback: None,
        })
    }

    pub fn falling_back_to(self, other: &'a Self) -> Self {
        let fallback = Some(other);
        Self { fallback, ..self }
    }

    pub fn messages(&self) -> impl Iterator<Item = &Entry> {
        (self.entries.iter()).filter(|entry| !entry.key.starts_with('-'))
    }

    pub fn own(&self, key: &str) -> Option<&Entry> {
        Some(&self.entries[*self.indices.get(key)?])
    }

    pub fn find(&self, key: &str) -> Option<&Entry> {
        self.own(key).or_else(|| self.fallback?.own(key))
    }
}

/// In name order, without hidden files.
pub fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn parse(file: &Path) -> Result<Vec<Entry>> {
    let source = fs::read_to_string(file)?;
    let source = source.trim_start_matches('\u{feff}');
    let resource = parser::parse(source.to_owned()).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        anyhow!("line {line}: {}", errors[0])
    })?;
    let mut entries = Vec::new();
    for entry in resource.body {
        let (key, value, attributes) = match entry {
            ast::Entry::Message(it) => (it.id.name, it.value, it.attributes),
            ast::Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
            _ => continue,
        };
        let Some(value) = value.filter(|_| attributes.is_empty()) else {
            bail!("{key} has an attribute: give each text a message of its own");
        };
        let file = file.into();
        entries.push(Entry { key, file, value });
    }
    Ok(entries)
}
