//! Text that comes from users: how its bytes are decoded, how it is compared, and what a name may hold.

mod decoding;
mod names;
mod namesakes;
mod normal_form;

pub use decoding::{DecodeError, decode, with_plain_line_ends};
pub use names::{is_deceptive_name, reverses_direction};
pub use namesakes::distinct_names;
pub use normal_form::{caseless_key, is_blank, key, tidy};
