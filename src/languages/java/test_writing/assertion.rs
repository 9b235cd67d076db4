//! Statements that hold a result to the value that the subject gave.

use itertools::Itertools;

use super::literal::{LiteralStyle, LiteralWriter};
use super::scalar_literal::{primitive, string, units};
use super::test_body::TestBody;
use crate::languages::java::catalog::type_names::{java_type, jdk_name};
use crate::languages::java::catalog::{ValueKind, is_list};
use crate::mutation::api::ApiType;
use crate::referee::test_wording::{MAX_LITERAL, ValueToAssert};
use crate::referee::{TestValue, ThrownException};

/// Adds the assertions for one result to a test.
pub struct AssertionWriter<'w, 'a>(pub &'w mut TestBody<'a>);

impl AssertionWriter<'_, '_> {
    /// Evaluates the expression at most once, and not at all if there is nothing to assert.
    pub fn result(&mut self, expression: &str, expected: ValueToAssert) {
        if !self.whole(expression, expected) {
            let name = self.0.in_variable("var", "result", expression);
            self.in_parts(&name, expected);
        }
    }

    /// `place` can be named any number of times.
    pub fn place(&mut self, place: &str, expected: ValueToAssert) {
        if !self.whole(place, expected) {
            self.in_parts(place, expected);
        }
    }

    fn add(&mut self, assertion: &str, arguments: &[&str]) {
        self.0.lines.push(format!("assert{assertion}({});", arguments.join(", ")));
    }

    fn literal(&mut self, ty: &ApiType, value: &TestValue) -> String {
        LiteralWriter { body: self.0, style: LiteralStyle::Expected }.write(ty, value)
    }

    /// Writes it as one assertion, if that can be done.
    fn whole(&mut self, actual: &str, expected: ValueToAssert) -> bool {
        let ValueToAssert { ty, value, other } = expected;
        let catalog = self.0.catalog;
        let variable = |maker: &usize| self.0.objects[*maker].clone();
        match (catalog.kind(ty), value, other) {
            (_, TestValue::Thrown(thrown), _) => {
                self.thrown(actual, thrown, other.and_then(TestValue::thrown));
            }
            (_, TestValue::Null, _) => self.add("Null", &[actual]),
            (_, TestValue::Object(maker), _) => self.add("Same", &[&variable(maker), actual]),
            (_, _, Some(TestValue::Object(maker))) => {
                self.add("NotSame", &[&variable(maker), actual]);
            }
            (ValueKind::Object | ValueKind::Lambda(_) | ValueKind::Described(_), _, _)
                if other == Some(&TestValue::Null) || *value == TestValue::UNIT =>
            {
                if !actual.starts_with("new ") {
                    self.add("NotNull", &[actual]);
                }
            }
            (ValueKind::Primitive(ApiType::Bool), _, _) => {
                self.add(if *value == TestValue::Number(0) { "False" } else { "True" }, &[actual]);
            }
            (ValueKind::Described(_) | ValueKind::Mixed(_), _, _) => {
                let text = ValueToAssert { ty: &ApiType::String, ..expected };
                self.result(&format!("java.lang.String.valueOf({actual})"), text);
            }
            (ValueKind::Collection { of, .. }, _, _)
                if is_list(ty) && jdk_name(&of) == "Object" =>
            {
                let Some(text) = listed(value.parts()) else { return false };
                self.add("Equals", &[&string(&units(&text)), &format!("{actual}.toString()")]);
            }
            _ if TestValue::weight(value) > MAX_LITERAL as f64 => return false,
            (kind, _, _) => {
                let assertion = match kind {
                    _ if catalog.is_comparable(ty) => "Equals",
                    ValueKind::Array(_) if catalog.is_comparable(innermost(ty)) => "ArrayEquals",
                    ValueKind::Collection { of, .. } if catalog.is_comparable(&of) => {
                        "IterableEquals"
                    }
                    _ => return false,
                };
                let literal = self.literal(ty, value);
                self.add(assertion, &[&literal, actual]);
            }
        }
        true
    }

    /// As strict as it takes to tell the exception from the mutant's.
    fn thrown(&mut self, call: &str, own: &ThrownException, other: Option<&ThrownException>) {
        let class = &own.visible_class;
        let differs_in_class = other.is_some_and(|other| other.class != own.class);
        let is_named = own.class == *class;
        let exactly = if differs_in_class && is_named { "Exactly" } else { "" };
        let assertion = format!("assertThrows{exactly}({class}.class, () -> {call})");
        let Some(other) = other.filter(|_| exactly.is_empty()) else {
            return self.0.lines.push(format!("{assertion};"));
        };
        let thrown = self.0.declare(class, "thrown", &assertion);
        let quoted = |text: &str| string(&text.encode_utf16().collect_vec());
        let message = format!("{thrown}.getMessage()");
        match (&own.message, &other.message) {
            _ if differs_in_class => {
                let name = quoted(&format!("{}:", own.class));
                self.add("True", &[&format!("({thrown} + \":\").startsWith({name})")]);
            }
            (Some(text), _) => self.add("Equals", &[&quoted(text), &message]),
            (None, Some(text)) => self.add("NotEquals", &[&quoted(text), &message]),
            (None, None) => {}
        }
    }

