//! The disks and the base, drawn in millimetres.

use hanoi::Rules;
use hanoi::puzzle::{Disk, Tower};
use leptos::{prelude::*, svg};

use crate::text::{Numeral, t};

/// What is left of both A4 and Letter inside the print margins, even in Safari, which prints
/// everything a fifteenth too large.
const WIDTH: u32 = 168;
const HEIGHT: u32 = 228;
/// The ruler has the strip to the right of this.
const RULER_LEFT: u32 = WIDTH - 17;
/// The gap between shapes, which leaves room for scissors.
const GAP: u32 = 4;
const RULER_MILLIMETRES: u32 = 100;

/// Large enough for small fingers, and different enough to tell apart at a glance.
fn diameter(disk: Disk) -> u32 {
    22 + 6 * u32::from(disk)
}

/// Each disk and its centre, packed in rows from the largest.
fn layout(disks: Disk) -> Vec<(Disk, u32, u32)> {
    let (mut left, mut top, mut row) = (GAP, GAP, diameter(disks));
    let place = |disk| {
        let size = diameter(disk);
        if left + size + GAP > RULER_LEFT {
            (left, top, row) = (GAP, top + row + GAP, size);
        }
        left += size + GAP;
        (disk, left - GAP - size / 2, top + row / 2)
    };
    (1..=disks).rev().map(place).collect()
}

pub fn disks(disks: Disk) -> AnyView {
    let disk = |(disk, x, y): (Disk, u32, u32)| {
        let size = diameter(disk);
        (
            spot(x, y, size),
            text(x, y - 4, 8, disk.to_string()),
            text(x, y + 8, 3, t!(cardboard_diameter, millimetres = size)),
        )
    };
    let (smallest, largest) = (diameter(1), diameter(disks));
    let label = t!(cardboard_disks_picture, disks, smallest, largest);
    sheet(label, layout(disks).into_iter().map(disk).collect_view())
}

/// The base, turned on its side to fit the page.
pub fn base(disks: Disk) -> AnyView {
    let (size, pitch) = (diameter(disks), diameter(disks) + GAP);
    let labels = [
        t!(cardboard_tower_start, tower = Tower::A),
        t!(cardboard_tower_spare, tower = Tower::B),
        t!(cardboard_tower_goal, tower = Tower::C),
    ];
    let font_size = fitting_size(&labels, size);
    let tower = |(tower, label): (Tower, String)| {
        let (x, y) = (
            GAP + size / 2 + u32::from(tower.index()) * pitch,
            GAP + size / 2,
        );
        (spot(x, y, size), text(x, size + 14, font_size, label))
    };
    let strip = view! {
        <g class="base" transform=format!("translate(2 {}) rotate(-90)", 3 * pitch + GAP + 1)>
            <rect width=3 * pitch + GAP height=size + 19 rx="4" />
            {Rules::CLASSIC.towers().zip(labels).map(tower).collect_view()}
        </g>
    };
    sheet(t!(cardboard_base_picture).into(), strip)
}

/// The font size, up to 8, at which each label is no wider than `width`. SVG text does not wrap.
fn fitting_size(labels: &[String], width: u32) -> u32 {
    // A letter is about three fifths as wide as the font is high.
    let fit = |label: &String| width * 5 / (3 * label.chars().count() as u32);
    labels.iter().map(fit).fold(8, u32::min)
}

fn sheet(label: String, drawing: impl IntoView + 'static) -> AnyView {
    view! {
        <svg
            role="img"
            aria-label=label
            width=format!("{WIDTH}mm")
            height=format!("{HEIGHT}mm")
            viewBox=format!("0 0 {WIDTH} {HEIGHT}")
        >
            {drawing}
            {ruler()}
        </svg>
    }
    .into_any()
}

/// A ruler to check the print's scale, up the page's right edge.
fn ruler() -> impl IntoView {
    let tick = |at: u32| format!("M{at} 0v{}", if at.is_multiple_of(10) { 4 } else { 2 });
    let ticks: String = (0..=RULER_MILLIMETRES).step_by(5).map(tick).collect();
    let label = |centimetres: u32| text(centimetres * 10, 8, 3, centimetres.to_string());
    let inches = Numeral(format!("{:.2}", f64::from(RULER_MILLIMETRES) / 25.4));
    let note = t!(
        cardboard_ruler,
        centimetres = RULER_MILLIMETRES / 10,
        inches
    );
    view! {
        <g transform=format!("translate({} {}) rotate(-90)", RULER_LEFT, HEIGHT - 4)>
            <path d=format!("M0 0h{RULER_MILLIMETRES}{ticks}") />
            {(0..=RULER_MILLIMETRES / 10).map(label).collect_view()}
            {text(RULER_MILLIMETRES / 2, 14, 4, note)}
        </g>
    }
}

fn spot(x: u32, y: u32, size: u32) -> impl IntoView {
    view! {
        <circle cx=x cy=y r=size / 2 />
        <path d=format!("M{} {y}h4M{x} {}v4", x - 2, y - 2) />
    }
}

fn text(x: u32, y: u32, size: u32, words: String) -> impl IntoView {
    svg::text()
        .attr("x", x)
        .attr("y", y)
        .attr("font-size", size)
        .child(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_labels_are_set_smaller_on_a_small_base() {
        let size = |label: &str, disks| fitting_size(&["A".into(), label.into()], diameter(disks));
        assert_eq!(size("B spare", 3), 8);
        assert_eq!(size("C objetivo", 3), 6);
        assert_eq!(size("C objetivo", 5), 8);
    }

    #[test]
    fn disks_keep_clear_of_each_other_the_edges_and_the_ruler() {
        for disks in 3..=8 {
            let all = layout(disks);
            for (index, &(disk, x, y)) in all.iter().enumerate() {
                let radius = diameter(disk) / 2;
                assert!(x > radius && y > radius && x + radius < RULER_LEFT && y + radius < HEIGHT);
                for &(other, u, v) in &all[..index] {
                    let reach = radius + diameter(other) / 2 + GAP;
                    assert!(x.abs_diff(u).pow(2) + y.abs_diff(v).pow(2) >= reach.pow(2));
                }
            }
        }
    }
}
