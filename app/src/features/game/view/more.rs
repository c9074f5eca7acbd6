//! Other rules, scrambles and recent games, behind one button.

use hanoi::Puzzle;
use leptos::{html, prelude::*};

use super::chooser::Chooser;
use super::recent::RecentGames;
use crate::features::game::DIFFICULTIES;
use crate::text::{Message, href, t};
use crate::variants;
use crate::variants::Variant;

#[component]
pub fn MorePuzzles(chooser: Chooser, is_open: RwSignal<bool>) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|_| is_open.get()) {
            _ = dialog.show_modal();
        }
    });
    let games = Memo::new(move |_| match is_open.get() {
        true => chooser.other_games(),
        false => Vec::new(),
    });
    let on_choose = Callback::new(move |game| {
        _ = dialog.get().map(|dialog| dialog.close());
        chooser.carry_on(game);
    });
    let recent = move || {
        let games = Some(games.get()).filter(|games| !games.is_empty())?;
        Some(view! { <h3>{t!(game_recent)}</h3> <RecentGames games on_choose /> })
    };
    let puzzle = Memo::new(move |_| *chooser.driver.session.read().puzzle());
    let variant = move |Variant { rules, name, about }: Variant| {
        let choose = move |_| {
            let disks = puzzle.get().disks().min(rules.most_played_disks());
            Puzzle::usual(rules, disks)
                .into_iter()
                .for_each(|usual| chooser.switch_to(usual));
        };
        view! {
            <button
                aria-current=move || (puzzle.get().rules() == rules).then_some("true")
                on:click=choose
            >
                <strong>{name}</strong> " " <span>{about}</span>
            </button>
        }
    };
    let goal_too = RwSignal::new(false);
    let scramble = move |(name, percentile): (Message, usize)| {
        view! {
            <button on:click=move |_| chooser.scramble(percentile, goal_too.get())>
                {name.text()}
            </button>
        }
    };
    view! {
        <dialog
            class="card more"
            aria-labelledby="more"
            node_ref=dialog
            on:close=move |_| is_open.set(false)
        >
            <form method="dialog">
                <header>
                    <h2 id="more">{t!(game_more_puzzles)}</h2>
                    <button>{t!(game_close)}</button>
                </header>
                <div class="kinds">{variants::all().map(variant)}</div>
                <fieldset>
                    <legend>{t!(game_scramble_this)}</legend>
                    <label>
                        <input
                            type="checkbox"
                            on:change=move |event| goal_too.set(event_target_checked(&event))
                        />
                        {t!(game_scramble_goal)}
                    </label>
                    <div class="controls">{DIFFICULTIES.map(scramble)}</div>
                    <p class="help">
                        {t!(game_scramble_link)} " "
                        {chooser.settings.aids.has_answers().then(|| view! {
                            <a href=href("/today")>{t!(game_scramble_today)}</a>
                        })}
                    </p>
                </fieldset>
            </form>
            {recent}
        </dialog>
    }
}
