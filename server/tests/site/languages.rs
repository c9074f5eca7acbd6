//! The pages at `/es/`, `/pt/` and `/zh/`.

use axum::http::Request;

use crate::support::{Visitor, get, storeless};

/// Each one's prefix, tag, and word for the guide.
const LANGUAGES: [(&str, &str, &str); 4] = [
    ("", "en", ">Learn<"),
    ("/es", "es", ">Aprender<"),
    ("/pt", "pt-BR", ">Aprender<"),
    ("/zh", "zh-Hans", ">学一学<"),
];

#[tokio::test]
async fn each_language_has_its_own_copy_of_a_page_and_names_the_others() {
    let mut visitor = storeless().await;
    // The second round comes from the cache.
    for (prefix, tag, word) in [LANGUAGES, LANGUAGES].concat() {
        let html = visitor.get(&format!("{prefix}/solver")).await.body;
        assert!(html.contains(&format!(" lang=\"{tag}\"><head>")), "{tag}");
        assert!(
            html.contains(&format!("href=\"{prefix}/learn\"{word}")),
            "{tag}"
        );
        assert!(html.contains(&format!(
            "http://localhost{prefix}/solver\" rel=\"canonical\""
        )));
        for (prefix, tag, _) in [&LANGUAGES[..], &[("", "x-default", "")]].concat() {
            let link = format!("href=\"http://localhost{prefix}/solver\" hreflang=\"{tag}\"");
            assert!(html.contains(&link), "{link}");
        }
    }
}

#[tokio::test]
async fn a_translation_says_that_a_model_made_it() {
    assert!(get("/es/solver").await.body.contains("modelo de IA"));
}

#[tokio::test]
async fn a_preferred_language_changes_nothing_on_the_server() {
    let mut visitor = storeless().await;
    let request = Request::get("/?disks=4").header("accept-language", "es");
    let answer = visitor.send(request, "").await;
    assert_eq!(answer.status, 200);
    assert_eq!(answer.body, visitor.get("/?disks=4").await.body);
}

#[tokio::test]
async fn a_loosely_typed_address_keeps_its_language() {
    for (typed, address) in [
        ("/es", "/es/"),
        ("/es?disks=4", "/es/?disks=4"),
        ("/ES", "/es/"),
        ("/en", "/"),
        ("/pt-BR/", "/pt/"),
        ("/zh-CN", "/zh/"),
        ("/zh_Hans/solver?disks=5", "/zh/solver?disks=5"),
        ("/en-GB/learn", "/learn"),
        ("/en/learn", "/learn"),
        ("/PT/Learn/", "/pt/learn"),
        ("/zh/Solver/?disks=5", "/zh/solver?disks=5"),
        ("/es/JOIN/0158vk2", "/es/join/0158VK2"),
    ] {
        let answer = get(typed).await;
        assert_eq!((answer.status, answer.header("location")), (308, address));
    }
    for address in ["/es/nope", "/es/es/learn", "/es/api/v1/count"] {
        let answer = get(address).await;
        assert_eq!(answer.status, 404);
        assert!(answer.body.contains("Página no encontrada"), "{address}");
    }
}

#[tokio::test]
async fn the_switcher_keeps_the_puzzle_and_what_its_numbers_mean() {
    let html = get("/pt/calculator?disks=1.000&rate=1,500").await.body;
    assert!(html.contains(r#"href="/calculator?disks=1000&amp;rate=1.5" hreflang="en""#));
    let html = get("/pt/calculator?rate=2,000").await.body;
    assert!(html.contains(r#"href="/calculator?rate=2" hreflang="en""#));
    let html = get("/solver?names=left,middle,right").await.body;
    assert!(html.contains(r#"href="/es/solver?names=sides" hreflang="es""#));
    let html = get("/solver?disks=5&to=B").await.body;
    assert!(html.contains(r#"href="/es/solver?disks=5&amp;to=B" hreflang="es""#));
}

#[tokio::test]
async fn the_switcher_keeps_what_was_sent_to_the_checker() {
    let part = |name: &str, text: &str| {
        format!("--x\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{text}\r\n")
    };
    for (moves, kept) in [
        ("AC".to_owned(), "&amp;moves=AC"),
        ("AC CA ".repeat(500), ""),
    ] {
        let form = part("disks", "4") + &part("moves", &moves) + "--x--\r\n";
        let request =
            Request::post("/check").header("content-type", "multipart/form-data; boundary=x");
        let html = storeless().await.send(request, form).await.body;
        assert!(html.contains(&format!("href=\"/es/check?disks=4{kept}\"")));
    }
}

#[tokio::test]
async fn the_embedded_board_may_be_framed_in_any_language() {
    assert!(
        !get("/zh/embed")
            .await
            .headers
            .contains_key("x-frame-options")
    );
    assert_eq!(get("/zh/").await.header("x-frame-options"), "DENY");
}

#[tokio::test]
async fn a_class_started_in_a_language_opens_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut teacher = Visitor::at(folder.path()).await;
    let answer = teacher.send(Request::post("/pt/teaching/class"), "").await;
    assert!(answer.header("location").starts_with("/pt/class/"));
}
