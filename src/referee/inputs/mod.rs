//! What a test can do with a subject: the calls that it offers, and values to call them with.

mod catalog;
mod generate;
mod literal_pool;
mod shape;
mod shrink;
mod structured_texts;
mod value;

pub use catalog::*;
pub use generate::{CaseGenerator, InputSize};
pub use literal_pool::LiteralPool;
pub use shape::{InputConstructor, IntInputType, ValueShape};
pub use shrink::simpler_cases;
pub use value::{CallSequence, TestCall, TestValue, ThrownException};
