//! Text that is compressed once, and not sent again to a browser that has it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::encoding;

pub struct Kept {
    media_type: &'static str,
    plain: Bytes,
    gzip: Bytes,
    tag: HeaderValue,
}

impl Kept {
    pub fn new(media_type: &'static str, text: String) -> Self {
        let (mut hasher, mut gzip) = (DefaultHasher::new(), Vec::new());
        text.hash(&mut hasher);
        let mut encoder = GzEncoder::new(text.as_bytes(), Compression::best());
        encoder.read_to_end(&mut gzip).expect("memory can be read");
        // It is weak because both encodings share it.
        let tag = format!("W/\"{:016x}\"", hasher.finish());
        Self {
            media_type,
            plain: text.into(),
            gzip: gzip.into(),
            tag: tag.try_into().expect("a tag is ASCII"),
        }
    }

    pub fn respond(&self, request: &HeaderMap) -> Response {
        let text = HeaderValue::from_static;
        let freshness = [(CACHE_CONTROL, text("no-cache")), (ETAG, self.tag.clone())];
        let lines = request.get_all(IF_NONE_MATCH).iter();
        let mut held = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        if held.any(|tag| tag.trim_ascii() == self.tag.as_bytes()) {
            let vary = [(VARY, text("accept-encoding"))];
            return (StatusCode::NOT_MODIFIED, freshness, vary).into_response();
        }
        let body = encoding::choose(request, &self.plain, &[("gzip", self.gzip.clone())]);
        (freshness, [(CONTENT_TYPE, text(self.media_type))], body).into_response()
    }
}
