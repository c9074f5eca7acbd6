//! `hanoi-server` as a host runs it: killed, stopped, starved and backed up.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Output;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::support::process::{Server, run, until_closed};
use crate::support::{database, win};
use tempfile::tempdir;

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && message.contains(words),
        "{message}"
    );
}

#[test]
fn every_acknowledged_score_survives_a_kill_during_writes() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder.path().join("made/on/start"), &[]);
    let mut clients: Vec<_> = (0..64).map(|_| server.client()).collect();
    clients.iter_mut().for_each(|client| drop(client.join()));
    let writes = &AtomicUsize::new(0);
    let acknowledged: Vec<Option<u64>> = thread::scope(|scope| {
        let writers: Vec<_> = (clients.iter_mut())
            .map(|client| {
                scope.spawn(move || {
                    let write = |&millis: &u64| {
                        let answer = client.post("scores", win(4, 0, millis));
                        writes.fetch_add(1, Ordering::Relaxed);
                        answer
                            .inspect(|(status, body)| assert_eq!(*status, 200, "{body}"))
                            .is_some()
                    };
                    (0..1_000_000).rev().take_while(write).last()
                })
            })
            .collect();
        while writes.load(Ordering::Relaxed) < 640 && !writers.iter().any(|w| w.is_finished()) {
            thread::sleep(Duration::from_millis(5));
        }
        drop(server);
        writers
            .into_iter()
            .map(|writer| writer.join().unwrap())
            .collect()
    });

    let server = Server::start(&folder.path().join("made/on/start"), &[]);
    assert!(acknowledged.iter().flatten().count() > 32);
    for (client, millis) in clients.iter().zip(acknowledged) {
        let kept = client
            .at(&server)
            .bests()
            .first()
            .map(|&[.., millis]| millis);
        assert!(kept.unwrap_or(u64::MAX) <= millis.unwrap_or(u64::MAX));
    }
}

#[test]
fn every_acknowledged_class_win_survives_a_kill_during_writes() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let mut teacher = server.client();
    let (_, class) = teacher
        .post("classes", json!({ "tasks": [{ "disks": 1 }] }))
        .unwrap();
    let route = format!("classes/{}", class["code"].as_str().unwrap());
    teacher.secret = class["key"].as_str().unwrap().into();
    let (writes, route) = (&AtomicUsize::new(0), &route);
    let acknowledged: Vec<Option<u64>> = thread::scope(|scope| {
        let play = |_| {
            let mut pupil = server.client();
            let (_, joined) = pupil.post(&format!("{route}/pupils"), json!({})).unwrap();
            pupil.secret = joined["token"].as_str().unwrap().into();
            scope.spawn(move || {
                let write = |&millis: &u64| {
                    let game = json!({ "task": 0, "moves": "AC", "millis": millis });
                    let answer = pupil.post(&format!("{route}/games"), game);
                    writes.fetch_add(1, Ordering::Relaxed);
                    answer
                        .inspect(|(status, body)| assert_eq!(*status, 200, "{body}"))
                        .is_some()
                };
                (0..1_000_000).rev().take_while(write).last()
            })
        };
        let pupils: Vec<_> = (0..8).map(play).collect();
        let enough = writes.load(Ordering::Relaxed) + 200;
        while writes.load(Ordering::Relaxed) < enough && !pupils.iter().any(|p| p.is_finished()) {
            thread::sleep(Duration::from_millis(5));
        }
        drop(server);
        pupils
            .into_iter()
            .map(|pupil| pupil.join().unwrap())
            .collect()
    });

    let server = Server::start(folder.path(), &[]);
    let class = teacher.at(&server).get(&format!("/api/v1/{route}"));
    assert!(acknowledged.iter().flatten().count() > 4);
    for (index, millis) in acknowledged.into_iter().enumerate() {
        let kept = class["pupils"][index]["games"][0]["millis"].as_u64();
        assert!(kept.unwrap_or(u64::MAX) <= millis.unwrap_or(u64::MAX));
    }
}

#[test]
fn a_score_that_does_not_fit_on_the_disk_is_not_acknowledged() {
    let folder = tempdir().unwrap();
    Server::start(folder.path(), &[]).stop();
    // No file may pass 400 blocks, which is 200 or 400 KiB.
    let server = Server::start_after("ulimit -f 400", folder.path(), &[]);
    let mut client = server.client();
    client.join();
    let (status, body) = client.post("scores", win(4, 300_000, 1)).unwrap();
    assert_eq!(
        (status, &body["error"]["code"]),
        (503, &json!("store_unavailable"))
    );
    client.get("/learn");
    assert_eq!(client.get("/healthz")["store"], "unavailable");
    assert_eq!(client.post("scores", win(3, 0, 1)).unwrap().0, 200);
    drop(server);
    assert_eq!(
        client.at(&Server::start(folder.path(), &[])).bests(),
        [[3, 7, 1]]
    );
}

