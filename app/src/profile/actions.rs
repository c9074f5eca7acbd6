//! What a player can do to a profile.

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::browser::http::{Call, Failure};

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
    pub async fn create(self) -> Result<String, Failure> {
        let NewCode { code, profile } = self.ask("POST", "/profile", None).await?;
        self.keeper.write().enter(&profile);
        self.start_afresh();
        Ok(code)
    }

    pub async fn sign_in(self, code: String) -> Result<(), Failure> {
        let json = serde_json::to_string(&SignIn { code }).ok();
        self.ask::<()>("POST", "/sign-in", json).await?;
        self.keeper.write().set_leaving(false);
        self.has_cookie.set_value(true);
        self.start_afresh();
        Ok(())
    }

    pub async fn replace_code(self) -> Result<String, Failure> {
        let NewCode { code, .. } = self.ask("POST", "/profile/code", None).await?;
        self.keeper.write().announce_new_code();
        Ok(code)
    }

    pub async fn delete(self) -> Result<(), Failure> {
        self.ask::<()>("DELETE", "/profile", None).await?;
        self.sign_out();
        Ok(())
    }

    /// It takes effect here at once, with or without the server.
    pub fn sign_out(self) {
        self.keeper.write().leave();
        self.start_afresh();
    }

    fn start_afresh(self) {
        self.failure.set(None);
        self.sync();
    }

    async fn ask<T: DeserializeOwned>(
        self,
        method: &'static str,
        path: &'static str,
        json: Option<String>,
    ) -> Result<T, Failure> {
        let turn = self.turn.get_value();
        let _turn = turn.lock().await;
        let id = self.id();
        let answer = Call {
            method,
            path,
            profile: id.as_deref(),
            json,
        }
        .send()
        .await;
        if answer.as_ref().is_err_and(|failure| failure.status == 401) {
            self.sync();
        }
        answer
    }
}
