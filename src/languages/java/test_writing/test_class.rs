//! Puts a test's statements in a whole class, with the imports that they need.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use crate::mutation::PublicApi;
use crate::referee::test_wording::TakenNames;

/// A literal, which stays as it is, or the full name of a library's class, or an assertion.
static LITERAL_OR_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let literal = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
    let class = r"\b(?<package>(?:java|org\.junit)(?:\.[a-z]\w*)+)\.(?<class>[A-Z]\w*)";
    Regex::new(&format!(r"{literal}|{class}|(?m:^ *(?:\S+ \w+ = )?(?<assertion>assert\w+)\()"))
        .unwrap()
});

/// The statements write the JDK's classes by their full names. Those are shortened here, unless the
/// subject has a class of the same name.
pub fn write(api: &PublicApi, title: &[String], throws: Option<&str>, lines: &[String]) -> String {
    let types = api.types.iter().map(|class| &class.path);
    let paths = types.chain(api.traits.iter().map(|interface| &interface.path));
    let own = paths.filter_map(|path| path.split('.').next()).collect_vec();
    let throws = throws.map_or(String::new(), |class| format!(" throws {class}"));
    let body = lines.iter().map(|line| format!("        {line}\n")).join("");
    let method = format!(
        "    @org.junit.jupiter.api.Test\n    void {}(){throws} {{\n{body}    }}\n",
        method_name(title)
    );
    let (mut packages, mut assertions) = (BTreeMap::new(), Vec::new());
    let method = LITERAL_OR_NAME.replace_all(&method, |found: &Captures| {
        assertions.extend(found.name("assertion").map(|name| name.as_str().to_owned()));
        let Some(class) = found.name("class").map(|class| class.as_str()) else {
            return found[0].to_owned();
        };
        let package = found["package"].to_owned();
        let is_free = !own.contains(&class)
            && *packages.entry(class.to_owned()).or_insert(package.clone()) == package;
        if is_free { class } else { &found[0] }.to_owned()
    });

    let package = api.package.iter().map(|name| format!("package {name};\n")).join("");
    let assertions = assertions.iter().sorted().dedup();
    let mut assertions =
        assertions.map(|name| format!("import static org.junit.jupiter.api.Assertions.{name};\n"));
    let imports = packages.iter().filter(|(_, package)| *package != "java.lang");
    let mut imports =
        imports.map(|(class, package)| format!("import {package}.{class};\n")).sorted();
    let mut taken = TakenNames(own.iter().map(|&name| name.to_owned()).collect());
    let name = taken.fresh(&format!("{}Test", own.first().unwrap_or(&"Subject")));
    let parts =
        [package, assertions.join(""), imports.join(""), format!("class {name} {{\n{method}}}\n")];
    parts.iter().filter(|part| !part.is_empty()).join("\n")
}

/// `enterAfterCall` or `middleOf1And2And3`.
fn method_name(title: &[String]) -> String {
    let mut name = String::new();
    for word in title.iter().flat_map(|words| words.split('_')).filter(|word| !word.is_empty()) {
        let word = if word == "new" { "constructor" } else { word };
        let is_number = |letter: char| letter.is_ascii_digit();
        if name.ends_with(is_number) && (word.starts_with(is_number) || word == "minus") {
            name += "And";
        }
        let mut letters = word.chars();
        if !name.is_empty() {
            name.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        name.extend(letters);
    }
    if name.is_empty() { "works".to_owned() } else { name }
}
