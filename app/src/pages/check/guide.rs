//! What the checker reads, and the other ways to use it.

use leptos::prelude::*;

use crate::text::{href, html, t};

pub fn guide() -> AnyView {
    let sentence = t!(checker_ways_sentence, disk = 1_u8, from = 'A', to = 'C');
    let ways = ["AC", "A → C", "1 3", &sentence, "[[1, 0, 2], …]"].map(String::from);
    let example = href("/check?disks=4&to=C&strict=on");
    let program = html!(
        checker_program_guide,
        command = "./my-program | hanoi check",
        json = r#"{"moves": "AB AC BC"}"#,
        route = "POST /api/v1/check"
    );
    view! {
        <div class="pair">
            <section class="card">
                <h2>{t!(checker_ways_heading)}</h2>
                <p class="ways-to-write">{ways.map(|way| view! { <code>{way}</code> " " })}</p>
                <p>{t!(checker_ways_others)}</p>
            </section>
            <section class="card">
                <h2>{t!(checker_class_heading)}</h2>
                <p inner_html=html!(checker_class_guide, example) />
            </section>
            <section class="card">
                <h2>{t!(checker_program_heading)}</h2>
                <p inner_html=program />
            </section>
        </div>
    }
    .into_any()
}
