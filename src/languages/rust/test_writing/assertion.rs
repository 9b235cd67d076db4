//! Statements that hold a result to the value that the subject gave.

use super::literal::LiteralWriter;
use crate::languages::rust::catalog::library_name;
use crate::mutation::api::ApiType;
use crate::referee::test_wording::{MAX_LITERAL, TakenNames, ValueToAssert};
use crate::referee::{OperationCatalog, TestValue, ValueShape};

/// Adds the assertions for one result to the lines of a test.
pub struct AssertionWriter<'a> {
    pub literals: LiteralWriter<'a>,
    pub names: &'a mut TakenNames,
    pub lines: &'a mut Vec<String>,
}

impl AssertionWriter<'_> {
    /// Evaluates the expression exactly once.
    pub fn result(&mut self, expression: &str, expected: ValueToAssert) {
        if let Some(line) = self.whole(expression, expected) {
            return self.lines.push(line);
        }
        let name = self.names.fresh("result");
        self.lines.push(format!("let {name} = {expression};"));
        self.place(&name, expected);
    }

    /// `place` can be named any number of times.
    pub fn place(&mut self, place: &str, expected: ValueToAssert) {
        if let Some(line) = self.whole(place, expected) {
            return self.lines.push(line);
        }
        let ValueToAssert { ty, value, other } = expected;
        // A dot or an index looks through references by itself.
        let base = place.trim_start_matches('*');
        let wanted = expected.wanted_parts();
        match (self.literals.catalog.shape(ty), value) {
            (ValueShape::Pointer(to), _) => {
                self.place(&format!("*{place}"), ValueToAssert { ty: &to, value, other });
            }
            (ValueShape::Float { .. }, TestValue::Float(bits)) => {
                let sign =
                    if f64::from_bits(*bits).is_sign_negative() { "negative" } else { "positive" };
                self.lines.push(format!("assert!({place} == 0.0 && {base}.is_sign_{sign}());"));
            }
            (ValueShape::Text, TestValue::Text(text)) => self.long_text(base, text, other),
            (ValueShape::Sequence { of, .. }, TestValue::List(items)) => {
                self.lines.push(format!("assert_eq!({base}.len(), {});", items.len()));
                let length_differs = other.is_some_and(|it| it.parts().len() != items.len());
                for &at in wanted.iter().filter(|_| !length_differs) {
                    self.item(base, ty, at, expected.part(&of, at));
                }
            }
            (ValueShape::Variants(variants), TestValue::Variant(index, parts)) => {
                let variant = &variants[*index];
                let mut names = vec!["_".to_owned(); parts.len()];
                for &at in &wanted {
                    let field = &variant.fields[at].0;
                    names[at] = match variants.len() {
                        1 => format!("{base}.{field}"),
                        _ if field.parse::<u32>().is_ok() => self.names.fresh("value"),
                        _ => self.names.fresh(field.trim_start_matches("r#")),
                    };
                }
                let star = if variants.len() == 1 { "" } else { "*" };
                if variants.len() > 1 {
                    let (pattern, path) = (variant.write(&names), &variant.path);
                    let otherwise = format!("else {{ panic!(\"expected {path}\") }}");
                    self.lines.push(format!("let {pattern} = &{place} {otherwise};"));
                }
                for at in wanted {
                    self.place(
                        &format!("{star}{}", names[at]),
                        expected.part(&variant.fields[at].1, at),
                    );
                }
            }
            _ => {}
        }
    }

    /// One statement that does it, if there is one.
    fn whole(&self, expression: &str, expected: ValueToAssert) -> Option<String> {
        let ValueToAssert { ty, value, other } = expected;
        let catalog = self.literals.catalog;
        let base = expression.trim_start_matches(['*', '&']);

        let shape = catalog.shape(ty);
        match (&shape, value) {
            (ValueShape::Object | ValueShape::Unknown, TestValue::Text(text)) => {
                let described = catalog.description(ty)?.replace('$', base);
                return Some(format!("assert_eq!({described}, {text:?});"));
            }
            (ValueShape::Bool, TestValue::Number(1)) => {
                return Some(format!("assert!({expression});"));
            }
            (ValueShape::Bool, _) if expression.contains(" == ") => {
                return Some(format!("assert!(!({expression}));"));
            }
            (ValueShape::Bool, _) => return Some(format!("assert!(!{expression});")),
            (ValueShape::Float { .. }, _) if is_nan(value) => {
                return Some(format!("assert!({base}.is_nan());"));
            }
            (_, TestValue::List(items)) if items.is_empty() && library_name(ty) != "IntoIter" => {
                return Some(format!("assert!({base}.is_empty());"));
            }
            _ => {}
        }
        // `==` fails on a NaN, and cannot tell the two zeros apart.
        let is_exact = !value.any(&is_nan)
            && other.is_none_or(|other| without_signs(other) != without_signs(value));
        if is_exact && self.is_comparable(ty) {
            let written_as = match ty {
                ApiType::String => ApiType::Str,
                ApiType::Str => ApiType::String,
                ApiType::Vec { of } => ApiType::Slice { of: of.clone() },
                _ => ty.clone(),
            };
            let literal = self.literals.exact(&written_as, value);
            if literal.len() <= MAX_LITERAL {
                return Some(format!("assert_eq!({expression}, {literal});"));
            }
        }
        let ValueShape::Variants(variants) = shape else { return None };
        let TestValue::Variant(index, parts) = value else { return None };
        let is_other = matches!(other, Some(TestValue::Variant(other, _)) if other != index);
        let pattern = variants[*index].write(&vec!["_".to_owned(); parts.len()]);
        let is_enough =
            variants.len() > 1 && (is_other || parts.iter().all(|it| *it == TestValue::UNIT));
        is_enough.then(|| format!("assert!(matches!({expression}, {pattern}));"))
    }

    fn item(&mut self, base: &str, container: &ApiType, at: usize, expected: ValueToAssert) {
        match (library_name(container), expected.ty, expected.value.parts()) {
            ("" | "VecDeque", ..) => self.place(&format!("{base}[{at}]"), expected),
            ("IntoIter", ..) => self.place(&format!("{base}.as_slice()[{at}]"), expected),
            ("HashMap" | "BTreeMap", ApiType::Tuple { of }, [key, value]) => {
                let key = self.literals.exact(&of[0], key);
                let other =
                    expected.other.and_then(|it| it.parts().get(1)).filter(|it| *it != value);
                self.place(&format!("{base}[&{key}]"), ValueToAssert { ty: &of[1], value, other });
            }
            ("HashSet", ty, _) => {
                let item = self.literals.exact(ty, expected.value);
                self.lines.push(format!("assert!({base}.contains(&{item}));"));
            }
            _ => self.place(&format!("*{base}.iter().nth({at}).unwrap()"), expected),
        }
    }

    fn long_text(&mut self, base: &str, text: &str, other: Option<&TestValue>) {
        let other = if let Some(TestValue::Text(other)) = other { other } else { "" };
        self.lines.push(format!("assert_eq!({base}.len(), {});", text.len()));
        let same = text.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let letter = text.chars().nth(same);
        self.lines.push(format!("assert_eq!({base}.chars().nth({same}), {letter:?});"));
    }

    /// Whether `assert_eq!` takes it, and compares all of it.
    fn is_comparable(&self, ty: &ApiType) -> bool {
        let catalog = self.literals.catalog;
        catalog.all_within(ty, |ty, shape| match (ty, shape) {
            (_, ValueShape::Object | ValueShape::Unknown | ValueShape::Closures(_)) => false,
            (ApiType::Defined { .. }, _) => {
                ["Debug", "PartialEq"].iter().all(|name| catalog.implements(ty, name))
                    && !catalog.implements_by_hand(ty, "PartialEq")
            }
            (ApiType::Tuple { of }, _) => of.len() <= 12,
            _ => library_name(ty) != "IntoIter",
        })
    }
}

fn without_signs(value: &TestValue) -> TestValue {
    let mut value = value.clone();
    value.edit(&mut |part| {
        if *part == TestValue::float(-0.0) {
            *part = TestValue::float(0.0);
        }
    });
    value
}

fn is_nan(value: &TestValue) -> bool {
    matches!(value, TestValue::Float(bits) if f64::from_bits(*bits).is_nan())
}
