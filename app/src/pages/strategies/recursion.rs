//! The one idea, in words and as a program.

use hanoi::Disk;
use leptos::prelude::*;

use super::{figures, live_figure, pictures};
use crate::features::program::{Language, Program};
use crate::islands::Island;
use crate::islands::list::CallStackIsland;
use crate::text::smallest;

pub fn idea(disks: Disk) -> AnyView {
    let rest = smallest(disks - 1);
    view! {
        <p>
            {format!(
                "Think about disk {disks}, the biggest. To get it to C, move {rest} aside, move \
                 it, and put {rest} back on top."
            )}
        </p>
        {live_figure("idea-figure", figures::idea(disks))}
        <p>
            "How do you move the smaller stack? The very same way! It is a smaller puzzle with \
             three jobs of its own, and so on down to one disk."
        </p>
        {pictures::nested_jobs(disks)}
    }
    .into_any()
}

pub fn code(disks: Disk) -> AnyView {
    let program = Program::TEXTBOOK.source(Language::Python, disks);
    view! {
        <p>
            "The three jobs are a whole program. The function calls itself for the smaller stacks, "
            "which is called recursion. Here it is in Python."
        </p>
        <pre tabindex="0"><code>{program}</code></pre>
        <p>
            "A call waits while the calls inside it run. The waiting calls are the call stack. "
            "Step through and watch it grow and shrink."
        </p>
        <div id="code-figure"><Island props=CallStackIsland { disks } /></div>
        <p>
            "You can also " <a href="/course/program">"build this function yourself"</a> ". "
            "Written your own? Paste what it prints into the " <a href="/check">"checker"</a> "."
        </p>
    }
    .into_any()
}
