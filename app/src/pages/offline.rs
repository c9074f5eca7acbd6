//! The installed app's own words.

use leptos::prelude::*;

use super::PAGES;
use crate::text::{Language, href, t};

/// What the service worker shows for a page that it lacks. It loads nothing but the style sheet in
/// the folder `assets`.
pub fn no_connection_page(assets: &str) -> String {
    let stored = PAGES.iter().filter(|page| page.is_offline);
    let links = stored.filter_map(|page| Some((href(page.path.as_ref()?), page.label?.text())));
    let button = |(index, (href, label))| {
        view! { <a class=if index == 0 { "button main" } else { "button" } href=href>{label}</a> }
    };
    let page = view! {
        <!DOCTYPE html>
        <html lang=Language::current().tag()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{t!(offline_title)}</title>
                <link rel="stylesheet" href=format!("{assets}/site.css") />
            </head>
            <body>
                <main>
                    <div class="lost">
                        <h1>{t!(offline_heading)}</h1>
                        <p>{t!(offline_advice)}</p>
                        <div class="controls">{links.enumerate().map(button).collect_view()}</div>
                    </div>
                </main>
            </body>
        </html>
    };
    page.to_html()
}

/// The name of the installed app, and its name under an icon.
pub fn app_names() -> (&'static str, &'static str) {
    (t!(site_name), t!(site_short_name))
}
