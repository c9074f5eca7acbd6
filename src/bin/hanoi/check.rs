//! `hanoi check`.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use hanoi::checker::{
    CheckError, Exercise, ExerciseError, Mark, ReadError, Strictness, check_parameters, decode,
    puzzle_in_words,
};
use hanoi::{Outcome, SolverCache, Verdict};
use serde_json::json;

use crate::options::CheckOptions;
use crate::{Failure, Status, tell};

const MAX_MEBIBYTES: u64 = 512;
/// The most that a text grows by as it is decoded, with room for the decoder's first guess.
const DECODED_GROWTH: usize = 4;
const STANDARD_INPUT: &str = "-";

#[derive(serde::Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

/// Why a file has no verdict.
enum Refusal {
    Unreadable(ReadError),
    Unopened(String),
}

/// One bad file does not stop the rest. The status is the worst of them.
pub fn run(options: &CheckOptions) -> Result<Status, Failure> {
    let parameters = (options.puzzle).with_disks(options.disks.as_deref().unwrap_or_default());
    parameters.read()?;
    let mut files: Vec<&Path> = options.files.iter().map(AsRef::as_ref).collect();
    if files.is_empty() {
        files.push(STANDARD_INPUT.as_ref());
    }
    let strictness = Strictness::strict_if(options.strict);
    let cache = SolverCache::default();
    // A pipe can be read only once, and a file may be too large to keep.
    let pipes: Vec<_> = files
        .iter()
        .map(|path| (*path == Path::new(STANDARD_INPUT) || !path.is_file()).then(|| read(path)))
        .collect();
    let bytes = |index: usize| match &pipes[index] {
        Some(Ok(bytes)) => Ok(Cow::Borrowed(&bytes[..])),
        Some(Err(error)) => Err(why_unopened(files[index], error)),
        None => {
            (read(files[index]).map(Cow::Owned)).map_err(|error| why_unopened(files[index], &error))
        }
    };
    let texts = (0..files.len()).filter_map(|index| Some(decode(&bytes(index).ok()?).into_owned()));
    let exercise = match (files.len() > 1 && !options.each)
        .then(|| Exercise::new(&parameters, strictness, texts, &cache))
    {
        Some(Ok(exercise)) => {
            tell(format!(
                "The puzzle is {}.",
                puzzle_in_words(exercise.puzzle())
            ));
            Some(exercise)
        }
        Some(Err(ExerciseError::Puzzle(error))) => return Err(error.into()),
        Some(Err(ExerciseError::NoMajority)) => {
            tell(
                "hanoi: No one puzzle is attempted by over half of these files. Give --disks and --to, or use --each to judge them apart.",
            );
            return Ok(Status::Refused);
        }
        None => None,
    };
    let check = |bytes: &[u8]| match exercise {
        Some(exercise) => exercise.check(&decode(bytes), &cache),
        None => check_parameters(&parameters, &decode(bytes), strictness, &cache),
    };

    let (mut out, mut worst) = (io::stdout(), Status::Done);
    if options.csv {
        out.write_all(Mark::CSV_HEADER.as_bytes())?;
    }
    for (index, path) in files.iter().enumerate() {
        let name = path.to_string_lossy();
        let result = match bytes(index).map(|bytes| check(&bytes)) {
            Ok(Ok(verdict)) => Ok(verdict),
            Ok(Err(CheckError::Puzzle(error))) => return Err(error.into()),
            Ok(Err(CheckError::Unreadable(error))) => Err(Refusal::Unreadable(error)),
            Err(why) => Err(Refusal::Unopened(why)),
        };
        worst = worst.max(match &result {
            Ok(verdict) if verdict.outcome() == Outcome::Solved => Status::Done,
            Ok(_) => Status::NotSolved,
            Err(_) => Status::Refused,
        });
        let file = (files.len() > 1).then_some(&*name);
        match &result {
            Ok(verdict) => print_verdict(&mut out, options, &name, file, verdict)?,
            Err(refusal) => print_refusal(&mut out, options, &name, file, refusal)?,
        }
    }
    Ok(worst)
}

/// `file` is the name, if there are several to tell apart.
fn print_verdict(
    out: &mut impl Write,
    options: &CheckOptions,
    name: &str,
    file: Option<&str>,
    verdict: &Verdict,
) -> io::Result<()> {
    if options.json {
        return writeln!(out, "{}", serde_json::to_string(&Named { file, verdict })?);
    }
    let label = file.map(|name| format!("{name}: ")).unwrap_or_default();
    (verdict.notes.iter()).for_each(|note| tell(format!("{label}{note}")));
    match (verdict.outcome(), &verdict.diagnosis) {
        _ if options.csv => write!(out, "{}", Mark::Judged(verdict).csv_row(name)),
        (Outcome::Solved, _) => writeln!(out, "{label}Solved. {verdict}"),
        (_, Some(diagnosis)) => writeln!(out, "{label}{verdict} {diagnosis}"),
        (_, None) => writeln!(out, "{label}{verdict}"),
    }
}

fn print_refusal(
    out: &mut impl Write,
    options: &CheckOptions,
    name: &str,
    file: Option<&str>,
    refusal: &Refusal,
) -> io::Result<()> {
    let (mark, message, line) = match refusal {
        Refusal::Unreadable(error) => (
            Mark::Unreadable(error),
            error.to_string(),
            Some(error.line()),
        ),
        Refusal::Unopened(why) => (Mark::Unopened(why), why.clone(), None),
    };
    let place = if name == STANDARD_INPUT {
        "standard input"
    } else {
        name
    };
    tell(format!("hanoi: {place}: {message}"));
    // A script that marks many files gets a line for each.
    if options.csv {
        write!(out, "{}", mark.csv_row(name))?;
    } else if options.json && file.is_some() {
        let error = json!({"code": "unreadable", "line": line, "message": message});
        writeln!(out, "{}", json!({"file": file, "error": error}))?;
    }
    Ok(())
}

fn why_unopened(path: &Path, error: &io::Error) -> String {
    let name = path.to_string_lossy();
    match error.kind() {
        io::ErrorKind::OutOfMemory => "There is not enough memory to read it.".into(),
        _ if !path.exists() && name.parse::<u8>().is_ok() => {
            format!("There is no such file. Did you mean --disks {name}?")
        }
        _ => error.to_string(),
    }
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
            length => bytes.try_reserve_exact(length as usize)?,
        }
        file.take(most + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > most {
        return Err(too_big());
    }
    bytes.shrink_to_fit();
    // Decoding anything but UTF-8 makes a copy, which would abort the program if memory ran out.
    if str::from_utf8(&bytes).is_err() {
        Vec::<u8>::new().try_reserve_exact(DECODED_GROWTH * bytes.len())?;
    }
    Ok(bytes)
}
