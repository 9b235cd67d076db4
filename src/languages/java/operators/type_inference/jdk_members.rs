//! The types that common methods and fields of the JDK give.

use super::JavaType;
use crate::mutation::tokens::has_word;

/// Results that do not depend on the receiver, with the names of their methods.
const FIXED_RESULTS: [(&str, &str); 7] = [
    (
        "boolean",
        "allMatch anyMatch booleanValue contains containsAll containsKey containsValue deepEquals \
         endsWith equals equalsIgnoreCase hasNext matches nonNull noneMatch parseBoolean \
         startsWith test testBit",
    ),
    (
        "int",
        "applyAsInt binarySearch bitCount bitLength codePointAt compare compareTo \
         compareToIgnoreCase digit getAsInt getNumericValue hash hashCode indexOf intValue \
         lastIndexOf length nextInt numberOfLeadingZeros numberOfTrailingZeros ordinal parseInt \
         size toIntExact",
    ),
    ("long", "count currentTimeMillis getAsLong longValue nanoTime nextLong parseLong"),
    ("double", "doubleValue getAsDouble nextDouble nextGaussian parseDouble"),
    ("float", "floatValue nextFloat parseFloat"),
    ("char", "charAt charValue forDigit"),
    (
        "String",
        "deepToString getMessage getSimpleName name substring toBinaryString toHexString toString",
    ),
];

const ELEMENT_GETTERS: &str = "ceiling element elementAt first firstElement floor get getFirst \
    getLast higher last lastElement lower next orElse orElseGet orElseThrow peek peekFirst peekLast \
    poll pollFirst pollLast pop previous removeFirst removeLast";
const VALUE_GETTERS: &str =
    "compute computeIfAbsent get getOrDefault getValue merge put putIfAbsent remove";
const KEY_GETTERS: &str = "ceilingKey firstKey floorKey getKey higherKey lastKey lowerKey";
const SAME_STREAM: &str = "distinct dropWhile filter limit peek skip sorted takeWhile";

/// `owner` is the receiver's type, or the class that a static call names.
pub(super) fn result(owner: &JavaType, method: &str, arguments: &[JavaType]) -> JavaType {
    let asks = method.strip_prefix("is").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    match FIXED_RESULTS.iter().find(|(_, methods)| has_word(methods, method)) {
        Some((ty, _)) => JavaType::named(ty),
        None if asks => JavaType::named("boolean"),
        None => result_by_owner(owner, method, arguments),
    }
}

fn result_by_owner(owner: &JavaType, method: &str, arguments: &[JavaType]) -> JavaType {
    let named = JavaType::named;
    let is = |methods| has_word(methods, method);
    let first = arguments.first().cloned().unwrap_or_default();
    match owner.name.as_str() {
        "Math" | "StrictMath" if method == "round" => named("long"),
        "Math" | "StrictMath"
            if is("abs floorDiv floorMod max min signum") || method.ends_with("Exact") =>
        {
            arguments.iter().fold(named("int"), |wide, next| wide.promoted(next))
        }
        "Math" | "StrictMath" => named("double"),
        "String" if method == "toCharArray" => named("char").array(),
        "String" if method == "getBytes" => named("byte").array(),
        "String" if method == "split" => named("String").array(),
        "String" if is("chars codePoints") => named("IntStream"),
        "String" if is("lines regionMatches contentEquals") => JavaType::default(),
        "String" | "StringBuilder" | "StringBuffer" | "BigInteger" | "BigDecimal" => {
            if is("signum scale precision") { named("int") } else { owner.clone() }
        }
        "Character" if is("toLowerCase toUpperCase") => named(first.unboxed()),
        _ if owner.is_number() && is("max min sum") => named(owner.unboxed()),
        _ if owner.is_number() && method == "valueOf" => owner.clone(),
        "[]" if method == "clone" => owner.clone(),
        "Arrays" if is("copyOf copyOfRange") => first,
        "Objects" if method == "requireNonNull" => first,
        "Arrays" if method == "stream" && first.argument(0).name == "int" => named("IntStream"),
        "List" | "Set" if is("of copyOf") => named(&owner.name),
        "IntStream" if method == "sum" => named("int"),
        "IntStream" if is(SAME_STREAM) || is("map of range rangeClosed") => owner.clone(),
        "Stream" if is(SAME_STREAM) => owner.clone(),
        "Stream" if is("findAny findFirst max min") => {
            JavaType::generic("Optional", &owner.arguments)
        }
        "Stream" if method == "mapToInt" => named("IntStream"),
        name if name.ends_with("Map") || name == "Entry" => match method {
            _ if is(VALUE_GETTERS) => owner.argument(1),
            _ if is(KEY_GETTERS) => owner.argument(0),
            "keySet" => JavaType::generic("Set", &[owner.argument(0)]),
            "values" => JavaType::generic("Collection", &[owner.argument(1)]),
            "entrySet" => JavaType::generic("Set", &[JavaType::generic("Entry", &owner.arguments)]),
            _ => JavaType::default(),
        },
        _ if owner.arguments.len() != 1 => JavaType::default(),
        _ if is(ELEMENT_GETTERS) => owner.argument(0),
        _ if method == "stream" => JavaType::generic("Stream", &owner.arguments),
        _ if method == "iterator" => JavaType::generic("Iterator", &owner.arguments),
        _ if method == "subList" => JavaType::generic("List", &owner.arguments),
        _ => JavaType::default(),
    }
}

pub(super) fn field(owner: &JavaType, name: &str) -> JavaType {
    match (owner.name.as_str(), name) {
        (_, "length" | "SIZE" | "BYTES") => JavaType::named("int"),
        ("Math", _) => JavaType::named("double"),
        ("BigInteger" | "BigDecimal" | "Boolean", _) => owner.clone(),
        _ if owner.is_number() => JavaType::named(owner.unboxed()),
        _ => JavaType::default(),
    }
}

/// The types of the first two parameters of a lambda that is passed to this method.
pub(super) fn lambda_parameters(owner: &JavaType, method: &str) -> Vec<JavaType> {
    let takes_elements = "allMatch anyMatch dropWhile filter flatMap forEach ifPresent map \
        mapToDouble mapToInt mapToLong mapToObj max min noneMatch removeIf sort sorted takeWhile";
    match &owner.arguments[..] {
        _ if !has_word(takes_elements, method) => Vec::new(),
        [] if owner.name == "IntStream" => vec![JavaType::named("int")],
        [element] => vec![element.clone(); 2],
        all => all.to_vec(),
    }
}
