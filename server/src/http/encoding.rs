//! Choosing among bodies that were compressed ahead of time.

use axum::body::{Body, Bytes};
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;

/// The first of `compressed` that the request accepts and that is any smaller, or else `plain`.
pub fn choose(
    request: &HeaderMap,
    plain: &Bytes,
    compressed: &[(&'static str, Bytes)],
) -> Response {
    let is_worth_it =
        |(coding, bytes): &&(&str, Bytes)| bytes.len() < plain.len() && accepts(request, coding);
    let chosen = compressed.iter().find(is_worth_it);
    let body = chosen.map_or(plain, |(_, bytes)| bytes).clone();
    let mut response = Response::new(Body::from(body));
    let headers = response.headers_mut();
    headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
    if let Some((coding, _)) = chosen {
        headers.insert(CONTENT_ENCODING, HeaderValue::from_static(coding));
    }
    response
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).iter();
    let mut offers = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
    offers.any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = (weight.split_once('=')).is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !is_refused
    })
}
