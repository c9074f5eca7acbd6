use hanoi::Puzzle;

use super::{SEVEN_MOVES, solver, tap};
use crate::components::board::input::Command;
use crate::features::game::Session;
use crate::text::Language;

fn session(disks: u8) -> Session {
    let puzzle = Puzzle::standard(disks).unwrap();
    Session::new(puzzle, solver(&puzzle))
}

fn headline(game: &Session) -> &str {
    &game.announcement().text[..game.announcement().headline_length]
}

#[test]
fn only_a_cheer_has_a_headline_whatever_its_punctuation() {
    for (language, cheer) in [("en", "Perfect!"), ("es", "¡Perfecto!"), ("zh", "完美！")] {
        Language::named(language).unwrap().scope(|| {
            let mut game = session(3);
            tap(&mut game, SEVEN_MOVES, 0);
            game.compare_win(None);
            assert_eq!(headline(&game), cheer);
            game.resume(None, 0);
            assert_eq!(headline(&game), "");
        });
    }
}

#[test]
fn the_verb_agrees_with_the_moves_that_are_left() {
    Language::named("pt").unwrap().scope(|| {
        for (disks, left) in [(1, "Falta 1 movimento."), (10, "Faltam 1.023 movimentos.")] {
            let mut game = session(disks);
            game.act(Command::ToggleAutoSolve, 0);
            game.act(Command::ToggleAutoSolve, 0);
            assert_eq!(game.announcement().text, format!("Em pausa. {left}"));
        }
    });
}
