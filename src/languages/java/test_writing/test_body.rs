//! The statements of a test, and its variables.

use crate::languages::java::catalog::{JavaTestOperations, LAMBDA_PARAMETERS};
use crate::referee::test_wording::TakenNames;

/// A test's body while it is written.
pub struct TestBody<'a> {
    pub catalog: &'a JavaTestOperations,
    /// The variable for what each call made.
    pub objects: Vec<String>,
    pub lines: Vec<String>,
    names: TakenNames,
}

/// The keywords, and the words with which the names of packages begin.
const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while _ yield java org";

impl<'a> TestBody<'a> {
    pub fn new(catalog: &'a JavaTestOperations) -> Self {
        // A variable would hide a class or a package of its name.
        let classes = catalog.api.types.iter().filter_map(|class| class.path.split('.').next());
        let taken = RESERVED.split(' ').chain(LAMBDA_PARAMETERS).chain(classes);
        let names = TakenNames(taken.map(str::to_owned).collect());
        Self { catalog, objects: Vec::new(), lines: Vec::new(), names }
    }

    /// Gives the new variable's name.
    pub fn declare(&mut self, ty: &str, wanted_name: &str, value: &str) -> String {
        let name = self.names.fresh(wanted_name);
        let items = value.strip_prefix(&format!("new {ty} ")).filter(|rest| rest.ends_with('}'));
        self.lines.push(format!("{ty} {name} = {};", items.unwrap_or(value)));
        name
    }

    /// The same, unless the value is a variable already.
    pub fn in_variable(&mut self, ty: &str, wanted_name: &str, value: &str) -> String {
        let is_variable = self.names.0.contains(value) && value != "null";
        if is_variable { value.to_owned() } else { self.declare(ty, wanted_name, value) }
    }

    /// Puts the lines from `start` on in a loop.
    pub fn repeat_from(&mut self, start: usize, count: usize) {
        if start < self.lines.len() {
            let i = self.names.fresh("i");
            self.lines[start..].iter_mut().for_each(|line| line.insert_str(0, "    "));
            self.lines.insert(start, format!("for (int {i} = 0; {i} < {count}; {i}++) {{"));
            self.lines.push("}".to_owned());
        }
    }
}
