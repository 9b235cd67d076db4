//! One side's classes as a module of the shared prover.

use ristretto_classfile::MethodAccessFlags;

use super::compiled_classes::{CompiledClasses, MethodCode};
use super::heap_access::{THROW_IF, throw_if_function};
use super::lowering::lower;
use super::normal_form::digest_of;
use super::pool_names::MemberName;
use crate::referee::prover::instructions::{
    CalleeKind, IrCodeDigest, IrFunction, Operand, ProverIrModule, Result, UnsupportedCode,
};

/// The classes, as they are seen from within one call of the method that is proved.
pub struct LoweredModule<'c> {
    pub classes: &'c CompiledClasses,
    root: &'c MemberName,
    /// Methods that may differ between the sides, so that every call must look into them.
    inlined: &'c [&'c str],
    side: usize,
}

impl<'c> LoweredModule<'c> {
    pub fn new(classes: &'c CompiledClasses, method: &str) -> Self {
        Self { classes, root: &classes.methods[method].name, inlined: &[], side: 0 }
    }

    pub fn inlining(self, inlined: &'c [&'c str], side: usize) -> Self {
        Self { inlined, side, ..self }
    }

    pub fn must_inline(&self, method: &str) -> bool {
        self.inlined.contains(&method)
    }

    /// Only an initialiser assigns to a final field, and one that has called this method waits for it.
    pub fn final_fields_are_fixed(&self) -> bool {
        !self.root.name.starts_with('<')
    }

    /// Whether a use of the class cannot start an initialiser whose effects could be seen.
    pub fn is_initialised(&self, class: &str) -> bool {
        class == self.root.owner || !self.classes.has_visible_initialisation(class)
    }

    /// The method that a call surely runs, with its full name, if the prover may look into it.
    pub fn sure_callee(&self, called: &MemberName) -> Option<(&'c String, &'c MethodCode)> {
        use MethodAccessFlags as Flags;
        let (name, method) = self.classes.methods.get_key_value(&called.to_string())?;
        let is_sure = method.has(Flags::STATIC | Flags::PRIVATE | Flags::FINAL)
            && !method.has(Flags::SYNCHRONIZED | Flags::NATIVE)
            && method.handlers.is_empty()
            && called.name != "<init>"
            && self.is_initialised(&called.owner);
        is_sure.then_some((name, method))
    }
}

impl ProverIrModule for LoweredModule<'_> {
    fn body(&self, function: &str) -> Result<IrFunction<'_>> {
        match self.classes.methods.get(function) {
            Some(method) => lower(self, method),
            None if function == THROW_IF => Ok(throw_if_function()),
            None => Err(UnsupportedCode("a method of the JDK")),
        }
    }

    fn data(&self, _: &str) -> Result<Operand<'_>> {
        Err(UnsupportedCode("bytecode has no constant data"))
    }

    /// The name is enough, because every other method that differs gets a proof of its own.
    fn digest(&self, name: &str) -> Result<IrCodeDigest> {
        Ok(digest_of(&(name, self.must_inline(name).then_some(self.side))))
    }

    fn resolve<'n>(&'n self, name: &'n str) -> &'n str {
        name
    }

    fn callee(&self, name: &str) -> CalleeKind {
        match name == THROW_IF || self.classes.methods.contains_key(name) {
            true => CalleeKind::Defined,
            false => CalleeKind::External,
        }
    }
}
