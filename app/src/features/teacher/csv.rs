//! A class's results, for a spreadsheet.

use std::collections::BTreeMap;

use hanoi::notation::Separator;

use crate::classes::wire::PupilJson;
use crate::classes::{Nickname, Task};
use crate::text::t;

/// A row for every pupil and task, so that missing work shows as blanks.
pub fn results_csv(
    tasks: &[Task],
    pupils: &[PupilJson],
    minimums: &[u128],
    names: &BTreeMap<u32, String>,
    separator: Separator,
) -> String {
    let has_names = pupils.iter().any(|pupil| names.contains_key(&pupil.id));
    let row = |cells: [&str; 6], name: &str| {
        let cells = cells.into_iter().chain(has_names.then_some(name));
        separator.row(cells) + "\r\n"
    };
    let headings = [
        t!(teacher_csv_pupil),
        t!(teacher_csv_task),
        t!(teacher_csv_moves),
        t!(teacher_csv_minimum),
        t!(teacher_csv_time),
        t!(teacher_csv_hinted),
    ];
    let mut csv = row(headings, t!(teacher_csv_name));
    for pupil in pupils {
        let name = names.get(&pupil.id).map_or("", |name| name.trim());
        for (index, (task, minimum)) in tasks.iter().zip(minimums).enumerate() {
            let win = pupil.win(index);
            let cells = [
                Some(Nickname::translate(&pupil.nickname)),
                Some(task.name()),
                win.map(|win| win.count.to_string()),
                Some(minimum.to_string()),
                win.map(|win| with_hours(win.millis)),
                win.map(|win| yes_or_no(win.hinted).into()),
            ];
            let cells = cells.map(Option::unwrap_or_default);
            csv += &row(cells.each_ref().map(String::as_str), name);
        }
    }
    csv
}

fn yes_or_no(is_so: bool) -> &'static str {
    match is_so {
        true => t!(teacher_csv_yes),
        false => t!(teacher_csv_no),
    }
}

/// A spreadsheet would read "1:05" as an hour and five minutes.
fn with_hours(millis: u64) -> String {
    let seconds = millis / 1000;
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
