//! Large requests and answers: what they may hold, and whom they may hold up.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::Request;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tempfile::tempdir;
use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::support::{Answer, Visitor, post, storeless, win};

const MIB: usize = 1 << 20;
/// Longer than a client may pause before it counts as stalled.
const STALL: Duration = Duration::from_millis(2500);

/// Sends the checker's form. A field named `file` goes as a file.
async fn check(fields: &[(&str, &str)]) -> Answer {
    let part = |&(name, text): &(&str, &str)| {
        let file = if name == "file" {
            "; filename=\"a\""
        } else {
            ""
        };
        format!("--X\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n{text}\r\n")
    };
    let body = fields.iter().map(part).collect::<String>() + "--X--\r\n";
    let request = Request::post("/check").header("content-type", "multipart/form-data; boundary=X");
    storeless().await.send(request, body).await
}

/// One move, and spaces up to this size.
fn padded(bytes: usize) -> String {
    format!("AC{}", " ".repeat(bytes - 2))
}

#[tokio::test]
async fn a_file_may_have_exactly_the_stated_size() {
    let in_the_box = padded(MIB);
    let whole = check(&[("moves", &in_the_box), ("file", &padded(8 * MIB))]).await;
    assert!(whole.status == 200 && whole.body.contains("Solved"));
    for name in ["file", "moves"] {
        let over = check(&[(name, &padded(8 * MIB + 1))]).await;
        assert!(over.status == 413 && over.body.contains("up to 8 MiB"));
    }
}

#[tokio::test]
async fn a_long_paste_is_checked_but_not_sent_back() {
    // In a page, each ampersand takes five bytes.
    let swelling = format!("AC\n{}", "&".repeat(MIB / 4));
    for (moves, is_shown) in [
        (padded(MIB), true),
        (padded(MIB + 1), false),
        (swelling, false),
    ] {
        let page = check(&[("moves", &moves)]).await.body;
        assert!(page.contains("Solved"));
        assert_eq!(page.len() > MIB, is_shown);
        assert_eq!(page.contains("too many to show"), !is_shown);
    }
}

#[tokio::test]
async fn no_error_repeats_a_long_parameter() {
    for long in ["7", "é", "Q"].map(|text| text.repeat(30_000)) {
        let mut bodies = vec![
            json!({ &long: 1 }),
            json!({ "puzzle": long }),
            json!({ "puzzle": { &long: 1 } }),
            json!({ "moves": format!("AC\nmove disk 2 {long}") }),
        ];
        for name in ["disks", "from", "to", "towers", "rules"] {
            bodies.push(json!({ "puzzle": { name: long }, "moves": "AC" }));
            let page = check(&[(name, &long), ("moves", "AC")]).await;
            assert!(page.status == 400 && page.body.len() < 20_000, "{name}");
        }
        for (index, body) in bodies.iter().enumerate() {
            let answer = post("/api/v1/check", body.to_string()).await;
            assert!(answer.status == 400 && answer.body.len() < 700, "{index}");
        }
    }
    let misspelt = post("/api/v1/check", json!({ "x".repeat(9999): 1 }).to_string()).await;
    assert!(misspelt.body.contains("`puzzle`, `moves`, `strict`"));
}

#[tokio::test]
async fn a_parameter_in_a_body_is_no_longer_than_an_address() {
    let long = "[]".repeat(40_000);
    let body = json!({ "puzzle": { "to": long }, "moves": "AC" });
    for answer in [
        post("/api/v1/check", body.to_string()).await,
        check(&[("to", &long), ("moves", "AC")]).await,
    ] {
        assert_eq!(answer.status, 400);
        assert!(answer.body.contains("to: That is too long") && answer.body.contains("64 KiB"));
    }
}

/// Begins an upload that never ends, and returns once the site has taken its first megabyte.
async fn stalled_upload(visitor: &Visitor) -> tokio::task::JoinHandle<Answer> {
    let (is_taken, taken) = oneshot::channel();
    let rest = stream::once(async move {
        _ = is_taken.send(());
        std::future::pending().await
    });
    let chunks = stream::iter([Ok::<_, Infallible>(" ".repeat(MIB))]).chain(rest);
    let (mut visitor, request) = (visitor.other(), Request::post("/api/v1/check"));
    let answer =
        tokio::spawn(async move { visitor.send(request, Body::from_stream(chunks)).await });
    taken.await.expect("the upload is let in");
    answer
}

#[tokio::test]
async fn stalled_uploads_shut_out_no_score() {
    let folder = tempdir().unwrap();
    let mut player = Visitor::at(folder.path()).await;
    player.join().await;
    // With no stated length each counts as 8 MiB, so these fill the budget.
    let uploads = join_all((0..4).map(|_| stalled_upload(&player))).await;
    assert_eq!(player.post("scores", win(15, 0, 1)).await.status, 200);
    assert!(!uploads.iter().any(|upload| upload.is_finished()));

    assert_eq!(player.post("scores", win(3, 50_000, 1)).await.status, 200);
    let (ended, ..) = futures_util::future::select_all(uploads).await;
    assert_eq!(ended.unwrap().refusal(), (503, "busy".into()));
}

#[tokio::test]
async fn unread_answers_are_capped_and_give_way_to_a_reader() {
    let folder = tempdir().unwrap();
    let mut player = Visitor::at(folder.path()).await;
    player.join().await;
    player.post("scores", win(1, 499_999, 1)).await;
    // Each is more than the 32 MiB that unread answers may hold.
    for (address, clients) in [("/api/v1/scores", 12), ("/solver/moves.txt?disks=13", 70)] {
        // One at a time, or on a slow machine some would be refused for want of a worker.
        let mut unread = Vec::new();
        for _ in 0..clients {
            unread.push(player.begin(Request::get(address), "").await);
        }
        sleep(STALL).await;
        let whole = player.get(address).await;
        assert_eq!(whole.status, 200, "{address}");

        let mut given_up = 0;
        for answer in unread {
            let status = answer.status().as_u16();
            match (status, to_bytes(answer.into_body(), usize::MAX).await) {
                (200, Ok(bytes)) => assert!(bytes == whole.bytes),
                (200, Err(_)) => given_up += 1,
                _ => assert_eq!(status, 503),
            }
        }
        assert!(given_up > 0, "{address}");
    }
}

#[tokio::test]
async fn an_answer_with_no_room_is_refused_in_the_usual_form() {
    let mut visitor = storeless().await;
    // The clock stands still while a worker runs, so none of these stalls.
    tokio::time::pause();
    let download = || Request::get("/solver/moves.txt?disks=20");
    let _unread = join_all((0..64).map(|_| visitor.begin(download(), ""))).await;
    let page = visitor.send(download(), "").await;
    assert!(page.status == 503 && page.body.contains("<h1>That didn’t work"));
    let list = visitor.get("/api/v1/solve?disks=20&limit=10000").await;
    assert_eq!(list.refusal(), (503, "busy".into()));
    assert_eq!(list.header("access-control-allow-origin"), "*");
    assert!(list.headers.contains_key("retry-after"));
    assert_eq!(visitor.get("/solver?disks=5").await.status, 200);
}
