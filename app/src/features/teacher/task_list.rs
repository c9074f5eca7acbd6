//! A teacher's own list of puzzles: numbers of disks, ranges of them, and links.

use hanoi::Parameters;

use crate::classes::Task;
use crate::features::game::playable;
use crate::text::t;
use crate::urls::Fields;

/// A list is read alike on every page, so these hold the words of all the site's languages.
const RANGE_WORDS: [&str; 5] = ["to", "a", "al", "hasta", "até"];
const FILLER_WORDS: [&str; 11] = [
    "and", "disk", "disks", "disc", "discs", "y", "e", "de", "del", "disco", "discos",
];
/// Words and marks that need no spaces round them.
const RANGE_MARKS: [char; 8] = ['-', '–', '—', '－', '~', '～', '到', '至'];
const FILLER_MARKS: [char; 11] = [
    ',', ';', '，', '；', '、', '和', '从', '个', '圆', '盘', '层',
];

pub fn read_tasks(text: &str) -> Result<Vec<Task>, String> {
    let mut tasks = Vec::new();
    for (number, line) in (1_usize..).zip(text.lines()) {
        let read = match line.contains(['/', '?', '=']) {
            true => linked(line.trim()).map(|task| vec![task]),
            false => counts(line),
        };
        tasks.extend(read.map_err(|why| t!(classes_tasks_fault_on_line, line = number, why))?);
    }
    match tasks.is_empty() {
        true => Err(t!(classes_tasks_none).into()),
        false => Ok(tasks),
    }
}

fn linked(link: &str) -> Result<Task, String> {
    let address = link.split('#').next().unwrap_or_default();
    let level = address
        .split_once("/course/")
        .and_then(|(_, rest)| rest.split(['/', '?']).next());
    if let Some(task) = level.and_then(Task::of_level) {
        return Ok(task);
    }
    let fields = Fields::from_query(address.rsplit('?').next().unwrap_or_default());
    if Parameters::NAMES
        .iter()
        .all(|name| fields.filled(name).is_none())
    {
        return Err(t!(classes_tasks_link_without_puzzle).into());
    }
    task(&fields)
}

/// As in "3, 4 and 5", "3 disks" or "1 to 5".
fn counts(line: &str) -> Result<Vec<Task>, String> {
    let spaced = line
        .to_lowercase()
        .replace(RANGE_MARKS, " to ")
        .replace(FILLER_MARKS, " ");
    let mut words = spaced
        .split_whitespace()
        .filter(|word| !FILLER_WORDS.contains(word))
        .peekable();
    let with = |disks: &str| {
        let mut fields = Fields::default();
        fields.set("disks", disks);
        task(&fields)
    };
    let mut tasks = Vec::new();
    while let Some(word) = words.next() {
        let first = with(word)?.puzzle.disks();
        let last = match words.next_if(|word| RANGE_WORDS.contains(word)) {
            Some(_) => with(words.next().ok_or(t!(classes_tasks_range_without_end))?)?
                .puzzle
                .disks(),
            None => first,
        };
        if last < first {
            return Err(t!(classes_tasks_range_backwards, low = last, high = first));
        }
        for disks in first..=last {
            tasks.push(with(&disks.to_string())?);
        }
    }
    Ok(tasks)
}

fn task(fields: &Fields) -> Result<Task, String> {
    let reading = playable(fields).map_err(|error| error.why)?;
    Ok(Task::of_puzzle(reading.puzzle))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Result<String, String> {
        read_tasks(text).map(|tasks| tasks.iter().map(Task::name).collect::<Vec<_>>().join("; "))
    }

    #[test]
    fn a_list_is_read_as_people_type_it() {
        for text in [
            "3,4,5",
            "3 4 and 5 Disks",
            "3-5",
            "3 – 4; 5\r\n",
            "\n3 disks\n\n4 to 5",
            "de 3 a 5 discos",
            "3, 4 y 5",
            "3 e 4 até 5",
            "从3到5个圆盘",
            "3，4、5",
            "３～５",
        ] {
            assert_eq!(names(text).unwrap(), "3 disks; 4 disks; 5 disks", "{text}");
        }
        let links = "https://example.org/?disks=4&rules=cyclic&hints=off\n\
                     example.org/review?from=CAB#moves=C\n/course/a-pair/?from=mail";
        assert_eq!(
            names(links).unwrap(),
            "4 disks, cyclic rules; 3 disks, CAB to C; A pair"
        );
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (text, why) in [
            ("3\n16", "Line 2: The board holds 1 to 15 disks."),
            ("5-3", "Line 1: A range goes upwards, as in “3 to 5”."),
            ("\n3 to", "Line 2: This range has no end."),
            (
                "https://example.org/learn",
                "Line 1: That link names no puzzle.",
            ),
            (" \n", "Type at least one"),
        ] {
            let said = names(text).unwrap_err();
            assert!(said.starts_with(why), "{said}");
        }
    }
}
