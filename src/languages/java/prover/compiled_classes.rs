//! The classes of a subject or a mutant, free of the indices of their pools.

use std::collections::BTreeMap;

use itertools::Itertools;
use ristretto_classfile::attributes::Attribute;
use ristretto_classfile::{Field, FieldAccessFlags, Method, MethodAccessFlags};

use super::pool_names::{MemberName, constant_text, known};
use super::stack_code::{self, StackOperation};
use super::value_type::{ValueType, signature};
use crate::languages::java::bytecode::{Class, Constants, class_name, supertypes};
use crate::mutation::tokens::has_word;

/// The classes of one side's own file. Like the JDK's, those of the helpers are not looked into.
#[derive(Default)]
pub struct CompiledClasses {
    pub outlines: BTreeMap<String, ClassMembers>,
    /// By their full names.
    pub methods: BTreeMap<String, MethodCode>,
}

/// All of a class but its code.
#[derive(PartialEq)]
pub struct ClassMembers {
    pub flags: u16,
    pub supertypes: Vec<String>,
    pub fields: Vec<DeclaredField>,
    methods: Vec<(MemberName, MethodAccessFlags)>,
}

/// A field of one of the classes.
#[derive(PartialEq)]
pub struct DeclaredField {
    pub name: MemberName,
    pub is_final: bool,
    /// A constant that javac copies into a test. Only the subject's own code has a private one.
    copied_value: Option<String>,
}

/// A method and its instructions.
#[derive(PartialEq, Hash)]
pub struct MethodCode {
    pub name: MemberName,
    pub flags: u16,
    /// With `this`.
    pub parameters: Vec<ValueType>,
    pub operations: Vec<StackOperation>,
    /// The guarded range, the target and the caught class of each.
    pub handlers: Vec<(u16, u16, u16, String)>,
}

/// Those that the lowered code can throw by itself, and their superclasses.
const JVM_EXCEPTIONS: [&str; 8] = [
    "NullPointerException",
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "StringIndexOutOfBoundsException",
    "IndexOutOfBoundsException",
    "RuntimeException",
    "Exception",
    "Throwable",
];

impl CompiledClasses {
    /// Nothing if any part is not understood.
    pub fn read(classes: &[Class]) -> Option<Self> {
        let mut all = Self::default();
        for class in classes {
            let methods = class.methods.iter().map(|method| read_method(class, method));
            let methods: Vec<_> = methods.collect::<Option<_>>()?;
            let flags = class.methods.iter().map(|method| method.access_flags);
            let names = methods.iter().map(|method| method.name.clone()).zip(flags);
            let fields = class.fields.iter().map(|field| read_field(class, field));
            let members = ClassMembers {
                flags: class.access_flags.bits(),
                supertypes: supertypes(class).map(str::to_owned).collect(),
                fields: fields.collect::<Option<_>>()?,
                methods: names.sorted_by(|a, b| a.0.cmp(&b.0)).collect(),
            };
            all.outlines.insert(known(class_name(class))?, members);
            all.methods.extend(methods.into_iter().map(|method| (method.name.to_string(), method)));
        }
        Some(all)
    }

    pub fn catches_jvm_exceptions(&self) -> bool {
        self.methods.values().flat_map(|method| &method.handlers).any(|(.., class)| {
            class.strip_prefix("java/lang/").is_some_and(|name| JVM_EXCEPTIONS.contains(&name))
        })
    }

    /// Nothing unless the method is private, and only instructions of these classes call it.
    pub fn all_callers(&self, method: &str) -> Option<Vec<&str>> {
        const OF_SERIALISATION: &str =
            "readObject readObjectNoData readResolve writeObject writeReplace";
        let own = &self.methods[method];
        if !own.has(MethodAccessFlags::PRIVATE) || has_word(OF_SERIALISATION, &own.name.name) {
            return None;
        }
        let mut callers = Vec::new();
        for (name, code) in &self.methods {
            for operation in &code.operations {
                match operation {
                    StackOperation::Invoke { member, .. } if *member == own.name => {
                        callers.push(name.as_str());
                    }
                    // A lambda, or a method reference.
                    StackOperation::Other(call) if call.name.contains(method) => return None,
                    _ => {}
                }
            }
        }
        Some(callers)
    }

    fn extends_helper(&self, class: &str) -> bool {
        let mut supertypes = self.lineage(class).into_iter().flat_map(|(_, own)| &own.supertypes);
        supertypes.any(|name| !name.starts_with("java/") && !self.outlines.contains_key(name))
    }

