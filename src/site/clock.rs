//! The server's clock.

use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::rules::Timestamp;

pub fn now() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

pub fn ago(duration: Duration) -> Timestamp {
    Timestamp(now().0 - duration.as_millis() as i64)
}

/// A moment, in RFC 3339.
#[derive(Clone, Copy)]
pub struct Rfc3339Time(pub Timestamp);

impl Serialize for Rfc3339Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moment =
            jiff::Timestamp::from_millisecond(self.0.0).map_err(serde::ser::Error::custom)?;
        serializer.collect_str(&format_args!("{moment:.3}"))
    }
}
