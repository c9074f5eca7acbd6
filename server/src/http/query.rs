//! The query, read as the pages read it.

use std::convert::Infallible;

use app::urls::Fields;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;

/// Unlike axum's own, it refuses nothing: each route says what is wrong with its parameters.
pub struct Query(pub Fields);

impl<S: Sync> FromRequestParts<S> for Query {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let query = parts.uri.query().unwrap_or_default();
        Ok(Self(Fields::from_query(query)))
    }
}
