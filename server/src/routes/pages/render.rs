//! Rendering the app with `leptos_axum`.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;

use app::request::RequestContext;
use app::text::Language;
use app::urls::Fields;
use axum::body::{Body, Bytes, to_bytes};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, Request, Response, Uri};
use futures_util::{FutureExt, StreamExt, stream};
use hanoi::SolverCache;
use leptos::nonce::Nonce;
use leptos::prelude::{RenderHtml, provide_context, take_context};
use tokio::runtime::Handle;

use crate::routes::assets;

/// An address that no page has, so that the router shows its fallback and the menu marks nothing.
pub const NO_PAGE: &str = "/*";

pub type Html = Response<Bytes>;

/// All that a page may depend on.
pub struct PageRequest {
    pub language: Language,
    /// Without the language.
    pub uri: Uri,
    pub origin: String,
    pub has_session: bool,
    pub solvers: Arc<SolverCache>,
}

impl PageRequest {
    /// As someone with no session would ask.
    pub fn new(language: Language, uri: Uri, origin: String, solvers: Arc<SolverCache>) -> Self {
        Self {
            language,
            uri,
            origin,
            has_session: false,
            solvers,
        }
    }

    /// For a worker's thread. A query may name a puzzle that takes a search, so every render that
    /// reads one goes through this.
    pub fn render_blocking(self, context: impl Clone + Send + Sync + 'static) -> Html {
        Handle::current().block_on(self.render(context))
    }

    /// The whole page. `context` is provided to it, beside the usual ones.
    pub async fn render(self, context: impl Clone + Send + Sync + 'static) -> Html {
        // Between polls the thread may render another page, in another language.
        let (language, mut html) = (self.language, pin!(self.html(context)));
        poll_fn(|task| language.scope(|| html.as_mut().poll(task))).await
    }

    async fn html(self, context: impl Clone + Send + Sync + 'static) -> Html {
        let request = RequestContext {
            assets: &assets::FOLDER,
            origin: self.origin,
            has_session: self.has_session,
        };
        let provide = move || {
            provide_context(request.clone());
            provide_context(Arc::clone(&self.solvers));
            provide_context(context.clone());
            // The policy allows no inline script, so a nonce would only make each render differ.
            take_context::<Nonce>();
        };
        // The closure builds the response. Leptos's own would append `_scripts`, which are inline.
        let response = leptos_axum::handle_response_inner(
            provide,
            app::shell,
            for_router(&self.uri),
            |app, _scripts, _| {
                let html = app.to_html_stream_in_order().collect::<String>();
                html.map(|html| stream::iter([html]).boxed()).boxed()
            },
        );
        let (mut head, body) = response.await.into_parts();
        (head.headers).insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        let html = to_bytes(body, usize::MAX).await;
        Response::from_parts(head, html.expect("the page is already in memory"))
    }
}

/// The router takes time quadratic in the number of parameters, so it gets only those that a page
/// would read.
fn for_router(uri: &Uri) -> Request<Body> {
    let pairs = uri.query().unwrap_or_default().split('&');
    let pairs: Vec<&str> = pairs
        .filter(|pair| !pair.is_empty())
        .take(Fields::MAX)
        .collect();
    let mut address = uri.path().to_owned();
    if !pairs.is_empty() {
        address = format!("{address}?{}", pairs.join("&"));
    }
    (Request::get(address).body(Body::empty())).expect("it is made of parts of a valid address")
}
