//! Whether running a method on all its arguments shows all that it can do.

use indexmap::IndexSet;
use ristretto_classfile::MethodAccessFlags;

use super::compiled_classes::CompiledClasses;
use super::pool_names::MemberName;
use super::stack_code::StackOperation;
use crate::mutation::tokens::has_word;

/// The driver reports all that a test can see of these, apart from the stack trace.
const EXCEPTIONS: &str = "java/lang/IllegalArgumentException java/lang/IllegalStateException \
    java/lang/UnsupportedOperationException java/lang/NumberFormatException";
/// Classes whose methods keep no state between calls,
const STATELESS: &str = "java/lang/Math java/lang/Character java/lang/Integer java/lang/Long \
    java/lang/Short java/lang/Byte java/lang/String java/lang/StringBuilder";
/// but for these, which depend on more than their arguments.
const UNSTEADY: &str = "random getInteger getLong format formatted toUpperCase toLowerCase intern";

/// The method must be the only one with the entry's name, so that it is the one that the driver calls.
pub fn is_self_contained(classes: &CompiledClasses, method: &str, entry_name: &str) -> bool {
    let namesakes = classes.methods.iter().filter(|(_, code)| code.name.name == entry_name);
    if !namesakes.map(|(key, _)| key).eq([method]) {
        return false;
    }
    let (mut reached, mut done) = (IndexSet::from([method.to_owned()]), 0);
    while let Some(code) = reached.get_index(done).map(|key| &classes.methods[key]) {
        let class = &code.name.owner;
        let is_ready = |other: &str| other == class || !classes.has_visible_initialisation(other);
        let mut is_harmless = |operation: &StackOperation| match operation {
            StackOperation::Field { member, is_static, writes, .. } => {
                *is_static && !writes && is_enum_constant(classes, member)
            }
            StackOperation::Invoke { member, call } => match member.to_string() {
                key if classes.methods.contains_key(&key) => {
                    reached.insert(key);
                    is_ready(&member.owner)
                }
                _ if member.name == "ordinal" => call.operands == 1 && member.descriptor == "()I",
                _ => is_harmless_jdk_method(member),
            },
            StackOperation::Other(call) => {
                let made = call.name.split('"').nth(1).unwrap_or_default();
                let joins_texts = call.name.contains("StringConcatFactory.makeConcatWithConstants");
                has_word(EXCEPTIONS, made)
                    || made == "java/lang/StringBuilder"
                    || call.name.starts_with("newarray")
                    || joins_texts && takes_only_plain_values(call.name.split('"').nth(3))
            }
            _ => true,
        };
        if !code.has(MethodAccessFlags::STATIC) || !code.operations.iter().all(&mut is_harmless) {
            return false;
        }
        done += 1;
    }
    true
}

/// Or the table that javac makes for a `switch` on an enum.
fn is_enum_constant(classes: &CompiledClasses, field: &MemberName) -> bool {
    let is_constant = field.descriptor == format!("L{};", field.owner)
        && classes.field(field).is_some_and(|(_, declared)| declared.is_final)
        && classes.outlines[&field.owner].supertypes[0] == "java/lang/Enum"
        && !classes.has_visible_initialisation(&field.owner);
    is_constant || field.name.starts_with("$SwitchMap$")
}

fn is_harmless_jdk_method(method: &MemberName) -> bool {
    let MemberName { owner, name, descriptor } = method;
    let is_known = has_word(STATELESS, owner) && !has_word(UNSTEADY, name)
        || has_word(EXCEPTIONS, owner) && name == "<init>";
    is_known && takes_only_plain_values(Some(descriptor))
}

/// Given any other object, the JDK could call the subject's code.
fn takes_only_plain_values(descriptor: Option<&str>) -> bool {
    let parameters = descriptor.and_then(|descriptor| descriptor.split(')').next());
    parameters.is_some_and(|all| !all.replace("Ljava/lang/String;", "").contains('L'))
}
