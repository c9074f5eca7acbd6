//! A long page in sections, with a list of its contents.

use leptos::prelude::*;

use crate::text::t;

/// A section's id, its heading and its content.
pub type Section = (&'static str, &'static str, AnyView);

#[component]
pub fn Article(
    title: &'static str,
    lead: &'static str,
    sections: Vec<Section>,
    /// It goes under the lead.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let link = |&(id, title, _): &Section| view! { <li><a href=format!("#{id}")>{title}</a></li> };
    let [folded, beside] = [(); 2].map(|()| sections.iter().map(link).collect_view());
    let section =
        |(id, title, body): Section| view! { <section id=id><h2>{title}</h2> {body}</section> };
    view! {
        <article class="article">
            <header>
                <h1>{title}</h1>
                <p class="lead">{lead}</p>
                {children.map(|children| children())}
            </header>
            // CSS cannot open a `<details>`, so narrow and wide screens each get their own list.
            <nav class="contents" aria-label=t!(article_contents)>
                <details>
                    <summary>{t!(article_contents)}</summary>
                    <ol>{folded}</ol>
                </details>
                <ol>{beside}</ol>
            </nav>
            <div class="prose">{sections.into_iter().map(section).collect_view()}</div>
        </article>
    }
}
