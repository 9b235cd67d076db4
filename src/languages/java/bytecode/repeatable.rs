//! Takes out of a class what would differ from one run to the next: identity hashes, and timeouts.

use ristretto_classfile::attributes::{Attribute, Instruction};
use ristretto_classfile::{
    BaseType, ClassAccessFlags, Constant, Field, FieldAccessFlags, FieldType, Method,
    MethodAccessFlags, Result,
};

use super::counters::RUN;
use super::{Class, Constants};

pub fn make_repeatable(class: &mut Class) -> Result<()> {
    drop_timeouts(class)?;
    let pool = &class.constant_pool;
    let is_hash = |method: &Method| {
        pool.text(method.name_index) == "hashCode" && pool.text(method.descriptor_index) == "()I"
    };
    let inherits_identity_hash = pool.class(class.super_class) == "java/lang/Object"
        && !class.access_flags.contains(ClassAccessFlags::INTERFACE)
        && !class.methods.iter().any(is_hash);
    if inherits_identity_hash { add_hash(class) } else { Ok(()) }
}

/// Points `assertTimeout` and `assertTimeoutPreemptively` at the harness's class `Untimed`.
fn drop_timeouts(class: &mut Class) -> Result<()> {
    let pool = &mut class.constant_pool;
    for index in 1..=u16::try_from(pool.len())? {
        let is_method = matches!(pool.get(index), Some(Constant::MethodRef { .. }));
        if let Some(member) = pool.member(index).filter(|_| is_method)
            && member.owner == "org/junit/jupiter/api/Assertions"
            && member.name.starts_with("assertTimeout")
        {
            let descriptor = member.descriptor.to_owned();
            let class_index = pool.add_class("__md/Untimed")?;
            let name_and_type_index = pool.add_name_and_type("run", &descriptor)?;
            pool.set(index, Constant::MethodRef { class_index, name_and_type_index })?;
        }
    }
    Ok(())
}

/// The JVM gives every object the same identity hash, which makes maps of enums repeatable. The
/// players' own objects must differ in theirs, or `equals` without `hashCode` would seem to work.
fn add_hash(class: &mut Class) -> Result<()> {
    use Instruction::*;
    const FIELD: &str = "__md_hash";
    let pool = &mut class.constant_pool;
    class.fields.push(Field {
        access_flags: FieldAccessFlags::PRIVATE
            | FieldAccessFlags::TRANSIENT
            | FieldAccessFlags::SYNTHETIC,
        name_index: pool.add_utf8(FIELD)?,
        descriptor_index: pool.add_utf8("I")?,
        field_type: FieldType::Base(BaseType::Int),
        attributes: Vec::new(),
    });
    let field = pool.add_field_ref(class.this_class, FIELD, "I")?;
    let run = pool.add_class(RUN)?;
    let next = Invokestatic(pool.add_method_ref(run, "identity", "(I)I")?);
    let code = Attribute::Code {
        name_index: pool.add_utf8("Code")?,
        max_stack: 3,
        max_locals: 1,
        code: vec![Aload_0, Dup, Getfield(field), next, Dup_x1, Putfield(field), Ireturn],
        exception_table: Vec::new(),
        attributes: Vec::new(),
    };
    class.methods.push(Method {
        access_flags: MethodAccessFlags::PUBLIC | MethodAccessFlags::SYNTHETIC,
        name_index: pool.add_utf8("hashCode")?,
        descriptor_index: pool.add_utf8("()I")?,
        attributes: vec![code],
    });
    Ok(())
}
