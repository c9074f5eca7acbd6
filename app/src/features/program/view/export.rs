//! A right program, to copy in a real language.

use hanoi::puzzle::Disk;
use hanoi::recursion::Program;
use leptos::prelude::*;

use crate::browser::{clipboard, tab};
use crate::features::program::Language;
use crate::features::program::choices::Choice;
use crate::text::{href, html, t};

#[component]
pub fn Export(program: Program, disks: Memo<Disk>) -> impl IntoView {
    let (language, said) = (
        RwSignal::new(Language::Python),
        RwSignal::new(String::new()),
    );
    let chosen = move || Language::ALL.iter().position(|it| it.0 == language.get());
    let restore = move |index: usize| _ = Language::ALL.get(index).map(|it| language.set(it.0));
    tab::keep(|| "language".into(), chosen, restore);
    let source = move || language.get().source(program, disks.get());
    let button = move |&(choice, _): &(Language, &str)| {
        let choose = move |_| {
            language.set(choice);
            said.set(String::new());
        };
        view! {
            <button
                type="button"
                class="chip"
                translate="no"
                aria-pressed=move || (language.get() == choice).to_string()
                on:click=choose
            >
                {choice.text()}
            </button>
        }
    };
    let copy = move |_| {
        said.set(match clipboard::copy(&source()) {
            true => t!(program_copied, file = language.get().name()),
            false => t!(program_not_copied).into(),
        });
    };
    view! {
        <section class="card take-along">
            <h2>{t!(program_take_along)}</h2>
            <div class="chips" role="group" aria-label=t!(program_language)>
                {Language::ALL.iter().map(button).collect_view()}
            </div>
            <pre tabindex="0"><code>{source}</code></pre>
            <p>
                <button type="button" on:click=copy>{t!(program_copy)}</button> " "
                <span aria-live="polite">{said}</span>
            </p>
            <p inner_html=html!(program_check_output, checker = href("/check")) />
        </section>
    }
}
