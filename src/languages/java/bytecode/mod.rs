//! Reads, checks and edits the class files that javac writes.

mod allowed_members;
mod class_outline;
mod code_insertion;
mod constants;
mod counters;
mod encoded_class;
mod member_check;
mod repeatable;
mod statelessness;
mod test_methods;

pub use allowed_members::CodeOwner;
pub use class_outline::{ClassOutline, interface_key};
pub use constants::{Constants, Member};
pub use counters::{LineRegions, add_counters};
pub use encoded_class::{EncodedClass, MethodVersions};
pub use member_check::{RefusedUse, first_refused_use};
pub use repeatable::make_repeatable;
pub use statelessness::is_stateless;
pub use test_methods::{TestMethod, separable_tests, test_methods};

use ristretto_classfile::attributes::{Annotation, Attribute, Instruction, LineNumber};
use ristretto_classfile::{ClassFile, Method};

/// A parsed class file.
pub type Class = ClassFile<'static>;

/// Such as `org/example/Lift$Door`.
pub fn class_name(class: &Class) -> &str {
    class.constant_pool.class(class.this_class)
}

/// The superclass, and then the interfaces.
pub fn supertypes(class: &Class) -> impl Iterator<Item = &str> {
    let indices = [&class.super_class].into_iter().chain(&class.interfaces);
    indices.map(|&index| class.constant_pool.class(index))
}

/// The method's instructions, and the lines that start at them. An abstract method has none.
fn code(method: &Method) -> (&[Instruction], Vec<LineNumber>) {
    for attribute in &method.attributes {
        if let Attribute::Code { code, attributes, .. } = attribute {
            let lines = attributes.iter().flat_map(|attribute| match attribute {
                Attribute::LineNumberTable { line_numbers, .. } => line_numbers.clone(),
                _ => Vec::new(),
            });
            return (code, lines.collect());
        }
    }
    (&[], Vec::new())
}

/// Those that can be seen at run time, also on parameters.
fn annotations(attributes: &[Attribute]) -> impl Iterator<Item = &Annotation> {
    attributes.iter().flat_map(|attribute| match attribute {
        Attribute::RuntimeVisibleAnnotations { annotations, .. } => Vec::from_iter(annotations),
        Attribute::RuntimeVisibleParameterAnnotations { parameter_annotations, .. } => {
            parameter_annotations.iter().flat_map(|parameter| &parameter.annotations).collect()
        }
        _ => Vec::new(),
    })
}

/// The classes that a descriptor such as `(I[Ljava/lang/String;)V` names.
fn classes_in(mut descriptor: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (name, rest) = descriptor.split_once('L')?.1.split_once(';')?;
        descriptor = rest;
        Some(name)
    })
}
