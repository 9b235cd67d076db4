//! Writes the driver: a numbered call for each operation, and the shapes of what it takes and gives.

use itertools::Itertools;

use super::type_names::{erased, java_type};
use super::{JavaTestOperations, ValueKind};
use crate::mutation::api::ApiType;
use crate::referee::{DriverSource, OperationCatalog, TestOperation};

struct DriverWriter<'c> {
    catalog: &'c JavaTestOperations,
    /// The expressions that build arguments, each with the operations that need it. Their numbers
    /// follow those of the operations.
    builders: Vec<(String, Vec<usize>)>,
    /// The operation that is being written.
    current: usize,
}

/// The names of the subject may hide any others, so the driver writes them all in full.
pub fn write(catalog: &JavaTestOperations) -> DriverSource {
    let mut writer = DriverWriter { catalog, builders: Vec::new(), current: 0 };
    let package = catalog.api.package.iter().map(|name| format!("package {name}; ")).join("");
    let mut lines = vec![(
        format!(
            "{package}public class __Drive implements __md.Driver.Calls {{ \
             @org.junit.Test public void drive() {{ __md.Driver.run(this); }} \
             public __md.DriverShape[] shapes(int __call) {{ switch (__call) {{"
        ),
        Vec::new(),
    )];
    for (index, operation) in catalog.operations.iter().enumerate() {
        writer.current = index;
        let shapes = writer.shapes(operation);
        let line = format!("case {index}: return new __md.DriverShape[] {{{shapes}}};");
        lines.push((line, vec![index]));
    }
    let middle = "} return null; } \
        public java.lang.Object call(int __call, java.lang.Object[] __a) throws java.lang.Throwable \
        { switch (__call) {";
    lines.push((middle.to_owned(), Vec::new()));
    for (index, operation) in catalog.operations.iter().enumerate() {
        let parameters = operation.parameters.iter().enumerate();
        let cast = parameters.map(|(at, one)| format!("(({}) __a[{at}])", java_type(&one.ty)));
        let call = operation.write(&cast.collect_vec());
        let line = match operation.output == ApiType::UNIT {
            true => format!("case {index}: {call}; return null;"),
            false => format!("case {index}: return {call};"),
        };
        lines.push((line, vec![index]));
    }
    for (index, (expression, users)) in (catalog.operations.len()..).zip(writer.builders) {
        lines.push((format!("case {index}: return {expression};"), users));
    }
    let (lines, users): (Vec<_>, _) = lines.into_iter().unzip();
    DriverSource { text: format!("{}\n}} return null; }} }}\n", lines.join("\n")), users }
}

impl DriverWriter<'_> {
    fn shapes(&mut self, operation: &TestOperation) -> String {
        // Later calls show what a constructor has made.
        let result = match operation.name == "new" {
            true => shape_of("OBJECT", &[]),
            false => self.shape(&operation.output, false),
        };
        let parameters = operation.parameters.iter().map(|parameter| {
            let suffix = self.catalog.changed(&parameter.ty).map_or("", |_| ".changing()");
            self.shape(&parameter.ty, true) + suffix
        });
        [result].into_iter().chain(parameters).join(", ")
    }

    fn shape(&mut self, ty: &ApiType, is_argument: bool) -> String {
        let of_class = |class: &str| format!(".ofClass({class}.class)");
        let with_calls = |calls: Vec<usize>| format!(".withCalls({})", calls.iter().join(", "));
        // Only an argument needs its class, and a test may be unable to name that of a result.
        let of_class = |class: &str| if is_argument { of_class(class) } else { String::new() };
        let (kind, parts, suffix) = match self.catalog.kind(ty) {
            ValueKind::Void => ("VOID", vec![], String::new()),
            ValueKind::Primitive(inner) | ValueKind::Boxed(inner) => {
                return shape_of(&java_type(&inner).to_uppercase(), &[]);
            }
            ValueKind::Text => ("TEXT", vec![], String::new()),
            ValueKind::Array(of) => ("ARRAY", vec![of.clone()], of_class(&erased(&of))),
            ValueKind::Collection { of, class, is_ordered } => {
                let kind = if is_ordered { "ORDERED" } else { "UNORDERED" };
                (kind, vec![of], of_class(&format!("java.util.{class}")))
            }
            ValueKind::Map { key, value, class, is_ordered } => {
                let kind = if is_ordered { "MAP" } else { "UNORDERED_MAP" };
                let entry = ApiType::Tuple { of: vec![key, value] };
                (kind, vec![entry], of_class(&format!("java.util.{class}")))
            }
            ValueKind::Entry(key, value) => ("ENTRY", vec![key, value], String::new()),
            ValueKind::Optional(of) => ("OPTIONAL", vec![of], String::new()),
            ValueKind::Enum(_) => ("ENUM", vec![], of_class(&java_type(ty))),
            ValueKind::Object => ("OBJECT", vec![], with_calls(self.catalog.getters(ty))),
            ValueKind::Lambda(all) if is_argument => {
                let each = all.iter().map(|one| self.builder(format!("({}) {one}", java_type(ty))));
                ("LAMBDA", vec![], with_calls(each.collect()))
            }
            ValueKind::Lambda(_) => ("LAMBDA", vec![], String::new()),
            ValueKind::Described(Some((simpler, text))) if is_argument => {
                let argument = format!("(({}) __a[0])", java_type(&simpler));
                let builder = self.builder(text.replace('$', &argument));
                ("DESCRIBED", vec![simpler], with_calls(vec![builder]))
            }
            ValueKind::Mixed(all) => ("MIXED", all, String::new()),
            ValueKind::Described(_) => ("DESCRIBED", vec![], String::new()),
        };
        let parts = parts.iter().map(|part| self.shape(part, is_argument)).collect_vec();
        shape_of(kind, &parts) + &suffix
    }

    fn builder(&mut self, expression: String) -> usize {
        let known = self.builders.iter().position(|(own, _)| *own == expression);
        let index = known.unwrap_or_else(|| {
            self.builders.push((expression, Vec::new()));
            self.builders.len() - 1
        });
        self.builders[index].1.push(self.current);
        self.catalog.operations.len() + index
    }
}

fn shape_of(kind: &str, parts: &[String]) -> String {
    let parts = parts.iter().map(|part| format!(", {part}")).join("");
    format!("new __md.DriverShape(__md.DriverShape.Kind.{kind}{parts})")
}
