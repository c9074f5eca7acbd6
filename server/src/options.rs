//! The command line of `hanoi-server`.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use directories::ProjectDirs;
use server::Settings;
use tracing::level_filters::LevelFilter;

/// Serves the Tower of Hanoi site.
#[derive(Parser)]
#[command(name = "hanoi-server", version)]
pub struct Options {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, env = "HANOI_ADDR", default_value = "127.0.0.1:3000")]
    pub addr: String,
    /// The folder for the database, made if missing [default: hanoi, in your data directory]
    #[arg(long, env = "HANOI_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// Believe X-Forwarded-For from these addresses, separated by commas
    #[arg(
        long,
        env = "HANOI_TRUSTED_PROXY",
        value_name = "IP",
        value_delimiter = ','
    )]
    #[arg(value_parser = |text: &str| text.trim().parse::<IpAddr>())]
    trusted_proxy: Vec<IpAddr>,
    /// Drop a request, or an idle or stalled client, after this long
    #[arg(
        long,
        env = "HANOI_TIMEOUT",
        value_name = "SECONDS",
        default_value = "30"
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, env = "HANOI_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy the database to a new file. The site may be running
    Backup { file: PathBuf },
    /// Put a backup in place of the database, which is kept aside. Stop the site first
    Restore { file: PathBuf },
}

impl Options {
    pub fn settings(&self) -> Result<Settings, &'static str> {
        let usual = || Some(ProjectDirs::from("", "", "hanoi")?.data_local_dir().into());
        let data = (self.data.clone().or_else(usual))
            .ok_or("this user has no data directory. Choose one with --data or HANOI_DATA.")?;
        Ok(Settings {
            data,
            trusted_proxies: self
                .trusted_proxy
                .iter()
                .map(IpAddr::to_canonical)
                .collect(),
            timeout: Duration::from_secs(self.timeout),
        })
    }
}
