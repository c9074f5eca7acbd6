//! `hanoi-server`: the whole site in one program.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

/// Serves the Tower of Hanoi site.
#[derive(Parser)]
#[command(name = "hanoi-server", version)]
struct Options {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, env = "HANOI_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Options { addr } = Options::parse();
    let Err(error) = serve(&addr).await else {
        return ExitCode::SUCCESS;
    };
    eprintln!("hanoi-server: cannot listen on {addr}: {error}");
    eprintln!("Choose another address with --addr or HANOI_ADDR, such as 127.0.0.1:3001.");
    ExitCode::FAILURE
}

async fn serve(addr: &str) -> io::Result<()> {
    let listener = TcpListener::bind(addr).await?;
    println!(
        "Tower of Hanoi is ready at http://{}",
        listener.local_addr()?
    );
    axum::serve(listener, server::router()).await
}
