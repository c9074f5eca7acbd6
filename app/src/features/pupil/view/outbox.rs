//! Sends a pupil's games to the server, one request at a time, and wins before anything else.

use leptos::prelude::*;
use serde::de::IgnoredAny;
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{page, time};
use crate::classes::ClassCode;
use crate::classes::wire::GameReport;
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, UnsentWin};

/// With the teacher's own wait, a move is on their screen within two seconds.
const GAP_MILLIS: u64 = 700;
const IDLE_MILLIS: u64 = 100;
const RETRY_MILLIS: u64 = 2000;
/// A server that has restarted has forgotten the boards, so an unchanged one is sent again.
const REPEAT_MILLIS: u64 = 10_000;

/// A pupil's token, and their game.
type Letter = (String, GameReport);

#[derive(Clone, Copy)]
pub struct Outbox {
    pub wins: RwSignal<Vec<UnsentWin>>,
    /// What went wrong with this pupil's last request.
    pub error: RwSignal<Option<RequestError>>,
    code: ClassCode,
    storage: RwSignal<BrowserStorage>,
    board: StoredValue<Option<Letter>>,
    /// When the board is next to be sent.
    due: StoredValue<u64>,
}

impl Outbox {
    pub fn start(code: ClassCode, storage: RwSignal<BrowserStorage>) -> Self {
        let outbox = Self {
            wins: RwSignal::new(Vec::new()),
            error: RwSignal::new(None),
            board: StoredValue::new(None),
            due: StoredValue::new(0),
            code,
            storage,
        };
        outbox.recount();
        spawn_local(async move {
            loop {
                time::sleep(outbox.send_next().await).await;
            }
        });
        outbox
    }

    /// Replaces the game on the board, whether or not the last one was sent.
    pub fn put(self, token: &str, game: GameReport) {
        if !self.is_seated(token) {
            self.error.set(None);
        }
        let letter = Some((token.to_owned(), game));
        if letter != *self.board.read_value() {
            self.board.set_value(letter);
            self.due.set_value(0);
        }
    }

    pub fn recount(self) {
        self.wins
            .set(classes::unsent_wins(&mut self.storage.write_untracked()));
    }

    /// Gives how long to wait before the next.
    async fn send_next(self) -> u64 {
        let (win, due) = (
            self.wins.read_untracked().first().cloned(),
            self.due.get_value(),
        );
        let is_due = due == 0 || (time::now() >= due && !page::is_hidden());
        let is_settled = if let Some(win) = win {
            let is_settled = self.send(&win.code, &win.token, &win.game).await;
            if is_settled {
                classes::remove_unsent(&mut self.storage.write(), &win);
                self.recount();
            }
            is_settled
        } else if let Some((token, game)) = is_due.then(|| self.board.get_value()).flatten() {
            self.due.set_value(time::now() + REPEAT_MILLIS);
            let is_settled = self.send(&self.code.to_string(), &token, &game).await;
            if !is_settled {
                self.due.set_value(0);
            }
            is_settled
        } else {
            return IDLE_MILLIS;
        };
        if is_settled { GAP_MILLIS } else { RETRY_MILLIS }
    }

    /// False if it is worth trying again.
    async fn send(self, code: &str, token: &str, game: &GameReport) -> bool {
        let request = ApiRequest {
            method: "POST",
            path: &format!("/classes/{code}/games"),
            bearer: Some(token),
            json: serde_json::to_string(game).ok(),
            ..ApiRequest::default()
        };
        let error = request.send::<IgnoredAny>().await.err();
        let is_settled = error.as_ref().is_none_or(|error| !error.is_temporary());
        if self.is_seated(token) || !is_settled {
            self.error.set(error);
        }
        is_settled
    }

    fn is_seated(self, token: &str) -> bool {
        (self.board.read_value().as_ref()).is_some_and(|(seated, _)| seated == token)
    }
}
