//! Classes: who may do what, what is believed, and what is kept.

use std::path::Path;

use axum::http::Request;
use serde_json::{Value, json};
use sqlx::{Connection, Executor, query, query_scalar};
use tempfile::tempdir;

use crate::support::{Answer, Visitor, connect, contents, database, solution};

const DAY_MILLIS: i64 = 86_400_000;

#[derive(Clone)]
pub struct Class {
    site: Visitor,
    pub code: String,
    pub key: String,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

pub fn perfect(disks: u32) -> String {
    solution(disks, ['A', 'C', 'B'])
}

impl Class {
    /// Its tasks are 2 and 3 disks.
    pub async fn start(site: &Visitor) -> Self {
        Self::with_tasks(site, json!([{ "disks": 2 }, { "disks": 3 }])).await
    }

    pub async fn with_tasks(site: &Visitor, tasks: Value) -> Self {
        let mut site = site.other();
        let made = site.post("classes", json!({ "tasks": tasks })).await;
        assert_eq!(made.status, 201, "{}", made.body);
        let (code, key) = (text(&made.json()["code"]), text(&made.json()["key"]));
        Self { site, code, key }
    }

    pub async fn ask(&self, method: &str, path: &str, secret: &str, body: Value) -> Answer {
        let request = Request::builder()
            .method(method)
            .uri(format!("/api/v1/classes/{}{path}", self.code))
            .header("authorization", format!("Bearer {secret}"));
        let answer = self.site.other().send(request, body.to_string()).await;
        assert!(!answer.headers.contains_key("set-cookie"));
        answer
    }

    pub async fn knock(&self) -> Answer {
        self.ask("POST", "/pupils", "", Value::Null).await
    }

    pub async fn join(&self) -> String {
        text(&self.knock().await.json()["token"])
    }

    pub async fn play(&self, token: &str, task: usize, moves: &str) -> Answer {
        let game = json!({ "task": task, "moves": moves, "millis": 900 });
        self.ask("POST", "/games", token, game).await
    }

    pub async fn teach(&self, method: &str, path: &str) -> Answer {
        self.ask(method, path, &self.key, Value::Null).await
    }

    /// Each game's task, count and distance to the goal, for each pupil.
    pub async fn games(&self) -> Value {
        let class = self.teach("GET", "").await.json();
        let game = |game: &Value| {
            assert_eq!(game["solved"], game["remaining"] == 0);
            json!([game["task"], game["count"], game["remaining"]])
        };
        let games = |pupil: &Value| {
            pupil["games"]
                .as_array()
                .unwrap()
                .iter()
                .map(game)
                .collect::<Value>()
        };
        class["pupils"]
            .as_array()
            .unwrap()
            .iter()
            .map(games)
            .collect()
    }

