//! A class over many lessons: cards, keys, names and new tasks.

use std::fs;

use axum::http::Request;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::classes::{Class, perfect, text};
use crate::support::{Answer, Visitor, database, storeless};

async fn start() -> (TempDir, Class) {
    let folder = tempdir().unwrap();
    let class = Class::start(&Visitor::at(folder.path()).await).await;
    (folder, class)
}

impl Class {
    async fn use_card(&self, card: &str) -> Answer {
        self.ask("POST", "/pupils", "", json!({ "card": card }))
            .await
    }

    async fn tell(&self, method: &str, path: &str, body: Value) -> Answer {
        self.ask(method, path, &self.key, body).await
    }

    async fn pupil(&self, index: usize) -> Value {
        self.teach("GET", "").await.json()["pupils"][index].take()
    }

    /// The status of the least that each secret allows.
    async fn statuses(&self, token: &str, card: &str, projector: &str) -> [u16; 4] {
        [
            self.teach("GET", "").await.status,
            self.ask("GET", "/table", projector, Value::Null)
                .await
                .status,
            self.use_card(card).await.status,
            self.play(token, 0, "AB").await.status,
        ]
    }
}

#[tokio::test]
async fn a_card_carries_on_anywhere_until_it_is_replaced() {
    let (_folder, class) = start().await;
    let joined = class.knock().await.json();
    let (token, card) = (text(&joined["token"]), text(&joined["card"]));
    class.play(&token, 0, &perfect(2)).await;
    class.play(&token, 1, "AB").await;
    class.tell("PATCH", "", json!({ "open": false })).await;
    let typed = format!(
        " {}-{} ",
        card[..3].to_lowercase(),
        card[3..].replace('0', "O")
    );
    let home = class.use_card(&typed).await.json();
    assert_eq!(
        (&home["nickname"], &home["games"][0]["count"]),
        (&joined["nickname"], &json!(3))
    );
    // The unfinished game would tell its distance to the goal.
    assert_eq!(home["games"].as_array().unwrap().len(), 1);
    assert_eq!(class.play(&token, 1, "AC").await.status, 200);

    let new = text(&class.teach("POST", "/pupils/1/card").await.json()["card"]);
    assert_eq!(
        class.use_card(&card).await.refusal(),
        (401, "wrong_card".into())
    );
    for token in [token, text(&home["token"])] {
        assert_eq!(class.play(&token, 0, "AB").await.status, 401);
    }
    assert_eq!(class.use_card(&new).await.json()["games"], home["games"]);
}

#[tokio::test]
async fn asking_to_join_twice_adds_one_pupil() {
    let (_folder, class) = start().await;
    let join = |token: String| class.ask("POST", "/pupils", "", json!({ "token": token }));
    assert_eq!(
        join("A".repeat(32)).await.json(),
        join("A".repeat(32)).await.json()
    );
    assert_eq!(join("short".into()).await.status, 400);
    assert_eq!(class.games().await, json!([[]]));
}

#[tokio::test]
async fn wrong_cards_are_limited_and_right_ones_are_not() {
    let (_folder, class) = start().await;
    assert_eq!(
        class
            .tell("POST", "/cards", json!({ "count": 201 }))
            .await
            .status,
        409
    );
    class.tell("POST", "/cards", json!({ "count": 200 })).await;
    let shown = class.teach("GET", "").await.json();
    for pupil in shown["pupils"].as_array().unwrap() {
        assert_eq!(
            class.use_card(&text(&pupil["card"])).await.json()["nickname"],
            pupil["nickname"]
        );
    }
    for _ in 0..100 {
        assert_eq!(class.use_card("000000").await.status, 401);
    }
    assert_eq!(
        class
            .use_card(&text(&shown["pupils"][199]["card"]))
            .await
            .status,
        429
    );
}

