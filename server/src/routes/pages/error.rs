//! Errors as pages.

use std::sync::Arc;

use app::pages::PageError;
use app::text::{InWords, Language};
use axum::Extension;
use axum::body::Body;
use axum::extract::Request;
use axum::http::Uri;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::middleware::Next;
use axum::response::Response;

use super::render::{NO_PAGE, PageRequest};
use crate::http::error::ApiError;

/// Replaces the JSON of an [`ApiError`] with the error page. It needs no worker, so it can be shown
/// when they are all busy.
pub async fn show_errors(
    Extension(language): Extension<Language>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = next.run(request).await;
    let Some(error) = response.extensions_mut().remove::<ApiError>() else {
        return response;
    };
    let page = PageRequest::new(
        language,
        Uri::from_static(NO_PAGE),
        String::new(),
        Arc::default(),
    );
    let mut html = page
        .render(language.scope(|| PageError::from(error)))
        .await
        .map(Body::from);
    for name in [CONTENT_LENGTH, CONTENT_TYPE] {
        response.headers_mut().remove(name);
    }
    // Such as Retry-After.
    html.headers_mut().extend(response.headers_mut().drain());
    html
}

/// In the current language.
impl From<ApiError> for PageError {
    fn from(error: ApiError) -> Self {
        Self {
            status: error.code.status(),
            message: error.failure.map_or(error.message, |it| it.in_words()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::Router;
    use axum::body::to_bytes;
    use axum::middleware::from_fn;
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;
    use crate::settings::Settings;
    use crate::site::Site;
    use crate::workers::{Queues, Workers};

    /// The status, the media type, Retry-After and the body.
    async fn answer(router: &Router, address: &str) -> (u16, String, bool, String) {
        let request = Request::get(address).body(Body::empty()).unwrap();
        let (head, body) = router.clone().oneshot(request).await.unwrap().into_parts();
        let body = to_bytes(body, usize::MAX).await.unwrap();
        (
            head.status.as_u16(),
            head.headers[CONTENT_TYPE].to_str().unwrap().into(),
            head.headers.contains_key("retry-after"),
            String::from_utf8(body.into()).unwrap(),
        )
    }

    /// A request waits 20 s for a worker, so the shorter limit decides which error it gets.
    async fn site_with_no_workers(timeout_seconds: u64) -> Router {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings {
            data: folder.path().into(),
            public_url: None,
            trusted_proxies: Vec::new(),
            timeout: Duration::from_secs(timeout_seconds),
        };
        let queues = Queues {
            quick: Workers::new(0),
            ..Queues::default()
        };
        Site {
            queues,
            ..Site::open(settings).await
        }
        .router()
    }

    #[tokio::test]
    async fn a_busy_or_slow_page_is_a_page_and_the_api_is_still_json() {
        let cases = [
            (site_with_no_workers(30).await, 503, "The site is busy"),
            (site_with_no_workers(5).await, 408, "took more than 5 s"),
        ];
        tokio::time::pause();
        for (router, expected, cause) in cases {
            for address in [
                "/",
                "/solver?disks=4",
                "/solver/moves.txt",
                "/nope",
                "/api/v1/count",
            ] {
                let (status, media_type, has_retry, body) = answer(&router, address).await;
                assert_eq!(
                    (status, has_retry),
                    (expected, expected == 503),
                    "{address}"
                );
                let is_api = address.starts_with("/api");
                assert_eq!(media_type.starts_with("text/html"), !is_api, "{address}");
                assert_eq!(body.contains("<h1>That didn’t work"), !is_api);
                assert!(body.contains(cause), "{address}");
            }
        }
    }

    #[tokio::test]
    async fn an_error_page_is_in_its_language() {
        let router = site_with_no_workers(5).await;
        tokio::time::pause();
        let (status, _, _, body) = answer(&router, "/es/solver?disks=4").await;
        assert_eq!(status, 408);
        assert!(body.contains(r#"<html lang="es""#) && body.contains("tardó más de 5 s"));
    }

    #[tokio::test]
    async fn a_page_that_panics_is_a_page() {
        let _installs_the_executor = crate::routes::pages::routes();
        let broken = async || Ok::<(), ApiError>(Workers::new(1).run(|| panic!("a bug")).await?);
        let router = Router::new()
            .route("/", get(broken))
            .layer(from_fn(show_errors))
            .layer(Extension(Language::english()));
        let (status, media_type, _, body) = answer(&router, "/").await;
        assert_eq!((status, &media_type[..]), (500, "text/html; charset=utf-8"));
        assert!(body.contains("Something went wrong on our side.") && !body.contains("a bug"));
    }
}
