//! `/teaching`: one lesson, ready to teach.

use leptos::prelude::*;

use super::{FOR_DISCOVERY, KitBar, handouts};
use crate::components::mathml::math;
use crate::pages::article::Article;
use crate::pages::examples::fewest_moves;
use crate::pages::head::Head;
use crate::text::{grouped, listed};

struct Part {
    name: &'static str,
    minutes: u32,
    does: String,
    /// What a class on devices adds, if anything.
    on_screen: &'static str,
    says: String,
    asks: String,
    listen_for: String,
}

/// The lesson plan.
#[component]
pub fn LessonPage() -> impl IntoView {
    let sections = vec![
        ("aims", "Aims and materials", aims()),
        ("devices", "With devices, or on paper", devices()),
        ("plan", "The plan", plan()),
        ("mistakes", "What pupils get wrong", mistakes()),
        ("support", "Support and stretch", support()),
        ("ages", "For other ages", ages()),
        ("answers", "Answers to the cards", handouts::answers()),
        ("cards", "Task cards", handouts::cards()),
    ];
    let lead = "Play, record, spot the pattern, predict, explain. One lesson, with no accounts.";
    view! {
        <Head
            title="Teach the Tower of Hanoi: a 45-minute lesson plan"
            description="A timed Tower of Hanoi lesson with what to say and ask, task cards, a \
             worksheet with its key, a cardboard set and live results. Free to \
             print."
        />
        <KitBar />
        <Article title="A Tower of Hanoi lesson" lead sections />
    }
}

fn aims() -> AnyView {
    view! {
        <p>"By the end, pupils can:"</p>
        <ul>
            <li>"try smaller cases of a problem, and record them in a table;"</li>
            <li>"find a rule in their results, and use it to predict;"</li>
            <li>"explain why the rule holds, and not only that it does."</li>
        </ul>
        <p>"You need:"</p>
        <ul>
            <li>
                "A puzzle for each pair: a " <a href="/teaching/cardboard">"cardboard set"</a>
                ", five coins of different sizes, or a device."
            </li>
            <li>
                "A " <a href="/teaching/worksheet">"worksheet"</a>
                " for each pupil. Don’t hand out the last page, which is the key."
            </li>
            <li>
                "A large set at the front, or a "
                <a href=format!("/?{FOR_DISCOVERY}&view=projector")>"board for the projector"</a>
                "."
            </li>
            <li>"The task cards at the end of this page, cut out."</li>
        </ul>
    }
    .into_any()
}

fn devices() -> AnyView {
    view! {
        <p>
            <strong>"With devices, "</strong> <a href="/teaching/class">"start a class"</a>
            " with the lesson’s tasks, and put its projector view on the big screen. Pupils scan \
             the code there and get a nickname. Keep the class’s own page on your screen: it shows \
             every board, with the stuck pupils first."
        </p>
        <p>
            <strong>"On paper, "</strong>
            "draw a table on the board, with a row for each of one to five disks. Every step \
             works the same way, and pairs with cardboard can join in beside pairs with devices."
        </p>
        <p>
            <strong>"For homework, "</strong>
            "leave the class open and send its link. The results wait for you, and download as a \
             spreadsheet."
        </p>
    }
    .into_any()
}

fn parts() -> [Part; 7] {
    let [three, four, five, six] = [3, 4, 5, 6].map(fewest_moves);
    let part =
        |name, minutes, does: &str, on_screen, says: &str, asks: &str, listen_for: &str| Part {
            name,
            minutes,
            does: does.into(),
            on_screen,
            says: says.into(),
            asks: asks.into(),
            listen_for: listen_for.into(),
        };
    [
        part(
            "The story",
            5,
            "Show three disks. Give the rules, and make one illegal move on purpose.",
            "",
            "A story says that monks are moving 64 golden disks, and the world ends when they \
             finish. \
             One disk at a time, only the top one, and never on a smaller one.",
            "Should we worry? Guess how long they need, at one move a second.",
            "Any guess. Write them on the board, and leave them there.",
        ),
        part(
            "Play",
            10,
            "In pairs, one moves and one counts, and then they swap. Work up from one disk to \
             four.",
            "Each pair joins as one pupil. Go first to those marked Stuck. Choose a board to see \
             where it went wrong.",
            "First just get the stack to C. Then try for fewer moves.",
            "How do you know that nobody can beat your score?",
            &format!("Scores falling towards {three} and {four}. Don’t confirm them yet."),
        ),
        part(
            "Record",
            7,
            "Pupils fill in the table on the worksheet, from one disk upwards. Collect the \
             class’s best for each row.",
            "The projector’s table has filled itself. Watch replays a record, with no name on it.",
            "When a problem is hard, try the smallest ones first. A record counts only if you can \
             do it again.",
            "Who can show us their record?",
            &format!("{}.", listed((1..=4).map(fewest_moves), "and")),
        ),
        part(
            "Spot the pattern",
            7,
            "Pairs look for a rule. Give a task card to any group that has one.",
            "",
            "Look at how each number is made from the one above it.",
            "Does your rule work for every row?",
            "“Double it and add one”, or “the gaps double”, or “one less than a power of two”.",
        ),
        part(
            "Predict",
            5,
            "Pupils predict five and six disks. One pair tests five at the front while the class \
             counts.",
            "Everyone tests five, as their last task.",
            "Write your prediction before anyone moves a disk.",
            "If we take more moves than we predicted, is the rule wrong?",
            &format!(
                "{five} and {six}. Extra moves may be our slips, but fewer would break the rule."
            ),
        ),
        part(
            "Explain",
            8,
            "Solve four disks at the front. Stop to ask the questions just before the biggest \
             disk moves. Finish, then go back to the guesses.",
            "Watch the best game of four disks, and pause it there. Then reveal the minimum.",
            "Everything else had to get out of the way. Now it all has to come back.",
            "Where must the other three disks be? How many moves did that take? What is left to \
             do?",
            &format!(
                "{three} + 1 + {three} = {four}: the smaller stack moves twice. The monks need {} \
                 moves, or {}.",
                grouped(fewest_moves(64)),
                crate::features::calculator::duration(&fewest_moves(64).into()),
            ),
        ),
        part(
            "Exit question",
            3,
            "Each pupil answers alone, on a slip of paper.",
            "",
            "Give me a number and a reason.",
            &format!(
                "Nine disks take {} moves. How many do ten take, and why?",
                fewest_moves(9)
            ),
            &format!(
                "{}: move nine aside, move the biggest, move nine back. “Double and add one” \
                 alone is the pattern, not yet the reason.",
                grouped(fewest_moves(10)),
            ),
        ),
    ]
}

