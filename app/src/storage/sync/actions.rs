//! What a player can do to a profile.

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::browser::http::{ApiRequest, RequestError};
use crate::storage::account;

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
        let NewCode { code, profile } = self.ask("POST", "/profile", None).await?;
        account::sign_in(&mut self.storage.write(), &profile);
        self.start_afresh();
        Ok(code)
    }

    pub async fn sign_in(self, code: String) -> Result<(), RequestError> {
        let json = serde_json::to_string(&SignIn { code }).ok();
        self.ask::<()>("POST", "/sign-in", json).await?;
        account::set_signing_out(&mut self.storage.write(), false);
        self.has_cookie.set_value(true);
        self.start_afresh();
        Ok(())
    }

    pub async fn replace_code(self) -> Result<String, RequestError> {
        let NewCode { code, .. } = self.ask("POST", "/profile/code", None).await?;
        account::announce_new_code(&mut self.storage.write());
        Ok(code)
    }

    pub async fn delete(self) -> Result<(), RequestError> {
        self.ask::<()>("DELETE", "/profile", None).await?;
        self.sign_out();
        Ok(())
    }

    /// It takes effect here at once, with or without the server.
    pub fn sign_out(self) {
        account::sign_out(&mut self.storage.write());
        self.start_afresh();
    }

    fn start_afresh(self) {
        self.error.set(None);
        self.sync();
    }

    async fn ask<T: DeserializeOwned>(
        self,
        method: &'static str,
        path: &'static str,
        json: Option<String>,
    ) -> Result<T, RequestError> {
        let lock = self.lock.get_value();
        let _guard = lock.lock().await;
        let id = self.id();
        let answer = ApiRequest {
            method,
            path,
            profile: id.as_deref(),
            json,
        }
        .send()
        .await;
        if answer.as_ref().is_err_and(|error| error.status == 401) {
            self.sync();
        }
        answer
    }
}
