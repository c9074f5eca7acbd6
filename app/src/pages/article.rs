//! A long page in sections, with a list of its contents.

use leptos::prelude::*;

/// A section's id, its heading and its content.
pub type Section = (&'static str, &'static str, AnyView);

#[component]
pub fn Article(title: &'static str, lead: &'static str, sections: Vec<Section>) -> impl IntoView {
    let link = |&(id, title, _): &Section| view! { <li><a href=format!("#{id}")>{title}</a></li> };
    let links = sections.iter().map(link).collect_view();
    let section =
        |(id, title, body): Section| view! { <section id=id><h2>{title}</h2> {body}</section> };
    view! {
        <article class="article">
            <header>
                <h1>{title}</h1>
                <p class="lead">{lead}</p>
            </header>
            <nav class="contents" aria-labelledby="contents">
                <h2 id="contents">"On this page"</h2>
                <ol>{links}</ol>
            </nav>
            <div class="prose">{sections.into_iter().map(section).collect_view()}</div>
        </article>
    }
}
