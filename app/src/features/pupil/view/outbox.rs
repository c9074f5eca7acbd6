//! Sends a pupil's games to the server, one request at a time.

use std::collections::VecDeque;

use leptos::prelude::*;
use serde::de::IgnoredAny;
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{page, time};
use crate::classes::ClassCode;
use crate::classes::wire::GameReport;
use crate::error_code::ErrorCode;
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, UnsentWin};

/// With the teacher's own wait, a move is on their screen within two seconds.
const GAP_MILLIS: u64 = 700;
const IDLE_MILLIS: u64 = 100;
const RETRY_MILLIS: u64 = 2000;
/// A server that has restarted has forgotten the boards, so an unchanged one is sent again.
const REPEAT_MILLIS: u64 = 10_000;

/// The server tells from these who is stuck, and a few show that as well as many.
const MAX_TURNS: usize = 24;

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
    /// Boards that were not sent, and where play then turned back or forward again.
    turns: StoredValue<VecDeque<Letter>>,
    is_going_back: StoredValue<bool>,
    /// Tokens that the server has refused.
    signed_out: StoredValue<Vec<String>>,
    /// When the board is next to be sent.
    due: StoredValue<u64>,
}

impl Outbox {
    pub fn start(code: ClassCode, storage: RwSignal<BrowserStorage>) -> Self {
        let outbox = Self {
            wins: RwSignal::new(Vec::new()),
            error: RwSignal::new(None),
            board: StoredValue::new(None),
            turns: StoredValue::default(),
            signed_out: StoredValue::default(),
            is_going_back: StoredValue::new(false),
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
        let (letter, before) = ((token.to_owned(), game), self.board.get_value());
        if before.as_ref() == Some(&letter) {
            return;
        }
        if let Some(before) = before
            .filter(|(_, it)| (it.task, it.moves.len()) != (letter.1.task, letter.1.moves.len()))
        {
            let is_going_back = letter.1.moves.len() < before.1.moves.len();
            let was_going_back =
                std::mem::replace(&mut *self.is_going_back.write_value(), is_going_back);
            let is_turn = is_going_back != was_going_back || before.1.task != letter.1.task;
            if is_turn && self.due.get_value() == 0 && self.turns.read_value().len() < MAX_TURNS {
                self.turns.write_value().push_back(before);
            }
        }
        self.board.set_value(Some(letter));
        self.due.set_value(0);
    }

    pub fn recount(self) {
        let mut wins = classes::unsent_wins(&mut self.storage.write_untracked());
        wins.retain(|win| !self.signed_out.read_value().contains(&win.token));
        self.wins.set(wins);
    }

    /// Gives how long to wait before the next.
    async fn send_next(self) -> u64 {
        let (win, due) = (
            self.wins.read_untracked().first().cloned(),
            self.due.get_value(),
        );
        let is_due = due == 0 || (time::now() >= due && !page::is_hidden());
        let turn = self.turns.write_value().pop_front();
        // A turn came before any win that is waiting, and is not worth a second try.
        if let Some((token, game)) = turn {
            if is_settled(self.send(&self.code.to_string(), &token, &game).await) {
                return 0;
            }
            self.turns.write_value().clear();
        }
        let is_settled = if let Some(win) = win {
            let error = self.send(&win.code, &win.token, &win.game).await;
            match &error {
                Some(error) if error.is_temporary() => {}
                // It waits for its pupil's new card.
                Some(error) if error.is(ErrorCode::NotAPupil) => {
                    self.signed_out.write_value().push(win.token)
                }
                _ => classes::remove_unsent(&mut self.storage.write(), &win),
            }
            self.recount();
            is_settled(error)
        } else if let Some((token, game)) = is_due.then(|| self.board.get_value()).flatten() {
            self.due.set_value(time::now() + REPEAT_MILLIS);
            let is_settled = is_settled(self.send(&self.code.to_string(), &token, &game).await);
            if !is_settled {
                self.due.set_value(0);
            }
            is_settled
        } else {
            return IDLE_MILLIS;
        };
        if is_settled { GAP_MILLIS } else { RETRY_MILLIS }
    }

    /// Gives what went wrong, if anything did.
    async fn send(self, code: &str, token: &str, game: &GameReport) -> Option<RequestError> {
        let request = ApiRequest {
            method: "POST",
            path: &format!("/classes/{code}/games"),
            bearer: Some(token),
            json: serde_json::to_string(game).ok(),
            ..ApiRequest::default()
        };
        let error = request.send::<IgnoredAny>().await.err();
        if self.is_seated(token) || !is_settled(error.clone()) {
            self.error.set(error.clone());
        }
        error
    }

    fn is_seated(self, token: &str) -> bool {
        (self.board.read_value().as_ref()).is_some_and(|(seated, _)| seated == token)
    }
}

/// False if it is worth trying again.
fn is_settled(error: Option<RequestError>) -> bool {
    error.is_none_or(|error| !error.is_temporary())
}
