//! A subject's public items as plain data, for templates, completion and the search for inputs.

mod types;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use types::{ApiType, TraitBound};

/// What a test can name, in the order of the source. Every `path` is written as a test would write
/// it, so it follows `pub use` and inline modules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PublicApi {
    /// Free functions, methods, and the methods of trait impls.
    pub functions: Vec<ApiFunction>,
    pub types: Vec<TypeDefinition>,
    pub traits: Vec<ApiTrait>,
    /// Constants, statics and associated constants.
    pub constants: Vec<ApiConstant>,
    /// The package of a Java subject, in which its tests stand too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub package: Option<String>,
}

impl PublicApi {
    /// The struct or enum that an `ApiType::Defined` names.
    pub fn definition(&self, path: &str) -> Option<&TypeDefinition> {
        self.types.iter().find(|definition| definition.path == path)
    }
}

/// A public function or method.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiFunction {
    pub name: String,
    /// `sum`, `geometry::area`, `Stack::push`, or `<u8>::double` for a type of `std`. In Java,
    /// `Stack.push`, and `Stack.new` for a constructor.
    pub path: String,
    /// The type of the `impl` that it is in. `Self` is replaced by this everywhere.
    pub owner: Option<ApiType>,
    /// The trait that it implements, which must be in scope for a call.
    pub of_trait: Option<TraitBound>,
    pub receiver: Option<ApiReceiver>,
    /// Those of its `impl`, then its own.
    pub generics: Vec<GenericParameter>,
    /// Without the receiver.
    pub parameters: Vec<ApiParameter>,
    /// The empty tuple where it returns nothing.
    pub output: ApiType,
    pub is_async: bool,
    /// As written, on one line.
    pub signature: String,
    pub doc: String,
    /// From its name to the closing brace. Both are 0 for a function of a helper file.
    pub line: u32,
    pub last_line: u32,
}

/// How a method takes `self`. In Java it is `Shared` where the method seems only to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ApiReceiver {
    Value,
    Shared,
    Mutable,
    /// Such as `self: Box<Self>`.
    Other,
}

/// A parameter of a public function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiParameter {
    /// `argument2` where the second parameter is a pattern.
    pub name: String,
    pub ty: ApiType,
}

/// A type parameter or a const parameter. Lifetimes are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GenericParameter {
    pub name: String,
    /// With those of the `where` clause.
    pub bounds: Vec<TraitBound>,
    /// The type of a const parameter.
    pub constant: Option<ApiType>,
}

/// A struct or an enum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct TypeDefinition {
    pub path: String,
    pub generics: Vec<GenericParameter>,
    pub shape: StructOrEnum,
    /// The names of the traits that it derives or implements, such as `Debug`. In Java, the paths
    /// of all that it extends or implements.
    pub traits: Vec<String>,
    pub non_exhaustive: bool,
    pub doc: String,
}

/// What a public type is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StructOrEnum {
    Struct { fields: ApiFields },
    Enum { variants: Vec<ApiVariant> },
}

/// A variant of a public enum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiVariant {
    pub name: String,
    pub fields: ApiFields,
    pub doc: String,
}

/// The fields of a struct or a variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiFields {
    pub style: StructFieldStyle,
    pub public: Vec<ApiField>,
    /// Whether private fields keep a test from writing a value out.
    pub has_private: bool,
}

/// How fields are written: in braces, in parentheses, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StructFieldStyle {
    Named,
    Tuple,
    Unit,
}

/// A public field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiField {
    /// The index, for a field of a tuple.
    pub name: String,
    pub ty: ApiType,
    /// A test can read it, and cannot assign to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_final: bool,
}

/// A public trait.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiTrait {
    pub path: String,
    /// Their owner is `ApiType::Generic` with the name `Self`.
    pub methods: Vec<ApiFunction>,
    pub doc: String,
}

/// A public constant or static.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiConstant {
    pub path: String,
    pub ty: ApiType,
    pub doc: String,
}
