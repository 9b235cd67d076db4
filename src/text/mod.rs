//! Text that comes from users: how its bytes are decoded, how it is compared, and what a name may hold.

mod decoding;
mod names;
mod unicode_normal_form;

pub use decoding::{TextEncodingError, decode, with_plain_line_ends};
pub use names::{distinct_names, is_deceptive_name, reverses_direction};
pub use unicode_normal_form::{caseless_key, is_blank, key, tidy};
