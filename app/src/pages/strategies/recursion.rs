//! The one idea, in words and as a program.

use hanoi::Subgoal;
use leptos::prelude::*;

use super::{SectionContext, figures};
use crate::components::table_head::table_head;
use crate::text::smallest;

const PROGRAM: &str = r#"def move(n, start, goal, spare):
    if n == 0:
        return
    move(n - 1, start, spare, goal)
    print("Move disk", n,
          "from", start, "to", goal)
    move(n - 1, spare, goal, start)
"#;

pub fn idea(place: SectionContext) -> AnyView {
    let row = |call: Subgoal| {
        view! {
            <tr>
                <th scope="row">{smallest(call.disks)}</th>
                <td>{call.from.to_string()}</td>
                <td>{call.to.to_string()}</td>
                <td>{call.spare.to_string()}</td>
            </tr>
        }
    };
    view! {
        <p>"Think about the biggest disk. To get it to C, you have three jobs:"</p>
        <ol class="rules">
            <li>"Move the smaller stack aside, to the spare tower."</li>
            <li>"Move the biggest disk to the goal."</li>
            <li>"Move the smaller stack back on top of it."</li>
        </ol>
        {place.figure(figures::idea)}
        <p>
            "But how do you move the smaller stack? The very same way! "
            "It is a smaller puzzle with three jobs of its own, and so on down to one disk."
        </p>
        <p>
            "Follow job 1 down through the sizes. At every level, the goal and the spare swap \
             places."
        </p>
        <table class="numbers">
            {table_head(["To move", "From", "Goal", "Spare"])}
            <tbody>{figures::levels(place.disks).into_iter().map(row).collect_view()}</tbody>
        </table>
        <p>
            "Some people call the towers pegs or rods, and the disks rings. It is the same puzzle."
        </p>
    }
    .into_any()
}

pub fn code(place: SectionContext) -> AnyView {
    let program = format!("{PROGRAM}\nmove({}, \"A\", \"C\", \"B\")", place.disks);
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
        {place.figure(figures::call_stack)}
        <p>"Written your own? Paste what it prints into the " <a href="/check">"checker"</a> "."</p>
    }
    .into_any()
}
