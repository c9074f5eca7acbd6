//! The towers, in characters.

use hanoi::puzzle::{Disk, Tower};
use hanoi::{Position, Puzzle};

/// Backgrounds from the terminal's 256 colours, all light enough for black digits.
const COLOURS: [u8; 7] = [210, 215, 185, 114, 80, 111, 183];

/// Has colour codes, which the output stream drops where they are not wanted.
pub fn draw(puzzle: &Puzzle, position: &Position) -> String {
    let height = usize::from(position.disks());
    let width = disk_width(position.disks(), position.disks()).max(8) + 1;
    let row = |cell: &dyn Fn(Tower) -> (String, usize)| {
        let padded = |(text, length): (String, usize)| {
            let left = (width - length) / 2;
            format!(
                "{}{text}{}",
                " ".repeat(left),
                " ".repeat(width - length - left)
            )
        };
        let cells: String = puzzle.rules().towers().map(cell).map(padded).collect();
        format!("{}\n", cells.trim_end())
    };

    let mut picture = String::new();
    for level in (0..=height).rev() {
        picture += &row(&|tower| match position.stack(tower).nth(level) {
            Some(disk) => draw_disk(disk, position.disks()),
            None => ("|".into(), 1),
        });
    }
    picture += &row(&|_| ("-".repeat(width), width));
    picture += &row(&|tower| match puzzle.goal().single_tower() == Some(tower) {
        true => (format!("{tower} (goal)"), 8),
        false => (tower.to_string(), 1),
    });
    picture
}

/// Past ten disks the steps are halved, so that fifteen still fit in 80 columns.
fn disk_width(disk: Disk, disks: Disk) -> usize {
    match disks {
        ..=10 => 2 * usize::from(disk) + 1,
        _ => usize::from(disk) + 3,
    }
}

fn draw_disk(disk: Disk, disks: Disk) -> (String, usize) {
    let width = disk_width(disk, disks);
    let colour = COLOURS[usize::from(disk - 1) % COLOURS.len()];
    let face = format!("({disk:=^inside$})", inside = width - 2);
    (format!("\x1b[30;48;5;{colour}m{face}\x1b[0m"), width)
}
