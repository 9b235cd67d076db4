//! Whether classes that one test has used are as good as new for the next.

use ristretto_classfile::FieldAccessFlags;

use super::{Class, Constants};

/// JUnit's ways to let tests share something, and the library that keeps state for each thread.
const SHARING: [&str; 5] =
    ["/BeforeAll;", "/AfterAll;", "/TestInstance;", "/TestMethodOrder;", "org/mockito/"];

/// It has no static field but constants, no static initialiser, and no tests that share anything.
pub fn is_stateless(class: &Class) -> bool {
    let pool = &class.constant_pool;
    let flags = class.fields.iter().map(|field| field.access_flags);
    let mut statics = flags.filter(|flags| flags.contains(FieldAccessFlags::STATIC));
    let mut texts = (1..=pool.len() as u16).map(|index| pool.text(index));
    statics.all(|flags| flags.contains(FieldAccessFlags::FINAL))
        && !texts.any(|text| text == "<clinit>" || SHARING.iter().any(|name| text.contains(name)))
}
