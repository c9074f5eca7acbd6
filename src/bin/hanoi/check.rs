//! `hanoi check`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use hanoi::{CheckError, Outcome, Verdict};
use serde_json::json;

use crate::options::CheckOptions;
use crate::{Failure, Status, tell};

const MAX_MEBIBYTES: u64 = 512;
const STANDARD_INPUT: &str = "-";

#[derive(serde::Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

/// One bad file does not stop the rest. The status is the worst of them.
pub fn run(options: &CheckOptions) -> Result<Status, Failure> {
    let parameters = (options.puzzle).with_disks(options.disks.as_deref().unwrap_or_default());
    parameters.read()?;
    let mut files: Vec<&Path> = options.files.iter().map(AsRef::as_ref).collect();
    if files.is_empty() {
        files.push(STANDARD_INPUT.as_ref());
    }

    let (mut out, mut worst) = (io::stdout(), Status::Done);
    for path in &files {
        let name = path.to_string_lossy();
        let file = (files.len() > 1).then_some(&*name);
        let label = file.map(|name| format!("{name}: ")).unwrap_or_default();
        let checked = read(path).map(|bytes| hanoi::check(&parameters, &hanoi::decode(&bytes)));
        let (message, line) = match checked {
            Ok(Ok(verdict)) => {
                if options.json {
                    let named = serde_json::to_string(&Named {
                        file,
                        verdict: &verdict,
                    });
                    writeln!(out, "{}", named.map_err(io::Error::from)?)?;
                } else {
                    verdict
                        .notes
                        .iter()
                        .for_each(|note| tell(format!("{label}{note}")));
                    writeln!(out, "{label}{verdict}")?;
                }
                if verdict.outcome() != Outcome::Solved {
                    worst = worst.max(Status::NotSolved);
                }
                continue;
            }
            Ok(Err(CheckError::Puzzle(error))) => return Err(error.into()),
            Ok(Err(CheckError::Unreadable(error))) => (error.to_string(), Some(error.line())),
            Err(_) if !path.exists() && name.parse::<u8>().is_ok() => (
                format!("There is no such file. Did you mean --disks {name}?"),
                None,
            ),
            Err(error) => (error.to_string(), None),
        };
        worst = Status::Refused;
        let place = if name == STANDARD_INPUT {
            "standard input"
        } else {
            &name
        };
        tell(format!("hanoi: {place}: {message}"));
        // A script that marks many files gets a line for each.
        if options.json && file.is_some() {
            let error = json!({"code": "unreadable", "line": line, "message": message});
            writeln!(out, "{}", json!({"file": file, "error": error}))?;
        }
    }
    Ok(worst)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let most = MAX_MEBIBYTES << 20;
    let too_big = || {
        io::Error::other(format!(
            "It is larger than the limit of {MAX_MEBIBYTES} MiB."
        ))
    };
    let mut bytes = Vec::new();
    if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            tell("Type or paste the moves, then press Ctrl+D (Ctrl+Z and Enter on Windows).");
        }
        io::stdin().take(most + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        match file.metadata()?.len() {
            length if length > most => return Err(too_big()),
            length => bytes.reserve(length as usize),
        }
        file.take(most + 1).read_to_end(&mut bytes)?;
    }
    match bytes.len() as u64 > most {
        true => Err(too_big()),
        false => Ok(bytes),
    }
}
