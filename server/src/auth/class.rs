//! Which class a request is for, and whether its teacher or one of its pupils is asking.

use std::sync::Arc;

use app::ErrorCode;
use app::classes::{ClassCode, LIFETIME_DAYS, Plan};
use axum::extract::{FromRef, FromRequestParts, RawPathParams};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::secrets::{Token, class_code_hash};
use crate::http::error::ApiError;
use crate::http::rate_limit::{ClientAddress, RateLimit};
use crate::settings::Settings;
use crate::store::{Class, PupilId, Role, Store};

/// Every answer that tells a stranger whether a code exists counts against one limit. A right key
/// or token never does, so a pupil who uses up the school's limit cannot stop a lesson.
#[derive(Clone)]
pub struct ClassGate {
    store: Store,
    limit: Arc<RateLimit>,
}

impl ClassGate {
    pub fn new(store: Store) -> Self {
        let limit = Arc::new(RateLimit::codes());
        Self { store, limit }
    }
}

/// A request that names a class in its path.
pub struct Caller {
    gate: ClassGate,
    pub client: ClientAddress,
    code: ClassCode,
    secret: Option<Token>,
}

/// Someone with the class's key.
pub struct Teacher(pub Class);

/// Someone with the class's key, or a projector's.
pub struct Room(pub Class);

/// Someone with the token of one of its pupils.
pub struct Pupil {
    pub id: PupilId,
    pub plan: Plan,
    pub token: Token,
}

impl Caller {
    /// The class, for someone who has only its code.
    pub async fn as_stranger(&self) -> Result<Class, ApiError> {
        self.gate.limit.take(self.client)?;
        self.find().await?.ok_or_else(no_class)
    }

    async fn admit<T>(
        &self,
        role: impl FnOnce(Class) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let admitted = self.find().await?.ok_or_else(no_class).and_then(role);
        if admitted.is_err() {
            self.gate.limit.take(self.client)?;
        }
        admitted
    }

    async fn find(&self) -> Result<Option<Class>, ApiError> {
        let (code, secret) = (class_code_hash(self.code), self.secret.as_ref());
        Ok(self.gate.store.class(code, secret.map(Token::hash)).await?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Caller
where
    ClassGate: FromRef<S>,
    Arc<Settings>: FromRef<S>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let parameters = RawPathParams::from_request_parts(parts, state).await;
        let parameters = parameters.map_err(|_| no_class())?;
        let (_, code) = parameters.iter().next().ok_or_else(no_class)?;
        let Ok(client) = ClientAddress::from_request_parts(parts, state).await;
        Ok(Self {
            gate: ClassGate::from_ref(state),
            client,
            code: code.parse().map_err(unknown_code)?,
            secret: bearer(&parts.headers),
        })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Teacher
where
    Caller: FromRequestParts<S, Rejection = ApiError>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let teacher = |class: Class| {
            (class.role == Role::Teacher)
                .then_some(Self(class))
                .ok_or_else(wrong_key)
        };
        Caller::from_request_parts(parts, state)
            .await?
            .admit(teacher)
            .await
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Room
where
    Caller: FromRequestParts<S, Rejection = ApiError>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let room = |class: Class| match class.role {
            Role::Teacher | Role::Projector => Ok(Self(class)),
            Role::Pupil(_) | Role::Stranger => Err(wrong_key()),
        };
        Caller::from_request_parts(parts, state)
            .await?
            .admit(room)
            .await
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Pupil
where
    Caller: FromRequestParts<S, Rejection = ApiError>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let token = bearer(&parts.headers);
        let pupil = |Class { id, plan, role, .. }| match (role, token) {
            (Role::Pupil(number), Some(token)) => Ok(Self {
                id: PupilId { class: id, number },
                plan,
                token,
            }),
            _ => Err(not_a_pupil()),
        };
        Caller::from_request_parts(parts, state)
            .await?
            .admit(pupil)
            .await
    }
}

pub fn no_class() -> ApiError {
    unknown_code(format!(
        "No class has that code. It may be mistyped, or the class may have been deleted, by its \
         teacher or after {LIFETIME_DAYS} days unused."
    ))
}

pub fn wrong_key() -> ApiError {
    let why = "That is not this class’s key. Use the whole of its newest private link.";
    ApiError::new(ErrorCode::WrongKey, why)
}

pub fn not_a_pupil() -> ApiError {
    let why = "You are not in this class on this device. Your teacher may have given you a new card, \
               or taken your nickname off the list.";
    ApiError::new(ErrorCode::NotAPupil, why)
}

fn unknown_code(why: impl ToString) -> ApiError {
    ApiError::new(ErrorCode::NoClass, why)
}

fn bearer(headers: &HeaderMap) -> Option<Token> {
    let (scheme, secret) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    (scheme.eq_ignore_ascii_case("bearer")).then(|| Token(secret.trim().into()))
}
