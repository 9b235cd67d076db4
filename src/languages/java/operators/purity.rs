//! Which code surely does nothing but compute a value, judged from syntax alone.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use crate::languages::java::parsing::{
    JavaFile, assigned_place, call_arguments, children, declared_name, descendants, part,
};
use crate::mutation::tokens::has_word;

/// Methods of the JDK that only read.
const READING: &str = "abs addExact bitCount ceil charAt codePointAt compare compareTo \
    compareToIgnoreCase contains containsKey containsValue deepToString doubleValue endsWith \
    entrySet equals equalsIgnoreCase first firstKey floor floorDiv floorMod format formatted \
    getFirst getKey getLast getMessage getValue hashCode indexOf intValue join keySet last \
    lastIndexOf lastKey length lineSeparator longValue max min multiplyExact name nonNull ordinal \
    parseInt parseLong peekFirst peekLast pow repeat round signum size sqrt startsWith strip \
    substring subtractExact toBinaryString toCharArray toHexString toLowerCase toString \
    toUpperCase trim valueOf values";

/// Knows which methods of a subject and its helpers change nothing.
pub struct Purity<'a> {
    /// By name, whether all methods of that name are pure.
    methods: HashMap<&'a str, bool>,
    fields: HashSet<&'a str>,
    /// A `LinkedHashMap` may move the entry that `get` finds.
    get_may_reorder: bool,
}

impl<'a> Purity<'a> {
    pub fn new(subject: &'a JavaFile) -> Self {
        let mut purity =
            Self { methods: HashMap::new(), fields: HashSet::new(), get_may_reorder: false };
        let mut methods = Vec::new();
        let mut accessors = Vec::new();
        for file in [subject].into_iter().chain(&subject.helpers) {
            purity.get_may_reorder |= file.text.contains("LinkedHashMap");
            let names = |list| children(list).into_iter().map(|one| file.name_of(one));
            for node in descendants(file.root()) {
                match node.kind() {
                    "method_declaration" => methods.push((file, node)),
                    "field_declaration" => purity.fields.extend(names(node)),
                    "record_declaration" => accessors.extend(names(part(node, "parameters"))),
                    _ => {}
                }
            }
        }
        purity.methods.extend(methods.iter().map(|&(file, method)| (file.name_of(method), false)));
        loop {
            let mut found: HashMap<_, _> = accessors.iter().map(|&name| (name, true)).collect();
            for &(file, method) in &methods {
                let has_body = method.child_by_field_name("body").is_some();
                *found.entry(file.name_of(method)).or_insert(true) &=
                    has_body && purity.is_pure(file, method);
            }
            // Purity only ever spreads, so this ends.
            found.extend(purity.methods.iter().filter(|(_, is_pure)| **is_pure));
            if found == purity.methods {
                return purity;
            }
            purity.methods = found;
        }
    }

    /// It may assign to the variables that it declares itself.
    pub fn is_pure(&self, file: &JavaFile, code: Node) -> bool {
        self.is_pure_within(file, code, code)
    }

    /// It may assign to the variables that are declared in `scope`.
    pub fn is_pure_within(&self, file: &JavaFile, code: Node, scope: Node) -> bool {
        let is_own = |place: Node| {
            let name = file.text_of(place);
            !self.fields.contains(name)
                && descendants(scope).filter_map(declared_name).any(|own| file.text_of(own) == name)
        };
        descendants(code).all(|node| match node.kind() {
            "method_invocation" => self.is_pure_call(file, node),
            "object_creation_expression" | "method_reference" | "throw_statement" => false,
            _ => assigned_place(node).is_none_or(is_own),
        })
    }

    fn is_pure_call(&self, file: &JavaFile, call: Node) -> bool {
        let name = file.name_of(call);
        let starts_with = |prefix| {
            name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(char::is_uppercase))
        };
        let arguments = call_arguments(call).len();
        let reads = match name {
            "get" | "getOrDefault" => arguments > 0 && !self.get_may_reorder,
            "peek" => arguments == 0,
            _ => has_word(READING, name) || starts_with("is"),
        };
        // The name of one of the subject's own may also be that of a method of the JDK.
        let is_own =
            call.child_by_field_name("object").is_none_or(|object| object.kind() == "this");
        let is_getter = starts_with("get") && !name.starts_with("getAnd");
        self.methods.get(name).map_or(reads, |&is_pure| is_pure && (reads || is_own || is_getter))
    }
}
