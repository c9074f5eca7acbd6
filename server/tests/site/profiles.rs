//! Profiles, codes, cookies and rate limits.

use std::net::SocketAddr;

use axum::extract::ConnectInfo;
use axum::http::Request;
use serde_json::json;

use crate::support::{Visitor, connect, contents, database, win};
use tempfile::tempdir;

const WRONG_CODE: &str = "0000-0000-0000-0000";

#[tokio::test]
async fn a_code_signs_in_on_another_device_however_it_is_typed() {
    let folder = tempdir().unwrap();
    let mut home = Visitor::at(folder.path()).await;
    let code = home.join().await;
    home.post("scores", win(3, 0, 5300)).await;
    for typed in [
        code.clone(),
        code.to_lowercase().replace('-', " "),
        code.replace('-', ""),
    ] {
        let mut school = home.other();
        assert_eq!(school.sign_in(&typed).await.status, 204);
        assert_eq!(school.bests().await, [[3, 7, 5300]]);
    }
    for wrong in [WRONG_CODE, "", "' OR 1=1 --"] {
        let answer = home.other().sign_in(wrong).await;
        assert_eq!(answer.refusal(), (401, "wrong_code".into()));
        assert!(!answer.headers.contains_key("set-cookie"));
    }
}

#[tokio::test]
async fn the_cookie_is_guarded_and_secure_behind_https() {
    let folder = tempdir().unwrap();
    let site = Visitor::at(folder.path()).await;
    let cases = [
        ("origin", "http://school.lan", false),
        ("origin", "https://school.lan", true),
        ("referer", "https://school.lan/scores", true),
        ("referer", "https://search.example/", false),
        ("x-forwarded-proto", "https", true),
    ];
    for (name, value, is_secure) in cases {
        let request = Request::post("/api/v1/profile").header("host", "school.lan");
        let answer = site.other().send(request.header(name, value), "").await;
        let cookie = answer.header("set-cookie");
        assert!(cookie.contains("; HttpOnly; SameSite=Lax"), "{cookie}");
        assert_eq!(cookie.contains("; Secure"), is_secure);
        assert_eq!(
            answer.headers.contains_key("strict-transport-security"),
            is_secure
        );
        assert_eq!(answer.header("cache-control"), "no-store");
    }
}

#[tokio::test]
async fn another_site_can_neither_write_nor_read() {
    let folder = tempdir().unwrap();
    let mut player = Visitor::at(folder.path()).await;
    player.join().await;
    let writes = [
        "profile",
        "profile/code",
        "sign-in",
        "sign-out",
        "sign-out-others",
        "scores",
    ]
    .map(|r| ("POST", r));
    for (method, route) in writes.into_iter().chain([("DELETE", "profile")]) {
        for (name, value) in [
            ("sec-fetch-site", "same-site"),
            ("origin", "https://other.example"),
        ] {
            let request = Request::builder()
                .method(method)
                .uri(format!("/api/v1/{route}"));
            let answer = player
                .send(request.header(name, value), win(3, 0, 1).to_string())
                .await;
            assert_eq!(answer.refusal(), (403, "cross_site".into()), "{route}");
        }
    }
    let read = Request::get("/api/v1/scores").header("origin", "https://other.example");
    let answer = player.send(read, "").await;
    assert_eq!(answer.json()["scores"], json!([]));
    assert!(!answer.headers.contains_key("access-control-allow-origin"));
}

#[tokio::test]
async fn one_profile_never_touches_another() {
    let folder = tempdir().unwrap();
    let mut first = Visitor::at(folder.path()).await;
    let mut second = first.other();
    assert_eq!(
        second.get("/api/v1/scores").await.refusal(),
        (401, "signed_out".into())
    );
    assert_eq!(second.post("scores", win(3, 0, 1)).await.status, 401);
    first.join().await;
    second.join().await;
    first.post("scores", win(3, 1, 900)).await;
    assert!(second.bests().await.is_empty());

    let id = first.get("/api/v1/scores").await.json()["profile"].take();
    let as_first = Request::post("/api/v1/scores").header("hanoi-profile", id.as_str().unwrap());
    assert_eq!(
        second.send(as_first, win(3, 0, 1).to_string()).await.status,
        401
    );
    second.post("scores", win(3, 0, 1)).await;
    second.send(Request::delete("/api/v1/profile"), "").await;
    assert_eq!(first.bests().await, [[3, 9, 900]]);
}

#[tokio::test]
async fn signing_out_ends_that_session_alone() {
    let folder = tempdir().unwrap();
    let mut home = Visitor::at(folder.path()).await;
    let mut school = home.other();
    school.sign_in(&home.join().await).await;
    let mut copy = school.clone();
    let answer = school.post("sign-out", json!({})).await;
    assert!(answer.status == 204 && answer.header("set-cookie").contains("Max-Age=0"));
    assert_eq!(copy.get("/api/v1/scores").await.status, 401);
    assert_eq!(home.get("/api/v1/scores").await.status, 200);
}

/// The status of a request for the bests, and whether it says to clear them.
async fn standing(device: &mut Visitor) -> (u16, bool) {
    let answer = device.get("/api/v1/scores").await;
    (answer.status, answer.headers.contains_key("hanoi-revoked"))
}