    fn in_parts(&mut self, place: &str, expected: ValueToAssert) {
        let catalog = self.0.catalog;
        // What the mutant has in place of a null or an exception has no parts to compare.
        let other =
            expected.other.filter(|other| !matches!(other, TestValue::Null | TestValue::Thrown(_)));
        let expected = ValueToAssert { other, ..expected };
        let ValueToAssert { ty, value, .. } = expected;
        let count = value.parts().len();
        let is_as_long = other.is_none_or(|other| other.parts().len() == count);
        let wanted = if is_as_long { expected.wanted_parts() } else { Vec::new() };
        let mut has_size = |size: String| self.add("Equals", &[&count.to_string(), &size]);
        match catalog.kind(ty) {
            ValueKind::Text => self.long_text(place, value, other),
            ValueKind::Array(of) => {
                has_size(format!("{place}.length"));
                for at in wanted {
                    self.place(&format!("{place}[{at}]"), expected.part(&of, at));
                }
            }
            ValueKind::Collection { of, is_ordered: false, .. } => {
                has_size(format!("{place}.size()"));
                for item in missing_parts(expected) {
                    let item = self.literal(&of, item);
                    self.add("True", &[&format!("{place}.contains({item})")]);
                }
            }
            ValueKind::Collection { of, .. } => {
                let list =
                    if is_list(ty) { place.to_owned() } else { self.copy_into_list(place, &of) };
                self.add("Equals", &[&count.to_string(), &format!("{list}.size()")]);
                for at in wanted {
                    self.place(&format!("{list}.get({at})"), expected.part(&of, at));
                }
            }
            ValueKind::Map { key, value: of, is_ordered, .. } => {
                has_size(format!("{place}.size()"));
                self.entries(place, [&key, &of], is_ordered, expected);
            }
            ValueKind::Optional(of) => {
                let presence = if count == 0 { "isEmpty" } else { "isPresent" };
                self.add("True", &[&format!("{place}.{presence}()")]);
                for at in wanted {
                    self.place(&format!("{place}.get()"), expected.part(&of, at));
                }
            }
            ValueKind::Object => {
                let getters = catalog.getters(ty);
                for getter in wanted.into_iter().filter_map(|at| Some((at, *getters.get(at)?))) {
                    let operation = &catalog.operations[getter.1];
                    let read = operation.write(&[place.to_owned()]);
                    self.result(&read, expected.part(&operation.output, getter.0));
                }
            }
            _ => {}
        }
    }

    fn copy_into_list(&mut self, iterable: &str, of: &ApiType) -> String {
        let ty = format!("java.util.List<{}>", java_type(of));
        let list = self.0.declare(&ty, "items", "new java.util.ArrayList<>()");
        self.0.lines.push(format!("{iterable}.forEach({list}::add);"));
        list
    }

    fn entries(&mut self, map: &str, types: [&ApiType; 2], is_ordered: bool, all: ValueToAssert) {
        for entry in missing_parts(all) {
            let [key, value] = entry.parts() else { continue };
            // Without `equals`, a key can be named only if the test has made it.
            if is_ordered && !matches!(key, TestValue::Object(_)) {
                continue;
            }
            let mut others = all.other.into_iter().flat_map(TestValue::parts).map(TestValue::parts);
            let other = others.find(|entry| entry.first() == Some(key)).and_then(|e| e.get(1));
            let read = format!("{map}.get({})", self.literal(types[0], key));
            self.place(&read, ValueToAssert { ty: types[1], value, other });
        }
    }

    fn long_text(&mut self, place: &str, text: &TestValue, other: Option<&TestValue>) {
        let (own, other) = (units(text), other.map(units).unwrap_or_default());
        self.add("Equals", &[&own.len().to_string(), &format!("{place}.length()")]);
        let same = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
        if let Some(&unit) = own.get(same) {
            let letter = primitive(&ApiType::Char, &TestValue::Number(unit.into()));
            self.add("Equals", &[&letter, &format!("{place}.charAt({same})")]);
        }
    }
}

/// Of a set or a map, one that the mutant's lacks, or without a mutant the first few.
fn missing_parts(expected: ValueToAssert<'_>) -> Vec<&TestValue> {
    let parts = expected.value.parts();
    match expected.other {
        Some(other) => parts.iter().filter(|part| !other.parts().contains(part)).take(1).collect(),
        None => expected.wanted_parts().into_iter().map(|at| &parts[at]).collect(),
    }
}

/// What `toString` gives for a short list whose items are known by their texts.
fn listed(items: &[TestValue]) -> Option<TestValue> {
    let text =
        |item: &TestValue| if let TestValue::Text(t) = item { Some(t.clone()) } else { None };
    let texts: Vec<_> = items.iter().map(text).collect::<Option<_>>()?;
    let whole = format!("[{}]", texts.join(", "));
    (whole.len() <= MAX_LITERAL).then_some(TestValue::Text(whole))
}

fn innermost(ty: &ApiType) -> &ApiType {
    if let ApiType::Slice { of } = ty { innermost(of) } else { ty }
}
