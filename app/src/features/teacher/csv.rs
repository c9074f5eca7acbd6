//! A class's results, for a spreadsheet.

use std::collections::BTreeMap;

use hanoi::notation::csv_field;

use crate::classes::wire::ClassJson;

/// A row for every pupil and task, so that missing work shows as blanks.
pub fn results_csv(class: &ClassJson, minimums: &[u128], names: &BTreeMap<u32, String>) -> String {
    let has_names = class
        .pupils
        .iter()
        .any(|pupil| names.contains_key(&pupil.id));
    let mut csv = String::from("pupil,task,moves,minimum,time,hinted");
    csv += if has_names { ",name\r\n" } else { "\r\n" };
    for pupil in &class.pupils {
        let name = names.get(&pupil.id).map_or("", |name| name.trim());
        for (index, (task, minimum)) in class.plan.tasks.iter().zip(minimums).enumerate() {
            let win = pupil.win(index);
            let cells = [
                Some(pupil.nickname.clone()),
                Some(task.name()),
                win.map(|win| win.count.to_string()),
                Some(minimum.to_string()),
                win.map(|win| with_hours(win.millis)),
                win.map(|win| if win.hinted { "yes" } else { "no" }.into()),
            ];
            let cells = cells.map(Option::unwrap_or_default).into_iter();
            let cells = cells.chain(has_names.then(|| name.into()));
            csv += &cells
                .map(|cell| csv_field(&cell))
                .collect::<Vec<_>>()
                .join(",");
            csv += "\r\n";
        }
    }
    csv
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
