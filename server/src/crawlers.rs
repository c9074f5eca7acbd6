//! The sitemap and `robots.txt`.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::origin::Origin;
use crate::{Site, pages};

/// One is another name for `/`, and the others are empty until someone has played.
const UNLISTED: [&str; 3] = ["/play", "/review", "/scores"];

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/robots.txt", get(robots))
        .route("/sitemap.xml", get(sitemap))
}

async fn robots(Origin(origin): Origin) -> String {
    format!(
        "User-agent: *\nDisallow: /api/\nDisallow: /solver/moves.\n\n\
         Sitemap: {origin}/sitemap.xml\n"
    )
}

async fn sitemap(Origin(origin): Origin) -> impl IntoResponse {
    // The only character of a host that XML would misread.
    let origin = origin.replace('&', "&amp;");
    let listed = pages::paths().filter(|path| !UNLISTED.contains(path));
    let rows: String = listed
        .map(|path| format!("<url><loc>{origin}{path}</loc></url>\n"))
        .collect();
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{rows}</urlset>\n"
    );
    ([(CONTENT_TYPE, "application/xml")], xml)
}