#[tokio::test]
async fn only_the_owner_s_word_revokes_a_session() {
    let folder = tempdir().unwrap();
    let mut home = Visitor::at(folder.path()).await;
    let [mut school, mut tablet, mut stranger] = [(); 3].map(|()| home.other());
    let code = home.join().await;
    stranger.join().await;
    let signed_in = school.sign_in(&code).await;
    let id = home.get("/api/v1/scores").await.json()["profile"].take();
    assert_eq!(signed_in.header("hanoi-profile"), id);

    assert_eq!(home.post("sign-out-others", json!({})).await.status, 204);
    assert_eq!(standing(&mut school).await, (401, true));
    assert_eq!(standing(&mut home).await, (200, false));

    tablet.sign_in(&code).await;
    let mut lost_reply = home.clone();
    home.send(Request::delete("/api/v1/profile"), "").await;
    for device in [&mut tablet, &mut lost_reply] {
        assert_eq!(standing(device).await, (401, true));
    }
    assert_eq!(standing(&mut stranger).await, (200, false));

    // As after a restore from a backup that is older than the profile.
    let lose = sqlx::query("DELETE FROM profile");
    lose.execute(&mut connect(folder.path()).await)
        .await
        .unwrap();
    assert_eq!(standing(&mut stranger).await, (401, false));
}

/// The fixture is never made again: it stands for what is on hosts' disks.
#[tokio::test]
async fn the_second_format_opens_whole() {
    let folder = tempdir().unwrap();
    let fixture = include_bytes!("../fixtures/format-2.sqlite");
    std::fs::write(database(folder.path()), fixture).unwrap();
    let mut home = Visitor::at(folder.path()).await;
    let (mut school, mut by_code) = (home.other(), home.other());
    home.cookie = "hanoi_session=A9S705HSWYBK53GP5MKDW2YRRQE0NMDN".into();
    school.cookie = "hanoi_session=21HWZYRJ1FFW0WG906XJ0EVNZKXSSP0E".into();
    by_code.sign_in("PA6M-ESVH-0CK6-56V6").await;
    for mut player in [home, by_code] {
        assert_eq!(player.bests().await, [[2, 3, 900]]);
    }
    assert_eq!(standing(&mut school).await, (401, true));
}

#[tokio::test]
async fn a_new_code_replaces_the_old() {
    let folder = tempdir().unwrap();
    let mut player = Visitor::at(folder.path()).await;
    let old = player.join().await;
    let new = player.post("profile/code", json!({})).await.json()["code"].take();
    assert_eq!(player.other().sign_in(&old).await.status, 401);
    assert_eq!(
        player.other().sign_in(new.as_str().unwrap()).await.status,
        204
    );
    assert_eq!(
        player.other().post("profile/code", json!({})).await.status,
        401
    );
}

#[tokio::test]
async fn secrets_are_never_stored_and_deleting_leaves_no_trace() {
    let folder = tempdir().unwrap();
    let mut player = Visitor::at(folder.path()).await;
    let code = player.join().await;
    player.post("scores", win(3, 0, 1)).await;
    let id = player.get("/api/v1/scores").await.json()["profile"].take();
    let traces = [id.as_str().unwrap(), "CBRCIKC"];
    let stored = contents(folder.path());
    assert!(traces.iter().all(|trace| stored.contains(trace)));
    for secret in [
        &code,
        &code.replace('-', ""),
        player.cookie.split_once('=').unwrap().1,
    ] {
        assert!(!stored.contains(secret));
    }

    let mut tablet = player.clone();
    assert_eq!(
        player
            .send(Request::delete("/api/v1/profile"), "")
            .await
            .status,
        204
    );
    assert_eq!(tablet.get("/api/v1/scores").await.status, 401);
    assert_eq!(tablet.sign_in(&code).await.status, 401);
    assert!(
        !traces
            .iter()
            .any(|trace| contents(folder.path()).contains(trace))
    );
}

#[tokio::test]
async fn a_profile_keeps_its_latest_fifty_sessions() {
    let folder = tempdir().unwrap();
    let mut first = Visitor::at(folder.path()).await;
    let code = first.join().await;
    for _ in 0..50 {
        first.other().sign_in(&code).await;
    }
    let count = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM session");
    assert_eq!(
        count
            .fetch_one(&mut connect(folder.path()).await)
            .await
            .unwrap(),
        50
    );
    assert_eq!(first.get("/api/v1/scores").await.status, 401);
}

#[tokio::test]
async fn a_school_of_a_thousand_is_never_refused_but_a_flood_is() {
    let folder = tempdir().unwrap();
    let site = Visitor::at(folder.path()).await;
    let mut code = String::new();
    for _ in 0..1000 {
        code = site.other().join().await;
        for _ in 0..3 {
            assert_eq!(site.other().sign_in(WRONG_CODE).await.status, 401);
        }
        assert_eq!(site.other().sign_in(&code).await.status, 204);
    }

    let from = |peer: &str, forwarded: &str, route: &str| {
        let peer = ConnectInfo(SocketAddr::new(peer.parse().unwrap(), 1));
        Request::post(format!("/api/v1/{route}"))
            .extension(peer)
            .header("x-forwarded-for", forwarded)
    };
    for (route, guess) in [
        ("sign-in", json!({ "code": WRONG_CODE })),
        ("profile", json!({})),
    ] {
        // The school's address is not a trusted proxy's, so what it forwards changes nothing.
        let mut tries = 0..5000;
        let refused = loop {
            let request = from(
                "0.0.0.0",
                &format!("192.0.2.{}", tries.next().unwrap() % 250),
                route,
            );
            let answer = site.other().send(request, guess.to_string()).await;
            if answer.status == 429 {
                break answer;
            }
        };
        assert!((1..=30).contains(&refused.header("retry-after").parse().unwrap()));
        let elsewhere = from("10.0.0.1", "192.0.2.1", route);
        let answer = site
            .other()
            .send(elsewhere, json!({ "code": code }).to_string())
            .await;
        assert!(answer.status < 300);
    }
}
