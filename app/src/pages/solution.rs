//! `/solution/N`: every move for one size of the usual puzzle, with no wasm.

use hanoi::{Disk, Step, whole_number};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use leptos_router::{StaticSegment, path};

use super::examples::standard;
use super::head::Head;
use super::not_found::NotFoundPage;
use super::page::Page;
use crate::components::board::Board;
use crate::components::mathml::math;
use crate::components::playback::{Shortest, Timeline};
use crate::request::{asset, redirect};
use crate::text::{counted, grouped, smallest};

/// A route needs its segments as constants.
const SIZES: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/// The size that the footer links to.
const MOST_SOUGHT: Disk = 3;

/// Each size is a page of its own, so that it is cached and in the sitemap.
pub(super) fn pages() -> impl Iterator<Item = Page> {
    let page = |(disks, size): (Disk, &'static str)| {
        let route = (StaticSegment("solution"), StaticSegment(size));
        let page = Page::new(route, move || view! { <SolutionPage disks /> });
        match disks {
            MOST_SOUGHT => page.footer("Solutions"),
            _ => page,
        }
    };
    let others = Page::new(path!("/solution/:disks"), OtherSize);
    (1..).zip(SIZES).map(page).chain([others])
}

#[component]
fn OtherSize() -> impl IntoView {
    let text = use_params_map()
        .get_untracked()
        .get("disks")
        .unwrap_or_default();
    match whole_number(&text) {
        Ok(0) | Err(_) => return Some(view! { <NotFoundPage /> }),
        Ok(disks) if disks <= SIZES.len() as u128 => redirect(&format!("/solution/{disks}")),
        Ok(disks) => redirect(&format!("/solver?disks={disks}")),
    }
    None
}

#[component]
fn SolutionPage(disks: Disk) -> impl IntoView {
    let shortest = Shortest::by_formula(standard(disks));
    let (size, moves) = (counted(disks, "disk"), counted(shortest.length(), "move"));
    let other = |(other, name): (Disk, &'static str)| {
        view! {
            <a
                class="button chip"
                href=format!("/solution/{other}")
                aria-label=counted(other, "disk")
                aria-current=(other == disks).then_some("page")
            >
                {name}
            </a>
        }
    };
    let steps: Vec<Step> = shortest.solution.steps().collect();
    let stack = carried_at_once(disks);
    let groups = steps
        .chunks(1 << stack)
        .map(|steps| group(&shortest, stack, steps));
    view! {
        <Head
            title=format!("Tower of Hanoi with {size}: the solution in {moves}")
            description=format!(
                "The shortest solution of the Tower of Hanoi with {size}: {moves}, in small \
                 groups with a picture after each. Ready to print."
            )
        />
        <script src=asset("print.js")></script>
        <header class="solution-header">
            <div>
                <h1>{format!("Tower of Hanoi with {size}")}</h1>
                <p class="lead">
                    {format!("The shortest solution has {moves}, which is ")}
                    {math(&format!("2^{disks} − 1"))} ". Disk 1 is the smallest."
                </p>
                <nav class="chips" aria-label="Other sizes">
                    <b>"Disks"</b>
                    {(1..).zip(SIZES).map(other).collect_view()}
                </nav>
                <div class="controls">
                    <a class="button main" href=format!("/solver?disks={disks}")>"Watch it"</a>
                    <a class="button" href=format!("/?disks={disks}")>"Play it"</a>
                    <button type="button" class="needs-script" data-print>"Print"</button>
                </div>
            </div>
            <figure>
                <Board scene=shortest.scene(0) />
                <figcaption>"The start"</figcaption>
            </figure>
        </header>
        <div class="sub-goals">{groups.collect_view()}</div>
    }
}

/// How many of the smallest disks each group carries, before one move of a larger disk.
fn carried_at_once(disks: Disk) -> Disk {
    match disks {
        ..=3 => disks - 1,
        4 => 2,
        5 | 6 => 3,
        _ => 4,
    }
}

fn group(shortest: &Shortest, stack: Disk, steps: &[Step]) -> impl IntoView + use<> {
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let (disk, to) = (last.disk, last.action.to);
    let aim = match steps.iter().rfind(|step| step.disk <= stack) {
        None => format!("Move disk {disk} to {to}"),
        Some(step) if disk > stack => {
            let (small, aside) = (smallest(stack), step.action.to);
            format!("Get {small} onto {aside}, so that disk {disk} can go to {to}")
        }
        Some(_) => format!("Finish with {} on {to}", smallest(stack)),
    };
    let line = |step: &Step| {
        view! {
            <li class=(step.disk > stack).then_some("big-move")>
                <small>{grouped(step.number) + "."}</small>
                {format!(" Disk {} ", step.disk)}
                <b>{step.action.to_string()}</b>
            </li>
        }
    };
    view! {
        <section class="card">
            <h2>{aim}</h2>
            <ol start=first.number.to_string()>{steps.iter().map(line).collect_view()}</ol>
            <Board scene=shortest.scene(last.number) />
        </section>
    }
}
