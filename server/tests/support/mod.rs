//! Requests to the real router, without a socket.

// Each test file uses only some of this.
#![allow(dead_code)]

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use tower::ServiceExt;

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub async fn get(address: &str) -> Answer {
    send(Request::get(address).body(Body::empty()).unwrap()).await
}

pub async fn post(address: &str, body: impl Into<Body>) -> Answer {
    send(Request::post(address).body(body.into()).unwrap()).await
}

pub async fn send(request: Request<Body>) -> Answer {
    let (head, body) = server::router()
        .oneshot(request)
        .await
        .unwrap()
        .into_parts();
    Answer {
        status: head.status.as_u16(),
        headers: head.headers,
        body: String::from_utf8_lossy(&to_bytes(body, usize::MAX).await.unwrap()).into(),
    }
}
