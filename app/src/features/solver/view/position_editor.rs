//! A board whose disks can be put anywhere, and a list that does the same.

use hanoi::{Disk, Position, Rules, Tower};
use leptos::{html, prelude::*};

use crate::components::board::input::Intent;
use crate::components::board::{Board, Scene, pointer_events};
use crate::features::solver::{Arranger, with_disk};

#[component]
pub fn PositionEditor(
    /// Tells its radio buttons from those of another editor.
    name: &'static str,
    rules: Memo<Rules>,
    position: Memo<Position>,
    on_change: Callback<Position>,
) -> impl IntoView {
    let arranger = RwSignal::new(Arranger::default());
    let towers = move || rules.get_untracked().towers().collect::<Vec<Tower>>();
    let scene = Memo::new(move |_| Scene {
        rules: rules.get(),
        position: position.get(),
        goal: None,
        held: arranger.get().held,
        refused: None,
        hint: None,
    });
    let (root, pointed) = (NodeRef::<html::Div>::new(), StoredValue::new(None));
    let act = move |intent| {
        let before = position.get_untracked();
        let after = arranger
            .write()
            .act(intent, pointed.get_value(), &before, &towers());
        pointed.set_value(None);
        after.into_iter().for_each(|after| on_change.run(after));
    };
    Effect::new(move || {
        if let Some(root) = root.get() {
            pointer_events::listen(&root, scene.into(), act);
        }
    });
    Effect::new(move || position.with(|_| arranger.set(Arranger::default())));

    let all_on = move |tower: Tower| {
        let stack = move |_| {
            let stacked = Position::stacked(position.get().disks(), tower);
            stacked
                .into_iter()
                .for_each(|stacked| on_change.run(stacked));
        };
        let is_there = move || (position.get().single_tower() == Some(tower)).to_string();
        view! {
            <button type="button" class="chip" aria-pressed=is_there on:click=stack>
                {format!("All on {tower}")}
            </button>
        }
    };
    let spoken = move || match arranger.get().held {
        Some(held) => format!("Disk {} lifted. Choose its tower.", held.disk),
        None => String::new(),
    };
    let is_listed = RwSignal::new(false);
    let row = move |(disk, rules)| view! { <DiskChoice name rules disk position on_change /> };
    let listed_disks = move || {
        let disks = if is_listed.get() {
            position.get().disks()
        } else {
            0
        };
        (1..=disks).zip(std::iter::repeat(rules.get()))
    };

    view! {
        <div class="editor">
            <div
                node_ref=root
                on:pointerdown=move |event| {
                    let disk = root.get().and_then(|root| pointer_events::disk_under(&root, &event));
                    pointed.set_value(disk)
                }
                on:keydown=move |event| {
                    pointed.set_value(None);
                    if event.key() == "Escape" {
                        act(Intent::Cancel);
                    }
                }
            >
                <Board scene playable=true />
            </div>
            <p class="unseen" role="status">{spoken}</p>
            <div class="controls needs-script">
                {move || rules.get().towers().map(all_on).collect_view()}
            </div>
            <button
                type="button"
                class="disclosure needs-script"
                aria-expanded=move || is_listed.get().to_string()
                on:click=move |_| is_listed.update(|open| *open = !*open)
            >
                "Choose a tower for each disk"
            </button>
            <div class="disk-choices">
                <For each=listed_disks key=|&row| row children=row />
            </div>
        </div>
    }
}

#[component]
fn DiskChoice(
    name: &'static str,
    rules: Rules,
    disk: Disk,
    position: Memo<Position>,
    on_change: Callback<Position>,
) -> impl IntoView {
    let choice = move |tower: Tower| {
        let is_there = move || position.get().towers().nth(usize::from(disk) - 1) == Some(tower);
        view! {
            <label>
                <input
                    type="radio"
                    name=format!("{name}-{disk}")
                    prop:checked=is_there
                    on:change=move |_| on_change.run(with_disk(&position.get(), disk, tower))
                />
                {tower.to_string()}
            </label>
        }
    };
    let label = format!("Disk {disk}");
    view! {
        <div role="radiogroup" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            {rules.towers().map(choice).collect_view()}
        </div>
    }
}
