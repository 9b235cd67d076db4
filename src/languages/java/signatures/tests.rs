//! Short subjects, and what a test can reach in each.

use itertools::Itertools;

use crate::languages::java::parsing::JavaFile;
use crate::mutation::SourceLiteral::{Number, Text};
use crate::mutation::api::*;
use crate::rules::HelperFile;

fn parse(text: &str, helpers: &[&str]) -> JavaFile {
    let helper = |source: &&str| HelperFile { name: "H.java".into(), source: (*source).into() };
    let helpers = helpers.iter().map(helper).collect_vec();
    JavaFile::parse(text, 1000).unwrap().with_helpers(&helpers).unwrap()
}

#[track_caller]
fn check(text: &str, helpers: &[&str], expected: &[&str]) {
    let outline = |function: &ApiFunction| {
        let receiver = function.receiver.iter().map(|receiver| format!("{receiver:?}"));
        let parameters = function.parameters.iter().map(|one| format!("{}: {}", one.name, one.ty));
        format!(
            "{}({}) -> {}",
            function.path,
            receiver.chain(parameters).join(", "),
            function.output
        )
    };
    let api = super::api(&parse(text, helpers));
    assert_eq!(api.functions.iter().map(outline).collect_vec(), expected);
}

#[test]
fn all_that_is_not_private_is_listed() {
    check(
        "class A { int n; int get() { int k = 0; k++; return n; } int next() { return n++; }
           protected static void b(long[] x[], String... rest) {} private void c() {}
           private static class Hidden { public void d() {} } Hidden e() { return null; }
           class Inner { void f() {} } abstract static class Base {} }",
        &[],
        &[
            "A.new() -> A",
            "A.get(Shared) -> int",
            "A.next(Mutable) -> int",
            "A.b(x: [[long]], rest: [String]) -> ()",
            "A.e(Shared) -> Hidden",
            "A.Inner.f(Mutable) -> ()",
        ],
    );
}

#[test]
fn names_follow_imports_packages_and_helpers() {
    check(
        "package p; import java.util.*; import java.math.BigInteger; import q.Far;
         public class A { private A() {} enum Stack { ON }
           static Map.Entry<Integer, ?> f(List<? extends Near> a, Far b, Stack c, BigInteger d) {} }",
        &["package p; class Near {}", "package q; public class Far { public Far(char c) {} Far() {} }"],
        &[
            "A.f(a: java.util.List<Near>, b: q.Far, c: A.Stack, d: java.math.BigInteger) \
             -> java.util.Map.Entry<java.lang.Integer, java.lang.Object>",
            "Near.new() -> Near",
            "q.Far.new(c: char) -> q.Far",
        ],
    );
}

#[test]
fn inherited_methods_get_their_type_arguments() {
    check(
        "class A extends B<String> { public int size() { return 0; } }",
        &[
            "abstract class B<T> implements C { T first(T or) { return or; } }",
            "interface C extends C { int size(); static void make() {} }",
        ],
        &[
            "A.new() -> A",
            "A.size(Shared) -> int",
            "A.first(Shared, or: String) -> String",
            "B.first(Shared, or: T) -> T",
            "B.size(Shared) -> int",
            "C.make() -> ()",
        ],
    );
}

#[test]
fn records_enums_constants_and_docs() {
    let api = super::api(&parse(
        "package a.b;\nrecord P<T extends Comparable<T>>(int x, T y) {\n P { }\n\
         static final int MAX = 1, ALL[] = {};\n enum E { /** Up. */ U, D }\n\
         /**\n * Gives {@code x}.\n *\n * <p>Always.\n */\n@Deprecated\npublic int f(\n int a /* b */\n) \
         throws Exception {\n}\n}",
        &[],
    ));
    assert_eq!(api.package.as_deref(), Some("a.b"));
    let [new, f] = &api.functions[..] else { panic!("two functions") };
    assert_eq!((new.signature.as_str(), new.line), ("P(int x, T y)", 3));
    assert_eq!(new.generics[0].bounds[0].path, "java.lang.Comparable");
    assert_eq!(f.signature, "public int f(int a) throws Exception");
    assert_eq!((f.doc.as_str(), f.line, f.last_line), ("Gives `x`.\n\nAlways.", 12, 15));
    let StructOrEnum::Struct { fields } = &api.types[0].shape else { panic!("a record") };
    assert_eq!((fields.public.len(), fields.has_private), (2, false));
    let StructOrEnum::Enum { variants } = &api.definition("P.E").unwrap().shape else {
        panic!("an enum")
    };
    assert_eq!((variants.len(), variants[0].doc.as_str()), (2, "Up."));
    let constants = api.constants.iter().map(|one| format!("{}: {}", one.path, one.ty));
    assert_eq!(constants.collect_vec(), ["P.MAX: int", "P.ALL: [int]"]);
}

#[test]
fn deep_types_survive_json() {
    let deep = format!("{}int{}{}", "A<".repeat(100), "[]".repeat(200), ">[][]".repeat(100));
    let api = super::api(&parse(&format!("class A<T> {{ void f({deep} a) {{}} }}"), &[]));
    let json = serde_json::to_string(&api).unwrap();
    assert_eq!(serde_json::from_str::<PublicApi>(&json).unwrap(), api);
}

#[test]
fn the_title_is_the_first_sentence_on_the_first_type() {
    for (source, title) in [
        ("/** A lift. It moves. */ public class Lift {}", "A lift"),
        (
            "/** MIT. */\npackage a;\n/**\n * A {@code Map} of\n * class\n *\n * More. */ class M {}",
            "A Map of class",
        ),
        ("/** Licence. */\nimport a.B;\n// this class sorts\nfinal class Sorter {}", "Sorter"),
        ("/** @author Someone */ enum Suit {}", "Suit"),
    ] {
        assert_eq!(super::title(source), title);
    }
}

#[test]
fn literals_are_read_with_their_escapes() {
    let source = r#"class A { /* "07:45" */ Object[] a = {0x1F, 1_000L, 017, 0b11, 2.5f, '\n', "\u00e9\101\\"}; }"#;
    let numbers = ["31", "1000", "15", "3", "2.5"].map(|digits| Number(digits.into()));
    let texts = ["\n", "éA\\", "07:45"].map(|text| Text(text.into()));
    assert_eq!(super::vocabulary(&parse(source, &[])).literals, [&numbers[..], &texts].concat());
}

#[test]
fn a_static_field_is_state_if_a_call_can_change_it() {
    for (members, is_state) in [
        ("static final int N = 1; int f() { return N; }", false),
        ("static int n; int f() { return A.n++; }", true),
        ("static final int[] T = {1}; int f() { return T[T.length - 1]; }", false),
        ("static final int[] T = {1}; void f() { T[0] = 2; }", true),
        ("static final int[][] T = {{1}}; int[] f() { return T[0]; }", true),
        (
            "static final Map<A, A> M = of(); static { M.put(a, a); } A f() { return M.get(a); }",
            false,
        ),
        ("static final List<A> L = of(); void f() { L.add(this); }", true),
        ("enum E { X; int n; void f() { n += 1; } }", true),
    ] {
        let hints = super::vocabulary(&parse(&format!("class A {{ {members} }}"), &[]));
        assert_eq!(hints.has_global_state, is_state, "{members}");
    }
}
