//! A response body that is compressed once, with an ETag so that a browser fetches it only once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use brotli::CompressorReader;
use flate2::Compression;
use flate2::read::GzEncoder;

use super::encoding;

/// Higher is many times slower, and anyone can have a page compressed again by naming a new host.
const BROTLI_QUALITY: u32 = 5;
const BROTLI_WINDOW_BITS: u32 = 18;

pub struct CachedBody {
    media_type: &'static str,
    plain: Bytes,
    compressed: [(&'static str, Bytes); 2],
    etag: HeaderValue,
}

impl CachedBody {
    pub fn new(media_type: &'static str, plain: Bytes) -> Self {
        let (mut hasher, mut gzip) = (DefaultHasher::new(), Vec::new());
        plain.hash(&mut hasher);
        let mut encoder = GzEncoder::new(&plain[..], Compression::best());
        encoder.read_to_end(&mut gzip).expect("memory can be read");
        let mut brotli = Vec::new();
        let mut encoder = CompressorReader::new(&plain[..], 0, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
        encoder
            .read_to_end(&mut brotli)
            .expect("memory can be read");
        // The tag is weak (`W/`) because all encodings share it.
        let etag = format!("W/\"{:016x}\"", hasher.finish());
        Self {
            media_type,
            plain,
            compressed: [("br", brotli.into()), ("gzip", gzip.into())],
            etag: etag.try_into().expect("a tag is ASCII"),
        }
    }

    pub fn respond(&self, request: &HeaderMap) -> Response {
        let text = HeaderValue::from_static;
        let freshness = [(CACHE_CONTROL, text("no-cache")), (ETAG, self.etag.clone())];
        let lines = request.get_all(IF_NONE_MATCH).iter();
        let mut cached = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        if cached.any(|etag| etag.trim_ascii() == self.etag.as_bytes()) {
            let vary = [(VARY, text("accept-encoding"))];
            return (StatusCode::NOT_MODIFIED, freshness, vary).into_response();
        }
        let body = encoding::choose(request, &self.plain, &self.compressed);
        (freshness, [(CONTENT_TYPE, text(self.media_type))], body).into_response()
    }
}
