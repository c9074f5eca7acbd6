//! How often one address may make a profile or a class, or try a code.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use app::ErrorCode;
use axum::extract::{ConnectInfo, FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::error::ApiError;
use crate::settings::Settings;

/// Addresses that have gone quiet are forgotten after every so many requests.
const SWEEP_EVERY: u32 = 1000;

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<ClientAddress>,
    requests: AtomicU32,
    what: &'static str,
}

impl RateLimit {
    /// Enough for 1,000 pupils behind one address to make two each, every day.
    pub fn profiles() -> Self {
        Self::new(2000, Duration::from_secs(30), "new profiles")
    }

    /// Enough for 1,000 pupils to try six times each. Right codes count too, or a guesser could go
    /// on past the limit until one was let through.
    pub fn codes() -> Self {
        Self::new(6000, Duration::from_secs(2), "tries")
    }

    /// Enough for 1,000 pupils to make one each for fun, and leave room for their teachers.
    pub fn classes() -> Self {
        Self::new(2000, Duration::from_secs(30), "new classes")
    }

    pub fn take(&self, client: ClientAddress) -> Result<(), ApiError> {
        if self
            .requests
            .fetch_add(1, Ordering::Relaxed)
            .is_multiple_of(SWEEP_EVERY)
        {
            self.limiter.retain_recent();
        }
        let taken = self.limiter.check_key(&client);
        taken.map_err(|until| too_many(self.what, until.wait_time_from(self.limiter.clock().now())))
    }

    fn new(at_once: u32, then_every: Duration, what: &'static str) -> Self {
        let quota = Quota::with_period(then_every).zip(NonZero::new(at_once));
        let (quota, at_once) = quota.expect("neither is zero");
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(quota.allow_burst(at_once)),
            requests: AtomicU32::new(0),
            what,
        }
    }
}

pub fn too_many(what: &str, wait: Duration) -> ApiError {
    let seconds = wait.as_secs() + 1;
    let wait = hanoi::words::counted(seconds, "second");
    let why = format!("Too many {what} from your network. Wait {wait}.");
    ApiError {
        retry_after: Some(seconds),
        ..ApiError::new(ErrorCode::TooMany, why)
    }
}

/// An IPv4 address, or an IPv6 network, since one IPv6 client has countless addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(IpAddr);

impl<S: Sync> FromRequestParts<S> for ClientAddress
where
    Arc<Settings>: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Ok(Self::of(
            peer,
            &parts.headers,
            &Arc::<Settings>::from_ref(state).trusted_proxies,
        ))
    }
}

impl ClientAddress {
    /// Reads `X-Forwarded-For` from the right, for as long as each hop is a trusted proxy.
    fn of(peer: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b','))
            .rev();
        let mut address = peer.to_canonical();
        while trusted.contains(&address)
            && let Some(before) = hops.next().and_then(read_address)
        {
            address = before.to_canonical();
        }
        Self(match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Some proxies add the port.
fn read_address(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?.trim();
    (text.parse().ok()).or_else(|| Some(text.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_names_the_client() {
        let cases = [
            ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
            ("10.0.0.1", "203.0.113.7, 198.51.100.1", "198.51.100.1"),
            (
                "::ffff:10.0.0.1",
                "198.51.100.1:4000,10.0.0.1",
                "198.51.100.1",
            ),
            ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ];
        for (peer, forwarded, expected) in cases {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let client = ClientAddress::of(
                peer.parse().unwrap(),
                &headers,
                &["10.0.0.1".parse().unwrap()],
            );
            assert_eq!(
                client,
                ClientAddress(expected.parse().unwrap()),
                "{forwarded}"
            );
        }
    }
}