    pub async fn after_restart(&self, folder: &Path) -> Self {
        let site = Visitor::at(folder).await;
        Self {
            site,
            ..self.clone()
        }
    }
}

pub async fn set_last_use(folder: &Path, days_ago: i64) {
    let mut db = connect(folder).await;
    let update = query("UPDATE class SET used = unixepoch() * 1000 - ?");
    db.execute(update.bind(days_ago * DAY_MILLIS))
        .await
        .unwrap();
    db.close().await.unwrap();
}

#[tokio::test]
async fn the_teacher_sees_each_best_win_or_else_the_game_in_progress() {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    let (first, second) = (class.join().await, class.join().await);
    let dawdled = format!("AB BA {}", perfect(2));
    for moves in [&dawdled, &perfect(2), &dawdled, "AC"] {
        assert_eq!(class.play(&first, 0, moves).await.status, 200);
    }
    let receipt = class.play(&second, 1, "AB").await.json();
    assert_eq!(receipt, json!({ "task": 1, "count": 1, "solved": false }));
    assert_eq!(class.games().await, json!([[[0, 3, 0]], [[1, 1, 7]]]));
    let moves = class.teach("GET", "/pupils/1/games/0").await.json();
    assert_eq!(moves, json!({ "best": "AB AC BC", "latest": "AC" }));
    let restarted = class.after_restart(folder.path()).await;
    assert_eq!(restarted.games().await, json!([[[0, 3, 0]], []]));
}

#[tokio::test]
async fn nothing_is_believed_without_a_replay() {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    let token = class.join().await;
    for (task, moves, status, code, words) in [
        (0, "AC AC", 422, "illegal_move", "2"),
        (0, "AB AD", 422, "illegal_move", "2"),
        (0, "AB what", 400, "unreadable_moves", "2"),
        (2, "AB", 400, "bad_parameter", "0 to 1"),
        (
            0,
            &("AB BA ".repeat(50_000) + "AB"),
            422,
            "game_too_long",
            "100,000",
        ),
    ] {
        let answer = class.play(&token, task, moves).await;
        assert_eq!(answer.refusal(), (status, code.into()));
        assert!(
            text(&answer.json()["error"]["message"]).contains(words),
            "{}",
            answer.body
        );
    }
    let claim = json!({ "task": 0, "moves": "AB", "millis": 1, "solved": true });
    assert_eq!(class.ask("POST", "/games", &token, claim).await.status, 400);
    assert_eq!(class.games().await, json!([[]]));
    let helped = json!({ "task": 0, "moves": perfect(2), "millis": 1, "assisted": true });
    assert_eq!(
        class.ask("POST", "/games", &token, helped).await.json()["solved"],
        false
    );
    assert_eq!(
        class.after_restart(folder.path()).await.games().await,
        json!([[]])
    );
}

#[tokio::test]
async fn a_secret_opens_only_its_own_door() {
    let folder = tempdir().unwrap();
    let site = Visitor::at(folder.path()).await;
    let (ours, theirs) = (Class::start(&site).await, Class::start(&site).await);
    let (pupil, stranger) = (ours.join().await, theirs.join().await);
    ours.play(&pupil, 0, &perfect(2)).await;
    for secret in ["", &ours.code, &pupil, &stranger, &theirs.key] {
        for (method, path) in [
            ("GET", ""),
            ("PATCH", ""),
            ("DELETE", ""),
            ("DELETE", "/pupils/1"),
            ("GET", "/pupils/1/games/0"),
            ("GET", "/table"),
            ("GET", "/table/0"),
            ("GET", "/names"),
            ("PUT", "/names"),
            ("POST", "/tasks"),
            ("POST", "/key"),
            ("POST", "/projector"),
            ("POST", "/cards"),
            ("POST", "/pupils/1/card"),
        ] {
            let answer = ours
                .ask(method, path, secret, json!({ "open": false }))
                .await;
            assert_eq!(
                answer.refusal(),
                (401, "wrong_key".into()),
                "{method} {path}"
            );
        }
    }
    for secret in ["", &ours.key, &stranger] {
        assert_eq!(
            ours.play(secret, 0, "AB").await.refusal(),
            (401, "not_a_pupil".into())
        );
    }
    assert_eq!(theirs.teach("DELETE", "/pupils/1").await.status, 204);
    assert_eq!(theirs.teach("DELETE", "").await.status, 204);
    assert_eq!(ours.games().await, json!([[[0, 3, 0]]]));
    let stored = contents(folder.path());
    assert!(
        [&ours.code, &ours.key, &pupil]
            .iter()
            .all(|secret| !stored.contains(*secret))
    );
}

#[tokio::test]
async fn what_is_deleted_leaves_no_trace() {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    let (first, second) = (class.join().await, class.join().await);
    // As stored, these are runs of "BI" and of "CQ".
    class
        .play(&first, 0, &("AB BA ".repeat(20) + &perfect(2)))
        .await;
    class
        .play(&second, 0, &("AC CA ".repeat(20) + &perfect(2)))
        .await;
    let traces = || ["BI", "CQ"].map(|pair| contents(folder.path()).contains(&pair.repeat(20)));
    assert_eq!(traces(), [true, true]);
    class.teach("DELETE", "/pupils/1").await;
    assert_eq!(class.play(&first, 0, "AB").await.status, 401);
    assert_eq!(
        (class.games().await, traces()),
        (json!([[[0, 43, 0]]]), [false, true])
    );
    class.teach("DELETE", "").await;
    assert_eq!(
        class.play(&second, 0, "AB").await.refusal(),
        (404, "no_class".into())
    );
    assert_eq!(traces(), [false, false]);
}

#[tokio::test]
async fn a_class_lasts_ninety_days_from_its_last_use() {
    let folder = tempdir().unwrap();
    let site = Visitor::at(folder.path()).await;
    let (used, unused) = (Class::start(&site).await, Class::start(&site).await);
    let token = used.join().await;
    set_last_use(folder.path(), 89).await;
    assert_eq!(used.play(&token, 0, "AB").await.status, 200);
    let mut db = connect(folder.path()).await;
    let two_days_on = query("UPDATE class SET used = used - ?").bind(2 * DAY_MILLIS);
    db.execute(two_days_on).await.unwrap();
    assert_eq!(used.teach("GET", "").await.status, 200);
    assert_eq!(unused.teach("GET", "").await.status, 404);

    #[cfg(unix)]
    {
        let _server = crate::support::process::Server::start(folder.path(), &[]);
        let mut left = 2;
        for _ in 0..600 {
            left = query_scalar("SELECT count(*) FROM class")
                .fetch_one(&mut db)
                .await
                .unwrap();
            if left < 2 {
                break;
            }
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
        assert_eq!(left, 1);
    }
}

#[tokio::test]
async fn a_class_takes_no_pupil_when_closed_or_full() {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    let token = class.join().await;
    class
        .ask("PATCH", "", &class.key, json!({ "open": false }))
        .await;
    assert_eq!(class.knock().await.refusal(), (403, "class_closed".into()));
    assert_eq!(class.play(&token, 0, "AB").await.status, 200);
    class
        .ask("PATCH", "", &class.key, json!({ "revealed": true }))
        .await;
    let shown = class.teach("GET", "").await.json();
    assert_eq!([&shown["open"], &shown["revealed"]], [false, true]);
    class
        .ask("PATCH", "", &class.key, json!({ "open": true }))
        .await;
    let answers = futures_util::future::join_all((0..210).map(|_| class.knock())).await;
    let (joined, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.status == 201);
    let names: std::collections::HashSet<_> =
        joined.iter().map(|a| text(&a.json()["nickname"])).collect();
    assert_eq!((names.len(), refused.len()), (199, 11));
    assert!(
        refused
            .iter()
            .all(|a| a.status == 409 && a.body.contains("200 pupils"))
    );
}

#[tokio::test]
async fn a_pupil_cannot_fill_the_class() {
    let folder = tempdir().unwrap();
    let tasks = json!([{ "disks": 1 }, { "disks": 1 }, { "disks": 1 }]);
    let class = Class::with_tasks(&Visitor::at(folder.path()).await, tasks).await;
    let (greedy, other) = (class.join().await, class.join().await);
    let long = "AB BA ".repeat(49_999) + "AC";
    for task in [0, 1] {
        assert_eq!(class.play(&greedy, task, &long).await.status, 200);
    }
    assert_eq!(
        class.play(&greedy, 2, &long).await.refusal(),
        (409, "pupil_full".into())
    );
    assert_eq!(class.play(&other, 2, &long).await.status, 200);
}

#[tokio::test]
async fn a_bad_task_is_named() {
    let folder = tempdir().unwrap();
    let mut site = Visitor::at(folder.path()).await;
    let large = |goal: usize| {
        let tower = |disk: usize| ["B", "C"][goal >> disk & 1];
        json!({ "towers": 4, "from": "A", "to": String::from_iter((0..10).map(tower)) })
    };
    for (tasks, words) in [
        (json!([]), "1 to 60 tasks"),
        (json!(vec![json!({ "disks": 3 }); 61]), "This has 61"),
        (json!([{ "disks": 3 }, { "disks": 16 }]), "tasks[1]"),
        (json!([{ "from": "A", "to": "A" }]), "tasks[0]"),
        ((0..33).map(large).collect(), "32 different goals"),
        (json!([{ "level": "none" }]), "no level called"),
    ] {
        let answer = site.post("classes", json!({ "tasks": tasks })).await;
        assert!(
            answer.status == 400 && answer.body.contains(words),
            "{}",
            answer.body
        );
    }
}

#[tokio::test]
async fn wrong_codes_are_limited_but_never_stop_a_lesson() {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    let token = class.join().await;
    let guess = Class {
        code: "0000000".into(),
        ..class.clone()
    };
    let mut tries = 0;
    while guess.knock().await.status == 404 {
        tries += 1;
        assert!(tries < 10_000);
    }
    assert!(tries >= 5_000);
    assert_eq!(class.play(&token, 0, "AB").await.status, 200);
    assert_eq!(class.games().await, json!([[[0, 1, 2]]]));
}

#[tokio::test]
async fn the_released_database_takes_classes_and_keeps_its_scores() {
    let folder = tempdir().unwrap();
    let released = include_bytes!("../fixtures/format-1.sqlite");
    std::fs::write(database(folder.path()), released).unwrap();
    let mut player = Visitor::at(folder.path()).await;
    let class = Class::start(&player).await;
    class.play(&class.join().await, 1, &perfect(3)).await;
    assert_eq!(
        class.after_restart(folder.path()).await.games().await,
        json!([[[1, 7, 0]]])
    );
    player.sign_in("V7QY-V61F-367F-MSFG").await;
    let scores: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    assert_eq!(player.get("/api/v1/scores").await.json(), scores);
}

#[tokio::test]
async fn the_third_format_opens_whole() {
    let folder = tempdir().unwrap();
    let fixture = include_bytes!("../fixtures/format-3.sqlite");
    std::fs::write(database(folder.path()), fixture).unwrap();
    // Otherwise the class would have outlived its last use.
    set_last_use(folder.path(), 0).await;
    let class = Class {
        site: Visitor::at(folder.path()).await,
        code: "HXRRT93".into(),
        key: "Q0YAR6XBG91B3H2B4ZCAFKVG9P5N2WXV".into(),
    };
    let expected = include_str!("../fixtures/format-3.json")
        .replace("Badger", "Wombat")
        .replace("Deer", "Bison");
    let mut shown = class.teach("GET", "").await.json();
    shown.as_object_mut().unwrap().remove("names_version");
    for pupil in shown["pupils"].as_array_mut().unwrap() {
        let card = pupil.as_object_mut().unwrap().remove("card");
        let joined = class
            .ask("POST", "/pupils", "", json!({ "card": card }))
            .await;
        assert_eq!(joined.json()["nickname"], pupil["nickname"]);
    }
    assert_eq!(shown, serde_json::from_str::<Value>(&expected).unwrap());
    assert_eq!(
        class.teach("GET", "/pupils/1/games/0").await.json()["best"],
        "AB AC BC"
    );
    assert_eq!(
        class
            .play("NWR2MF6YVJK8V8T8PZ714AYR5K1WGFX1", 0, "AB")
            .await
            .status,
        200
    );
}
