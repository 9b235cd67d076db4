//! What a test can name.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn api(_: &JavaFile) -> PublicApi {
    todo!()
}
pub fn vocabulary(_: &JavaFile) -> RefereeSourceHints {
    todo!()
}