fn plan() -> AnyView {
    let total: u32 = parts().iter().map(|part| part.minutes).sum();
    let mut clock = 0;
    let part = |part: Part| {
        let start = clock;
        clock += part.minutes;
        view! {
            <section class="card part">
                <h3>
                    {part.name}
                    <small>{format!(" {} minutes, from {start} to {clock}", part.minutes)}</small>
                </h3>
                <dl>
                    <dt>"Do"</dt> <dd>{part.does}</dd>
                    {(!part.on_screen.is_empty()).then(|| view! {
                        <dt>"Devices"</dt> <dd>{part.on_screen}</dd>
                    })}
                    <dt>"Say"</dt> <dd><q>{part.says}</q></dd>
                    <dt>"Ask"</dt> <dd><q>{part.asks}</q></dd>
                    <dt>"Expect"</dt> <dd>{part.listen_for}</dd>
                </dl>
            </section>
        }
    };
    view! {
        <p>{format!("It takes {total} minutes. Don’t give away the fewest moves: finding them is \
         the lesson.")}</p>
        {parts().map(part)}
    }
    .into_any()
}

fn mistakes() -> AnyView {
    let [one, two, three, four] = [1, 2, 3, 4].map(fewest_moves);
    view! {
        <ul>
            <li>
                <strong>"The stack ends on B. "</strong>
                "The first move went the wrong way. Ask what would change if they swapped B and C."
            </li>
            <li>
                <strong>"One wrong count hides the pattern. "</strong>
                "Use the class’s best for each row, and have a partner count aloud."
            </li>
            <li>
                <strong>"“Add 2, add 4, add 6.” "</strong>
                {format!(
                    "It fits {one}, {two} and {three}, and predicts {} for four disks. ",
                    three + 6,
                )}
                {format!("Ask them to show it. The truth is {four}.")}
            </li>
            <li>
                <strong>"“Twice the disks, twice the moves.” "</strong>
                {format!("Have them compare two disks with four: {two} and {four}.")}
            </li>
            <li>
                <strong>"“We couldn’t beat it, so it’s the fewest.” "</strong>
                "Ask what must be true before the biggest disk can move."
            </li>
        </ul>
    }
    .into_any()
}

fn support() -> AnyView {
    view! {
        <p>
            <strong>"Support. "</strong>
            "Start with two disks. Make a tally mark for each move. Set one small goal at a time: "
            "“Can you get the top two onto B?” A class that doesn’t hide hints gives them on \
             request, and your results mark the games that had one."
        </p>
        <p>
            <strong>"Stretch. "</strong>
            "Find a rule that goes straight from the disks to the moves. Count how often each \
             disk moves. "
            "Finish from a muddled position in the fewest moves, as on the worksheet’s second page."
        </p>
    }
    .into_any()
}

fn ages() -> AnyView {
    let sheet = |level: u8| {
        let address = format!("/teaching/worksheet?level={level}");
        view! { <a href=address>{format!("level {level} worksheet")}</a> }
    };
    view! {
        <h3>"Ages 7 to 10"</h3>
        <p>
            "Use real disks, and test five only at the front. Take five minutes from Explain and \
             give them to Play. "
            "“Double it and add one” is the whole rule. Use the " {sheet(1)} " and cards 1 to 3."
        </p>
        <h3>"Ages 11 to 14"</h3>
        <p>
            "Teach the plan as it stands. In Spot the pattern, add 1 to every result, and lead \
             them to "
            {math("2^n − 1")} ". Use the " {sheet(2)} " and cards 2 to 5."
        </p>
        <h3>"Older students"</h3>
        <p>
            "Halve Play, and spend the time on Explain. Write " {math("M(n) = 2 M(n−1) + 1")} ", \
             then prove "
            {math("M(n) = 2^n − 1")} " by induction. The same three steps are a "
            <a href="/strategies#code">"recursive function"</a>
            ", which they can " <a href="/course/program">"build from menus"</a>
            ", and the " <a href="/check">"checker"</a>
            " marks what their programs print. Use the " {sheet(3)} " and cards 4 to 6."
        </p>
    }
    .into_any()
}
