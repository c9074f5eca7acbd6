//! Clients that are slow, many, or still sending when they are refused.

use std::io::Write;
use std::thread;
use std::time::Duration;

use tempfile::tempdir;

use crate::support::process::{Server, until_closed};
use crate::support::win;

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n";

fn post_head(path: &str, length: usize) -> String {
    format!("POST {path} HTTP/1.1\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n")
}

#[test]
fn slow_clients_are_dropped() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--timeout", "1"]);
    let silent = server.open("");
    let half_a_head = server.open("GET / HTTP/1.1\r\nHost:");
    let half_a_body = server.open("POST /api/v1/check HTTP/1.1\r\nContent-Length: 99\r\n\r\n{");
    let mut never_reads = server.open("GET /solver/moves.txt?disks=20 HTTP/1.1\r\n\r\n");
    assert!(!until_closed(silent).contains("200 OK"));
    assert!(!until_closed(half_a_head).contains("200 OK"));
    assert!(until_closed(half_a_body).starts_with("HTTP/1.1 408"));
    // Writing to a closed connection fails, which shows it without reading.
    let is_dropped = |_| {
        thread::sleep(Duration::from_millis(100));
        never_reads.write_all(b"\r\n").is_err()
    };
    assert!((0..1000).any(is_dropped));
}

#[test]
fn an_upload_may_outlast_the_timeout_unless_it_only_drips() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--timeout", "2"]);
    for (bytes_a_turn, status) in [(20_000, "200"), (1, "408")] {
        let (start, spaces) = (r#"{"moves":"AC"}"#, " ".repeat(bytes_a_turn));
        let head = post_head("/api/v1/check", start.len() + 30 * bytes_a_turn);
        let mut stream = server.open(&(head + start));
        for _ in 0..30 {
            thread::sleep(Duration::from_millis(100));
            stream.write_all(spaces.as_bytes()).unwrap();
        }
        assert_eq!(&until_closed(stream)[9..12], status);
    }
}

#[test]
fn a_client_that_sends_everything_before_it_reads_learns_why_it_was_refused() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let body = " ".repeat(40 << 20);
    let chunked = format!(
        "POST /api/v1/check HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n",
        body.len()
    );
    for (head, words) in [
        (post_head("/api/v1/check", body.len()), "up to 8 MiB"),
        (chunked, "up to 8 MiB"),
        (post_head("/check", body.len()), "up to 8 MiB"),
        (post_head("/api/v1/sign-in", body.len()), "over 64 KiB"),
        (post_head("/api/v1/scores", body.len()), "not signed in"),
        (post_head("/nope", body.len()), "Page not found"),
        ("GET / HTTP/1.1\r\nLong: x".into(), "431"),
    ] {
        let mut stream = server.open(&head);
        stream.write_all(body.as_bytes()).expect(&head);
        assert!(until_closed(stream).contains(words), "{head}");
    }
}

#[test]
fn idle_connections_make_way_when_files_run_short() {
    let folder = tempdir().unwrap();
    let server = Server::start_after("ulimit -n 128", folder.path(), &["--timeout", "3600"]);
    let head = "POST /api/v1/check HTTP/1.1\r\nConnection: close\r\nContent-Length: 14\r\n\r\n";
    let mut uploading = server.open(head);
    let _idle: Vec<_> = (0..200)
        .map(|index| server.open(["", "GET / HT", "HEAD /robots.txt HTTP/1.1\r\n\r\n"][index % 3]))
        .collect();
    let mut client = server.client();
    client.join();
    assert_eq!(client.post("scores", win(3, 0, 1)).unwrap().0, 200);
    assert_eq!(client.bests(), [[3, 7, 1]]);
    uploading.write_all(br#"{"moves":"AC"}"#).unwrap();
    assert!(until_closed(uploading).contains("solved"));
    assert!(server.stop().contains("only 128 files may be open"));
}

#[test]
fn a_low_soft_limit_on_files_is_raised() {
    let folder = tempdir().unwrap();
    let server = Server::start_after("ulimit -S -n 64", folder.path(), &["--timeout", "3600"]);
    let streams: Vec<_> = (0..100).map(|_| server.open("")).collect();
    for mut stream in streams.into_iter().rev() {
        stream.write_all(HEALTH.as_bytes()).unwrap();
        assert!(until_closed(stream).contains(r#""store":"ok""#));
    }
}

/// Other systems hold the backlog to 128.
#[cfg(target_os = "linux")]
#[test]
fn a_crowd_can_connect_before_any_of_it_is_accepted() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    server.client().get("/healthz");
    server.signal("STOP");
    let crowd: Vec<_> = (0..300).map(|_| server.open(HEALTH)).collect();
    server.signal("CONT");
    for stream in crowd {
        assert!(until_closed(stream).starts_with("HTTP/1.1 200"));
    }
}