    /// The class and those of its supertypes that are among these, in the JVM's order for fields.
    pub fn lineage(&self, class: &str) -> Vec<(&String, &ClassMembers)> {
        let Some(own) = self.outlines.get_key_value(class) else { return Vec::new() };
        let (superclass, interfaces) = own.1.supertypes.split_at(1);
        let inherited = interfaces.iter().chain(superclass).flat_map(|name| self.lineage(name));
        [own].into_iter().chain(inherited).unique_by(|(name, _)| *name).collect()
    }

    /// The field that an instruction means, with a number of its own.
    pub fn field(&self, used: &MemberName) -> Option<(usize, &DeclaredField)> {
        let mut fields = self.lineage(&used.owner).into_iter().flat_map(|(_, class)| &class.fields);
        let is_used = |own: &MemberName| own.name == used.name && own.descriptor == used.descriptor;
        let declared = fields.find(|field| is_used(&field.name))?;
        if declared.name.owner != used.owner && self.extends_helper(&used.owner) {
            return None;
        }
        let mut all = self.outlines.values().flat_map(|class| &class.fields);
        Some((all.position(|field| field.name == declared.name)?, declared))
    }

    /// Whether it can be seen at what time the class is initialised.
    pub fn has_visible_initialisation(&self, class: &str) -> bool {
        self.extends_helper(class)
            || self.lineage(class).into_iter().any(|(name, members)| {
                let has_initialiser = self.methods.contains_key(&format!("{name}.<clinit>:()V"));
                let is_enum = members.supertypes[0] == "java/lang/Enum";
                has_initialiser && !(is_enum && self.only_makes_constants(name))
            })
    }

    /// Whether the enum's initialiser and constructors do no more than store literals.
    fn only_makes_constants(&self, class: &str) -> bool {
        use StackOperation::*;
        let is_set_up = |name: &MemberName| {
            name.owner == class && ["<clinit>", "<init>", "$values"].contains(&name.name.as_str())
        };
        let methods = self.methods.values().filter(|method| is_set_up(&method.name));
        methods.flat_map(|method| &method.operations).all(|operation| match operation {
            Number(..) | Constant(_) | Load(_) | Shuffle(_) | ArrayStore(_) | Return { .. } => true,
            Field { member, .. } => member.owner == class,
            Invoke { member, .. } => is_set_up(member) || member.owner == "java/lang/Enum",
            Other(call) => call.name.ends_with(&format!(" class \"{class}\"")),
            _ => false,
        })
    }
}

impl MethodCode {
    pub fn has(&self, flag: MethodAccessFlags) -> bool {
        self.flags & flag.bits() != 0
    }
}

fn read_field(class: &Class, field: &Field) -> Option<DeclaredField> {
    let mut copied_value = None;
    for attribute in &field.attributes {
        if let Attribute::ConstantValue { constant_value_index, .. } = attribute {
            let is_private = field.access_flags.contains(FieldAccessFlags::PRIVATE);
            copied_value =
                Some(constant_text(class, *constant_value_index)?).filter(|_| !is_private);
        }
    }
    Some(DeclaredField {
        name: MemberName::declared(class, field.name_index, field.descriptor_index)?,
        is_final: field.access_flags.contains(FieldAccessFlags::FINAL),
        copied_value,
    })
}

fn read_method(class: &Class, method: &Method) -> Option<MethodCode> {
    let name = MemberName::declared(class, method.name_index, method.descriptor_index)?;
    let (mut parameters, _) = signature(&name.descriptor)?;
    if !method.access_flags.contains(MethodAccessFlags::STATIC) {
        parameters.insert(0, ValueType::Reference);
    }
    let (mut operations, mut handlers) = (Vec::new(), Vec::new());
    for attribute in &method.attributes {
        let Attribute::Code { code, exception_table, .. } = attribute else { continue };
        for (at, instruction) in code.iter().enumerate() {
            operations.push(stack_code::read(class, instruction, at)?);
        }
        for entry in exception_table {
            let caught = match entry.catch_type {
                0 => String::new(),
                index => known(class.constant_pool.class(index))?,
            };
            handlers.push((entry.range_pc.start, entry.range_pc.end, entry.handler_pc, caught));
        }
    }
    Some(MethodCode { name, flags: method.access_flags.bits(), parameters, operations, handlers })
}
