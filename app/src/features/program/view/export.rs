//! A right program, to copy in a real language.

use hanoi::Disk;
use leptos::prelude::*;

use crate::browser::clipboard;
use crate::features::program::choices::Choice;
use crate::features::program::{Language, Program};

#[component]
pub fn Export(program: Program, disks: Memo<Disk>) -> impl IntoView {
    let (language, said) = (
        RwSignal::new(Language::Python),
        RwSignal::new(String::new()),
    );
    let source = move || program.source(language.get(), disks.get());
    let tab = move |&(choice, _, name): &(Language, &str, &'static str)| {
        let choose = move |_| {
            language.set(choice);
            said.set(String::new());
        };
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=move || (language.get() == choice).to_string()
                on:click=choose
            >
                {name}
            </button>
        }
    };
    let copy = move |_| {
        said.set(match clipboard::copy(&source()) {
            true => format!("Copied. Save it as {}, and run it.", language.get().name()),
            false => "This browser would not copy. Select the code instead.".into(),
        });
    };
    view! {
        <section class="card take-along">
            <h2>"Take it with you"</h2>
            <div class="chips" role="group" aria-label="Language">
                {Language::ALL.iter().map(tab).collect_view()}
            </div>
            <pre tabindex="0"><code>{source}</code></pre>
            <p>
                <button type="button" on:click=copy>"Copy code"</button> " "
                <span aria-live="polite">{said}</span>
            </p>
            <p>"Paste what it prints into the " <a href="/check">"checker"</a> "."</p>
        </section>
    }
}
