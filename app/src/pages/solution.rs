//! `/solution/N`: every move for one size of the usual puzzle, with no wasm.

use hanoi::puzzle::Disk;
use hanoi::solver::Step;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use leptos_router::{StaticSegment, path};

use super::examples::standard;
use super::head::Head;
use super::not_found::NotFoundPage;
use super::page::Page;
use crate::components::board::Board;
use crate::components::mathml::formula;
use crate::components::playback::{Shortest, Timeline};
use crate::request::{asset, redirect};
use crate::text::{grouped, href, html, message, read_count, t};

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
            MOST_SOUGHT => page.footer(message!(solution_footer_link)),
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
    match read_count(&text) {
        Ok(0) | Err(_) => return Some(view! { <NotFoundPage /> }),
        Ok(disks) if disks <= SIZES.len() as u128 => redirect(&href(&format!("/solution/{disks}"))),
        Ok(disks) => redirect(&href(&format!("/solver?disks={disks}"))),
    }
    None
}

#[component]
fn SolutionPage(disks: Disk) -> impl IntoView {
    let shortest = Shortest::by_formula(standard(disks));
    let (moves, formula) = (shortest.length(), formula(&format!("2^{disks} − 1")));
    let other = |(other, name): (Disk, &'static str)| {
        view! {
            <a
                class="button chip"
                href=href(&format!("/solution/{other}"))
                aria-label=t!(count_disks, disks = other)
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
            title=t!(solution_title, disks, moves)
            description=t!(solution_description, disks, moves)
        />
        <script src=asset("print.js")></script>
        <header class="solution-header">
            <div>
                <h1>{t!(solution_heading, disks)}</h1>
                <p class="lead" inner_html=html!(solution_lead, moves, formula) />
                <nav class="chips" aria-label=t!(solution_other_sizes)>
                    <b>{t!(solution_disks)}</b>
                    {(1..).zip(SIZES).map(other).collect_view()}
                </nav>
                <div class="controls">
                    <a class="button main" href=href(&format!("/solver?disks={disks}"))>
                        {t!(solution_watch)}
                    </a>
                    <a class="button" href=href(&format!("/?disks={disks}"))>{t!(solution_play)}</a>
                    <button type="button" class="needs-script" data-print>
                        {t!(solution_print)}
                    </button>
                </div>
            </div>
            <figure>
                <Board scene=shortest.scene(0) />
                <figcaption>{t!(solution_start)}</figcaption>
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
        None => t!(solution_aim_move, disk, to),
        Some(step) if disk > stack => {
            let spare = step.action.to;
            t!(solution_aim_make_way, stack, spare, disk, to)
        }
        Some(_) => t!(solution_aim_finish, stack, to),
    };
    let line = |step: &Step| {
        view! {
            <li class=(step.disk > stack).then_some("big-move")>
                <small>{grouped(step.number) + "."}</small>
                {format!(" {} ", t!(solution_disk, disk = step.disk))}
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
