//! Makes one file of many tests.

use std::collections::BTreeSet;

use super::qualified_names::qualify_names;
use crate::languages::java::instrumenting::test_class::{SUPPLIED_CLASS, as_class};
use crate::languages::java::parsing::{JavaFile, children};
use crate::mutation::{SourceResult, Splice};

pub fn join_tests(tests: &[String]) -> String {
    join_in_class(tests, "JoinedTests", None)
}

/// Puts each test's classes into a class of its own, since tests often share names. These are
/// nested in one class, because JUnit 4 runs only public classes, and a file can have just one.
/// Without a package, it takes the first that a test names.
pub fn join_in_class(tests: &[String], class: &str, package: Option<String>) -> String {
    let mut joined = JoinedTests { package, ..JoinedTests::default() };
    for (number, test) in tests.iter().enumerate() {
        // What does not parse goes on as it is, for the judge to refuse.
        let classes = joined.take_classes(test).unwrap_or_else(|_| test.clone());
        joined.classes += &format!("public static class T{number} {{\n{}\n}}\n", classes.trim());
    }
    let package = joined.package.map(|name| format!("package {name};\n")).unwrap_or_default();
    let imports: String = joined.imports.iter().map(|line| format!("{line}\n")).collect();
    format!("{package}{imports}public class {class} {{\n{}}}\n", joined.classes)
}

#[derive(Default)]
struct JoinedTests {
    package: Option<String>,
    imports: BTreeSet<String>,
    classes: String,
}

impl JoinedTests {
    /// Notes the test's package and imports, and gives the rest as members of a class.
    fn take_classes(&mut self, test: &str) -> SourceResult<String> {
        let written = JavaFile::parse(test, u32::MAX)?;
        let file = written.parse_other(&as_class(&written, "", SUPPLIED_CLASS))?;
        let (mut edits, imports) = qualify_names(&file);
        self.imports.extend(imports);
        for item in children(file.root()) {
            let range = item.byte_range();
            edits.push(match item.kind() {
                "package_declaration" | "import_declaration" => {
                    Splice::blank_out(&file.text, range)
                }
                _ => Splice { range: range.start..range.start, text: "static ".to_owned() },
            });
        }
        if self.package.is_none() {
            self.package = Some(file.package()).filter(|name| !name.is_empty());
        }
        Ok(Splice::apply_all(&file.text, &edits))
    }
}
