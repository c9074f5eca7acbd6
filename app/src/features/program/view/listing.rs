//! The function as lines of text, with menus if it can be edited.

use leptos::prelude::*;

use crate::features::program::Program;
use crate::features::program::choices::Choice;
use crate::features::program::run::Line;

/// What each of an inner call's menus is called, in full and on the screen.
const LABELS: [[&str; 4]; 2] = [
    [
        "First call: disks",
        "First call: from",
        "First call: to",
        "First call: using",
    ],
    [
        "Second call: disks",
        "Second call: from",
        "Second call: to",
        "Second call: using",
    ],
];
const HEADINGS: [&str; 4] = ["disks", "from", "to", "using"];

#[derive(Clone, Copy)]
pub struct Editor {
    pub program: Signal<Program>,
    /// None if the program is only to be read.
    pub on_change: Option<Callback<Program>>,
}

impl Editor {
    fn menu<C: Choice>(
        self,
        label: &'static str,
        part: impl Fn(&mut Program) -> &mut C + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let chosen = move || *part(&mut self.program.get());
        let Some(on_change) = self.on_change else {
            return untrack(chosen).text().into_any();
        };
        let choose = move |index: usize| {
            let mut program = self.program.get();
            *part(&mut program) = C::ALL[index].0;
            on_change.run(program);
        };
        let texts = C::ALL.iter().map(|&(.., text)| text).collect();
        select(label, texts, untrack(chosen).index(), Callback::new(choose))
    }

    fn inner_call(self, call: usize) -> impl IntoView {
        let menu = move |place: usize| match place.checked_sub(1) {
            None => self.menu(LABELS[call][0], move |p| &mut p.calls[call].shrink),
            Some(role) => self.menu(LABELS[call][place], move |p| {
                &mut p.calls[call].towers[role]
            }),
        };
        let argument = move |place: usize| {
            let comma = (self.on_change.is_none() && place < 3).then_some(", ");
            (self.argument(HEADINGS[place], menu(place)), comma)
        };
        view! { "hanoi(" {[0, 1, 2, 3].map(argument)} ")" }
    }

    /// A menu under its heading.
    fn argument(self, heading: &'static str, menu: AnyView) -> impl IntoView {
        let heading =
            (self.on_change).map(|_| view! { <small aria-hidden="true">{heading}</small> });
        view! { <span class="argument">{heading} {menu}</span> }
    }
}

fn select(
    label: &'static str,
    texts: Vec<&'static str>,
    chosen: usize,
    choose: Callback<usize>,
) -> AnyView {
    let option =
        |(index, text)| view! { <option value=index selected=index == chosen>{text}</option> };
    view! {
        <select
            aria-label=label
            autocomplete="off"
            on:change=move |event| choose.run(event_target_value(&event).parse().unwrap_or(0))
        >
            {texts.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

#[component]
pub fn Listing(
    editor: Editor,
    current: Memo<Line>,
    #[prop(into)] main: Signal<String>,
) -> impl IntoView {
    let when = editor.menu("Base case: when", |program| &mut program.stop);
    let what = editor.menu("Base case: then", |program| &mut program.then);
    let remark = |text: &'static str| view! { <em>{text}</em> };
    let mark = move |line: Line| move || (current.get() == line).then_some("step");
    view! {
        <ol class="function" aria-label="The function">
            <li>{remark("Moves n disks from start to goal")} "function hanoi(n, start, goal, spare):"</li>
            <li class="inside" aria-current=mark(Line::BaseCase)>
                {remark("The base case: a job too small to split")}
                "if " {when} ": " {what}
            </li>
            <li class="inside" aria-current=mark(Line::Inner(0))>
                {remark("First call: small stack aside")} {editor.inner_call(0)}
            </li>
            <li class="inside" aria-current=mark(Line::Move)>
                {remark("Big disk across")} "move disk n from start to goal"
            </li>
            <li class="inside" aria-current=mark(Line::Inner(1))>
                {remark("Second call: small stack on top")} {editor.inner_call(1)}
            </li>
            <li class="inside" aria-current=mark(Line::End)>"return"</li>
            <li aria-current=mark(Line::Main)>{main}</li>
        </ol>
    }
}
