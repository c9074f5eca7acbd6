//! What a restore brings back, and what stays removed.

use std::fs;
use std::path::Path;

use axum::http::Request;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::process::run;
use crate::support::{Visitor, contents, database};

/// A site's secrets. Each but the first of its kind is removed after the backup.
struct Secrets {
    cookies: Vec<String>,
    codes: Vec<String>,
    /// The code that took the place of a replaced one.
    new_code: String,
    /// The route of a class, and a key or a pupil's token.
    keys: Vec<(String, String)>,
    deleted_id: String,
}

async fn send(
    site: &Visitor,
    method: &str,
    route: &str,
    secret: &str,
    body: Value,
) -> (u16, Value) {
    let request = (Request::builder()
        .method(method)
        .uri(format!("/api/v1/{route}")))
    .header("authorization", format!("Bearer {secret}"));
    let answer = site.clone().send(request, body.to_string()).await;
    (
        answer.status,
        serde_json::from_str(&answer.body).unwrap_or_default(),
    )
}

fn text(json: &Value, name: &str) -> String {
    json[name].as_str().unwrap().into()
}

/// Gives a folder that no site has open, with a backup in it from before the removals.
async fn site_with_removals() -> (TempDir, Secrets) {
    let live = tempdir().unwrap();
    let mut stays = Visitor::at(live.path()).await;
    let [mut leaves, mut is_ousted, mut deletes, mut renews] = [(); 4].map(|()| stays.other());
    let codes = vec![
        stays.join().await,
        deletes.join().await,
        renews.join().await,
    ];
    leaves.sign_in(&codes[0]).await;
    is_ousted.sign_in(&codes[0]).await;
    let cookies = [&stays, &leaves, &is_ousted, &deletes].map(|it| it.cookie.clone());
    let mut keys = Vec::new();
    for _ in 0..2 {
        let class = stays
            .post("classes", json!({ "tasks": [{ "disks": 1 }] }))
            .await
            .json();
        keys.push((
            format!("classes/{}", text(&class, "code")),
            text(&class, "key"),
        ));
    }
    for _ in 0..2 {
        let pupil = stays
            .post(&format!("{}/pupils", keys[0].0), json!({}))
            .await
            .json();
        keys.push((format!("{}/games", keys[0].0), text(&pupil, "token")));
    }
    let folder = tempdir().unwrap();
    server::backup(live.path(), &folder.path().join("backup"))
        .await
        .unwrap();

    let deleted_id = text(&deletes.get("/api/v1/scores").await.json(), "profile");
    leaves.post("sign-out", json!({})).await;
    stays.post("sign-out-others", json!({})).await;
    send(&deletes, "DELETE", "profile", "", json!({})).await;
    renews.post("profile/code", json!({})).await;
    let new_code = text(&renews.post("profile/code", json!({})).await.json(), "code");
    send(&stays, "DELETE", &keys[1].0, &keys[1].1, json!({})).await;
    send(
        &stays,
        "DELETE",
        &format!("{}/pupils/2", keys[0].0),
        &keys[0].1,
        json!({}),
    )
    .await;
    server::backup(live.path(), &database(folder.path()))
        .await
        .unwrap();
    let cookies = cookies.into();
    (
        folder,
        Secrets {
            cookies,
            codes,
            new_code,
            keys,
            deleted_id,
        },
    )
}

/// Which of the secrets work: the cookies, the codes, the new code, and the keys and tokens.
async fn working(folder: &Path, secrets: &Secrets) -> String {
    let copy = tempdir().unwrap();
    fs::copy(database(folder), database(copy.path())).unwrap();
    let mut site = Visitor::at(copy.path()).await;
    let mut statuses = Vec::new();
    for cookie in &secrets.cookies {
        site.cookie = cookie.clone();
        statuses.push(site.get("/api/v1/scores").await.status);
    }
    for code in secrets.codes.iter().chain([&secrets.new_code]) {
        statuses.push(site.other().sign_in(code).await.status);
    }
    for (route, secret) in &secrets.keys {
        let method = if route.ends_with("games") {
            "POST"
        } else {
            "GET"
        };
        let game = json!({ "task": 0, "moves": "AC", "millis": 1 });
        statuses.push(send(&site, method, route, secret, game).await.0);
    }
    let marks = statuses
        .iter()
        .map(|status| if *status < 300 { 'y' } else { '-' });
    marks.collect()
}

const AS_REMOVED: &str = concat!("y---", "y--", "y", "y-", "y-");
const AS_BACKED_UP: &str = concat!("yyyy", "yyy", "-", "yy", "yy");

fn restore(folder: &Path, options: &[&str]) -> String {
    let backup = folder.join("backup");
    let output = run(
        folder,
        &[&["restore", backup.to_str().unwrap()], options].concat(),
    );
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn what_was_removed_stays_removed_until_it_is_revived() {
    let (folder, secrets) = site_with_removals().await;
    let folder = folder.path();
    assert_eq!(working(folder, &secrets).await, AS_REMOVED);
    let list = "1 deleted profile, 1 deleted class, 1 removed pupil, 1 replaced code \
                and 2 signed-out devices.";
    for _ in 0..2 {
        assert!(restore(folder, &[]).contains(&format!("Left out {list}")));
        assert_eq!(working(folder, &secrets).await, AS_REMOVED);
    }
    let alone = tempdir().unwrap();
    fs::copy(database(folder), database(alone.path())).unwrap();
    assert!(!contents(alone.path()).contains(&secrets.deleted_id));

    assert!(restore(folder, &["--revive"]).contains(&format!("Brought back {list}")));
    assert_eq!(working(folder, &secrets).await, AS_BACKED_UP);
    assert!(restore(folder, &[]).contains("records no removal"));
    assert_eq!(working(folder, &secrets).await, AS_BACKED_UP);
}

#[tokio::test]
async fn a_database_that_is_new_or_unreadable_removes_nothing() {
    let (folder, secrets) = site_with_removals().await;
    let (folder, new) = (folder.path(), tempdir().unwrap());
    Visitor::at(new.path()).await.join().await;
    fs::remove_file(database(folder)).unwrap();
    server::backup(new.path(), &database(folder)).await.unwrap();
    assert!(restore(folder, &[]).contains("records no removal"));
    assert_eq!(working(folder, &secrets).await, AS_BACKED_UP);

    fs::write(database(folder), "not a database, just some words").unwrap();
    assert!(restore(folder, &[]).contains("(the database is damaged), so all of that is back"));
    assert_eq!(working(folder, &secrets).await, AS_BACKED_UP);
}

#[tokio::test]
async fn a_backup_of_the_first_format_loses_a_profile_deleted_since() {
    let (live, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let first = include_bytes!("../fixtures/format-1.sqlite");
    fs::write(database(live.path()), first).unwrap();
    fs::write(folder.path().join("backup"), first).unwrap();
    let mut player = Visitor::at(live.path()).await;
    player.sign_in("V7QY-V61F-367F-MSFG").await;
    send(&player, "DELETE", "profile", "", json!({})).await;
    server::backup(live.path(), &database(folder.path()))
        .await
        .unwrap();
    assert!(restore(folder.path(), &[]).contains("Left out 1 deleted profile."));
}
