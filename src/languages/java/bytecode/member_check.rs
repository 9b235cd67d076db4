//! Holds all that compiled classes refer to against the list of allowed members.

use std::collections::HashMap;

use ristretto_classfile::attributes::{Annotation, AnnotationElement, Attribute, Instruction};
use ristretto_classfile::{Constant, Method};

use super::allowed_members::{check_class, check_member};
use super::{
    Class, ClassOutline, CodeOwner, Constants, Member, annotations, class_name, classes_in, code,
    supertypes,
};
use crate::languages::java::JavaSourceError;
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, StdBanReason};

/// Something that games do not allow.
pub struct RefusedUse {
    pub kind: SourceErrorKind,
    /// The name to point at, on this line if it is known.
    pub word: String,
    pub line: Option<u32>,
}

type Checked = Result<(), Box<RefusedUse>>;

const HARNESS: &str = "__md/";

/// JUnit makes an argument from a text by any constructor that takes one, or by loading a class.
const MADE_FROM_TEXT: &str = "java/lang/Class java/io/PrintStream java/io/PrintWriter";

struct MemberCheck<'c> {
    class: &'c Class,
    user: CodeOwner,
    may_call_harness: bool,
    /// The players' classes that it can see, with whose they are.
    known: &'c HashMap<&'c str, (&'c ClassOutline, CodeOwner)>,
}

/// `known` has the outlines of these classes, and of all others of the players' that they can see.
/// Only the judge's own probes and drivers may call the harness.
pub fn first_refused_use<'c>(
    classes: &'c [Class],
    user: CodeOwner,
    may_call_harness: bool,
    known: impl Iterator<Item = (&'c ClassOutline, CodeOwner)>,
) -> Option<RefusedUse> {
    let known = known.map(|(outline, owner)| (outline.name.as_str(), (outline, owner))).collect();
    let checks =
        classes.iter().map(|class| MemberCheck { class, user, may_call_harness, known: &known });
    let refused = checks.filter_map(|check| check.whole_class().err());
    refused.map(|refused| *refused).min_by_key(|refused| refused.line)
}

