//! Pages and assets, through the real router.

mod content;
mod markup;
mod routes;

use crate::support::{get, storeless};

#[tokio::test]
async fn a_link_names_the_puzzle() {
    let links = [
        ("/", "AAA"),
        ("/?disks=%2015%20&utm_source=x", "AAAAAAAAAAAAAAA"),
        ("/play?from=b&to=a&disks=2", "BB"),
        ("/?from=A:+3+2+|+C:+1&towers=3&rules=Classic", "CAA"),
    ];
    for (address, position) in links {
        let wanted = format!("data-position=\"{position}\"");
        assert!(get(address).await.body.contains(&wanted), "{address}");
    }
}

#[tokio::test]
async fn a_bad_link_gets_the_page_the_cause_and_what_was_typed() {
    let links = [
        ("disks", "0", "holds 1 to 15 disks"),
        ("disks", "16", "holds 1 to 15 disks"),
        ("disks", "99999999999999999999", "holds 1 to 15 disks"),
        ("disks", "many", "“many” is not a number"),
        ("from", "AAD", "no tower D"),
        ("to", "A", "nothing to move"),
        ("towers", "6", "holds 3 to 5 towers"),
        ("rules", "mine", "no rules called “mine”"),
    ];
    for (name, typed, cause) in links {
        let page = get(&format!("/?{name}={typed}")).await;
        assert_eq!(page.status, 400, "{name}={typed}");
        assert!(page.body.contains(cause), "{name}={typed}");
        assert!(
            page.body
                .contains(&format!("name=\"{name}\" value=\"{typed}\""))
        );
        assert!(page.body.contains("data-position"));
    }
}

#[tokio::test]
async fn mending_a_link_keeps_the_rest_of_it() {
    let page = get("/?disks=99&view=projector&begin=fresh").await.body;
    assert!(page.contains("name=\"view\" value=\"projector\""));
    assert!(page.contains("name=\"begin\" value=\"fresh\""));
}

#[tokio::test]
async fn typed_text_stays_text() {
    let pages = [
        ("/", "disks from to towers rules hints minimum"),
        ("/solver", "disks from to towers rules step"),
        ("/calculator", "disks towers rules rate time"),
        ("/check", "disks from to towers rules moves"),
        ("/strategies", "disks"),
        ("/review", "disks"),
        ("/teaching/worksheet", "level seed"),
        ("/teaching/cardboard", "disks"),
        ("/teaching/class", "disks from to"),
    ];
    for (path, names) in pages {
        for name in names.split(' ') {
            let page = get(&format!(
                "{path}?{name}=%22%3E%3C/textarea%3E%3Cblink%3E%FF"
            ))
            .await;
            assert_eq!(page.status, 400, "{path} {name}");
            assert!(!page.body.contains("<blink"), "{path} {name}");
            assert!(page.body.contains("&lt;blink"), "{path} {name}");
        }
    }
}

#[tokio::test]
async fn a_solution_downloads_up_to_its_limit() {
    let file = get("/solver/moves.txt?disks=20").await;
    assert_eq!(
        file.header("content-disposition"),
        "attachment; filename=\"hanoi-20.txt\""
    );
    assert_eq!(file.body.lines().count(), (1 << 20) - 1);
    assert!(file.body.ends_with("1048575. Move disk 1 from B to C\n"));
    let table = get("/solver/moves.csv?from=CA").await.body;
    assert_eq!(table, "move,disk,from,to\n1,1,C,B\n2,2,A,C\n3,1,B,C\n");
    for (spreadsheet, expected) in [
        ("comma", "\u{feff}move,disk,from,to\n1,1,Início,Fim\n"),
        ("semicolon", "\u{feff}move;disk;from;to\n1;1;Início;Fim\n"),
        ("tab", "spreadsheet: Use comma ou semicolon."),
    ] {
        let query = format!("disks=1&names=In%C3%ADcio,Meio,Fim&spreadsheet={spreadsheet}");
        assert_eq!(
            get(&format!("/pt/solver/moves.csv?{query}")).await.body,
            expected
        );
    }
    let refused = get("/solver/moves.csv?disks=21&to=B").await;
    assert_eq!(refused.status, 400);
    assert!(refused.body.ends_with("hanoi solve 21 --to B"));
}

#[tokio::test]
async fn an_address_typed_loosely_finds_its_page() {
    assert_eq!(get("/Learn/").await.header("location"), "/learn");
    assert_eq!(
        get("/play/?disks=4").await.header("location"),
        "/play?disks=4"
    );
    assert_eq!(
        get("/Learn/?é=%20").await.header("location"),
        "/learn?%C3%A9=%20"
    );
}

#[tokio::test]
async fn the_same_request_renders_the_same_bytes() {
    for address in [
        "/?disks=4",
        "/strategies?disks=3",
        "/teaching/class?disks=4",
    ] {
        assert!(
            get(address).await.body == get(address).await.body,
            "{address}"
        );
    }
}

#[tokio::test]
async fn a_query_is_decoded_only_once() {
    let page = get("/?from=%2541").await;
    assert_eq!(page.status, 400);
    assert!(page.body.contains("name=\"from\" value=\"%41\""));
}

#[tokio::test]
async fn the_menu_marks_the_page_or_the_one_above_it() {
    for (address, marked) in [
        ("/", Some("/")),
        ("/play?disks=4", Some("/")),
        ("/teaching/class", Some("/teaching")),
        ("/review", None),
        ("/teaching/nope", None),
    ] {
        let page = get(address).await.body;
        let (header, _) = page.split_once("</header>").unwrap();
        let before = header
            .split_once("\" aria-current=\"page\"")
            .map(|(before, _)| before);
        assert_eq!(
            before.and_then(|link| link.rsplit('"').next()),
            marked,
            "{address}"
        );
    }
}

#[tokio::test]
async fn a_page_that_reads_the_session_is_never_another_visitors() {
    let mut visitor = storeless().await;
    for address in ["/", "/play", "/?disks=4", "/play?disks=4", "/scores"] {
        for cookie in ["hanoi_session=x", "", "hanoi_session=y", "other=z"] {
            visitor.cookie = cookie.into();
            let has_session = cookie.starts_with("hanoi_session");
            let page = visitor.get(address).await;
            let prop = format!("has_session&quot;:{has_session}");
            assert!(page.body.contains(&prop), "{address} {cookie}");
            assert!(page.headers.get_all("vary").iter().any(|on| on == "cookie"));
            let is_private = page.header("cache-control").contains("private");
            assert_eq!(is_private, has_session, "{address} {cookie}");
        }
    }
}
