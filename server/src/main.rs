//! `hanoi-server`: the whole site in one program.

mod options;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::net::IpAddr;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use directories::ProjectDirs;
use hanoi::words::listed;
use mimalloc::MiMalloc;
use server::{DataFolder, Removed, Restored, Settings, Site};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use options::{Command, Options};

/// glibc's keeps the memory of long bodies after they are freed, far past the server's limits.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> ExitCode {
    // With any delay in giving memory back, a burst of uploads takes half as much again.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let options = Options::parse();
    // Only our own lines are logged, since a library's might hold a secret.
    let log = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr);
    let ours = Targets::new().with_target("server", options.log);
    tracing_subscriber::registry()
        .with(log.log_internal_errors(false))
        .with(ours)
        .init();

    let outcome = Runtime::new().map_err(Box::from).and_then(|runtime| {
        let outcome = runtime.block_on(run(options));
        runtime.shutdown_background();
        outcome
    });
    outcome.map_or_else(
        |error| {
            eprintln!("hanoi-server: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    #[cfg(unix)]
    survive_file_size_limit()?;
    let settings = settings(&options)?;
    match &options.command {
        None => serve(&options.addr, settings).await?,
        Some(Command::Backup { file }) => {
            server::backup(&settings.data, file).await?;
            println!("Backed up to {}", file.display());
        }
        Some(Command::Restore { file, revive }) => {
            let Restored { old, removed } = server::restore(&settings.data, file, *revive).await?;
            if let Some(old) = &old {
                println!("The old database is kept in {}", old.display());
            }
            println!("Restored from {}", file.display());
            if old.is_some() {
                println!(
                    "{}",
                    what_became_of(removed.map_err(|it| it.in_brief()), *revive)
                );
            }
        }
    }
    Ok(())
}

fn what_became_of(removed: Result<Removed, &str>, is_revived: bool) -> String {
    let removed = match removed {
        Ok(removed) => removed,
        Err(why) => {
            return format!(
                "The old database could not say what was removed after the backup ({why}), \
                 so all of that is back."
            );
        }
    };
    let kinds = [
        (removed.profiles, "deleted profile", "s"),
        (removed.classes, "deleted class", "es"),
        (removed.pupils, "removed pupil", "s"),
        (removed.codes, "replaced code", "s"),
        (removed.devices, "signed-out device", "s"),
    ];
    let kinds = kinds.into_iter().filter(|&(count, ..)| count > 0);
    let count =
        |(count, noun, plural)| format!("{count} {noun}{}", if count == 1 { "" } else { plural });
    match listed(kinds.map(count), "and") {
        none if none.is_empty() => {
            "The old database records no removal of anything in the backup.".into()
        }
        list if is_revived => format!("Brought back {list}."),
        list => format!("Left out {list}. To bring those back too, restore again with --revive."),
    }
}

fn settings(options: &Options) -> Result<Settings, &'static str> {
    let usual = || Some(ProjectDirs::from("", "", "hanoi")?.data_local_dir().into());
    let data = (options.data.clone().or_else(usual))
        .ok_or("this user has no data directory. Choose one with --data or HANOI_DATA.")?;
    Ok(Settings {
        data,
        public_url: options.public_url.clone(),
        trusted_proxies: options
            .trusted_proxy
            .iter()
            .map(IpAddr::to_canonical)
            .collect(),
        timeout: Duration::from_secs(options.timeout),
    })
}

async fn serve(addr: &str, settings: Settings) -> Result<(), Box<dyn Error>> {
    let listener = TcpListener::bind(addr).await.map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "that port is already in use".into(),
            _ => error.to_string(),
        };
        format!(
            "cannot listen on {addr}: {cause}. \
             Choose another address with --addr or HANOI_ADDR, such as 127.0.0.1:3001."
        )
    })?;
    let _folder = DataFolder::share(&settings.data)?;
    let site = Site::open(settings).await;
    let (stop, address) = (stop_signal()?, listener.local_addr()?);
    _ = writeln!(io::stdout(), "Tower of Hanoi is ready at http://{address}");
    site.serve(listener, stop).await;
    Ok(())
}

/// A write past `ulimit -f` then fails like any other. Tokio never removes a signal's handler.
#[cfg(unix)]
fn survive_file_size_limit() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(libc::SIGXFSZ)).map(drop)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
