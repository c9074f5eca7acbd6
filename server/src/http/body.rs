//! Reading request bodies, within limits.

use std::time::Duration;

use app::pages::Failure;
use axum::body::{Body, BodyDataStream, Bytes, HttpBody, to_bytes};
use futures_util::StreamExt;
use hanoi::Parameters;

use super::budget::{Budget, Lease, MAX_SMALL_BYTES, STEP_BYTES};
use super::error::ApiError;

/// The largest file, paste or JSON body.
pub const MAX_BYTES: usize = 8 << 20;
/// A body that waits for room is not being read, so the wait takes no memory.
const MAX_WAIT: Duration = Duration::from_secs(20);
/// The limit for a small form, and for one parameter of a puzzle. It is also the longest address.
const MAX_FIELDS_BYTES: usize = 64 << 10;

/// Ties a lease to its bytes, whichever thread drops them last.
struct Leased {
    bytes: Vec<u8>,
    _lease: Lease,
}

impl AsRef<[u8]> for Leased {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// The whole body. A large one counts against `budget` until it is dropped.
pub async fn read_large(body: Body, limit: usize, budget: &Budget) -> Result<Bytes, ApiError> {
    let size = body.size_hint();
    if size.lower() > limit as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    if read_more(&mut chunks, &mut bytes, MAX_SMALL_BYTES, limit).await? {
        return Ok(bytes.into());
    }
    let size = size.exact().map_or(limit, |size| size as usize);
    let lease = budget.lease(size, MAX_WAIT).await?;
    bytes.reserve_exact(size.saturating_sub(bytes.len()));
    loop {
        let step = lease.unless_stalled(read_more(&mut chunks, &mut bytes, STEP_BYTES, limit));
        if step.await.ok_or(Failure::Busy)?? {
            return Ok(Bytes::from_owner(Leased {
                bytes,
                _lease: lease,
            }));
        }
    }
}

/// Adds more than `amount` to `bytes`, or else the rest of the body. True if the body has ended.
async fn read_more(
    chunks: &mut BodyDataStream,
    bytes: &mut Vec<u8>,
    amount: usize,
    limit: usize,
) -> Result<bool, ApiError> {
    let enough = bytes.len() + amount;
    while bytes.len() <= enough {
        let Some(chunk) = chunks.next().await else {
            return Ok(true);
        };
        let chunk = chunk.or(Err(Failure::CutShort))?;
        if bytes.len() + chunk.len() > limit {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(false)
}

/// For a body that has no reason to be large.
pub async fn read_small(body: Body) -> Result<Bytes, ApiError> {
    let kibibytes = MAX_FIELDS_BYTES >> 10;
    (to_bytes(body, MAX_FIELDS_BYTES).await).map_err(|_| Failure::FormTooLarge { kibibytes }.into())
}

/// Reading a position takes many times its length in memory, so each parameter has a limit.
pub fn limit_parameters(parameters: Parameters<'_>) -> Result<Parameters<'_>, ApiError> {
    let Parameters {
        disks,
        from,
        to,
        towers,
        rules,
    } = parameters;
    let mut named = Parameters::NAMES
        .into_iter()
        .zip([disks, from, to, towers, rules]);
    let Some((name, _)) = named.find(|(_, text)| text.len() > MAX_FIELDS_BYTES) else {
        return Ok(parameters);
    };
    let kibibytes = MAX_FIELDS_BYTES >> 10;
    Err(Failure::ParameterTooLong { name, kibibytes }.into())
}

pub fn too_large() -> ApiError {
    let mebibytes = MAX_BYTES >> 20;
    Failure::TooLarge { mebibytes }.into()
}
