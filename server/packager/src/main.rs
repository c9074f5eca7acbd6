//! Writes the `share` folder of the archive that `make dist` builds.

mod notices;
// Only the shape of each command line is wanted.
#[allow(dead_code)]
#[path = "../../src/options.rs"]
mod server;
#[allow(dead_code)]
#[path = "../../../src/bin/hanoi/options.rs"]
mod terminal;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use hanoi::Rules;

fn main() -> Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).context("name the folder to fill")?);
    for command in [terminal::Options::command(), server::Options::command()] {
        write_completions(with_hints(command.clone()), &share)?;
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let release = command.render_version();
        write_manuals(&command, release.trim(), &made(share.join("man/man1"))?)?;
    }
    let notices = made(share.join("doc/hanoi"))?.join("THIRD-PARTY-LICENSES.txt");
    Ok(fs::write(notices, notices::collect()?)?)
}

fn write_manuals(command: &Command, release: &str, folder: &Path) -> Result<()> {
    let (manual, mut page) = (Man::new(command.clone()).source(release), Vec::new());
    manual.render(&mut page)?;
    let page = String::from_utf8(page)?.replace(".SH EXTRA", ".SH NOTES");
    fs::write(folder.join(manual.get_filename()), page)?;
    (command.get_subcommands()).try_for_each(|inner| write_manuals(inner, release, folder))
}

/// Shells offer file names for any value that they know nothing about.
fn with_hints(command: Command) -> Command {
    let hint = |option: Arg| match option.get_id().as_str() {
        "rules" => option.value_parser(Rules::NAMES),
        "log" => option.value_parser(["off", "error", "warn", "info", "debug"]),
        _ if option.get_action().takes_values()
            && option.get_value_hint() == ValueHint::Unknown =>
        {
            option.value_hint(ValueHint::Other)
        }
        _ => option,
    };
    command.mut_args(hint).mut_subcommands(with_hints)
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
