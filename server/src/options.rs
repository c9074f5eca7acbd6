//! The command line of `hanoi-server`. `packager` makes the man page from this file.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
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
    pub data: Option<PathBuf>,
    /// Where visitors reach the site, such as https://hanoi.example.org, for the sitemap,
    /// canonical links, link previews and class links [default: the host that a request names]
    #[arg(long, env = "HANOI_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,
    /// Believe X-Forwarded-For from these addresses, separated by commas
    #[arg(
        long,
        env = "HANOI_TRUSTED_PROXY",
        value_name = "IP",
        value_delimiter = ','
    )]
    #[arg(value_parser = |text: &str| text.trim().parse::<IpAddr>())]
    pub trusted_proxy: Vec<IpAddr>,
    /// Drop an idle client, or a request that makes no progress, after this long
    #[arg(
        long,
        env = "HANOI_TIMEOUT",
        value_name = "SECONDS",
        default_value = "30"
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub timeout: u64,
    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, env = "HANOI_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy the database to a new file. The site may be running
    Backup {
        /// Where to write the copy. It must not exist yet
        file: PathBuf,
    },
    /// Put a backup in place of the database, which is kept aside. Stop the site first
    Restore {
        /// A file that `backup` made
        file: PathBuf,
        /// Also bring back what was deleted, replaced or signed out after the backup was made
        #[arg(long)]
        revive: bool,
    },
}

fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let host = (text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://")))
    .ok_or("write it in full, as in https://hanoi.example.org")?;
    let (name, port) = match host.rsplit_once(':') {
        Some(parts) if !host.ends_with(']') => parts,
        _ => (host, "0"),
    };
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    let is_ipv6 = name.starts_with('[') && name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    if host.contains(['/', '?', '#']) {
        Err("the site must be at the root of its host, so leave out everything after the host")
    } else if host.contains('@') {
        Err("leave out the user name and password")
    } else if name.is_empty() || !(is_ipv6 || name.chars().all(is_in_name)) {
        Err("a host has only letters from a to z, digits, dots and hyphens")
    } else if port.parse::<u16>().is_err() {
        Err("the port must be a number up to 65535")
    } else {
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::origin;

    #[test]
    fn a_public_url_is_tidied_or_refused_with_the_cause() {
        assert_eq!(
            origin(" HTTPS://Hanoi.Example.org/ ").unwrap(),
            "https://hanoi.example.org"
        );
        for whole in ["http://10.0.0.5:3000", "http://[::1]", "http://[::1]:80"] {
            assert_eq!(origin(whole).unwrap(), whole);
        }
        for (text, cause) in [
            ("example.org", "in full"),
            ("https://", "in full"),
            ("https://example.org/hanoi", "root"),
            ("https://a b.org", "letters"),
            ("https://me:secret@example.org", "user name"),
            ("https://example.org:70000", "port"),
        ] {
            assert!(origin(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
