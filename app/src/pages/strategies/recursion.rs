//! The one idea, in words and as a program.

use hanoi::puzzle::Disk;
use hanoi::recursion::Program;
use leptos::prelude::*;

use super::{figures, live_figure, pictures};
use crate::features::program::Language;
use crate::islands::Island;
use crate::islands::list::CallStackIsland;
use crate::text::{href, html, t};

pub fn idea(disks: Disk) -> AnyView {
    view! {
        <p>{t!(strategies_idea, disk = disks, smaller = disks - 1)}</p>
        {live_figure("idea-figure", figures::idea(disks))}
        <p>{t!(strategies_idea_repeats)}</p>
        {pictures::nested_jobs(disks)}
    }
    .into_any()
}

pub fn code(disks: Disk) -> AnyView {
    let program = Language::Python.source(Program::TEXTBOOK, disks);
    let (builder, checker) = (href("/course/program"), href("/check"));
    view! {
        <p>{t!(strategies_recursion)}</p>
        <pre tabindex="0"><code>{program}</code></pre>
        <p>{t!(strategies_call_stack)}</p>
        <div id="code-figure"><Island props=CallStackIsland { disks } /></div>
        <p inner_html=html!(strategies_build_your_own, builder, checker) />
    }
    .into_any()
}
