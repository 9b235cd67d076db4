//! The prover's own instructions, to which a language lowers its compiled code.

use indexmap::IndexSet;

use super::control_flow::ControlFlow;

/// The functions and constants of one compiled subject or mutant.
pub trait ProverIrModule {
    fn body(&self, function: &str) -> Result<IrFunction<'_>>;

    /// The bytes of a constant.
    fn data(&self, constant: &str) -> Result<Operand<'_>>;

    /// Covers all that the function or constant refers to.
    fn digest(&self, name: &str) -> Result<IrCodeDigest>;

    /// The name that an alias stands for. Any other name stands for itself.
    fn resolve<'n>(&'n self, name: &'n str) -> &'n str;

    fn callee(&self, name: &str) -> CalleeKind;

    fn is_recursive(&self, function: &str) -> bool {
        let is_own = |callee| self.resolve(callee) == self.resolve(function);
        self.body(function).is_ok_and(|body| returning_calls(self, &body).any(is_own))
    }

    /// Whether the function, or one that it calls, loops, recurses or calls out of this code for
    /// anything but a panic.
    fn is_complex(&self, function: &str) -> bool {
        let mut functions = IndexSet::from([self.resolve(function)]);
        let mut done = 0;
        while let Some(&name) = functions.get_index(done) {
            let Ok(body) = self.body(name) else { return true };
            if ControlFlow::analyse(&body).map_or(true, |flow| !flow.loops.is_empty()) {
                return true;
            }
            for callee in returning_calls(self, &body) {
                if functions.insert_full(self.resolve(callee)).0 == 0 {
                    return true;
                }
            }
            done += 1;
        }
        false
    }
}

/// What is behind the name in a call.
#[derive(Clone, Copy, PartialEq)]
pub enum CalleeKind {
    /// A function whose body can be read.
    Defined,
    /// A function of a library, known by its name alone.
    External,
    /// The function whose calls `never_reported` looks at.
    Report,
    /// These three are built into the machine. The first two take a target, a source or a byte, a
    /// length, and whether the access is volatile.
    CopyBytes,
    FillBytes,
    OtherBuiltIn,
}

/// A function as blocks of instructions. It starts in the first.
#[derive(Default)]
pub struct IrFunction<'a> {
    pub parameters: Vec<IrParameter<'a>>,
    pub blocks: Vec<BasicBlock<'a>>,
}

/// A parameter of a function.
pub struct IrParameter<'a> {
    pub name: &'a str,
    pub bits: usize,
    /// The values that its type allows: from the first, wrapping, up to before the second.
    pub range: Option<(u128, u128)>,
    /// It points to an object of its own, as a reference to a sized type does.
    pub is_object: bool,
}

/// Instructions that run one after the other.
pub struct BasicBlock<'a> {
    pub phis: Vec<PhiNode<'a>>,
    pub instructions: Vec<Instruction<'a>>,
    pub exit: Terminator<'a>,
}

/// A value that depends on the block from which control came.
pub struct PhiNode<'a> {
    pub name: &'a str,
    /// The value for each block from which control can come.
    pub sources: Vec<(usize, Operand<'a>)>,
}

/// Where control goes at the end of a block.
pub enum Terminator<'a> {
    /// To this block.
    Jump(usize),
    /// To the block of the case that equals the value.
    Switch { value: Operand<'a>, cases: Vec<(Operand<'a>, usize)>, otherwise: usize },
    /// To the caller, with this result.
    Return(Operand<'a>),
    /// A panic starts or goes on: at this block, or else in the caller.
    Unwind { cleanup: Option<usize> },
    /// Undefined behaviour or an abort, which no valid run meets.
    Unreachable,
}

/// One step of a block, which gives a value of `bits` bits.
pub struct Instruction<'a> {
    /// Empty where there is no result.
    pub name: &'a str,
    pub bits: usize,
    pub action: InstructionKind<'a>,
    pub operands: Vec<Operand<'a>>,
    /// The block that runs if this call panics. Without one, the panic leaves the function.
    pub cleanup: Option<usize>,
}

