//! Names from a class's pool of constants.

use ristretto_classfile::{Constant, ConstantPool};

/// A field or method, as an instruction names it.
#[derive(Clone, Copy)]
pub struct Member<'c> {
    pub owner: &'c str,
    pub name: &'c str,
    pub descriptor: &'c str,
}

/// Each gives an empty text for an index of another kind.
pub trait Constants {
    fn text(&self, index: u16) -> &str;
    fn class(&self, index: u16) -> &str;
    /// Also the member behind a method handle.
    fn member(&self, index: u16) -> Option<Member<'_>>;
}

impl Constants for ConstantPool<'_> {
    fn text(&self, index: u16) -> &str {
        self.try_get_utf8(index).ok().and_then(|text| text.as_str()).unwrap_or_default()
    }

    fn class(&self, index: u16) -> &str {
        self.try_get_class(index).ok().and_then(|name| name.as_str()).unwrap_or_default()
    }

    fn member(&self, index: u16) -> Option<Member<'_>> {
        match *self.get(index)? {
            Constant::MethodHandle { reference_index, .. } => self.member(reference_index),
            Constant::FieldRef { class_index, name_and_type_index }
            | Constant::MethodRef { class_index, name_and_type_index }
            | Constant::InterfaceMethodRef { class_index, name_and_type_index } => {
                let (&name, &descriptor) = self.try_get_name_and_type(name_and_type_index).ok()?;
                let owner = self.class(class_index);
                Some(Member { owner, name: self.text(name), descriptor: self.text(descriptor) })
            }
            _ => None,
        }
    }
}
