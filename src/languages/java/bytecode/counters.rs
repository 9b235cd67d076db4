//! Adds the calls to the harness's class `Run` that count steps, calls and depth, and note coverage.

use std::collections::BTreeSet;

use ristretto_classfile::attributes::{ArrayType, Attribute, Instruction};
use ristretto_classfile::{ConstantPool, Method, MethodAccessFlags, Result};

use super::code_insertion::{CleanUp, Insertion, insert, jumps_back};
use super::{Class, CodeOwner, Constants, code};

/// For each line of the compiled text, from the first, the region that it belongs to.
pub type LineRegions = [Option<usize>];

pub const RUN: &str = "__md/Run";

/// What `Run.enter` is told about a method.
#[derive(Clone, Copy)]
enum Entered {
    Test = 0,
    /// The subject's code, but no call of it: an initialiser, or a constructor that calls another.
    Subject = 1,
    SubjectCall = 2,
    /// A helper's method, or one that the compiler wrote.
    AsCaller = 3,
}

/// The constants that the calls need.
struct RunCalls {
    step: u16,
    enter: u16,
    leave: u16,
    hit: u16,
    allocate: u16,
    throwable: u16,
    table_name: u16,
}

/// Gives the regions that got a mark. Only a test keeps its line numbers, so that no test can tell
/// a mutant by a stack trace. `is_subject` says whether a class is one of the subject's.
pub fn add_counters(
    class: &mut Class,
    owner: CodeOwner,
    regions: &LineRegions,
    is_subject: &dyn Fn(&str) -> bool,
) -> Result<BTreeSet<usize>> {
    let pool = &mut class.constant_pool;
    let run = pool.add_class(RUN)?;
    let calls = RunCalls {
        step: pool.add_method_ref(run, "step", "()V")?,
        enter: pool.add_method_ref(run, "enter", "(I)V")?,
        leave: pool.add_method_ref(run, "leave", "()V")?,
        hit: pool.add_method_ref(run, "hit", "(I)V")?,
        allocate: pool.add_method_ref(run, "allocate", "(II)V")?,
        throwable: pool.add_class("java/lang/Throwable")?,
        table_name: pool.add_utf8("StackMapTable")?,
    };
    let mut marked = BTreeSet::new();
    for method in &mut class.methods {
        let (instructions, lines) = code(method);
        if instructions.is_empty() {
            continue;
        }
        let mut insertions = vec![Insertion::default(); instructions.len()];
        let mut is_written = false;
        for line in lines {
            let index = usize::from(line.line_number).wrapping_sub(1);
            let Some(&Some(region)) = regions.get(index) else { continue };
            let mark = [push(pool, region)?, Instruction::Invokestatic(calls.hit)];
            insertions[usize::from(line.start_pc)].always.extend(mark);
            marked.insert(region);
            is_written = true;
        }
        for (index, instruction) in instructions.iter().enumerate() {
            insertions[index].always.extend(calls.before(instruction, index));
        }

        // No handler can guard a constructor before it has called its superclass's.
        let chained = chained_constructor(pool, method);
        let from = chained.map_or(0, |(index, _)| index + 1);
        let entered = match owner {
            CodeOwner::Test => Entered::Test,
            CodeOwner::Helper => Entered::AsCaller,
            _ if !is_written || method.access_flags.contains(MethodAccessFlags::BRIDGE) => {
                Entered::AsCaller
            }
            _ if pool.text(method.name_index) == "<clinit>" => Entered::Subject,
            _ if chained.is_some_and(|(_, class)| is_subject(class)) => Entered::Subject,
            _ => Entered::SubjectCall,
        };
        if from > 0 {
            insertions[0].on_falling_through.push(Instruction::Invokestatic(calls.step));
        }
        let entry = [Instruction::Bipush(entered as i8), Instruction::Invokestatic(calls.enter)];
        insertions[from].on_falling_through.extend(entry);

        let RunCalls { leave, throwable, table_name, .. } = calls;
        let clean_up =
            CleanUp { from, call: Instruction::Invokestatic(leave), throwable, table_name };
        let mut attributes = method.attributes.iter_mut();
        if let Some(code) = attributes.find(|attribute| matches!(attribute, Attribute::Code { .. }))
        {
            insert(code, insertions, clean_up, owner == CodeOwner::Test)?;
        }
    }
    Ok(marked)
}

impl RunCalls {
    /// A loop's step is taken where it jumps back. At its head, a `try` inside the loop could catch
    /// the stop and go round again.
    fn before(&self, instruction: &Instruction, index: usize) -> Vec<Instruction> {
        use Instruction::*;
        let allocation = |bytes_each| vec![Dup, Bipush(bytes_each), Invokestatic(self.allocate)];
        match instruction {
            Return | Areturn | Ireturn | Lreturn | Freturn | Dreturn => {
                vec![Invokestatic(self.leave)]
            }
            Newarray(ArrayType::Boolean | ArrayType::Byte) => allocation(1),
            Newarray(ArrayType::Char | ArrayType::Short) => allocation(2),
            Newarray(ArrayType::Int | ArrayType::Float) | Anewarray(_) => allocation(4),
            Newarray(ArrayType::Long | ArrayType::Double) => allocation(8),
            _ if jumps_back(instruction, index) => vec![Invokestatic(self.step)],
            _ => Vec::new(),
        }
    }
}

/// Where a constructor calls `this(…)` or `super(…)`, and the class whose constructor that is.
fn chained_constructor<'p>(pool: &'p ConstantPool, method: &Method) -> Option<(usize, &'p str)> {
    if pool.text(method.name_index) != "<init>" {
        return None;
    }
    let mut unfinished = 0;
    for (index, instruction) in code(method).0.iter().enumerate() {
        match instruction {
            Instruction::New(_) => unfinished += 1,
            Instruction::Invokespecial(called) => match pool.member(*called)? {
                member if member.name != "<init>" => {}
                member if unfinished == 0 => return Some((index, member.owner)),
                _ => unfinished -= 1,
            },
            _ => {}
        }
    }
    None
}

fn push(pool: &mut ConstantPool, number: usize) -> Result<Instruction> {
    Ok(match i16::try_from(number) {
        Ok(small) => Instruction::Sipush(small),
        Err(_) => Instruction::Ldc_w(pool.add_integer(number.try_into()?)?),
    })
}
