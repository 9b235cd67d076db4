//! Finds the tests in the classes of one file, without running any of their code.

use std::collections::HashSet;

use itertools::Itertools;
use ristretto_classfile::attributes::Attribute;
use ristretto_classfile::{ClassAccessFlags, Method, MethodAccessFlags};

use super::{
    Class, Constants, MethodVersions, annotations, class_name, classes_in, code, supertypes,
};
use crate::languages::java::instrumenting::RENAMED;

/// A test that is not disabled.
pub struct TestMethod {
    /// `method` or `Nested.method`. It starts with the outermost class where the file has several.
    pub name: String,
    pub is_jupiter: bool,
    /// Binary names. Each is `@Nested` in the one before, and the last has the method.
    pub classes: Vec<String>,
    pub method: String,
    line: u16,
}

const JUPITER_TESTS: [&str; 5] = [
    "org/junit/jupiter/api/Test",
    "org/junit/jupiter/api/RepeatedTest",
    "org/junit/jupiter/api/TestFactory",
    "org/junit/jupiter/api/TestTemplate",
    "org/junit/jupiter/params/ParameterizedTest",
];
const JUNIT_4_TESTS: [&str; 2] = ["org/junit/Test", "org/junit/experimental/theories/Theory"];
const DISABLED: [&str; 2] = ["org/junit/jupiter/api/Disabled", "org/junit/Ignore"];
const NESTED: [&str; 1] = ["org/junit/jupiter/api/Nested"];

struct TestFile<'c>(&'c [Class]);

/// In the order of the text.
pub fn test_methods(classes: &[Class]) -> Vec<TestMethod> {
    let file = TestFile(classes);
    let mut tests = Vec::new();
    for class in classes.iter().filter(|class| !file.has(class, &class.attributes, &NESTED)) {
        file.add_tests(&[class], &mut tests);
    }
    let outermost = |test: &TestMethod| test.name.split('.').next().map(str::to_owned);
    if tests.iter().map(outermost).all_equal() {
        for test in &mut tests {
            test.name = test.name.split_once('.').unwrap_or_default().1.to_owned();
        }
    }
    tests.sort_by_key(|test| test.line);
    tests
}

/// The test methods that no other test needs, each as a version with its own name. Before a test,
/// JUnit reads the annotations of every method in its class, which takes longer than the test.
pub fn separable_tests(classes: &[Class]) -> MethodVersions {
    let file = TestFile(classes);
    let pools = classes.iter().map(|class| &class.constant_pool);
    let members = pools.flat_map(|pool| (1..=pool.len() as u16).filter_map(|at| pool.member(at)));
    let called: HashSet<_> = members.map(|member| member.name).collect();
    let mut versions = MethodVersions::new();
    for (class_index, class) in classes.iter().enumerate() {
        for (index, method) in class.methods.iter().enumerate() {
            let name = class.constant_pool.text(method.name_index);
            let has = |wanted| file.has(class, &method.attributes, wanted);
            // JUnit 4 fails a whole class for one test of another form.
            let suits_junit_4 = method.access_flags == MethodAccessFlags::PUBLIC
                && class.constant_pool.text(method.descriptor_index) == "()V";
            let is_test = has(&JUPITER_TESTS) || has(&JUNIT_4_TESTS) && suits_junit_4;
            if is_test && !called.contains(name) {
                versions.insert((class_index, index), name.to_owned());
            }
        }
    }
    versions
}

impl<'c> TestFile<'c> {
    fn add_tests(&self, chain: &[&'c Class], tests: &mut Vec<TestMethod>) {
        let class = chain[chain.len() - 1];
        let is_local = |attribute| matches!(attribute, &Attribute::EnclosingMethod { .. });
        if class.access_flags.contains(ClassAccessFlags::ABSTRACT)
            || class.attributes.iter().any(is_local)
            || self.has(class, &class.attributes, &DISABLED)
        {
            return;
        }
        let family = self.with_ancestors(class);
        let is_junit_3 = (family.iter().flat_map(|class| supertypes(class)))
            .any(|parent| parent == "junit/framework/TestCase");
        let methods = family
            .iter()
            .flat_map(|&owner| owner.methods.iter().map(move |method| (owner, method)));
        let name_of =
            |&(owner, method): &(&'c Class, &Method)| owner.constant_pool.text(method.name_index);
        let found = methods.filter(|pair @ &(owner, method)| {
            let is_named_as_test = is_junit_3
                && name_of(pair).starts_with("test")
                && owner.constant_pool.text(method.descriptor_index) == "()V"
                && method.access_flags.contains(MethodAccessFlags::PUBLIC);
            let has = |wanted| self.has(owner, &method.attributes, wanted);
            (has(&JUPITER_TESTS) || has(&JUNIT_4_TESTS) || is_named_as_test) && !has(&DISABLED)
        });
        for pair @ (owner, method) in found.unique_by(name_of) {
            let inner = chain[1..].iter().filter_map(|class| class_name(class).rsplit('$').next());
            let outer = class_name(chain[0]).rsplit('/').next().unwrap_or_default().split('$');
            let outer = outer.map(|part| part.split(RENAMED).next().unwrap_or_default());
            tests.push(TestMethod {
                name: outer.chain(inner).chain([name_of(&pair)]).join("."),
                is_jupiter: self.has(owner, &method.attributes, &JUPITER_TESTS),
                classes: chain.iter().map(|class| class_name(class).replace('/', ".")).collect(),
                method: name_of(&pair).to_owned(),
                line: code(method).1.first().map_or(0, |line| line.line_number),
            });
        }
        for nested in self.0.iter().filter(|nested| self.has(nested, &nested.attributes, &NESTED)) {
            let outer = class_name(nested).rsplit_once('$').unwrap_or_default().0;
            if family.iter().any(|class| class_name(class) == outer)
                && chain.iter().all(|class| class_name(class) != class_name(nested))
            {
                self.add_tests(&[chain, &[nested]].concat(), tests);
            }
        }
    }

    /// The class, and those of the file that it extends or implements.
    fn with_ancestors(&self, class: &'c Class) -> Vec<&'c Class> {
        let parents = supertypes(class).filter_map(|name| self.find(name));
        let ancestors = parents.flat_map(|parent| self.with_ancestors(parent));
        [class].into_iter().chain(ancestors).unique_by(|class| class_name(class)).collect()
    }

    /// Directly, or on an annotation of the file's own.
    fn has(&self, owner: &Class, attributes: &[Attribute], wanted: &[&str]) -> bool {
        fn names<'o>(
            owner: &'o Class,
            attributes: &'o [Attribute],
        ) -> impl Iterator<Item = &'o str> {
            let types = annotations(attributes).map(|one| owner.constant_pool.text(one.type_index));
            types.flat_map(classes_in)
        }
        names(owner, attributes).any(|name| {
            let composed = self.find(name).into_iter().flat_map(|own| names(own, &own.attributes));
            composed.chain([name]).any(|name| wanted.contains(&name))
        })
    }

    fn find(&self, name: &str) -> Option<&'c Class> {
        self.0.iter().find(|class| class_name(class) == name)
    }
}
