//! The first half of the lesson: all that is needed to start playing.

use hanoi::{Move, Position, Tower};
use leptos::prelude::*;

use super::figures::{Figure, TriedMove};
use super::{LESSON_DISKS, standard};
use crate::islands::Island;
use crate::islands::list::PracticeIsland;

pub fn puzzle() -> AnyView {
    view! {
        <p>
            "The Tower of Hanoi is a puzzle with three towers and a stack of disks, each a \
             different size. "
            "A French mathematician, Édouard Lucas, invented it in 1883. People have been happily \
             stuck on it ever since."
        </p>
    }
    .into_any()
}

pub fn goal() -> AnyView {
    let puzzle = standard(LESSON_DISKS);
    let example = Move::new(Tower::A, Tower::C).to_string();
    view! {
        <p>"Move the whole stack from tower A to tower C."</p>
        <div class="figures">
            <Figure puzzle position=*puzzle.start()>
                <strong>"The start. "</strong> "Every disk is on A."
            </Figure>
            <Figure puzzle position=*puzzle.goal()>
                <strong>"The goal. "</strong> "Every disk is on C."
            </Figure>
        </div>
        <p>"Tower B is your spare. Park disks there to get them out of the way."</p>
        <h3>"Writing moves down"</h3>
        <p>
            "The towers are A, B and C, from left to right. The disks are numbered by size, and \
             disk 1 is the smallest. "
            <strong class="together">{example}</strong> " means “take the top disk from A and put \
             it on C”."
        </p>
    }
    .into_any()
}

pub fn rules() -> AnyView {
    let puzzle = standard(LESSON_DISKS);
    let position = |towers: [Tower; 3]| Position::new(towers).expect("three disks fit");
    let action = Move::new(Tower::A, Tower::C);
    view! {
        <ol class="rules">
            <li><strong>"Move one disk at a time."</strong></li>
            <li><strong>"Take only the top disk of a tower."</strong></li>
            <li>
                <strong>"Never put a disk on a smaller one."</strong>
                " An empty tower can take any disk."
            </li>
        </ol>
        <div class="figures">
            <TriedMove puzzle position=position([Tower::B, Tower::A, Tower::C]) action />
            <TriedMove puzzle position=position([Tower::C, Tower::B, Tower::A]) action />
        </div>
        <p>
            "That’s all. There is no time limit and no move limit, and you can’t lose. "
            "However muddled the disks get, there is always a way to finish."
        </p>
    }
    .into_any()
}

pub fn moving() -> AnyView {
    view! {
        <dl class="ways">
            <div>
                <dt>"Tap"</dt>
                <dd>
                    "Tap or click a tower to pick up its top disk. Then tap the tower where it \
                     should go. "
                    "Changed your mind? Tap the first tower again."
                </dd>
            </div>
            <div>
                <dt>"Drag"</dt>
                <dd>
                    "Drag a top disk to another tower and let go. Let go away from the towers and \
                     it goes back."
                </dd>
            </div>
            <div>
                <dt>"Keys"</dt>
                <dd>
                    "Press " <kbd>"1"</kbd> ", " <kbd>"2"</kbd> " or " <kbd>"3"</kbd>
                    " to tap a tower. Or choose one with " <kbd>"←"</kbd> " and " <kbd>"→"</kbd>
                    ", pick up with " <kbd>"↑"</kbd> " and put down with " <kbd>"↓"</kbd> "."
                </dd>
            </div>
        </dl>
    }
    .into_any()
}

pub fn try_it() -> AnyView {
    view! {
        <p>
            "This board is real. Can you get all three disks to C? To use the keys, click the \
             board or Tab to it first."
        </p>
        <noscript>
            <p class="notice">
                "Moving these disks needs JavaScript. Three coins of different sizes work just as \
                 well!"
            </p>
        </noscript>
        <Island props=PracticeIsland { puzzle: standard(LESSON_DISKS) } />
    }
    .into_any()
}
