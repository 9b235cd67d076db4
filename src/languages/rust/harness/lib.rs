//! The runtime that is linked into every test program, as the crate `__md`.
//!
//! This folder is not part of Mutaduel's own crate: the judge embeds it as text and compiles it with
//! the rustc that it finds. It has no dependencies, and every run is one thread in its own fork.

// Coverage and steps inside a `const fn` need to tell run time from compile time.
#![feature(const_eval_select, core_intrinsics)]
// Values are read whatever their type.
#![feature(specialization)]
#![allow(incomplete_features, internal_features, static_mut_refs)]

mod call_trace;
mod counters;
pub mod driver;
mod forked_run;
mod runner;
mod system_calls;
mod value_digest;
mod value_probes;
// Each side of the wire uses half of it.
#[allow(dead_code)]
#[cfg_attr(not(embedded), path = "../../../judge/wire.rs")]
mod wire;

pub use call_trace::call;
pub use counters::*;
pub use forked_run::{RegisteredTest, concludes};
pub use value_digest::{Digestible, ValueDigest};
pub use value_probes::{peek, probe, site};