impl MemberCheck<'_> {
    fn whole_class(&self) -> Checked {
        let Self { class, .. } = self;
        let pool = &class.constant_pool;
        let name = class_name(class);
        if name.starts_with(HARNESS) || name.is_empty() {
            return Err(refusal(name, "", StdBanReason::Unlisted));
        }
        supertypes(class).try_for_each(|parent| self.named_class(parent))?;
        if self.user == CodeOwner::Test {
            self.not_of_subject(pool.class(class.super_class))?;
        }
        self.annotated(&class.attributes)?;
        class.methods.iter().try_for_each(|method| self.method(method))?;
        for field in &class.fields {
            self.descriptor(pool.text(field.descriptor_index))?;
            self.annotated(&field.attributes)?;
        }
        Ok(())
    }

    fn not_of_subject(&self, parent: &str) -> Checked {
        match self.known.get(parent) {
            Some((_, CodeOwner::Subject)) => {
                let name = simple_name(parent);
                let word = format!("extends {name}");
                let kind = JavaSourceError::ExtendsSubject { name }.into();
                Err(Box::new(RefusedUse { kind, word, line: None }))
            }
            Some((outline, _)) => self.not_of_subject(&outline.supertypes[0]),
            None => Ok(()),
        }
    }

    fn method(&self, method: &Method) -> Checked {
        let pool = &self.class.constant_pool;
        let (instructions, lines) = code(method);
        for (index, instruction) in instructions.iter().enumerate() {
            self.instruction(instruction).map_err(|mut refused| {
                let started = lines.iter().filter(|line| usize::from(line.start_pc) <= index);
                let last = started.max_by_key(|line| line.start_pc);
                refused.line = last.map(|line| line.line_number.into());
                refused
            })?;
        }
        let (name, descriptor) = (pool.text(method.name_index), pool.text(method.descriptor_index));
        // The JVM would call it on another thread, in the middle of another run.
        if (name, descriptor) == ("finalize", "()V") {
            return Err(refusal("java/lang/Object", name, StdBanReason::Threads));
        }
        let is_annotated = annotations(&method.attributes).next().is_some();
        let parameters = descriptor.split(')').next().filter(|_| is_annotated).unwrap_or_default();
        if let Some(made) = classes_in(parameters).find(|ty| has_word(MADE_FROM_TEXT, ty))
            && self.user == CodeOwner::Test
        {
            return Err(refusal(made, "", StdBanReason::Unlisted));
        }
        self.descriptor(descriptor)?;
        self.annotated(&method.attributes)
    }

    fn instruction(&self, instruction: &Instruction) -> Checked {
        use Instruction::*;
        match *instruction {
            Ldc(index) => self.constant(index.into()),
            Getstatic(index)
            | Putstatic(index)
            | Getfield(index)
            | Putfield(index)
            | Invokevirtual(index)
            | Invokespecial(index)
            | Invokestatic(index)
            | Invokeinterface(index, _)
            | Invokedynamic(index)
            | Ldc_w(index)
            | New(index)
            | Anewarray(index)
            | Multianewarray(index, _)
            | Checkcast(index)
            | Instanceof(index) => self.constant(index),
            _ => Ok(()),
        }
    }

    fn constant(&self, index: u16) -> Checked {
        let pool = &self.class.constant_pool;
        match pool.get(index) {
            Some(Constant::Class(_)) => self.named_class(pool.class(index)),
            // javac chooses the bootstrap method. The arguments hold what a method reference names.
            Some(&Constant::InvokeDynamic {
                bootstrap_method_attr_index: at,
                name_and_type_index,
            }) => {
                let site = pool.try_get_name_and_type(name_and_type_index);
                self.descriptor(site.map_or("", |(_, &descriptor)| pool.text(descriptor)))?;
                let arguments =
                    self.class.attributes.iter().flat_map(|attribute| match attribute {
                        Attribute::BootstrapMethods { methods, .. } => {
                            &methods[usize::from(at)].arguments[..]
                        }
                        _ => &[],
                    });
                { arguments }.try_for_each(|&argument| self.constant(argument))
            }
            _ => pool.member(index).map_or(Ok(()), |member| self.member(member)),
        }
    }

    fn member(&self, member: Member) -> Checked {
        let Member { owner, name, descriptor } = member;
        if self.may_call_harness && owner.starts_with(HARNESS) {
            return Ok(());
        }
        if let Some((outline, _)) = self.known.get(owner) {
            if outline.members.contains(&(name.to_owned(), descriptor.to_owned())) {
                return Ok(());
            }
            // It is inherited, perhaps from a library.
            let mut parents = outline.supertypes.iter();
            return parents.try_for_each(|owner| self.member(Member { owner, ..member }));
        }
        self.named_class(owner)?;
        check_member(member).map_err(|reason| refusal(owner, name, reason))?;
        let mut types = classes_in(descriptor).filter(|ty| !self.known.contains_key(ty));
        let allowed = types.try_for_each(|ty| check_class(ty, self.user));
        allowed.map_err(|reason| refusal(owner, name, reason))
    }

    fn named_class(&self, name: &str) -> Checked {
        if name.starts_with('[') {
            return self.descriptor(name);
        }
        if self.may_call_harness && name.starts_with(HARNESS) || self.known.contains_key(name) {
            return Ok(());
        }
        check_class(name, self.user).map_err(|reason| refusal(name, "", reason))
    }

    fn descriptor(&self, descriptor: &str) -> Checked {
        classes_in(descriptor).try_for_each(|name| self.named_class(name))
    }

    fn annotated(&self, attributes: &[Attribute]) -> Checked {
        annotations(attributes).try_for_each(|annotation| self.annotation(annotation))
    }

    fn annotation(&self, annotation: &Annotation) -> Checked {
        let ty = self.class.constant_pool.text(annotation.type_index);
        self.descriptor(ty)?;
        annotation.elements.iter().try_for_each(|pair| self.element(ty, &pair.value))
    }

    fn element(&self, annotation: &str, element: &AnnotationElement) -> Checked {
        let pool = &self.class.constant_pool;
        match element {
            AnnotationElement::Class { class_info_index } => {
                self.descriptor(pool.text(*class_info_index))
            }
            AnnotationElement::Annotation { annotation } => self.annotation(annotation),
            AnnotationElement::Array { values } => {
                values.iter().try_for_each(|value| self.element(annotation, value))
            }
            AnnotationElement::String { const_value_index }
                if annotation.ends_with("/MethodSource;") =>
            {
                let is_plain = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
                let source =
                    pool.try_get_utf8(*const_value_index).ok().and_then(|text| text.as_str());
                if source.is_some_and(|name| name.chars().all(is_plain)) {
                    return Ok(());
                }
                let kind = JavaSourceError::ForeignMethodSource.into();
                Err(Box::new(RefusedUse { kind, word: "MethodSource".to_owned(), line: None }))
            }
            _ => Ok(()),
        }
    }
}

fn refusal(class: &str, member: &str, hazard: StdBanReason) -> Box<RefusedUse> {
    let class = simple_name(class);
    let (name, word) = match member {
        "" => (class.clone(), class),
        "<init>" => (format!("new {class}"), class),
        _ if class.ends_with("Assert") => (member.to_owned(), member.to_owned()),
        _ => (format!("{class}.{member}"), member.to_owned()),
    };
    let kind = match hazard {
        StdBanReason::Unlisted => JavaSourceError::UnlistedMember { name }.into(),
        _ => SourceErrorKind::Forbidden { name, hazard },
    };
    Box::new(RefusedUse { kind, word, line: None })
}

fn simple_name(class: &str) -> String {
    class.rsplit(['/', '$']).next().unwrap_or_default().to_owned()
}
