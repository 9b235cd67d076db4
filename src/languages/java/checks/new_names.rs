//! A fair mutant calls nothing, and names no constant, that is new to the subject.
//!
//! With `Math.sin` or `Character.MAX_VALUE`, a mutant could differ on one input that nobody can
//! work out.

use std::collections::HashSet;

use tree_sitter::Node;

use super::body_edit::JavaBodyEdit;
use crate::languages::java::operator_tables::TABLES;
use crate::languages::java::parsing::{JavaFile, children, descendants, is_type_declaration};
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult};
use NameUse::*;

/// Enums of the JDK, whose constants are no numbers.
const ENUMS: &str = "Boolean ChronoUnit DayOfWeek Month RoundingMode TimeUnit";

/// One may take the place of another, as an exception may.
const COLLECTIONS: &str =
    "ArrayDeque ArrayList HashMap HashSet LinkedHashMap LinkedHashSet LinkedList TreeMap TreeSet";

pub(super) fn check(subject: &JavaFile, edit: &JavaBodyEdit) -> SourceResult {
    let known = KnownNames::in_subject(subject);
    let code = &edit.after.code;
    for node in descendants(edit.after.node) {
        let Some((used, token)) = name_use(code.file, node) else { continue };
        let error = match used {
            _ if known.allows(&used) => continue,
            Call(name) => SourceErrorKind::NewCall { name: name.to_owned() },
            Creation(class) => SourceErrorKind::NewCall { name: format!("new {class}") },
            Constant { owner: "", name } => SourceErrorKind::NewConstant { name: name.to_owned() },
            Constant { owner, name } => {
                SourceErrorKind::NewConstant { name: format!("{owner}.{name}") }
            }
        };
        return code.refuse(code.index_of(token), error);
    }
    Ok(())
}

#[derive(PartialEq, Eq, Hash)]
enum NameUse<'a> {
    Call(&'a str),
    Creation(&'a str),
    /// `owner` is the class before the name, and is empty where the name stands alone.
    Constant {
        owner: &'a str,
        name: &'a str,
    },
}

/// What the subject uses, and what it and its helpers declare.
struct KnownNames<'a> {
    uses: HashSet<NameUse<'a>>,
    classes: HashSet<&'a str>,
    /// With the components of records.
    methods: HashSet<&'a str>,
    words: HashSet<&'a str>,
}

impl<'a> KnownNames<'a> {
    fn in_subject(subject: &'a JavaFile) -> Self {
        let uses = descendants(subject.root()).filter_map(|node| name_use(subject, node));
        let mut known = Self {
            uses: uses.map(|(used, _)| used).collect(),
            classes: HashSet::new(),
            methods: HashSet::new(),
            words: HashSet::new(),
        };
        for file in std::iter::once(subject).chain(&subject.helpers) {
            known.words.extend(file.tokens.iter().map(|token| token.text.as_str()));
            for node in descendants(file.root()) {
                if node.kind() == "method_declaration" {
                    known.methods.insert(file.name_of(node));
                } else if is_type_declaration(node) {
                    known.classes.insert(file.name_of(node));
                    let components = node.child_by_field_name("parameters").into_iter();
                    known
                        .methods
                        .extend(components.flat_map(children).map(|one| file.name_of(one)));
                }
            }
        }
        known
    }

    fn allows(&self, used: &NameUse) -> bool {
        self.uses.contains(used)
            || match *used {
                Call(name) => {
                    self.methods.contains(name)
                        || has_word("abs min max", name)
                        || TABLES
                            .counterpart(name)
                            .is_some_and(|other| self.uses.contains(&Call(other)))
                }
                Creation(class) => {
                    self.classes.contains(class)
                        || class.ends_with("Exception")
                        || has_word(COLLECTIONS, class)
                }
                Constant { owner: "", name } => self.words.contains(name),
                Constant { owner, name } => {
                    self.classes.contains(owner)
                        || self.classes.contains(name)
                        || has_word(ENUMS, owner)
                        || has_word("BigDecimal BigInteger", owner)
                            && has_word("ZERO ONE TWO", name)
                }
            }
    }
}

/// With the token to point at. None for a variable, a field of an object, or a type.
fn name_use<'a>(file: &'a JavaFile, node: Node<'a>) -> Option<(NameUse<'a>, Node<'a>)> {
    // The last name of `java.util.List<T>` is `List`.
    let last_name = |path: Node| {
        let written = file.text_of(path).split('<').next().unwrap_or_default();
        written.rsplit('.').next().unwrap_or_default().trim()
    };
    let is_constant = |name: &str| {
        name.len() > 1 && name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase)
    };
    match node.kind() {
        "method_invocation" => Some((Call(file.name_of(node)), node.child_by_field_name("name")?)),
        "method_reference" => match node.children(&mut node.walk()).last()? {
            last if last.kind() == "new" => Some((Creation(last_name(node.child(0)?)), node)),
            last => Some((Call(file.text_of(last)), last)),
        },
        "object_creation_expression" => {
            Some((Creation(last_name(node.child_by_field_name("type")?)), node))
        }
        "field_access" => {
            let field = node.child_by_field_name("field")?;
            let object = node.child_by_field_name("object")?;
            let name = file.text_of(field);
            let owner = last_name(object);
            let is_class = owner.starts_with(char::is_uppercase) && !is_constant(owner);
            match is_class && name.starts_with(char::is_uppercase) {
                true => Some((Constant { owner, name }, field)),
                // A constant can also be read through an object, as in `boxed.MAX_VALUE`.
                false => is_constant(name).then_some((Constant { owner: "", name }, field)),
            }
        }
        // It can come from `import static java.lang.Math.*`.
        "identifier" if node.prev_sibling().is_none_or(|before| before.kind() != ".") => {
            let name = file.text_of(node);
            let is_value = || node.next_sibling().is_none_or(|after| after.kind() != ".");
            ((is_constant(name) || has_word("E NaN", name)) && is_value())
                .then_some((Constant { owner: "", name }, node))
        }
        _ => None,
    }
}