#[test]
fn a_file_found_damaged_while_running_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let mut client = server.client();
    client.join();
    client.post("scores", win(4, 50_000, 1));
    server.stop();

    let server = Server::start(folder.path(), &[]);
    server.client().join();
    let file = database(folder.path());
    let mut bytes = fs::read(&file).unwrap();
    // The long game is at the end of the file.
    let tail = bytes.len() - 50_000;
    bytes[tail..].fill(0x55);
    fs::write(&file, bytes).unwrap();
    let files = || [&file, &file.with_extension("sqlite-wal")].map(|path| fs::read(path).ok());
    let before = files();
    assert!(before[1].as_ref().is_some_and(|log| !log.is_empty()));

    let (status, body) = client.at(&server).post("scores", win(4, 0, 1)).unwrap();
    assert!(
        status == 503 && body.to_string().contains("damaged"),
        "{body}"
    );
    assert!(server.stop().contains("left as it is"));
    assert!(files() == before);
}

#[test]
fn a_backup_made_while_running_restores_over_a_crashed_site() {
    let (folder, shelf) = (tempdir().unwrap(), tempdir().unwrap());
    let (data, copy) = (folder.path(), shelf.path().join("monday's copy.sqlite"));
    let (backup, restore) = (
        ["backup", copy.to_str().unwrap()],
        ["restore", copy.to_str().unwrap()],
    );
    assert_refused(run(data, &backup), "there is no database at");

    let server = Server::start(data, &[]);
    let mut client = server.client();
    client.join();
    client.post("scores", win(3, 0, 1));
    assert!(run(data, &backup).status.success());
    assert_refused(run(data, &backup), "already exists");
    client.post("scores", win(4, 0, 1));
    assert_refused(run(data, &restore), "Stop it first");
    drop(server);

    let junk = shelf.path().join("junk");
    fs::write(&junk, "not a backup").unwrap();
    assert_refused(run(data, &["restore", junk.to_str().unwrap()]), "damaged");
    let said = String::from_utf8(run(data, &restore).stdout).unwrap();
    assert_eq!(client.at(&Server::start(data, &[])).bests(), [[3, 7, 1]]);

    let aside = said
        .lines()
        .next()
        .unwrap()
        .split_once("kept in ")
        .unwrap()
        .1;
    assert_eq!(
        client.at(&Server::start(aside.as_ref(), &[])).bests().len(),
        2
    );
}

#[test]
fn sigterm_finishes_what_is_under_way_and_gives_up_on_the_rest() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--timeout", "3600"]);
    let start = || {
        let head =
            "POST /api/v1/check HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 14\r\n\r\n";
        let mut stream = server.open(head);
        stream
            .read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()])
            .unwrap();
        stream
    };
    let (mut finishing, _stuck) = (start(), start());
    server.signal("TERM");
    while TcpStream::connect(&server.address).is_ok() {
        thread::sleep(Duration::from_millis(10));
    }
    finishing.write_all(br#"{"moves":"AC"}"#).unwrap();
    assert!(until_closed(finishing).contains(r#""verdict":"solved""#));
    assert!(server.log().contains("did not finish in time"));
    assert!(!folder.path().join("hanoi.sqlite-wal").exists());
}

#[test]
fn the_log_has_no_secrets() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--log", "trace"]);
    let mut client = server.client();
    let code = client.join();
    client.post("sign-in", json!({ "code": code }));
    client.get(&format!("/scores?code={code}"));
    let log = server.stop();
    assert!(log.contains("POST /api/v1/sign-in status=204"), "{log}");
    for secret in [
        &code,
        &code.replace('-', ""),
        client.cookie.split_once('=').unwrap().1,
    ] {
        assert!(!log.contains(secret));
    }
}

#[test]
fn a_busy_port_or_a_bad_folder_is_explained() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    assert_refused(
        run(folder.path(), &["--addr", &server.address]),
        "already in use",
    );
    let under_a_file = folder.path().join("hanoi.sqlite/data");
    assert_refused(
        run(&under_a_file, &["--addr", "127.0.0.1:0"]),
        "cannot write to the data",
    );
}
