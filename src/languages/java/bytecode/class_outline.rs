//! What other classes can see of a class.

use std::collections::HashSet;

use ristretto_classfile::attributes::Attribute;
use ristretto_classfile::{FieldAccessFlags, MethodAccessFlags};

use super::{Class, Constants, class_name, supertypes};
use crate::judge::cache::CacheKey;

/// Enough to tell whether a member is a class's own, or inherited from a library.
#[derive(Clone)]
pub struct ClassOutline {
    pub name: String,
    /// The superclass comes first.
    pub supertypes: Vec<String>,
    /// The name and the descriptor of each field and method.
    pub members: HashSet<(String, String)>,
}

impl ClassOutline {
    pub fn new(class: &Class) -> Self {
        let fields = class.fields.iter().map(|field| (field.name_index, field.descriptor_index));
        let methods =
            class.methods.iter().map(|method| (method.name_index, method.descriptor_index));
        let text = |index| class.constant_pool.text(index).to_owned();
        Self {
            name: class_name(class).to_owned(),
            supertypes: supertypes(class).map(str::to_owned).collect(),
            members: fields.chain(methods).map(|(name, ty)| (text(name), text(ty))).collect(),
        }
    }
}

/// Equal for two versions of a file if whatever was compiled against one is right for the other.
/// It holds the values of constants, since javac copies those into the code that reads them.
pub fn interface_key(classes: &[Class]) -> CacheKey {
    let is_local = |class: &&Class| {
        class
            .attributes
            .iter()
            .any(|attribute| matches!(attribute, Attribute::EnclosingMethod { .. }))
    };
    let mut lines = Vec::new();
    for class in classes.iter().filter(|class| !is_local(class)) {
        let pool = &class.constant_pool;
        let mut add = |flags: u16, [name, ty]: [u16; 2], attributes: &[Attribute]| {
            let details = attributes.iter().map(|attribute| match attribute {
                Attribute::Signature { signature_index, .. } => pool.text(*signature_index).into(),
                Attribute::ConstantValue { constant_value_index: index, .. } => {
                    match pool.try_get_string(*index) {
                        Ok(text) => format!("{:?}", text.as_bytes()),
                        Err(_) => format!("{:?}", pool.get(*index)),
                    }
                }
                _ => String::new(),
            });
            let (owner, details) = (class_name(class), details.collect::<String>());
            lines.push(format!("{owner} {flags} {} {} {details}", pool.text(name), pool.text(ty)));
        };
        add(class.access_flags.bits(), [0, 0], &class.attributes);
        for field in &class.fields {
            let flags = field.access_flags;
            if !flags.intersects(FieldAccessFlags::PRIVATE | FieldAccessFlags::SYNTHETIC) {
                add(flags.bits(), [field.name_index, field.descriptor_index], &field.attributes);
            }
        }
        for method in &class.methods {
            let flags = method.access_flags;
            if !flags.intersects(MethodAccessFlags::PRIVATE | MethodAccessFlags::SYNTHETIC)
                && pool.text(method.name_index) != "<clinit>"
            {
                add(flags.bits(), [method.name_index, method.descriptor_index], &method.attributes);
            }
        }
        lines.extend(supertypes(class).map(|parent| format!("{} < {parent}", class_name(class))));
    }
    lines.sort();
    CacheKey::new(lines)
}
