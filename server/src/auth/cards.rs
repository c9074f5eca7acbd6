//! How often one address may try a wrong card in one class.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use quick_cache::unsync::Cache;

use crate::http::error::ApiError;
use crate::http::rate_limit::{ClientAddress, too_many};
use crate::store::ClassId;

/// Enough for each of 30 pupils to mistype three times.
const AT_ONCE: u32 = 100;
const THEN_EVERY: Duration = Duration::from_secs(120);
const MAX_REMEMBERED: usize = 100_000;

type Guesser = (ClassId, ClientAddress);

/// For each, when its tries will all have been earned back. Unlike a
/// [`RateLimit`](crate::http::rate_limit::RateLimit), it can give a right try back.
pub struct CardLimit(Mutex<Cache<Guesser, Instant>>);

impl Default for CardLimit {
    fn default() -> Self {
        Self(Mutex::new(Cache::new(MAX_REMEMBERED)))
    }
}

impl CardLimit {
    /// Call it before the card is looked at, so that past the limit a right guess fails too.
    pub fn take(&self, guesser: Guesser) -> Result<(), ApiError> {
        let (mut all, now) = (
            self.0.lock().unwrap_or_else(PoisonError::into_inner),
            Instant::now(),
        );
        let earned = all.get(&guesser).map_or(now, |&earned| earned.max(now)) + THEN_EVERY;
        match (earned - now).checked_sub(AT_ONCE * THEN_EVERY) {
            Some(wait) if !wait.is_zero() => return Err(too_many("wrong cards", wait)),
            _ => all.insert(guesser, earned),
        }
        Ok(())
    }

    pub fn give_back(&self, guesser: Guesser) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(mut earned) = all.get_mut(&guesser) {
            *earned = earned.checked_sub(THEN_EVERY).unwrap_or(*earned);
        }
    }
}
