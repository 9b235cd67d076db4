//! Inserts instructions into a method, and moves all that points into it.
//!
//! The library counts in instructions, not bytes, except where a frame names a `new` instruction.

use std::io::Cursor;

use ristretto_classfile::Result;
use ristretto_classfile::attributes::{
    Attribute, ExceptionTableEntry, Instruction, StackFrame, VerificationType,
};

/// What goes in front of one instruction. Each list leaves the stack as it was.
#[derive(Clone, Default)]
pub struct Insertion {
    /// Runs only when the code falls through to the instruction, or starts there.
    pub on_falling_through: Vec<Instruction>,
    /// Runs after a jump to it too.
    pub always: Vec<Instruction>,
}

/// Code that runs when an exception leaves the method, before it is thrown on.
pub struct CleanUp {
    /// The first instruction that it guards.
    pub from: usize,
    pub call: Instruction,
    /// The constants for the class `Throwable` and for the text `StackMapTable`.
    pub throwable: u16,
    pub table_name: u16,
}

/// The most that inserted code puts on the stack.
const STACK_ROOM: u16 = 2;

/// `code` is a method's attribute `Code`, and `insertions` has one item for each instruction.
pub fn insert(
    code: &mut Attribute,
    insertions: Vec<Insertion>,
    clean_up: CleanUp,
    keeps_lines: bool,
) -> Result<()> {
    let Attribute::Code { max_stack, code, exception_table, attributes, .. } = code else {
        return Ok(());
    };
    // For each old instruction: where a jump to it now lands, and where it stands itself.
    let (mut new, mut labels, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for (instruction, insertion) in code.iter().zip(insertions) {
        new.extend(insertion.on_falling_through);
        labels.push(u16::try_from(new.len())?);
        new.extend(insertion.always);
        places.push(new.len());
        new.push(instruction.clone());
    }
    let handler = u16::try_from(new.len())?;
    labels.push(handler);
    new.extend([clean_up.call, Instruction::Athrow]);
    let label = |old: u16| labels[usize::from(old)];
    for (old, &place) in places.iter().enumerate() {
        move_jumps(&mut new[place], old, place, |target| labels[target].into());
    }
    for entry in exception_table.iter_mut() {
        entry.range_pc = label(entry.range_pc.start)..label(entry.range_pc.end);
        entry.handler_pc = label(entry.handler_pc);
    }
    let range_pc = labels[clean_up.from]..handler;
    exception_table.push(ExceptionTableEntry { range_pc, handler_pc: handler, catch_type: 0 });

    let (old_bytes, new_bytes) = (byte_offsets(code)?, byte_offsets(&new)?);
    let move_new_object = |item: &mut VerificationType| {
        if let VerificationType::Uninitialized { offset } = item {
            *offset = new_bytes[places[old_bytes.partition_point(|start| start < offset)]];
        }
    };
    let mut frames = Vec::new();
    for attribute in std::mem::take(attributes) {
        match attribute {
            Attribute::StackMapTable { frames: old, .. } => frames = old,
            Attribute::LineNumberTable { name_index, mut line_numbers } if keeps_lines => {
                line_numbers.iter_mut().for_each(|line| line.start_pc = label(line.start_pc));
                attributes.push(Attribute::LineNumberTable { name_index, line_numbers });
            }
            _ => {}
        }
    }
    // Each frame gives its distance from the instruction after the frame before.
    let (mut old_next, mut new_next) = (0, 0);
    for frame in &mut frames {
        let old = old_next + frame.offset_delta();
        *frame = moved_frame(frame, label(old) - new_next, move_new_object);
        (old_next, new_next) = (old + 1, label(old) + 1);
    }
    let stack = vec![VerificationType::Object { cpool_index: clean_up.throwable }];
    let offset_delta = handler - new_next;
    frames.push(StackFrame::FullFrame { frame_type: 255, offset_delta, locals: vec![], stack });
    attributes.push(Attribute::StackMapTable { name_index: clean_up.table_name, frames });
    *max_stack = max_stack.saturating_add(STACK_ROOM);
    *code = new;
    Ok(())
}

/// Whether the instruction at this index can jump to itself or to an earlier one.
pub fn jumps_back(instruction: &Instruction, index: usize) -> bool {
    let mut is_backward = false;
    move_jumps(&mut instruction.clone(), index, index, |target| {
        is_backward |= target <= index;
        target
    });
    is_backward
}

/// The instruction moves from `old` to `new`. A switch counts its targets from its own place.
fn move_jumps(
    instruction: &mut Instruction,
    old: usize,
    new: usize,
    mut moved: impl FnMut(usize) -> usize,
) {
    use Instruction::*;
    let distances: Vec<&mut i32> = match instruction {
        Ifeq(target) | Ifne(target) | Iflt(target) | Ifge(target) | Ifgt(target) | Ifle(target)
        | If_icmpeq(target) | If_icmpne(target) | If_icmplt(target) | If_icmpge(target)
        | If_icmpgt(target) | If_icmple(target) | If_acmpeq(target) | If_acmpne(target)
        | Ifnull(target) | Ifnonnull(target) | Goto(target) => {
            return *target = moved(usize::from(*target)) as u16;
        }
        Goto_w(target) => return *target = moved(*target as usize) as i32,
        Tableswitch(switch) => switch.offsets.iter_mut().chain([&mut switch.default]).collect(),
        Lookupswitch(switch) => switch.pairs.values_mut().chain([&mut switch.default]).collect(),
        _ => return,
    };
    for distance in distances {
        *distance = moved((old as i32 + *distance) as usize) as i32 - new as i32;
    }
}

/// In the long forms, since the library does not notice when a short one no longer fits.
fn moved_frame(
    frame: &StackFrame,
    offset_delta: u16,
    move_new_object: impl Fn(&mut VerificationType),
) -> StackFrame {
    use StackFrame::*;
    let moved = |items: &Vec<VerificationType>| {
        let mut items = items.clone();
        items.iter_mut().for_each(&move_new_object);
        items
    };
    let frame_type = frame.frame_type();
    match frame {
        SameFrame { .. } | SameFrameExtended { .. } => {
            SameFrameExtended { frame_type: 251, offset_delta }
        }
        SameLocals1StackItemFrame { stack, .. }
        | SameLocals1StackItemFrameExtended { stack, .. } => {
            SameLocals1StackItemFrameExtended { frame_type: 247, offset_delta, stack: moved(stack) }
        }
        ChopFrame { .. } => ChopFrame { frame_type, offset_delta },
        AppendFrame { locals, .. } => {
            AppendFrame { frame_type, offset_delta, locals: moved(locals) }
        }
        FullFrame { locals, stack, .. } => {
            FullFrame { frame_type, offset_delta, locals: moved(locals), stack: moved(stack) }
        }
    }
}

fn byte_offsets(code: &[Instruction]) -> Result<Vec<u16>> {
    let mut bytes = Cursor::new(Vec::new());
    let offset = |instruction: &Instruction| {
        let start = u16::try_from(bytes.position())?;
        // Only the length matters here, and a jump to itself always fits.
        let mut sized = instruction.clone();
        move_jumps(&mut sized, u16::MAX.into(), 0, |_| start.into());
        sized.to_bytes(&mut bytes).map(|()| start)
    };
    code.iter().map(offset).collect()
}
