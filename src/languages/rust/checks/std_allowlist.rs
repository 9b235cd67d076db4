//! The parts of `std` that games allow, and the reason for each refusal.

use crate::mutation::StdBanReason;
use crate::mutation::StdBanReason::*;
use crate::mutation::tokens::has_word;

pub const ROOTS: &str = "std core alloc";

const MODULES: &str = "array ascii borrow boxed cell char clone cmp collections convert default \
    error f32 f64 fmt hash hint i8 i16 i32 i64 i128 isize iter marker mem num ops option pin \
    primitive rc result slice str string sync u8 u16 u32 u64 u128 usize vec";

/// Plain data in modules that are otherwise refused.
const ITEMS: [(&str, &str); 3] = [
    ("any", "Any"),
    (
        "io",
        "BufRead BufReader BufWriter Cursor Error ErrorKind Read Result Seek SeekFrom Write prelude",
    ),
    ("time", "Duration"),
];

pub(super) const MACROS: &str = "assert assert_eq assert_ne concat debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println stringify \
    thread_local todo unimplemented unreachable vec write writeln";

pub(super) const ATTRIBUTES: &str = "allow cold default deny deprecated derive doc expect forbid \
    inline must_use non_exhaustive repr rustfmt::skip track_caller warn";

/// Whether games allow this module of `std`, or a part of it.
pub fn is_module(name: &str) -> bool {
    has_word(MODULES, name) || is_partly_allowed(name)
}

/// Whether games allow only some items of this module of `std`.
pub(super) fn is_partly_allowed(module: &str) -> bool {
    ITEMS.iter().any(|(home, _)| *home == module)
}

/// Whether this whole path leads into `std`, and to something that games do not allow.
pub fn refuses(path: &[String]) -> bool {
    let path: Vec<_> = path.iter().map(String::as_str).collect();
    path.split_first()
        .is_some_and(|(root, rest)| has_word(ROOTS, root) && path_hazard(rest).is_some())
}

/// Why this path below `std` is refused, and how many of its segments the reason concerns.
pub(super) fn path_hazard(path: &[&str]) -> Option<(StdBanReason, usize)> {
    let (&module, members) = path.split_first()?;
    // `use std::panic` brings the module along with the macro.
    if members.is_empty() && has_word(MACROS, module) && module != "panic" {
        return None;
    }
    let is_listed = |(home, names): &(&str, &str)| {
        *home == module && members.first().is_some_and(|member| has_word(names, member))
    };
    if has_word(MODULES, module) || ITEMS.iter().any(is_listed) {
        let mut members = members.iter().enumerate();
        return members.find_map(|(index, member)| Some((member_hazard(member)?, index + 2)));
    }
    let hazard = match (module, members.first().copied()) {
        ("fs" | "io" | "path" | "os", _) => Files,
        ("net", _) => Network,
        ("process", _) => Processes,
        ("thread", _) => Threads,
        ("env" | "arch", _) => Environment,
        ("time", _) => Clock,
        ("random", _) => Randomness,
        ("ptr" | "alloc", _) => Addresses,
        ("backtrace", _) | ("panic", Some("Location")) => Locations,
        ("any", Some("type_name" | "type_name_of_val")) => Locations,
        _ => macro_hazard(module).unwrap_or(Unlisted),
    };
    Some((hazard, path.len().min(2)))
}

/// What the allowed modules hold that is not allowed.
pub(super) fn member_hazard(name: &str) -> Option<StdBanReason> {
    match name {
        "Pointer" | "AtomicPtr" | "UnsafeCell" | "into_raw" | "into_raw_parts" => Some(Addresses),
        "last_os_error" => Some(Environment),
        "RandomState" => Some(Randomness),
        "mpsc" | "mpmc" | "Barrier" | "Condvar" => Some(Threads),
        _ => None,
    }
}

/// The macros that need no import and are refused, attribute macros included.
pub(super) fn macro_hazard(name: &str) -> Option<StdBanReason> {
    match name {
        "include" | "include_bytes" | "include_str" => Some(Files),
        "env" | "option_env" | "cfg" | "cfg_select" => Some(Environment),
        "is_x86_feature_detected" | "is_aarch64_feature_detected" => Some(Environment),
        "line" | "column" | "file" | "module_path" | "dbg" => Some(Locations),
        "global_allocator" | "compile_error" => Some(Unlisted),
        _ => None,
    }
}
