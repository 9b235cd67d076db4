//! The variables that can be named at a place in a body.

use super::{Declarations, Field, JavaType};

/// Looking further back for a variable of the same type would make long methods slow.
const MAX_SEARCHED: usize = 32;

/// A local variable, a parameter, or a field of a class in the body.
pub(super) struct Local {
    pub name: String,
    pub ty: JavaType,
    /// Some assignment in the body has its name, so it may be neither final nor captured.
    pub is_assigned: bool,
}

#[derive(Default)]
pub(super) struct Scope {
    pub locals: Vec<Local>,
    /// The locals before this index belong to the code around a lambda or an inner class.
    pub first_own_local: usize,
    /// The classes around, the outermost first.
    pub owners: Vec<JavaType>,
    /// Which fields of the innermost class may stand in for a variable.
    pub usable_fields: UsableFields,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum UsableFields {
    /// An initialiser may not name the fields that are declared after it.
    #[default]
    None,
    Static,
    All,
}

impl Scope {
    pub fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rfind(|local| local.name == name)
    }

    pub fn field(&self, declared: &Declarations, name: &str) -> Option<Field> {
        self.owners.iter().rev().find_map(|owner| declared.field(owner, name))
    }

    pub fn this(&self) -> JavaType {
        self.owners.last().cloned().unwrap_or_default()
    }

    /// The variables of this type, the nearest first.
    pub fn variables(&self, declared: &Declarations, ty: &JavaType, writes: bool) -> Vec<String> {
        let is_usable = |(index, local): &(usize, &Local)| match *index < self.first_own_local {
            true => !writes && !local.is_assigned,
            false => !writes || local.is_assigned,
        };
        let locals = self.locals.iter().enumerate().rev().take(MAX_SEARCHED).filter(is_usable);
        let locals = locals.filter(|(_, local)| local.ty == *ty).map(|(_, local)| &local.name);
        let fields = declared.class(&self.this().name).into_iter().flat_map(|class| &class.fields);
        let fields = fields.take(MAX_SEARCHED).filter(|field| {
            let is_visible = match self.usable_fields {
                UsableFields::None => false,
                UsableFields::Static => field.is_static,
                UsableFields::All => true,
            };
            is_visible
                && field.ty == *ty
                && !(writes && field.is_final)
                && self.local(&field.name).is_none()
        });
        locals.chain(fields.map(|field| &field.name)).cloned().collect()
    }
}
