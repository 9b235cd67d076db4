//! Walks method calls, and knows the types of the commonest methods of `std`.

use syn::Expr;

use super::type_table::is_sequence;
use super::{ExprRole, TypeTable, TypeVar, TypedBody};
use crate::languages::rust::operators::precedence::Precedence;
use crate::mutation::tokens::has_word;

const TESTS: &str = "all any contains contains_key ends_with eq ge gt le lt ne starts_with";
/// Those whose closure takes an item, and those whose closure takes a reference to one.
const TAKING: &str = "all and_then any filter_map find_map flat_map fold for_each is_none_or \
    is_some_and map map_or position";
const INSPECTING: &str =
    "filter find max_by_key min_by_key retain skip_while sort_by_key take_while";
/// Those whose first argument is a position or a count.
const COUNTING: &str = "chunks insert nth remove resize rotate_left rotate_right skip split_at \
    step_by swap swap_remove take truncate windows";
/// Those of a number that give its own type.
const KEEPING: &str = "abs ceil clamp div_ceil div_euclid floor isqrt max min pow powf powi \
    rem_euclid round signum sqrt trunc";

impl<'a> TypedBody<'a> {
    pub(super) fn method_call(&mut self, call: &'a syn::ExprMethodCall) -> TypeVar {
        let receiver = self.walk_within(&call.receiver, ExprRole::Operand, Precedence::Postfix);
        let (on, name) = (self.types.peeled(receiver), call.method.to_string());
        let kind = self.types.name(on).to_owned();
        if let Some(signature) = self.declared.function(&kind, &name).filter(|_| !kind.is_empty()) {
            return self.apply(signature, on, &call.args, 1);
        }
        let holds_items = is_sequence(&kind) || has_word("Iterator Option Range Result", &kind);
        let item = self.types.argument(on, if holds_items { 0 } else { usize::MAX });
        let passed = match &name {
            name if has_word(TAKING, name) => Some(item),
            name if has_word(INSPECTING, name) => Some(self.types.make("&", &[item])),
            _ => None,
        };
        // The message of `expect` is that of a panic.
        let arguments = call.args.iter().filter(|_| name != "expect");
        let given: Vec<_> = arguments
            .map(|argument| match argument {
                Expr::Closure(closure) => self.closure(closure, passed),
                _ => self.walk(argument, ExprRole::Operand),
            })
            .collect();
        let first = given.first().copied().unwrap_or_else(|| self.types.unknown());
        if holds_items && has_word(COUNTING, &name) {
            self.settle(first, "usize");
        }
        match name.as_str() {
            "len" | "count" | "len_utf8" => self.types.plain("usize"),
            "to_string" => self.types.plain("String"),
            "cmp" => self.types.plain("Ordering"),
            "clone" => on,
            "into_iter" => {
                let item = self.item_of(receiver);
                self.types.make("Iterator", &[item])
            }
            name if name.starts_with("is_") || has_word(TESTS, name) => self.types.plain("bool"),
            name if TypeTable::is_number(&kind) => self.number_method(name, on, first),
            name if holds_items => self.items_method(name, &kind, item, first),
            name if has_word("str String char", &kind) => self.text_method(name, on),
            _ => self.types.unknown(),
        }
    }

    /// What a `for` loop gets out of it.
    pub(super) fn item_of(&mut self, source: TypeVar) -> TypeVar {
        let whole = self.types.peeled(source);
        let item = self.types.argument(whole, 0);
        match self.types.name(whole) {
            "Iterator" | "Range" => item,
            name if !is_sequence(name) => self.types.unknown(),
            _ if self.types.is_reference(source) => self.types.make("&", &[item]),
            _ => item,
        }
    }

    fn number_method(&mut self, name: &str, number: TypeVar, first: TypeVar) -> TypeVar {
        let (mode, operation) = name.split_once('_').unwrap_or_default();
        if has_word("add sub mul div rem", operation) || has_word("clamp max min rem_euclid", name)
        {
            self.types.unify(number, first);
        }
        match mode {
            "checked" => self.types.make("Option", &[number]),
            "wrapping" | "saturating" => number,
            "count" | "leading" | "trailing" => self.types.plain("u32"),
            _ if has_word(KEEPING, name) => number,
            _ => self.types.unknown(),
        }
    }

    fn text_method(&mut self, name: &str, text: TypeVar) -> TypeVar {
        let (outer, inner) = match name {
            "chars" => ("Iterator", "char"),
            "bytes" => ("Iterator", "u8"),
            "find" | "rfind" => ("Option", "usize"),
            "to_digit" => ("Option", "u32"),
            "as_str" | "trim" | "trim_end" | "trim_start" => ("&", "str"),
            "to_ascii_lowercase" | "to_ascii_uppercase" if self.types.name(text) == "char" => {
                return text;
            }
            "repeat" | "replace" | "to_owned" => return self.types.plain("String"),
            _ => return self.types.unknown(),
        };
        let inner = self.types.plain(inner);
        self.types.make(outer, &[inner])
    }

    /// A method of a value that holds items. `first` is its first argument, or a closure's result.
    fn items_method(&mut self, name: &str, kind: &str, item: TypeVar, first: TypeVar) -> TypeVar {
        let is_stored = is_sequence(kind);
        let adapted = if kind == "Range" { "Iterator" } else { kind };
        let (borrowed, size) = (self.types.make("&", &[item]), self.types.plain("usize"));
        let (outer, inner) = match name {
            "push" | "push_back" | "push_front" | "unwrap_or" => {
                self.types.unify(item, first);
                return if name == "unwrap_or" { item } else { self.types.unit() };
            }
            "expect" | "unwrap" | "unwrap_or_default" | "unwrap_or_else" => return item,
            "remove" | "swap_remove" if kind == "Vec" => return item,
            "fold" | "map_or" => return first,
            "iter" => ("Iterator", borrowed),
            "iter_mut" => ("Iterator", self.types.make("&mut", &[item])),
            "to_vec" => ("Vec", item),
            "back" | "first" | "front" | "last" if is_stored => ("Option", borrowed),
            "peek" => ("Option", borrowed),
            "position" => ("Option", size),
            "find" | "last" | "max" | "min" | "next" | "nth" | "ok" | "pop" => ("Option", item),
            "chain" | "filter" | "peekable" | "rev" | "skip" | "skip_while" | "step_by"
            | "take" | "take_while" => (adapted, item),
            "cloned" | "copied" => (adapted, self.types.peeled(item)),
            "map" => (adapted, first),
            "enumerate" => ("Iterator", self.types.make("()", &[size, item])),
            "zip" => {
                let other = self.item_of(first);
                (adapted, self.types.make("()", &[item, other]))
            }
            _ => return self.types.unknown(),
        };
        self.types.make(outer, &[inner])
    }
}
