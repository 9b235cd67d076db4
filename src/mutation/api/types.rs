//! Types as a test sees them: aliases and `Self` resolved, lifetimes left out.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The type of a parameter, a result or a field.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(no_recursion)]
pub enum ApiType {
    Bool,
    Char,
    /// `i8` to `u128`, `isize` or `usize`.
    Int {
        name: String,
    },
    /// `f32` or `f64`.
    Float {
        name: String,
    },
    Str,
    String,
    Reference {
        mutable: bool,
        to: Box<ApiType>,
    },
    Slice {
        of: Box<ApiType>,
    },
    /// The length is a number where the source tells it plainly, and else as written.
    Array {
        of: Box<ApiType>,
        length: String,
    },
    Vec {
        of: Box<ApiType>,
    },
    Option {
        of: Box<ApiType>,
    },
    Result {
        ok: Box<ApiType>,
        error: Box<ApiType>,
    },
    Tuple {
        of: Vec<ApiType>,
    },
    /// A public struct or enum of the subject.
    Defined {
        path: String,
        arguments: Vec<ApiType>,
    },
    /// Any other type of `std`: `Box`, or in full as `std::collections::HashMap`.
    Library {
        path: String,
        arguments: Vec<ApiType>,
    },
    Generic {
        name: String,
    },
    Impl {
        bounds: Vec<TraitBound>,
    },
    Dyn {
        bounds: Vec<TraitBound>,
    },
    /// Private types, function pointers, associated types and const arguments, as written.
    Other {
        text: String,
    },
}

/// A trait with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[schema(no_recursion)]
pub struct TraitBound {
    /// `Ord`, `std::fmt::Display`, or the path of a trait of the subject.
    pub path: String,
    /// Those in angle brackets, or the parameters of `Fn(…)`.
    pub arguments: Vec<ApiType>,
    /// Such as `Item = u8`. The result of `Fn(…)` is `Output`.
    pub associated: Vec<(String, ApiType)>,
}

impl ApiType {
    pub const UNIT: Self = Self::Tuple { of: Vec::new() };
}
