//! The document, and the routes inside it.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_meta::{MetaTags, provide_meta_context};
use leptos_router::any_nested_route::{AnyNestedRoute, IntoAnyNestedRoute};
use leptos_router::components::{FlatRoutes, Route, Router};

use crate::islands::provide_loader_context;
use crate::pages::{ErrorPage, Layout, NotFoundPage, PAGES, Page, PageError};
use crate::request::asset;
use crate::text::{Language, href};

/// The whole document. It has no `HydrationScripts`: they are inline, which the site's
/// Content-Security-Policy forbids. Each island brings the loader instead.
pub fn shell() -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang=Language::current().tag()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="color-scheme" content="light dark" />
                <MetaTags />
                <link rel="icon" type="image/svg+xml" href=asset("favicon.svg") />
                <link rel="apple-touch-icon" href=asset("icon-192.png") />
                <link rel="manifest" href=href("/manifest.webmanifest") />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
}

/// The page at the request's address, or the error page if the server provides a [`PageError`].
#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_loader_context();
    let error = use_context::<PageError>();
    view! {
        <Router>
            <Layout pages=&PAGES>
                {match error {
                    Some(error) => Either::Left(view! { <ErrorPage error /> }),
                    None => Either::Right(view! {
                        <FlatRoutes fallback=NotFoundPage>
                            <PageRoutes />
                        </FlatRoutes>
                    }),
                }}
            </Layout>
        </Router>
    }
}

#[component(transparent)]
fn PageRoutes() -> AnyNestedRoute {
    let route = |page: &'static Page| {
        view! { <Route path=page.route() view=move || page.view() /> }.into_inner()
    };
    StaticVec::from(PAGES.iter().map(route).collect::<Vec<_>>()).into_any_nested_route()
}
