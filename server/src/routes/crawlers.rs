//! The sitemap and `robots.txt`.

use app::pages::PAGES;
use app::text::Language;
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::http::origin::Origin;
use crate::site::Site;

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/robots.txt", get(robots))
        .route("/sitemap.xml", get(sitemap))
}

async fn robots(Origin(origin): Origin) -> String {
    let private = ["/solver/moves.", "/join/", "/class/"];
    let rules: String = Language::listed()
        .flat_map(|language| private.map(|path| language.address(path)))
        .map(|address| format!("Disallow: {address}\n"))
        .collect();
    format!("User-agent: *\nDisallow: /api/\n{rules}\nSitemap: {origin}/sitemap.xml\n")
}

async fn sitemap(Origin(origin): Origin) -> impl IntoResponse {
    // The only character of a host that XML would misread.
    let origin = origin.replace('&', "&amp;");
    let listed = PAGES.iter().filter(|page| page.is_in_sitemap);
    let paths = listed.filter_map(|page| page.path.as_ref());
    let rows: String = Language::listed()
        .flat_map(|language| paths.clone().map(move |path| language.address(path)))
        .map(|path| format!("<url><loc>{origin}{path}</loc></url>\n"))
        .collect();
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{rows}</urlset>\n"
    );
    ([(CONTENT_TYPE, "application/xml")], xml)
}
