//! Writes the `share` folder of the archive that `make dist` builds.

mod notices;
// Only the shape of each command line is wanted.
#[allow(dead_code)]
#[path = "../../server/src/options.rs"]
mod server;
#[allow(dead_code)]
#[path = "../../src/bin/hanoi/options.rs"]
mod terminal;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_complete::Shell;

fn main() -> Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).context("name the folder to fill")?);
    for command in [terminal::Options::command(), server::Options::command()] {
        write_completions(command.clone(), &share)?;
        clap_mangen::generate_to(command, made(share.join("man/man1"))?)?;
    }
    let notices = made(share.join("doc/hanoi"))?.join("THIRD-PARTY-LICENSES.txt");
    Ok(fs::write(notices, notices::collect()?)?)
}

/// Each goes where its shell looks under a prefix such as `/usr/local`.
fn write_completions(mut command: Command, share: &Path) -> Result<()> {
    let name = command.get_name().to_owned();
    for (shell, folder, file) in [
        (Shell::Bash, "bash-completion/completions", name.clone()),
        (
            Shell::Fish,
            "fish/vendor_completions.d",
            format!("{name}.fish"),
        ),
        (Shell::Zsh, "zsh/site-functions", format!("_{name}")),
    ] {
        let mut file = fs::File::create(made(share.join(folder))?.join(file))?;
        clap_complete::generate(shell, &mut command, &name, &mut file);
    }
    Ok(())
}

fn made(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
