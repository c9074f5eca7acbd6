use serde_json::{Value, json};

use super::*;
use crate::classes::wire::ClassJson;
use crate::testing::position;
use crate::text::Language;

fn win(task: usize, count: usize) -> Value {
    json!({
        "task": task, "count": count, "remaining": 0, "solved": true, "millis": 65_900,
        "hinted": count > 3,
    })
}

/// One pupil who has finished, one who is stuck, and one who has gone.
fn class() -> ClassJson {
    let unfinished = json!({
        "task": 1, "count": 2, "remaining": 7, "solved": false, "millis": 0, "hinted": false,
    });
    let stuck = json!({
        "task": 1, "count": 2, "remaining": 7, "position": "BAA", "stuck": true, "away": false,
        "assisted": false, "idle_minutes": 130,
    });
    let class = json!({
        "open": true,
        "revealed": false,
        "tasks": [{"key": "classic-3-AA-CC"}, {"key": "classic-3-AAA-BBB"}],
        "hide": [],
        "pupils": [
            {"id": 1, "nickname": "Blue Otter", "games": [win(0, 5), win(1, 7)]},
            {"id": 2, "nickname": "Green Puma", "games": [win(0, 3), unfinished], "playing": stuck},
            {"id": 4, "nickname": "Red Owl", "games": [win(0, 3)]},
        ],
    });
    serde_json::from_value(class).unwrap()
}

#[test]
fn a_record_counts_only_wins_in_the_fewest_moves() {
    let records = class().table(false).records.into_iter().flatten();
    assert!(
        records
            .map(|it| (it.moves, it.holders))
            .eq([(3, 2), (7, 1)])
    );
}

#[test]
fn a_tile_shows_the_board_or_else_the_last_win() {
    let class = class();
    let [finished, stuck, away] = [0, 1, 2].map(|i| Tile::new(&class.pupils[i], &class.plan.tasks));
    assert_eq!(
        (finished.standing, finished.position),
        (Standing::Finished, position("BBB"))
    );
    assert_eq!(
        (stuck.standing, stuck.position),
        (Standing::Stuck, position("BAA"))
    );
    assert_eq!(stuck.progress, "2 moves, 7 to go");
    assert_eq!(stuck.pause.as_deref(), Some("Still for 2 hours"));
    assert_eq!(
        (away.standing, &*away.progress),
        (Standing::Away, "Solved in 3 moves")
    );
}

#[test]
fn the_csv_leaves_missing_work_blank_and_keeps_names_as_text() {
    let names = [(2, " =Zoë, \"Z\"".to_owned())].into();
    let csv = results_csv(
        &class().plan.tasks,
        &class().pupils,
        &[3, 7],
        &names,
        Default::default(),
    );
    assert_eq!(
        csv.lines().take(5).collect::<Vec<_>>(),
        [
            "pupil,task,moves,minimum,time,hinted,name",
            "Blue Otter,2 disks,5,3,0:01:05,yes,",
            r#"Blue Otter,"3 disks, A to B",7,7,0:01:05,yes,"#,
            r#"Green Puma,2 disks,3,3,0:01:05,no,"'=Zoë, ""Z""""#,
            r#"Green Puma,"3 disks, A to B",,7,,,"'=Zoë, ""Z""""#,
        ]
    );
    let removed = [(3, "Gone".to_owned())].into();
    assert!(
        results_csv(
            &class().plan.tasks,
            &class().pupils,
            &[3, 7],
            &removed,
            Default::default()
        )
        .starts_with("pupil,task,moves,minimum,time,hinted\r\n")
    );
}

#[test]
fn the_csv_is_in_the_language_of_the_page() {
    let spanish = Language::named("es").unwrap();
    let csv = spanish.scope(|| {
        results_csv(
            &class().plan.tasks,
            &class().pupils,
            &[3, 7],
            &Default::default(),
            Default::default(),
        )
    });
    assert_eq!(
        csv.lines().take(2).collect::<Vec<_>>(),
        [
            "estudiante,tarea,movimientos,mínimo,tiempo,con pista",
            "Nutria Azul,2 discos,5,3,0:01:05,sí"
        ]
    );
}

#[test]
fn a_stuck_pupil_who_has_left_is_away() {
    let mut class = class();
    class.pupils[1].playing.as_mut().unwrap().away = true;
    assert_eq!(
        Standing::of(&class.pupils[1], &class.plan.tasks),
        Standing::Away
    );
}

#[test]
fn names_open_only_with_their_own_secret() {
    let edit = |pupil, name: &str, is_old| Edit {
        pupil,
        name: name.into(),
        is_old,
    };
    let names = Names::default().with(&[
        edit(None, "Year 6", false),
        edit(Some(1), "Zoë", false),
        edit(Some(1), "Old Zoë", true),
        edit(Some(2), "Old Li", true),
        edit(Some(3), " ", false),
    ]);
    assert_eq!(Vec::from_iter(names.pupils.values()), ["Zoë", "Old Li"]);
    let (secret, other) = ("A".repeat(32), "B".repeat(32));
    let text = names.encrypt(&secret, [7; 24]).unwrap();
    assert_eq!(Names::decrypt(&text, &secret), Some(names));
    for wrong in [&other, &secret[1..], ""] {
        assert_eq!(Names::decrypt(&text, wrong), None);
    }
    assert_eq!(
        Names::default().encrypt(&secret, [7; 24]).unwrap().len(),
        text.len()
    );
}

#[test]
fn a_private_link_is_read_from_the_end_of_a_sentence() {
    let read = |fragment| PrivateLink::read(fragment).map(|link| link.to_string());
    for (fragment, link) in [("#K1.", "K1"), ("#K1.S2.", "K1.S2"), ("#K1/0/BC", "K1")] {
        assert_eq!(read(fragment).unwrap(), link);
    }
    assert_eq!([read("#content"), read("")], [None, None]);
}
