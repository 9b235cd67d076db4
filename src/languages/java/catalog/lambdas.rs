//! Functional interfaces, and simple lambdas to pass for them.

use itertools::Itertools;

use super::JavaTestOperations;
use super::type_names::{argument, arguments, jdk_name, primitive, substitute, unboxed};
use crate::mutation::api::ApiType;

/// The one abstract method of an interface.
pub struct FunctionalMethod {
    pub name: String,
    pub parameters: Vec<ApiType>,
    pub result: ApiType,
}

pub const LAMBDA_PARAMETERS: [&str; 3] = ["x", "y", "z"];

/// Each interface with its method, its parameters and its result. A digit is a type argument.
const JDK_INTERFACES: &str = "Runnable run void
    Comparator compare 0 0 int
    Supplier get 0
    Consumer accept 0 void
    BiConsumer accept 0 1 void
    Function apply 0 1
    BiFunction apply 0 1 2
    UnaryOperator apply 0 0
    BinaryOperator apply 0 0 0
    Predicate test 0 boolean
    BiPredicate test 0 1 boolean
    BooleanSupplier getAsBoolean boolean
    IntSupplier getAsInt int
    IntConsumer accept int void
    IntPredicate test int boolean
    IntFunction apply int 0
    IntUnaryOperator applyAsInt int int
    IntBinaryOperator applyAsInt int int int
    ToIntFunction applyAsInt 0 int
    LongSupplier getAsLong long
    LongPredicate test long boolean
    LongUnaryOperator applyAsLong long long
    LongBinaryOperator applyAsLong long long long
    ToLongFunction applyAsLong 0 long
    DoubleSupplier getAsDouble double
    DoublePredicate test double boolean
    DoubleFunction apply double 0
    DoubleUnaryOperator applyAsDouble double double
    DoubleBinaryOperator applyAsDouble double double double
    ToDoubleFunction applyAsDouble 0 double";

/// Nothing for an interface of the subject that one of its classes implements.
pub fn functional_method(catalog: &JavaTestOperations, ty: &ApiType) -> Option<FunctionalMethod> {
    let ApiType::Defined { path, .. } = ty else {
        let mut rows = JDK_INTERFACES.lines().map(str::split_whitespace);
        let mut words = rows.find(|words| words.clone().next() == Some(jdk_name(ty)))?.skip(1);
        let name = words.next()?.to_owned();
        let read = |word: &str| match word.parse() {
            Ok(index) => argument(ty, index),
            Err(_) if word == "void" => ApiType::UNIT,
            Err(_) => primitive(word),
        };
        let mut parameters = words.map(read).collect_vec();
        return Some(FunctionalMethod { name, result: parameters.pop()?, parameters });
    };
    if catalog.api.types.iter().any(|class| class.traits.contains(path)) {
        return None;
    }
    let methods = catalog.api.traits.iter().find(|known| known.path == *path)?.methods.iter();
    let method = methods.filter(|one| !one.signature.contains("default ")).exactly_one().ok()?;
    let variables = arguments(method.owner.as_ref()?);
    let meaning = |name: &str| {
        let variable = ApiType::Generic { name: name.to_owned() };
        argument(ty, variables.iter().position(|own| *own == variable).unwrap_or(usize::MAX))
    };
    let parameters = method.parameters.iter().map(|one| substitute(&one.ty, &meaning)).collect();
    let result = substitute(&method.output, &meaning);
    Some(FunctionalMethod { name: method.name.clone(), parameters, result })
}

pub fn choices(catalog: &JavaTestOperations, ty: &ApiType) -> Option<Vec<String>> {
    let method = functional_method(catalog, ty)?;
    let head = match LAMBDA_PARAMETERS.get(..method.parameters.len())? {
        [only] => (*only).to_owned(),
        all => format!("({})", all.join(", ")),
    };
    let bodies = bodies(&method, jdk_name(ty) == "Comparator");
    Some(bodies.into_iter().map(|body| format!("{head} -> {body}")).collect())
}

/// The simplest first.
fn bodies(method: &FunctionalMethod, is_comparator: bool) -> Vec<&'static str> {
    let plain = |ty: &ApiType| unboxed(ty).unwrap_or_else(|| ty.clone());
    let is_number = |ty: &ApiType| ["int", "long", "double"].map(primitive).contains(ty);
    let parameters = method.parameters.iter().map(plain).collect_vec();
    let result = plain(&method.result);
    match (parameters.as_slice(), &result) {
        (_, ApiType::Tuple { .. }) => vec!["{}"],
        // The last makes ties, which show whether a sort is stable.
        ([x, _], _) if is_comparator && *x == primitive("int") => {
            vec!["x.compareTo(y)", "y.compareTo(x)", "0", "x / 2 - y / 2"]
        }
        ([x, _], _) if is_comparator && (is_number(x) || *x == ApiType::String) => {
            vec!["x.compareTo(y)", "y.compareTo(x)", "0"]
        }
        ([x], ApiType::Bool) if is_number(x) => vec!["true", "false", "x > 0", "x % 2 == 0"],
        ([x, y], ApiType::Bool) if is_number(x) && is_number(y) => vec!["true", "false", "x < y"],
        ([ApiType::String], ApiType::Bool) => vec!["true", "false", "x.length() > 1"],
        (_, ApiType::Bool) => vec!["true", "false"],
        ([x], _) if *x == result && is_number(x) => vec!["x", "x + 1", "x * x", "x / 2"],
        ([x, y], _) if *x == result && x == y && is_number(x) => vec!["x", "x + y", "x - y"],
        ([x, y], _) if *x == result && x == y => vec!["x", "y"],
        ([x, ..], _) if *x == result => vec!["x"],
        ([_, ..], ApiType::String) => vec!["\"\" + x"],
        (_, ApiType::String) => vec!["\"a\"", "\"\""],
        (_, ApiType::Char) => vec!["'a'"],
        (_, ApiType::Int { name }) if name == "long" => vec!["0L", "1L", "-1L"],
        (_, ApiType::Int { .. }) => vec!["0", "1", "-1"],
        (_, ApiType::Float { name }) if name == "float" => vec!["0f", "1f"],
        (_, ApiType::Float { .. }) => vec!["0.0", "1.0", "-1.0"],
        _ => vec!["null"],
    }
}
