//! The entries of a class's pool as names and texts, which can be compared between classes.

use ristretto_classfile::Constant;
use ristretto_classfile::attributes::Attribute;

use crate::languages::java::bytecode::{Class, Constants, class_name};

/// A field or a method, as an instruction names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{owner}.{name}:{descriptor}")]
pub struct MemberName {
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

impl MemberName {
    pub fn read(class: &Class, index: u16) -> Option<Self> {
        let member = class.constant_pool.member(index)?;
        let (owner, name) = (known(member.owner)?, known(member.name)?);
        Some(Self { owner, name, descriptor: known(member.descriptor)? })
    }

    pub fn declared(class: &Class, name: u16, descriptor: u16) -> Option<Self> {
        let [name, descriptor] = [name, descriptor].map(|at| known(class.constant_pool.text(at)));
        Some(Self { owner: known(class_name(class))?, name: name?, descriptor: descriptor? })
    }
}

/// The pool gives an empty text for a name that is not UTF-8.
pub fn known(name: &str) -> Option<String> {
    (!name.is_empty()).then(|| name.to_owned())
}

/// A text that two constants share only if they are the same.
pub fn constant_text(class: &Class, index: u16) -> Option<String> {
    let inner = |index| constant_text(class, index);
    Some(match *class.constant_pool.get(index)? {
        Constant::Utf8(ref text) => format!("\"{}\"", text.as_bytes().escape_ascii()),
        Constant::Integer(value) => format!("int {value}"),
        Constant::Long(value) => format!("long {value}"),
        Constant::Float(value) => format!("float {}", value.to_bits()),
        Constant::Double(value) => format!("double {}", value.to_bits()),
        Constant::Class(name) => format!("class {}", inner(name)?),
        Constant::String(text) => format!("string {}", inner(text)?),
        Constant::MethodType(descriptor) => format!("type {}", inner(descriptor)?),
        Constant::NameAndType { name_index, descriptor_index } => {
            format!("{}:{}", inner(name_index)?, inner(descriptor_index)?)
        }
        Constant::MethodHandle { ref reference_kind, .. } => {
            format!("handle {reference_kind:?} {}", MemberName::read(class, index)?)
        }
        Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index } => {
            let bootstrap = class.attributes.iter().find_map(|attribute| match attribute {
                Attribute::BootstrapMethods { methods, .. } => {
                    methods.get(usize::from(bootstrap_method_attr_index))
                }
                _ => None,
            })?;
            let parts = [bootstrap.bootstrap_method_ref, name_and_type_index].into_iter();
            let parts = parts.chain(bootstrap.arguments.iter().copied()).map(inner);
            parts.collect::<Option<Vec<_>>>()?.join(", ")
        }
        _ => return None,
    })
}