/// What an instruction does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum InstructionKind<'a> {
    /// An operator or intrinsic, whose result depends on its operands alone.
    Compute(&'a str),
    /// A comparison with this predicate, such as `ult`.
    CompareIntegers(&'a str),
    /// The same for floats, such as `oeq`.
    CompareFloats(&'a str),
    /// Reads a field of an aggregate.
    Extract { first_bit: usize },
    /// Replaces a field of an aggregate.
    Insert { first_bit: usize },
    /// The first operand, plus `offset`, plus each further operand times its scale.
    Offset { offset: u64, scales: Vec<u64> },
    /// Gives the address of a new object on the stack.
    Allocate,
    /// Reads from an address.
    Load { align: u64 },
    /// Writes the first operand to the address in the second.
    Store { align: u64 },
    /// Calls the function with this name.
    Call(&'a str),
    /// The first operand is the function.
    CallPointer,
    /// No obstacle in a block that never runs.
    Unknown(UnsupportedCode),
}

/// A value is a row of bits, and an aggregate is its fields' bits in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand<'a> {
    Local { name: &'a str, bits: usize },
    Number { value: u128, bits: usize },
    Address { symbol: &'a str, offset: u64 },
    Row(Vec<Operand<'a>>),
}

/// Equal for the same code and data, whatever their names and the places and texts of panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IrCodeDigest(pub [u8; 32]);

pub type Result<T, E = UnsupportedCode> = std::result::Result<T, E>;

/// Why something cannot be proved. The reason is for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnsupportedCode(pub &'static str);

impl<'a> IrFunction<'a> {
    /// Whether the block is part of a panic or an abort.
    pub fn gives_up(&self, block: &BasicBlock) -> bool {
        let is_cleanup =
            |first: &Instruction| first.action == InstructionKind::Compute("landingpad");
        match block.exit {
            _ if block.instructions.first().is_some_and(is_cleanup) => true,
            Terminator::Unwind { .. } | Terminator::Unreachable => true,
            Terminator::Jump(next) => matches!(self.blocks[next].exit, Terminator::Unreachable),
            Terminator::Switch { .. } | Terminator::Return(_) => false,
        }
    }
}

impl BasicBlock<'_> {
    pub fn targets(&self) -> Vec<usize> {
        let mut targets = match &self.exit {
            Terminator::Jump(target) => vec![*target],
            Terminator::Switch { cases, otherwise, .. } => {
                cases.iter().map(|case| case.1).chain([*otherwise]).collect()
            }
            Terminator::Unwind { cleanup } => Vec::from_iter(*cleanup),
            Terminator::Return(_) | Terminator::Unreachable => Vec::new(),
        };
        targets.extend(self.instructions.last().and_then(|last| last.cleanup));
        targets
    }
}

impl Operand<'_> {
    pub fn bits(&self) -> usize {
        match self {
            Self::Local { bits, .. } | Self::Number { bits, .. } => *bits,
            Self::Address { .. } => 64,
            Self::Row(parts) => parts.iter().map(Self::bits).sum(),
        }
    }
}

/// The callees that are neither built in nor ways to give up. A call through a pointer has no name.
fn returning_calls<'a>(
    code: &(impl ProverIrModule + ?Sized),
    body: &IrFunction<'a>,
) -> impl Iterator<Item = &'a str> {
    let is_function = |name| {
        matches!(code.callee(name), CalleeKind::Defined | CalleeKind::External | CalleeKind::Report)
    };
    let blocks = body.blocks.iter().filter(|block| !body.gives_up(block));
    blocks.flat_map(|block| &block.instructions).filter_map(move |step| match step.action {
        InstructionKind::Call(callee) if is_function(callee) => Some(callee),
        InstructionKind::CallPointer => Some(""),
        _ => None,
    })
}
