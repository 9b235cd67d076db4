//! Picks plain types for generic code, and for `impl` and `dyn` parameters.

use std::collections::HashMap;

use itertools::Itertools;

use super::RustTestOperations;
use crate::mutation::api::{ApiType, GenericParameter, TraitBound};
use crate::mutation::tokens::has_word;

/// Types for the names of generic parameters.
#[derive(Clone, Default)]
pub struct TestInputGenerics(pub HashMap<String, ApiType>);

/// Which of several fitting types to pick. Floats have equal values that differ, 0.0 and -0.0, so
/// they show which of two equal things generic code chose.
#[derive(Clone, Copy, PartialEq)]
pub struct TypeChoice(pub usize);

impl TypeChoice {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];
}

const NOT_FOR_FLOATS: &str = "Ord Eq Hash BitAnd BitOr BitXor Shl Shr Not";

impl TestInputGenerics {
    pub fn new(generics: &[GenericParameter], types: &[ApiType]) -> Self {
        Self(generics.iter().map(|it| it.name.clone()).zip(types.iter().cloned()).collect())
    }

    pub fn apply(&self, ty: &ApiType) -> ApiType {
        rewrite(ty, &mut |ty| match ty {
            ApiType::Generic { name } | ApiType::Other { text: name } => self.0.get(name).cloned(),
            ApiType::Array { of, length } => self.0.get(length).map(|length| ApiType::Array {
                of: Box::new(self.apply(of)),
                length: length.to_string(),
            }),
            _ => None,
        })
    }

    pub fn apply_to_bound(&self, bound: &TraitBound) -> TraitBound {
        rewrite_bound(bound, &mut |ty| Some(self.apply(ty)))
    }
}

impl RustTestOperations {
    /// Parameters with plain bounds come first, since the others' bounds can mention them.
    pub fn bind(
        &mut self,
        generics: &[GenericParameter],
        mut binding: TestInputGenerics,
        choice: TypeChoice,
    ) -> TestInputGenerics {
        let is_derived = |it: &&GenericParameter| it.bounds.iter().any(supplies);
        let (later, first): (Vec<_>, Vec<_>) = generics.iter().partition(is_derived);
        for generic in first.into_iter().chain(later) {
            let bounds: Vec<_> =
                generic.bounds.iter().map(|it| binding.apply_to_bound(it)).collect();
            let ty = match &generic.constant {
                Some(ApiType::Bool) => {
                    ApiType::Other { text: (choice == TypeChoice(0)).to_string() }
                }
                Some(_) => ApiType::Other { text: ["3", "1", "4"][choice.0].to_owned() },
                None => self.satisfy(&bounds, choice),
            };
            binding.0.entry(generic.name.clone()).or_insert(ty);
        }
        binding
    }

    /// A parameter's type with a plain type for each `impl` and `dyn`.
    pub fn concrete(&mut self, ty: &ApiType, choice: TypeChoice) -> ApiType {
        rewrite(ty, &mut |ty| match ty {
            ApiType::Impl { bounds } | ApiType::Dyn { bounds } => {
                Some(self.satisfy(bounds, choice))
            }
            _ => None,
        })
    }

    /// The types that implement a trait of the subject.
    pub fn implementors(&self, path: &str) -> Vec<ApiType> {
        let name = path.rsplit("::").next().unwrap_or_default().to_owned();
        let plain = self.api.types.iter().filter(|it| it.generics.is_empty());
        let paths = plain.filter(|it| it.traits.contains(&name)).map(|it| it.path.clone());
        let mut types =
            paths.map(|path| ApiType::Defined { path, arguments: vec![] }).collect_vec();
        for function in self.api.functions.iter().filter(|it| it.generics.is_empty()) {
            if let (Some(owner), Some(bound)) = (&function.owner, &function.of_trait)
                && bound.path == path
                && !types.contains(owner)
            {
                types.push(owner.clone());
            }
        }
        types
    }

