//! The one idea, in words and as a program.

use hanoi::Disk;
use leptos::prelude::*;

use super::{figures, live_figure, pictures};
use crate::text::smallest;

const PROGRAM: &str = r#"def move(n, start, goal, spare):
    if n == 0:
        return
    move(n - 1, start, spare, goal)
    print("Move disk", n,
          "from", start, "to", goal)
    move(n - 1, spare, goal, start)
"#;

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
    let program = format!("{PROGRAM}\nmove({disks}, \"A\", \"C\", \"B\")");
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
        {live_figure("code-figure", figures::call_stack(disks))}
        <p>"Written your own? Paste what it prints into the " <a href="/check">"checker"</a> "."</p>
    }
    .into_any()
}
