//! Which requests wait for which workers.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::request::Builder;
use hanoi::notation::{Format, Listing};
use hanoi::{Puzzle, SolverCache};
use serde_json::json;
use tempfile::{TempDir, tempdir};
use tower::ServiceExt;

use crate::settings::Settings;
use crate::site::Site;
use crate::workers::{Queues, Workers};

/// Someone who is signed in to a site where some queues have no worker free.
struct Player {
    router: Router,
    cookie: String,
    _folder: TempDir,
}

impl Player {
    async fn with_workers(bulk: usize, slow: usize) -> Self {
        let folder = tempdir().unwrap();
        let settings = Settings {
            data: folder.path().into(),
            public_url: None,
            trusted_proxies: Vec::new(),
            timeout: Duration::from_secs(120),
        };
        let queues = Queues {
            quick: Workers::new(1),
            bulk: Workers::new(bulk),
            uploads: Workers::new(bulk),
            lessons: Workers::new(1),
            slow: Workers::new(slow),
        };
        let site = Site {
            queues,
            ..Site::open(settings).await
        };
        let join = Request::post("/api/v1/profile").body(Body::empty());
        let joined = site.router().oneshot(join.unwrap()).await.unwrap();
        Self {
            router: site.router(),
            cookie: joined.headers()["set-cookie"].to_str().unwrap().into(),
            _folder: folder,
        }
    }

    /// The status, if the whole answer arrives.
    async fn send(&self, request: Builder, body: String) -> Option<u16> {
        let request = (request.header("cookie", &self.cookie))
            .header("accept-encoding", "gzip")
            .header("content-type", "multipart/form-data; boundary=X");
        let request = request.body(Body::from(body)).unwrap();
        let (head, body) = self
            .router
            .clone()
            .oneshot(request)
            .await
            .ok()?
            .into_parts();
        to_bytes(body, usize::MAX).await.ok()?;
        Some(head.status.as_u16())
    }

    async fn get(&self, address: &str) -> Option<u16> {
        self.send(Request::get(address), String::new()).await
    }

    async fn post(&self, address: &str, body: impl ToString) -> Option<u16> {
        self.send(Request::post(address), body.to_string()).await
    }
}

fn form(towers: u8, moves: &str) -> String {
    let part = "--X\r\nContent-Disposition: form-data; name";
    format!("{part}=towers\r\n\r\n{towers}\r\n{part}=moves\r\n\r\n{moves}\r\n--X--")
}

fn perfect_game(disks: u8) -> serde_json::Value {
    let solution = SolverCache::default().solution(&Puzzle::standard(disks).unwrap());
    let lines: String = Listing::new(&solution.unwrap(), Format::Pairs, 0, None).collect();
    json!({ "puzzle": { "disks": disks }, "moves": lines.replace('\n', " "), "millis": 1 })
}

#[tokio::test]
async fn cheap_pages_and_scores_need_only_a_quick_worker() {
    let player = Player::with_workers(0, 0).await;
    for (address, body) in [
        ("/api/v1/scores", perfect_game(15)),
        (
            "/api/v1/scores",
            json!({ "puzzle": { "disks": 1, "towers": 4 }, "moves": "AD", "millis": 1 }),
        ),
        (
            "/api/v1/scores",
            json!({ "puzzle": { "disks": 1 }, "moves": "A to C", "millis": 1 }),
        ),
        ("/api/v1/check", json!({ "moves": "AB AC BC" })),
    ] {
        assert_eq!(player.post(address, body).await, Some(200), "{address}");
    }
    assert_eq!(player.post("/check", form(3, "AC")).await, Some(200));
    for address in [
        "/",
        "/?disks=5",
        "/?disks=5&towers=4",
        "/solver?disks=64&rules=adjacent",
        "/calculator?disks=64",
        "/check?moves=AC",
        "/worker.js",
        "/api/v1/count?disks=64",
        "/api/v1/solve?disks=64",
        "/api/v1/scores",
        "/api/v1/scores/index",
    ] {
        assert_eq!(player.get(address).await, Some(200), "{address}");
    }
    assert_eq!(player.get("/nope").await, Some(404));
}

#[tokio::test]
async fn searches_huge_counts_and_long_checks_wait_for_a_slow_worker() {
    let player = Player::with_workers(1, 0).await;
    let long = "AB+BA+".repeat(5000);
    tokio::time::pause();
    for address in [
        "/?towers=4&disks=10",
        "/solver?rules=cyclic&to=ABCABCABCABC",
        "/solver/moves.txt?towers=4&from=ABCDABCDAB",
        "/calculator?disks=100000",
        "/strategies?disks=7",
        "/check?towers=4&moves=AB",
        &format!("/check?moves={long}"),
        "/api/v1/count?disks=100000",
        "/api/v1/solve?towers=5&from=ABCDEABC",
    ] {
        assert_eq!(player.get(address).await, Some(503), "{address}");
    }
    for (address, body) in [
        ("/check", form(4, "AB")),
        ("/check", form(3, &long)),
        ("/api/v1/check", json!({ "moves": long }).to_string()),
        (
            "/api/v1/check",
            json!({ "puzzle": { "towers": 4 }, "moves": "AB" }).to_string(),
        ),
    ] {
        assert_eq!(player.post(address, body).await, Some(503), "{address}");
    }
}

#[tokio::test]
async fn long_answers_games_and_uploads_do_not_wait_for_a_slow_worker() {
    let player = Player::with_workers(1, 0).await;
    assert_eq!(player.get("/solver/moves.txt?disks=15").await, Some(200));
    let mut game = perfect_game(1);
    game["moves"] = ("AB BA ".repeat(50_000) + "AC").into();
    assert_eq!(
        player
            .post("/check", form(3, &"AB BA ".repeat(50_000)))
            .await,
        Some(200)
    );
    assert_eq!(player.post("/api/v1/scores", game).await, Some(200));
    assert_eq!(player.get("/api/v1/scores").await, Some(200));
}

/// With no bulk worker neither answer can finish, unless it is wrongly made on an async thread.
#[tokio::test]
async fn downloads_and_long_compressions_wait_for_a_bulk_worker() {
    let player = Player::with_workers(0, 1).await;
    tokio::time::pause();
    assert_eq!(player.get("/solver/moves.txt?disks=15").await, None);
    let long_page = player.get("/api/v1/solve?disks=20&limit=10000");
    assert_eq!(long_page.await, None);
}
