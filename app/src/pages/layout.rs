//! The header and footer around every page.

use leptos::prelude::*;
use leptos_meta::Link;
use leptos_router::hooks::use_location;

use super::page::{Frame, Page};
use crate::request::{asset, use_fields, use_request};

#[component]
pub fn Layout(pages: &'static [Page], children: Children) -> impl IntoView {
    let address = use_location().pathname.get_untracked();
    let page = pages.iter().find(|page| page.matches(&address));
    let here = page.map(|page| page.canonical.unwrap_or(&address));
    let canonical = here.map(|path| format!("{}{path}", use_request().origin));
    let link = |page: &'static Page, label: Option<&'static str>| {
        let (path, label) = (page.path.as_deref()?, label?);
        let is_here =
            here.is_some_and(|here| here == path || here.starts_with(&format!("{path}/")));
        Some(view! { <a href=path aria-current=is_here.then_some("page")>{label}</a> })
    };
    let menu = pages
        .iter()
        .filter_map(|page| link(page, page.label))
        .collect_view();
    let more = pages
        .iter()
        .filter_map(|page| link(page, page.footer_label))
        .collect_view();
    let frame = page.map_or(Frame::Full, |page| (page.frame)(&use_fields()));
    let is_full = frame == Frame::Full;
    provide_context(frame);
    let header = view! {
        <a class="skip" href="#content">"Skip to the content"</a>
        <header class="site-header">
            <a class="brand" href=is_full.then_some("/")>
                <img src=asset("favicon.svg") alt="" width="28" height="28" />
                "Tower of Hanoi"
            </a>
            {is_full.then(|| view! {
                <nav aria-label="Site">
                    <button type="button" popovertarget="menu">"Menu"</button>
                    <div id="menu" popover="auto">{menu}</div>
                </nav>
            })}
        </header>
    };
    let footer = view! {
        <footer class="site-footer">
            {is_full.then(|| view! { <nav aria-label="More pages">{more}</nav> })}
            <p>"Free for everyone. No ads, no trackers, no sign-up."</p>
            <p>"Your games stay in this browser, unless you make a profile or join a class."</p>
        </footer>
    };
    let (header, footer) = (frame != Frame::Nothing)
        .then_some((header, footer))
        .unzip();
    view! {
        {canonical.map(|href| view! { <Link rel="canonical" href /> })}
        {header}
        <main id="content" class=(frame == Frame::Nothing).then_some("unframed") tabindex="-1">
            <p class="notice warning too-old">
                "This browser is too old to show the puzzle. You can still read the pages. To \
                 play, use Chrome 109, Firefox 115, Safari 16 or anything newer."
            </p>
            {children()}
        </main>
        {footer}
    }
}

/// Whether the page may link to the rest of the site.
pub fn has_ways_out() -> bool {
    use_context() == Some(Frame::Full)
}
