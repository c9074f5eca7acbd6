//! What every page shares: the head, the header and the footer.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::{Page, Request};

const NAVIGATION: [(&str, &str); 8] = [
    ("/", "Play"),
    ("/learn", "Learn"),
    ("/strategies", "Strategies"),
    ("/solver", "Solver"),
    ("/calculator", "Calculator"),
    ("/check", "Checker"),
    ("/teaching", "Teaching"),
    ("/scores", "Scores"),
];

/// A wasm file. The game has its own, so that it starts without the weight of the tools.
#[derive(Clone, Copy)]
pub enum Bundle {
    Play,
    Learn,
    Tools,
    /// No wasm at all: only the few lines that pages for printing need.
    Print,
}

/// Leptos does not escape a title, so these are never built from what a visitor typed.
pub struct Shell {
    /// The canonical one. Empty if the page has none.
    pub path: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// Only a page with islands loads any script.
    pub bundle: Option<Bundle>,
}

impl Shell {
    pub fn render<V: IntoView + 'static>(
        &self,
        request: &Request,
        status: u16,
        content: impl FnOnce() -> V,
    ) -> Page {
        let owner = Owner::new_root(None);
        let html = owner.with(|| self.document(request, content().into_any()).to_html());
        owner.unset();
        Page {
            status,
            html: format!("<!DOCTYPE html>{html}"),
        }
    }

    fn document(&self, request: &Request, content: AnyView) -> AnyView {
        let asset = |name: &str| format!("{}/{name}", request.assets);
        let is_bare = request.fields.names().next().is_none();
        let loader = |bundle: Bundle| {
            let (script, name) = match bundle {
                Bundle::Play => ("loader.js", Some("play")),
                Bundle::Learn => ("loader.js", Some("learn")),
                Bundle::Tools => ("loader.js", Some("tools")),
                Bundle::Print => ("print.js", None),
            };
            view! { <script src=asset(script) data-bundle=name data-bare=is_bare></script> }
        };
        let link = |(path, name): (&'static str, &'static str)| {
            let is_here = path == self.path || self.path.starts_with(&format!("{path}/"));
            view! { <a href=path aria-current=is_here.then_some("page")>{name}</a> }
        };
        let sheet = match self.bundle {
            Some(Bundle::Play) => "play.css",
            _ => "site.css",
        };
        view! {
            <html lang="en">
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <meta name="color-scheme" content="light dark" />
                    <title>{self.title}</title>
                    <meta name="description" content=self.description />
                    {self.for_other_sites(request)}
                    <link rel="icon" type="image/svg+xml" href=asset("favicon.svg") />
                    <link rel="apple-touch-icon" href=asset("icon-192.png") />
                    <link rel="manifest" href="/manifest.webmanifest" />
                    {self.bundle.map(loader)}
                    <link rel="stylesheet" href=asset(sheet) />
                </head>
                <body>
                    <a class="skip" href="#content">"Skip to the content"</a>
                    <header class="site-header">
                        <a class="brand" href="/">
                            <img src=asset("favicon.svg") alt="" width="28" height="28" />
                            "Tower of Hanoi"
                        </a>
                        <nav aria-label="Site">
                            <button type="button" popovertarget="menu">"Menu"</button>
                            <div id="menu" popover="auto">{NAVIGATION.map(link)}</div>
                        </nav>
                    </header>
                    <main id="content" tabindex="-1">{content}</main>
                    <footer class="site-footer">
                        <p>"Free for everyone. No ads, no trackers, no sign-up."</p>
                        <p>
                            "Your games and bests stay in this browser, unless you make a profile."
                        </p>
                    </footer>
                </body>
            </html>
        }
        .into_any()
    }

    /// For search engines and link previews. With no `og:url`, a shared link keeps its puzzle.
    fn for_other_sites(&self, request: &Request) -> AnyView {
        let Request { origin, assets, .. } = request;
        let canonical = (!self.path.is_empty())
            .then(|| view! { <link rel="canonical" href=format!("{origin}{}", self.path) /> });
        let preview = [
            ("og:type", "website".into()),
            ("og:title", self.title.into()),
            ("og:description", self.description.into()),
            ("og:image", format!("{origin}{assets}/preview.png")),
            (
                "og:image:alt",
                "Coloured disks on three wooden towers".into(),
            ),
        ];
        let tag = |(name, text): (&'static str, String)| {
            leptos::html::meta().content(text).attr("property", name)
        };
        let card = view! { <meta name="twitter:card" content="summary_large_image" /> };
        (canonical, preview.map(tag), card).into_any()
    }
}

/// Has the browser search `puzzle`, if it needs that, before the page's islands wake.
pub fn searched(puzzle: &Puzzle) -> impl IntoView + use<> {
    view! { <data class="search" value=puzzle.key() hidden></data> }
}