#[tokio::test]
async fn a_projector_has_only_what_the_room_may_see() {
    let (_folder, class) = start().await;
    let joined = class.knock().await.json();
    class.play(&text(&joined["token"]), 0, &perfect(2)).await;
    let key = text(&class.teach("POST", "/projector").await.json()["projector"]);
    let ask = |method, path, body| class.ask(method, path, &key, body);
    assert_eq!(
        ask("PATCH", "", json!({ "revealed": true })).await.status,
        204
    );
    let table = ask("GET", "/table", Value::Null).await;
    assert_eq!(
        table.json()["records"],
        json!([{ "moves": 3, "holders": 1 }, null])
    );
    assert!(
        ["nickname", "card"]
            .iter()
            .all(|it| !table.body.contains(&text(&joined[it])))
    );
    assert_eq!(
        ask("GET", "/table/0", Value::Null).await.json()["best"],
        "AB AC BC"
    );
    for (method, path, body) in [
        ("GET", "", Value::Null),
        ("GET", "/names", Value::Null),
        ("GET", "/games", Value::Null),
        ("POST", "/projector", Value::Null),
        ("DELETE", "", Value::Null),
        ("PATCH", "", json!({ "open": false })),
        ("PATCH", "", json!({ "hide": [] })),
    ] {
        assert_eq!(ask(method, path, body).await.status, 401, "{method} {path}");
    }
}

#[tokio::test]
async fn a_restore_revives_no_key_card_or_device_that_was_replaced() {
    let (live, old) = start().await;
    let joined = old.knock().await.json();
    let (token, card) = (text(&joined["token"]), text(&joined["card"]));
    let projector = text(&old.teach("POST", "/projector").await.json()["projector"]);
    let (folder, mut new) = (tempdir().unwrap(), old.clone());
    let backup = folder.path().join("backup");
    server::backup(live.path(), &backup).await.unwrap();

    new.key = text(&new.teach("POST", "/key").await.json()["key"]);
    assert_eq!(
        old.statuses(&token, &card, &projector).await,
        [401, 401, 201, 200]
    );
    assert_eq!(
        new.tell("POST", "/key", json!({ "key": old.key }))
            .await
            .status,
        400
    );
    new.key = text(
        &new.tell("POST", "/key", json!({ "cards": true }))
            .await
            .json()["key"],
    );
    assert_eq!(old.statuses(&token, &card, &projector).await, [401; 4]);
    let new_card = text(&new.pupil(0).await["card"]);

    server::backup(live.path(), &database(folder.path()))
        .await
        .unwrap();
    assert!(
        crate::support::process::run(folder.path(), &["restore", backup.to_str().unwrap()])
            .status
            .success()
    );
    let mut restored = old.after_restart(folder.path()).await;
    assert_eq!(restored.statuses(&token, &card, &projector).await, [401; 4]);
    restored.key = new.key;
    assert_eq!(restored.pupil(0).await["card"], new_card);
}

#[tokio::test]
async fn names_are_never_overwritten_unseen() {
    let (_folder, class) = start().await;
    let put =
        |version, text| class.tell("PUT", "/names", json!({ "version": version, "text": text }));
    assert_eq!(put(1, "first").await.status, 204);
    for version in [1, 3] {
        assert_eq!(
            put(version, "stale").await.refusal(),
            (409, "names_changed".into())
        );
    }
    assert_eq!(
        class.teach("GET", "/names").await.json(),
        json!({ "version": 1, "text": "first" })
    );
    assert_eq!(class.teach("GET", "").await.json()["names_version"], 1);
}

#[tokio::test]
async fn a_class_grows_to_sixty_tasks() {
    let (_folder, class) = start().await;
    let token = class.join().await;
    let add = |count| {
        class.tell(
            "POST",
            "/tasks",
            json!({ "tasks": vec![json!({ "disks": 1 }); count] }),
        )
    };
    assert!(add(59).await.body.contains("1 to 60 tasks. This has 61."));
    assert_eq!(add(58).await.status, 204);
    class.tell("PATCH", "", json!({ "hide": ["clock"] })).await;
    assert_eq!(class.play(&token, 59, "AC").await.json()["solved"], true);
    let seen = class.ask("GET", "/games", &token, Value::Null).await.json();
    assert_eq!(
        (&seen["hide"], &seen["games"][0]["task"]),
        (&json!(["clock"]), &json!(59))
    );
}

