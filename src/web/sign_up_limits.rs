//! Bounds how many guests and accounts are made in a day. Signing in is never limited by this.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::responses::HttpError;
use crate::site::normalise_code;

const DAY: Duration = Duration::from_hours(24);
/// The whole site's bound is so many times that of one address.
const SITE_FACTOR: NonZeroU32 = NonZeroU32::new(4).unwrap();

/// Counts the new guests and accounts: by network address, by invitation, and in all.
pub struct SignUpLimiter {
    by_address: DefaultKeyedRateLimiter<Option<IpAddr>>,
    on_site: DefaultDirectRateLimiter,
    by_invitation: DefaultKeyedRateLimiter<String>,
}

impl SignUpLimiter {
    pub fn new(per_day: NonZeroU32) -> Self {
        let quota = |count: NonZeroU32| {
            let period = Quota::with_period(DAY / count.get());
            period.expect("a day has more nanoseconds than a u32 counts").allow_burst(count)
        };
        Self {
            by_address: RateLimiter::keyed(quota(per_day)),
            on_site: RateLimiter::direct(quota(per_day.saturating_mul(SITE_FACTOR))),
            by_invitation: RateLimiter::keyed(quota(per_day)),
        }
    }

    /// The code of each class and tournament has a bound of its own, which strangers cannot use up.
    pub fn admit(&self, request: &HttpRequest, invitation: Option<&str>) -> Result<(), HttpError> {
        self.by_address.retain_recent();
        self.by_invitation.retain_recent();
        let is_invited = invitation
            .is_some_and(|code| self.by_invitation.check_key(&normalise_code(code)).is_ok());
        let is_admitted = is_invited
            || self.by_address.check_key(&network(request)).is_ok() && self.on_site.check().is_ok();
        is_admitted.then_some(()).ok_or(HttpError::TooManyNewcomers)
    }
}

/// Only a proxy on this machine is believed about the client's address, which it puts last. An IPv6
/// client counts by its /64 network, since it can choose any address in that.
fn network(request: &HttpRequest) -> Option<IpAddr> {
    let peer = request.peer_addr()?.ip().to_canonical();
    let list = request.headers().get_all(X_FORWARDED_FOR).last();
    let forwarded =
        list.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
    Some(match forwarded.filter(|_| peer.is_loopback()).unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}
