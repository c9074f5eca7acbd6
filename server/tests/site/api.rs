//! Counting, solving and checking over HTTP.

use axum::http::Request;
use serde_json::json;

use crate::support::{get, post, storeless};

#[tokio::test]
async fn count_gives_exact_digits() {
    let answer = get("/api/v1/count?disks=64").await.json();
    assert_eq!(
        answer,
        json!({ "minimum": u64::MAX.to_string(), "proved": true })
    );
    let misspelt = get("/api/v1/count?disk=5").await.json();
    assert_eq!(
        misspelt["notes"],
        json!(["The parameter “disk” was ignored."])
    );
    let longest = get("/api/v1/count?disks=100,000").await.json();
    assert_eq!(longest["minimum"].as_str().unwrap().len(), 30_103);
}

#[tokio::test]
async fn solve_gives_a_page_of_moves() {
    assert_eq!(
        get("/api/v1/solve?disks=64&skip=9223372036854775807&limit=1")
            .await
            .json()["moves"],
        json!([{ "move": "9223372036854775808", "disk": 64, "from": "A", "to": "C" }])
    );
    for (query, length) in [
        ("disks=20", 1000),
        ("disks=20&limit=1e4", 10_000),
        ("skip=5", 2),
        ("skip=7", 0),
    ] {
        let answer = get(&format!("/api/v1/solve?{query}")).await.json();
        assert_eq!(answer["moves"].as_array().unwrap().len(), length, "{query}");
    }
}

#[tokio::test]
async fn what_solve_gives_check_takes() {
    let solved = get("/api/v1/solve?from=CABBA&to=B").await.json();
    let puzzle = json!({ "from": [[5, 2], [4, 3], [1]], "to": "b", "towers": 3, "rules": null });
    let body = json!({ "puzzle": puzzle, "moves": solved["moves"] });
    let verdict = post("/api/v1/check", body.to_string()).await.json();
    assert_eq!(verdict["verdict"], "solved");
    assert_eq!(
        verdict["count"].to_string(),
        solved["minimum"].as_str().unwrap()
    );
}

#[tokio::test]
async fn check_names_the_first_illegal_move() {
    let body = json!({ "puzzle": { "disks": 3, "to": "C" }, "moves": "AB\n\nAC AC" });
    assert_eq!(
        post("/api/v1/check", body.to_string()).await.json(),
        json!({
            "verdict": "illegal", "count": 2, "minimum": "7", "proved": true, "remaining": "7",
            "position": "BCA", "first_detour": 1, "notes": [], "mistakes": [],
            "puzzle": { "disks": 3, "from": "AAA", "to": "CCC", "towers": 3, "rules": "classic" },
            "error": {
                "code": "larger_on_smaller", "move": 3, "line": 3,
                "message": "Disk 3 is bigger than disk 2, so it can’t go on top of it.",
            },
        })
    );
}

#[tokio::test]
async fn every_refusal_is_json_and_open_to_other_origins() {
    let check = async |body: &str| post("/api/v1/check", body.to_owned()).await;
    let refusals = [
        (
            get("/api/v1/count?disks=100001").await,
            400,
            "bad_parameter",
            "100,000",
        ),
        (
            get("/api/v1/solve?limit=10001").await,
            400,
            "bad_parameter",
            "limit: ",
        ),
        (
            get("/api/v1/solve?skip=8").await,
            400,
            "bad_parameter",
            "only 7 moves",
        ),
        (get("/api/v1/check").await, 405, "wrong_method", "Allow"),
        (
            get("/api/v2/count").await,
            404,
            "not_found",
            "/api/v1/count",
        ),
        (check("AC AB").await, 400, "bad_json", "line 1"),
        (
            check(r#"{"puzzle":{"disk":3},"moves":""}"#).await,
            400,
            "bad_json",
            "`disk`",
        ),
        (
            check(r#"{"moves":"AC\nmove disk 2 left"}"#).await,
            400,
            "unreadable_moves",
            "Line 2",
        ),
        (
            check(&" ".repeat((8 << 20) + 1)).await,
            413,
            "too_large",
            "hanoi check",
        ),
    ];
    for (answer, status, code, words) in refusals {
        let error = &answer.json()["error"];
        assert_eq!(
            (answer.status, error["code"].as_str()),
            (status, Some(code))
        );
        assert!(
            error["message"].as_str().unwrap().contains(words),
            "{error}"
        );
        assert_eq!(answer.header("access-control-allow-origin"), "*", "{code}");
    }
}

#[tokio::test]
async fn a_message_quotes_only_the_start_of_a_long_number() {
    let digits = "7".repeat(5000);
    for route in ["/api/v1/count", "/solver/moves.txt"] {
        let answer = get(&format!("{route}?from=A:{digits}")).await;
        let message = format!("There is no disk {}…. Disks are", &digits[..60]);
        assert!(answer.body.contains(&message), "{route}");
    }
}

#[tokio::test]
async fn another_origin_may_post_json() {
    let preflight = Request::options("/api/v1/check")
        .header("origin", "https://example.org")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "content-type");
    let answer = storeless().await.send(preflight, "").await;
    assert_eq!(answer.status, 200);
    assert_eq!(answer.header("access-control-allow-headers"), "*");
}

#[tokio::test]
async fn variants_say_what_is_proved_and_what_is_too_large() {
    for (query, minimum, proved) in [
        ("towers=4&disks=64", "18433", true),
        ("towers=5&disks=20", "111", false),
        ("rules=cyclic", "21", true),
    ] {
        for route in ["count", "solve"] {
            let answer = get(&format!("/api/v1/{route}?{query}")).await.json();
            assert_eq!(
                (&answer["minimum"], &answer["proved"]),
                (&json!(minimum), &json!(proved))
            );
        }
    }
    for route in [
        "/api/v1/count",
        "/api/v1/solve",
        "/solver",
        "/solver/moves.txt",
    ] {
        let answer = get(&format!("{route}?towers=4&from=ABCDABCDABC")).await;
        assert!(
            answer.status == 400 && answer.body.contains("up to 10 disks"),
            "{route}"
        );
    }
    let body = json!({ "puzzle": { "towers": 4, "from": "ABCDABCDABC" }, "moves": "AB" });
    let verdict = post("/api/v1/check", body.to_string()).await.json();
    assert!(
        verdict["verdict"] == "unfinished"
            && verdict["minimum"].is_null()
            && verdict["remaining"].is_null()
    );
}

#[tokio::test]
async fn a_strict_check_guesses_no_puzzle() {
    for (strict, verdict) in [(false, "solved"), (true, "unfinished")] {
        let body = json!({ "moves": "AB AC BC", "strict": strict });
        let answer = post("/api/v1/check", body.to_string()).await.json();
        assert_eq!(answer["verdict"], verdict);
    }
}
