//! One message, checked and compiled.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::encoding::{ARGUMENT, END_OF_KEY, END_OF_SELECT, NEXT_VARIANT, SELECT};
use crate::folder::{Entry, Folder};

/// Any other tag is a link, whose address is the argument of the same name.
const ELEMENTS: [&str; 12] = [
    "b", "cite", "code", "em", "i", "kbd", "small", "span", "strong", "sub", "sup", "var",
];
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Deeper than this, a message must be including itself.
const MAX_DEPTH: usize = 10;

/// What the code gives a message and gets from it. The English message decides.
#[derive(Clone, Default)]
pub struct Signature {
    pub arguments: Vec<String>,
    pub has_tags: bool,
    /// The words that its variants are chosen by.
    words: BTreeSet<String>,
    links: BTreeSet<String>,
}

#[derive(Default)]
pub struct Pattern {
    pub encoded: String,
    pub signature: Signature,
    /// The keys of the messages that are written into it.
    pub included: BTreeSet<String>,
}

struct Compiler<'a> {
    folder: &'a Folder<'a>,
    /// None while compiling English itself.
    english: Option<&'a Signature>,
    pattern: Pattern,
    open_tags: Vec<String>,
    depth: usize,
}

impl Pattern {
    pub fn compile(entry: &Entry, folder: &Folder, english: Option<&Signature>) -> Result<Self> {
        let mut compiler = Compiler {
            folder,
            english,
            pattern: Self::default(),
            open_tags: Vec::new(),
            depth: 0,
        };
        compiler.write(&entry.value)?;
        let Signature {
            has_tags, links, ..
        } = &compiler.pattern.signature;
        if let Some(english) = english {
            ensure!(
                english.has_tags || !has_tags,
                "it has a tag, but the English message is plain text"
            );
            if let Some(link) = english.links.symmetric_difference(links).next() {
                bail!("the link <{link}> must be in both it and the English message");
            }
        }
        Ok(compiler.pattern)
    }
}

impl Compiler<'_> {
    fn write(&mut self, pattern: &ast::Pattern<String>) -> Result<()> {
        let outer_tags = std::mem::take(&mut self.open_tags);
        let mut is_new_line = false;
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    // A line is wrapped for the translator's sake, so its end is one space.
                    let line = if is_new_line {
                        value.trim_start_matches([' ', '\n'])
                    } else {
                        value
                    };
                    self.text(&line.replace('\n', " "))?;
                    is_new_line = value.ends_with('\n') || line.is_empty();
                }
                PatternElement::Placeable { expression } => {
                    self.expression(expression)?;
                    is_new_line = false;
                }
            }
        }
        if let Some(tag) = self.open_tags.last() {
            bail!("<{tag}> is never closed");
        }
        self.open_tags = outer_tags;
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<()> {
        let mut pieces = text.split('<');
        self.pattern.encoded.extend(pieces.next());
        for piece in pieces {
            if !piece.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()) {
                self.pattern.encoded.extend(["<", piece]);
                continue;
            }
            let (tag, rest) = piece.split_once('>').context("a tag has no >")?;
            self.tag(tag)?;
            self.pattern.encoded += rest;
        }
        Ok(())
    }

    fn tag(&mut self, tag: &str) -> Result<()> {
        let name = tag.trim_start_matches('/');
        let is_link = !ELEMENTS.contains(&name);
        self.pattern.signature.has_tags = true;
        if name != tag {
            let is_open = self.open_tags.pop().is_some_and(|open| open == name);
            ensure!(is_open, "<{tag}> closes nothing");
            self.pattern.encoded += &format!("</{}>", if is_link { "a" } else { name });
            return Ok(());
        }
        self.open_tags.push(name.into());
        let opening = if is_link {
            self.pattern.signature.links.insert(name.into());
            format!("<a href=\"{ARGUMENT}{}\">", self.argument(name)?)
        } else {
            format!("<{name}>")
        };
        self.pattern.encoded += &opening;
        Ok(())
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<()> {
        use InlineExpression::*;
        match expression {
            Expression::Select {
                selector: VariableReference { id },
                variants,
            } => self.select(&id.name, variants)?,
            Expression::Inline(VariableReference { id }) => {
                let argument = self.argument(&id.name)?;
                self.pattern.encoded.extend([ARGUMENT, argument]);
            }
            Expression::Inline(StringLiteral { value }) => {
                self.pattern.encoded += &unescape_unicode_to_string(value);
            }
            Expression::Inline(MessageReference {
                id,
                attribute: None,
            }) => self.include(&id.name)?,
            Expression::Inline(TermReference {
                id,
                attribute: None,
                arguments: None,
            }) => self.include(&format!("-{}", id.name))?,
            _ => {
                bail!("braces may hold an argument, a choice by one, a string, a message or a term")
            }
        }
        Ok(())
    }

    fn include(&mut self, key: &str) -> Result<()> {
        let entry = (self.folder.find(key)).with_context(|| format!("there is no {key}"))?;
        ensure!(self.depth < MAX_DEPTH, "{key} includes itself");
        self.pattern.included.insert(key.into());
        self.depth += 1;
        self.write(&entry.value)?;
        self.depth -= 1;
        Ok(())
    }

    fn select(&mut self, name: &str, variants: &[ast::Variant<String>]) -> Result<()> {
        let argument = self.argument(name)?;
        self.pattern.encoded.extend([SELECT, argument]);
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        for variant in variants {
            let key = self.variant_key(&variant.key)?;
            let (key, end) = match variant.default {
                true => ("", END_OF_SELECT),
                false => (key, NEXT_VARIANT),
            };
            self.pattern.encoded += &format!("{key}{END_OF_KEY}");
            self.write(&variant.value)?;
            self.pattern.encoded.push(end);
        }
        Ok(())
    }

    fn variant_key<'k>(&mut self, key: &'k VariantKey<String>) -> Result<&'k str> {
        Ok(match key {
            VariantKey::NumberLiteral { value } => value,
            // English stands in for missing messages, under other languages' plural rules.
            VariantKey::Identifier { name } if name == "one" && self.english.is_none() => "1",
            VariantKey::Identifier { name } => {
                // A word that the code never gives would silently choose the default.
                if let Some(Signature { words, .. }) = self.english {
                    let is_known = words.contains(name)
                        || PLURAL_CATEGORIES.contains(&name.as_str())
                        || ["yes", "no"].contains(&name.as_str());
                    ensure!(is_known, "the English message has no variant [{name}]");
                }
                self.pattern.signature.words.insert(name.clone());
                name
            }
        })
    }

    /// The character that stands for the argument in the compiled form.
    fn argument(&mut self, name: &str) -> Result<char> {
        let own = &mut self.pattern.signature.arguments;
        if !own.iter().any(|other| other == name) {
            own.push(name.into());
        }
        let names = self.english.map_or(&*own, |english| &english.arguments);
        let index = (names.iter().position(|other| other == name))
            .with_context(|| format!("the English message has no ${name}"))?;
        ('a'..='z').nth(index).context("it has too many arguments")
    }
}
