//! The triangle of all positions, with paths across it.

use hanoi::Position;
use hanoi::map::Map;
use hanoi::puzzle::Tower;
use leptos::{ev::MouseEvent, html, prelude::*};

use crate::text::t;

/// Drawing units: half a step across, and a row down. They make the triangles equilateral.
const ACROSS: u32 = 15;
const DOWN: u32 = 26;

/// How far apart two places are, squared.
pub fn gap(one: (u32, u32), other: (u32, u32)) -> u64 {
    drawn_gap(drawn(one), drawn(other))
}

fn drawn((across, down): (u32, u32)) -> (i64, i64) {
    ((across * ACROSS).into(), (down * DOWN).into())
}

fn drawn_gap((x, y): (i64, i64), (u, v): (i64, i64)) -> u64 {
    x.abs_diff(u).pow(2) + y.abs_diff(v).pow(2)
}

/// Screen readers and keyboards cannot use it, so its parent offers the same in text and buttons.
#[component]
pub fn StateMap(
    map: Map,
    shortest: Signal<Vec<Position>>,
    #[prop(optional)] walked: Vec<(Position, Position)>,
    #[prop(into)] here: Signal<Position>,
    on_choose: Callback<Position>,
) -> impl IntoView {
    let point = move |position: &Position| {
        let (x, y) = drawn(map.place(position));
        format!("{x} {y}")
    };
    let road = move |(from, to): (Position, Position)| format!("M{} {}", point(&from), point(&to));
    let dot = move |position: Position| format!("M{}h0", point(&position));
    let band = move || {
        shortest
            .get()
            .windows(2)
            .map(|pair| road((pair[0], pair[1])))
            .collect::<String>()
    };
    let roads: String = map.roads().map(road).collect();
    let dots: String = map.positions().map(dot).collect();
    let walked: String = walked.into_iter().map(road).collect();
    let (width, height) = drawn((2 * map.depth(), map.depth()));

    let frame = NodeRef::<html::Div>::new();
    let choose = move |event: MouseEvent| {
        let Some(area) = frame.get().map(|frame| frame.get_bounding_client_rect()) else {
            return;
        };
        let x = (f64::from(event.client_x()) - area.left()) / area.width() * width as f64;
        let y = (f64::from(event.client_y()) - area.top()) / area.height() * height as f64;
        let gap = |position: &Position| drawn_gap(drawn(map.place(position)), (x as i64, y as i64));
        map.positions()
            .min_by_key(gap)
            .into_iter()
            .for_each(|nearest| on_choose.run(nearest));
    };
    view! {
        <div
            class="state-map"
            style=format!("--depth:{}", map.depth())
            aria-hidden="true"
            on:click=choose
        >
            <span>{t!(map_corner, tower = Tower::A)}</span>
            <div node_ref=frame>
                <svg viewBox=format!("0 0 {width} {height}")>
                    <path class="band" d=band />
                    <path class="roads" d=roads />
                    <path class="dots" d=dots />
                    <path class="walked" d=walked />
                    <path class="halo" d=move || dot(here.get()) />
                    <path class="here" d=move || dot(here.get()) />
                </svg>
            </div>
            <span>{t!(map_corner, tower = Tower::B)}</span>
            <span>{t!(map_corner, tower = Tower::C)}</span>
        </div>
    }
}
