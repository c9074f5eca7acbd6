//! Requests to the real router, without a socket, over a real SQLite file.

pub mod process;

use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request, request::Builder};
use axum::response::Response;
use serde_json::{Value, json};
use server::{Settings, Site};
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tower::ServiceExt;

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    /// The status, and the error's code.
    pub fn refusal(&self) -> (u16, String) {
        (
            self.status,
            self.json()["error"]["code"]
                .as_str()
                .unwrap_or_default()
                .into(),
        )
    }
}

/// Someone with a cookie jar.
#[derive(Clone)]
pub struct Visitor {
    router: Router,
    pub cookie: String,
}

impl Visitor {
    /// Starts a site over `folder`.
    pub async fn at(folder: &Path) -> Self {
        let settings = Settings {
            data: folder.into(),
            public_url: None,
            trusted_proxies: vec!["10.0.0.1".parse().unwrap()],
            timeout: Duration::from_secs(120),
        };
        Self {
            router: Site::open(settings).await.router(),
            cookie: String::new(),
        }
    }

    /// Someone else, at the same site.
    pub fn other(&self) -> Self {
        Self {
            cookie: String::new(),
            ..self.clone()
        }
    }

    /// An answer whose body has yet to be read.
    pub async fn begin(&self, request: Builder, body: impl Into<Body>) -> Response {
        let request = request
            .header("cookie", &self.cookie)
            .body(body.into())
            .unwrap();
        self.router.clone().oneshot(request).await.unwrap()
    }

    pub async fn send(&mut self, request: Builder, body: impl Into<Body>) -> Answer {
        let (head, body) = self.begin(request, body).await.into_parts();
        if let Some(cookie) = head.headers.get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().into();
        }
        let bytes = to_bytes(body, usize::MAX).await.unwrap();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&bytes).into(),
            bytes: bytes.into(),
        }
    }

    pub async fn get(&mut self, address: &str) -> Answer {
        self.send(Request::get(address), "").await
    }

    /// `route` is under `/api/v1`.
    pub async fn post(&mut self, route: &str, body: Value) -> Answer {
        self.send(Request::post(format!("/api/v1/{route}")), body.to_string())
            .await
    }

    /// Makes a profile, and gives its code.
    pub async fn join(&mut self) -> String {
        let answer = self.post("profile", json!({})).await;
        assert_eq!(answer.status, 201, "{}", answer.body);
        answer.json()["code"].as_str().unwrap().into()
    }

    pub async fn sign_in(&mut self, code: &str) -> Answer {
        self.post("sign-in", json!({ "code": code })).await
    }

    pub async fn bests(&mut self) -> Vec<[u64; 3]> {
        bests_in(&self.get("/api/v1/scores").await.json())
    }
}

/// The disks, count and time of each score in a list.
pub fn bests_in(list: &Value) -> Vec<[u64; 3]> {
    let best =
        |s: &Value| [&s["puzzle"]["disks"], &s["count"], &s["millis"]].map(|n| n.as_u64().unwrap());
    list["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(best)
        .collect()
}

/// A winning game, with two wasted moves for each of `dawdles`.
pub fn win(disks: u32, dawdles: usize, millis: u64) -> Value {
    let moves = "AB BA ".repeat(dawdles) + &solution(disks, ['A', 'C', 'B']);
    json!({ "puzzle": { "disks": disks }, "moves": moves, "millis": millis })
}

pub fn solution(disks: u32, [from, to, spare]: [char; 3]) -> String {
    let Some(rest) = disks.checked_sub(1) else {
        return String::new();
    };
    let (aside, back) = (
        solution(rest, [from, spare, to]),
        solution(rest, [spare, to, from]),
    );
    format!("{aside}{from}{to} {back}")
}

pub fn database(folder: &Path) -> PathBuf {
    folder.join("hanoi.sqlite")
}

/// The database, as another program would open it.
pub async fn connect(folder: &Path) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(database(folder));
    options.create_if_missing(true).connect().await.unwrap()
}

/// Every byte in the folder's files.
pub fn contents(folder: &Path) -> String {
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .map(|file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned())
        .collect()
}

/// A site whose store is out of reach, which its pages and puzzle routes must not mind.
pub async fn storeless() -> Visitor {
    Visitor::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml")).await
}

pub async fn get(address: &str) -> Answer {
    storeless().await.get(address).await
}

pub async fn post(address: &str, body: impl Into<Body>) -> Answer {
    storeless().await.send(Request::post(address), body).await
}
