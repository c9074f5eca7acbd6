//! The function as lines of text, with menus if it can be edited.

use hanoi::recursion::{Line, Program};
use leptos::prelude::*;

use crate::features::program::choices::Choice;
use crate::text::{Message, message, t};

/// What each of an inner call's menus is called.
const HEADINGS: [Message; 4] = [
    message!(program_heading_disks),
    message!(program_heading_from),
    message!(program_heading_to),
    message!(program_heading_using),
];

#[derive(Clone, Copy)]
pub struct Editor {
    pub program: Signal<Program>,
    /// None if the program is only to be read.
    pub on_change: Option<Callback<Program>>,
}

impl Editor {
    fn menu<C: Choice>(
        self,
        label: String,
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
        let texts = C::ALL.iter().map(|(option, _)| option.text()).collect();
        select(label, texts, untrack(chosen).index(), Callback::new(choose))
    }

    fn inner_call(self, call: usize) -> impl IntoView {
        let menu = move |place: usize| {
            let heading = HEADINGS[place].text();
            let label = match call {
                0 => t!(program_first_call_menu, heading),
                _ => t!(program_second_call_menu, heading),
            };
            match place.checked_sub(1) {
                None => self.menu(label, move |p| &mut p.calls[call].shrink),
                Some(role) => self.menu(label, move |p| &mut p.calls[call].towers[role]),
            }
        };
        let argument = move |place: usize| {
            let comma = (self.on_change.is_none() && place < 3).then_some(", ");
            (self.argument(HEADINGS[place].text(), menu(place)), comma)
        };
        view! { {t!(program_function_name)} "(" {[0, 1, 2, 3].map(argument)} ")" }
    }

    /// A menu under its heading.
    fn argument(self, heading: &'static str, menu: AnyView) -> impl IntoView {
        let heading =
            (self.on_change).map(|_| view! { <small aria-hidden="true">{heading}</small> });
        view! { <span class="argument">{heading} {menu}</span> }
    }
}

fn select(
    label: String,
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
    let when = editor.menu(t!(program_base_case_when).into(), |program| {
        &mut program.stop
    });
    let what = editor.menu(t!(program_base_case_then).into(), |program| {
        &mut program.then
    });
    let remark = |text: &'static str| view! { <em>{text}</em> };
    let mark = move |line: Line| move || (current.get() == line).then_some("step");
    view! {
        <ol class="function" aria-label=t!(program_function)>
            <li>{remark(t!(program_remark_function))} {t!(program_line_function)}</li>
            <li class="inside" aria-current=mark(Line::BaseCase)>
                {remark(t!(program_remark_base_case))}
                {t!(program_if)} " " {when} ": " {what}
            </li>
            <li class="inside" aria-current=mark(Line::Inner(0))>
                {remark(t!(program_remark_first_call))} {editor.inner_call(0)}
            </li>
            <li class="inside" aria-current=mark(Line::Move)>
                {remark(t!(program_remark_move))} {t!(program_line_move)}
            </li>
            <li class="inside" aria-current=mark(Line::Inner(1))>
                {remark(t!(program_remark_second_call))} {editor.inner_call(1)}
            </li>
            <li class="inside" aria-current=mark(Line::End)>{t!(program_return)}</li>
            <li aria-current=mark(Line::Main)>{main}</li>
        </ol>
    }
}
