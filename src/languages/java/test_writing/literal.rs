//! Values as Java expressions.

use itertools::Itertools;

use super::scalar_literal::{primitive, string, units};
use super::test_body::TestBody;
use crate::languages::java::catalog::ValueKind;
use crate::languages::java::catalog::type_names::{erased, java_type, jdk_name, variable_name_for};
use crate::mutation::api::ApiType;
use crate::referee::TestValue;
use crate::referee::test_wording::{RUN, stretches};

/// Writes values. Those that take statements are built in variables first.
pub struct LiteralWriter<'w, 'a> {
    pub body: &'w mut TestBody<'a>,
    pub style: LiteralStyle,
}

/// What a value is written for.
#[derive(Clone, Copy, PartialEq)]
pub enum LiteralStyle {
    /// It is built as the driver builds it.
    Argument,
    /// An argument whose lists need not be open to change.
    Fixed,
    /// It only has to equal the result.
    Expected,
}

/// `Map.of` takes no more.
const MAX_PAIRS: usize = 10;

impl LiteralWriter<'_, '_> {
    pub fn write(&mut self, ty: &ApiType, value: &TestValue) -> String {
        let parts = value.parts();
        match (self.body.catalog.kind(ty), value) {
            (_, TestValue::Null) => "null".to_owned(),
            (_, TestValue::Object(maker)) => self.body.objects[*maker].clone(),
            (ValueKind::Primitive(inner) | ValueKind::Boxed(inner), _) => primitive(&inner, value),
            (ValueKind::Text, _) => string(&units(value)),
            (ValueKind::Array(of), _) => self.array(ty, &of, parts),
            (ValueKind::Collection { of, class, is_ordered }, _) => {
                let takes_list = matches!(jdk_name(ty), "List" | "Collection" | "Iterable");
                let list = self.list(&of, parts);
                match self.style {
                    LiteralStyle::Expected if is_ordered => list,
                    LiteralStyle::Expected if list.starts_with("java.util.List.of(") => {
                        list.replacen("List", "Set", 1)
                    }
                    LiteralStyle::Fixed if takes_list => list,
                    _ if parts.is_empty() => format!("new java.util.{class}<>()"),
                    _ if class != "Stack" => format!("new java.util.{class}<>({list})"),
                    _ => {
                        let stack = self.variable(ty, "new java.util.Stack<>()");
                        self.body.lines.push(format!("{stack}.addAll({list});"));
                        stack
                    }
                }
            }
            (ValueKind::Map { key, value, class, .. }, _) => {
                self.map(ty, [&key, &value], class, parts)
            }
            (ValueKind::Optional(of), _) => match parts {
                [inner] if *inner != TestValue::Null => {
                    format!("java.util.Optional.of({})", self.write(&of, inner))
                }
                _ => "java.util.Optional.empty()".to_owned(),
            },
            (ValueKind::Enum(all) | ValueKind::Lambda(all), TestValue::Variant(index, _)) => {
                all.get(*index).cloned().unwrap_or_default()
            }
            (ValueKind::Mixed(all), TestValue::Variant(index, _)) => match (all.get(*index), parts)
            {
                (Some(chosen), [inner]) => self.write(chosen, inner),
                _ => "null".to_owned(),
            },
            (ValueKind::Described(Some((simpler, text))), _) => {
                text.replace('$', &self.write(&simpler, value))
            }
            _ => "null".to_owned(),
        }
    }

    fn variable(&mut self, ty: &ApiType, value: &str) -> String {
        self.body.declare(&java_type(ty), &variable_name_for(ty), value)
    }

    /// The stretches of a long sequence that repeats a simple value.
    fn runs<'v>(
        &self,
        of: &ApiType,
        items: &'v [TestValue],
    ) -> Option<Vec<(&'v [TestValue], bool)>> {
        let is_simple = !self.body.catalog.is_mutable_value(of) && items.len() > 4 * RUN;
        stretches(items).filter(|_| is_simple && self.style != LiteralStyle::Expected)
    }

    fn array(&mut self, ty: &ApiType, of: &ApiType, items: &[TestValue]) -> String {
        let Some(runs) = self.runs(of, items) else {
            let prefix = format!("new {} ", erased(of));
            let mut written = items.iter().map(|item| {
                let whole = self.write(of, item);
                whole.strip_prefix(&prefix).unwrap_or(&whole).to_owned()
            });
            return format!("new {} {{{}}}", erased(ty), written.join(", "));
        };
        let array = self.variable(ty, &format!("new {}[{}]", erased(of), items.len()));
        let mut start = 0;
        for (part, is_run) in runs {
            let end = start + part.len();
            let line = match is_run {
                true => {
                    let item = self.write(of, &part[0]);
                    format!("java.util.Arrays.fill({array}, {start}, {end}, {item});")
                }
                false => {
                    let (source, count) = (self.array(ty, of, part), part.len());
                    format!("java.lang.System.arraycopy({source}, 0, {array}, {start}, {count});")
                }
            };
            self.body.lines.push(line);
            start = end;
        }
        array
    }

    fn list(&mut self, of: &ApiType, items: &[TestValue]) -> String {
        if let Some(runs) = self.runs(of, items) {
            let ty = format!("java.util.List<{}>", java_type(of));
            let list = self.body.declare(&ty, "items", "new java.util.ArrayList<>()");
            for (part, is_run) in runs {
                let more = match is_run {
                    true => {
                        let item = self.write(of, &part[0]);
                        format!("java.util.Collections.nCopies({}, {item})", part.len())
                    }
                    false => self.list(of, part),
                };
                self.body.lines.push(format!("{list}.addAll({more});"));
            }
            return list;
        }
        // Alone, a null or an array would be taken for all the items.
        let is_ambiguous = matches!(of, ApiType::Slice { .. }) || items == [TestValue::Null];
        let maker = match items {
            [_] if is_ambiguous => "Collections.singletonList",
            _ if items.contains(&TestValue::Null) => "Arrays.asList",
            _ => "List.of",
        };
        format!("java.util.{maker}({})", items.iter().map(|item| self.write(of, item)).join(", "))
    }

    fn map(
        &mut self,
        ty: &ApiType,
        types: [&ApiType; 2],
        class: &str,
        all: &[TestValue],
    ) -> String {
        let mut pair = |entry: &TestValue| {
            types.iter().zip(entry.parts()).map(|(ty, part)| self.write(ty, part)).join(", ")
        };
        let pairs = all.iter().map(&mut pair).collect_vec();
        let has_null = all.iter().any(|entry| entry.parts().contains(&TestValue::Null));
        if self.style == LiteralStyle::Expected && pairs.len() <= MAX_PAIRS && !has_null {
            return format!("java.util.Map.of({})", pairs.join(", "));
        }
        let empty = format!("new java.util.{class}<>()");
        if pairs.is_empty() {
            return empty;
        }
        let map = self.variable(ty, &empty);
        self.body.lines.extend(pairs.iter().map(|pair| format!("{map}.put({pair});")));
        map
    }
}