    fn satisfy(&mut self, bounds: &[TraitBound], choice: TypeChoice) -> ApiType {
        for bound in bounds {
            let associated = bound.associated.first().map(|(_, ty)| self.concrete(ty, choice));
            match (bound.name(), &bound.arguments[..], associated) {
                ("Fn" | "FnMut" | "FnOnce", inputs, output) => {
                    return self.closure(inputs, &output.unwrap_or(ApiType::UNIT));
                }
                ("AsRef" | "Borrow", [to], _) => return ApiType::reference(false, to),
                ("Into", [into], _) => return into.clone(),
                ("IntoIterator", [], Some(of)) => return ApiType::Vec { of: Box::new(of) },
                (name, [], Some(of)) if name.ends_with("Iterator") => {
                    return ApiType::from_std_path("std::vec::IntoIter".to_owned(), vec![of]);
                }
                _ if self.api.traits.iter().any(|it| it.path == bound.path) => {
                    let types = self.implementors(&bound.path);
                    if let Some(ty) = types.get(choice.0).or(types.first()) {
                        return ty.clone();
                    }
                }
                _ => {}
            }
        }
        let bars_floats = |it: &TraitBound| has_word(NOT_FOR_FLOATS, it.name());
        let compares = bounds.iter().any(|bound| bound.name().starts_with("Partial"));
        match choice == TypeChoice(1) && compares && !bounds.iter().any(bars_floats) {
            true => ApiType::Float { name: "f64".to_owned() },
            false => ApiType::Int { name: "i32".to_owned() },
        }
    }

    /// The type of a function pointer, for which the catalog then has some closures.
    fn closure(&mut self, inputs: &[ApiType], output: &ApiType) -> ApiType {
        let named = inputs.iter().zip(["a", "b", "c", "d"]);
        let ints = named.clone().filter_map(|(ty, name)| match ty {
            ApiType::Int { .. } => Some(name.to_owned()),
            ApiType::Reference { to, .. } if matches!(**to, ApiType::Int { .. }) => {
                Some(format!("*{name}"))
            }
            _ => None,
        });
        let mut bodies: Vec<String> = match (output, &ints.collect_vec()[..]) {
            (ApiType::Bool, [a]) => vec![format!("{a} > 0"), format!("{a} % 2 == 0")],
            (ApiType::Bool, [a, b]) => vec![format!("{a} < {b}"), format!("{a} > {b}")],
            (ApiType::Int { name }, [a]) => vec![format!("({a} / 2 + 1) as {name}")],
            (ApiType::Int { name }, [a, b]) => vec![format!("({a} / 2 - {b} / 2) as {name}")],
            (ApiType::Library { path, .. }, [a, b]) if path.ends_with("Ordering") => {
                vec![format!("({a}).cmp(&{b})"), format!("({a} / 2).cmp(&({b} / 2))")]
            }
            _ => Vec::new(),
        };
        bodies.extend(named.clone().filter(|(ty, _)| *ty == output).map(|it| it.1.to_owned()));
        if *output == ApiType::Bool {
            bodies.push("true".to_owned());
        } else if bodies.is_empty() {
            bodies.push("Default::default()".to_owned());
        }

        let names = named.map(|(_, name)| name).join(", ");
        let text = format!("fn({}) -> {output}", inputs.iter().join(", "));
        let closures = bodies.iter().map(|body| format!("|{names}| {body}"));
        self.closures.insert(text.clone(), closures.collect());
        ApiType::Other { text }
    }
}

/// Whether the bound itself says what type to take.
fn supplies(bound: &TraitBound) -> bool {
    let name = bound.name();
    name.starts_with("Fn")
        || name.ends_with("Iterator")
        || matches!(name, "AsRef" | "Borrow" | "Into")
}

/// Gives the replacement for a type, if it has one.
type GenericsSubstitution<'a> = dyn FnMut(&ApiType) -> Option<ApiType> + 'a;

/// Replaces the outermost types for which `change` has a replacement.
pub fn rewrite(ty: &ApiType, change: &mut GenericsSubstitution) -> ApiType {
    if let Some(changed) = change(ty) {
        return changed;
    }
    let mut copy = ty.clone();
    let inner: Vec<&mut ApiType> = match &mut copy {
        ApiType::Reference { to: of, .. }
        | ApiType::Slice { of }
        | ApiType::Array { of, .. }
        | ApiType::Vec { of }
        | ApiType::Option { of } => vec![of],
        ApiType::Result { ok, error } => vec![ok, error],
        ApiType::Tuple { of: all }
        | ApiType::Defined { arguments: all, .. }
        | ApiType::Library { arguments: all, .. } => all.iter_mut().collect(),
        ApiType::Impl { bounds } | ApiType::Dyn { bounds } => {
            bounds.iter_mut().for_each(|bound| *bound = rewrite_bound(bound, change));
            Vec::new()
        }
        _ => Vec::new(),
    };
    inner.into_iter().for_each(|ty| *ty = rewrite(ty, change));
    copy
}

fn rewrite_bound(bound: &TraitBound, change: &mut GenericsSubstitution) -> TraitBound {
    let mut bound = bound.clone();
    let types = bound.arguments.iter_mut().chain(bound.associated.iter_mut().map(|it| &mut it.1));
    types.for_each(|ty| *ty = rewrite(ty, change));
    bound
}
