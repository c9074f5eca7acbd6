//! What a player can do to a profile.

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{News, Profile};
use crate::browser::http::{ApiRequest, RequestError};
use crate::storage::account::{self, Account};

#[derive(Deserialize)]
struct NewCode {
    code: String,
    profile: String,
}

#[derive(Serialize)]
struct SignIn {
    code: String,
}

impl Profile {
    /// Gives the new profile's code.
    pub async fn create(self) -> Result<String, RequestError> {
        self.enter(async {
            let NewCode { code, profile } = post("/profile", None).send().await?;
            Ok((profile, code))
        })
        .await
    }

    pub async fn sign_in(self, code: String) -> Result<(), RequestError> {
        let request = post("/sign-in", serde_json::to_string(&SignIn { code }).ok());
        self.enter(async { Ok((request.send_for_profile().await?, ())) })
            .await
    }

    pub async fn replace_code(self) -> Result<String, RequestError> {
        let NewCode { code, .. } = self.ask("POST", "/profile/code").await?;
        self.change(account::announce_new_code);
        Ok(code)
    }

    pub async fn sign_out_others(self) -> Result<(), RequestError> {
        self.ask("POST", "/sign-out-others").await
    }

    /// The outcome comes as [`News`]. If the answer is lost, the status is `Deleting` until a
    /// sync finds out what happened.
    pub async fn delete(self) {
        let lock = self.lock.get_value();
        let _guard = lock.lock().await;
        let id = self.id();
        self.change(|storage| account::set_status(storage, Account::Deleting));
        let answer = send_as(id.as_deref(), "DELETE", "/profile").await;
        self.sync();
        match answer {
            _ if self.id() != id => {}
            Ok(()) => self.leave(News::Deleted),
            Err(error) if error.is_temporary() => {}
            Err(error) => {
                self.change(|storage| account::set_status(storage, Account::SignedIn));
                self.refused(&error);
                if !error.is_revoked() {
                    self.news.set(Some(News::NotDeleted));
                }
            }
        }
    }

    /// It takes effect here at once, with or without the server.
    pub fn sign_out(self) {
        self.change(account::sign_out);
        self.start_afresh();
    }

    /// Gives up a lapsed profile, and keeps its bests.
    pub fn disown(self) {
        self.change(account::disown);
        self.start_afresh();
    }

    fn start_afresh(self) {
        self.error.set(None);
        self.sync();
    }

    /// Signs in by a request that sets the cookie and gives the profile's id.
    async fn enter<T>(
        self,
        request: impl Future<Output = Result<(String, T), RequestError>>,
    ) -> Result<T, RequestError> {
        let lock = self.lock.get_value();
        let _guard = lock.lock().await;
        let (id, rest) = request.await.inspect_err(|error| {
            // The cookie may have come without the rest. The page says that signing in failed, so
            // the session must not be left for the next player to find.
            if *error == RequestError::Unreachable {
                self.change(|storage| account::set_signing_out(storage, true));
                self.sync();
            }
        })?;
        self.change(|storage| account::sign_in(storage, &id));
        self.start_afresh();
        Ok(rest)
    }

    async fn ask<T: DeserializeOwned>(
        self,
        method: &'static str,
        path: &'static str,
    ) -> Result<T, RequestError> {
        let lock = self.lock.get_value();
        let _guard = lock.lock().await;
        let answer = send_as(self.id().as_deref(), method, path).await;
        answer.inspect_err(|_| self.sync())
    }
}

fn post(path: &str, json: Option<String>) -> ApiRequest<'_> {
    ApiRequest {
        method: "POST",
        path,
        json,
        ..ApiRequest::default()
    }
}

async fn send_as<T: DeserializeOwned>(
    profile: Option<&str>,
    method: &'static str,
    path: &str,
) -> Result<T, RequestError> {
    let request = ApiRequest {
        method,
        path,
        profile,
        ..ApiRequest::default()
    };
    request.send().await
}