#[tokio::test]
async fn a_quicker_win_with_a_hint_does_not_replace_one_with_none() {
    let (folder, class) = start().await;
    let (token, mut player) = (class.join().await, Visitor::at(folder.path()).await);
    player.join().await;
    for (millis, hinted) in [(3000, true), (9000, false), (1000, true)] {
        let mut game =
            json!({ "task": 1, "moves": perfect(3), "millis": millis, "hinted": hinted });
        class.ask("POST", "/games", &token, game.clone()).await;
        game.as_object_mut().unwrap().remove("task");
        game["puzzle"] = json!({ "disks": 3 });
        player.post("scores", game).await;
    }
    let index = player.get("/api/v1/scores/index").await.json();
    for best in [&class.pupil(0).await["games"][0], &index["scores"][0]] {
        assert_eq!(
            (&best["millis"], &best["hinted"]),
            (&json!(9000), &json!(false))
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_last_try_and_why_it_stuck_outlast_a_stop() {
    let (folder, class) = start().await;
    let server = crate::support::process::Server::start(folder.path(), &[]);
    let mut pupil = server.client();
    pupil.secret = class.join().await;
    for moves in ["AC AB BA", ""].repeat(3) {
        let game = json!({ "task": 1, "moves": moves, "millis": 1 });
        pupil.post(&format!("classes/{}/games", class.code), game);
    }
    server.stop();
    let playing = class.pupil(0).await["playing"].take();
    assert_eq!(
        [
            &playing["why"],
            &playing["away"],
            &playing["last_try"]["count"]
        ],
        [&json!("restarts"), &json!(true), &json!(3)]
    );
    // An empty board, from a device that has none of this, hides nothing.
    class.play(&pupil.secret, 1, "").await;
    assert_eq!(class.games().await, json!([[[1, 3, 6]]]));
    assert_eq!(
        class.teach("GET", "/pupils/1/games/1").await.json()["latest"],
        "AC AB BA"
    );
}

#[tokio::test]
async fn the_fifth_format_opens_whole() {
    let folder = tempdir().unwrap();
    fs::write(
        database(folder.path()),
        include_bytes!("../fixtures/format-5.sqlite"),
    )
    .unwrap();
    crate::classes::set_last_use(folder.path(), 0).await;
    let expected: Value = serde_json::from_str(include_str!("../fixtures/format-5.json")).unwrap();
    let mut class = Class::start(&Visitor::at(folder.path()).await).await;
    let secret = |name| text(&expected[name]);
    (class.code, class.key) = (secret("code"), secret("key"));
    assert_eq!(class.games().await, expected["games"]);
    assert_eq!(class.teach("GET", "/names").await.json(), expected["names"]);
    assert_eq!(
        class
            .statuses(&secret("token"), &secret("card"), &secret("projector"))
            .await,
        [200, 200, 201, 200]
    );
}

#[tokio::test]
async fn a_frame_gets_a_way_out_in_place_of_a_page_that_it_may_not_show() {
    let mut site = storeless().await;
    let framed = |address| {
        Request::get(address)
            .header("sec-fetch-dest", "iframe")
            .header("host", "example.org")
    };
    let page = site.send(framed("/es/join/0158VK2?a=1&b=2"), "").await;
    assert!(
        page.body
            .contains(r#"href="http://example.org/es/join/0158VK2?a=1&amp;b=2""#)
    );
    assert!(
        page.body.matches("<a ").count() == 1
            && page.body.contains("_blank")
            && !page.body.contains("<script")
    );
    assert!(
        !page.headers.contains_key("x-frame-options")
            && !page
                .header("content-security-policy")
                .contains("frame-ancestors")
    );
    let plain = site.get("/es/join/0158VK2").await;
    assert!(
        plain
            .headers
            .get_all("vary")
            .iter()
            .any(|it| it == "sec-fetch-dest")
    );
    let embed = site.send(framed("/embed"), "").await;
    assert!(
        embed
            .header("content-security-policy")
            .contains("script-src 'self' http://example.org")
    );
    assert!(embed.body.contains("leptos-island"));
}
