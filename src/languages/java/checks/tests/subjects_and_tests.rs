//! What a subject and a test may be.

use super::*;
use crate::rules::HelperFile;

fn with_helper(source: &str) -> SourceResult<JavaFile> {
    let helper = HelperFile { name: "Door.java".to_owned(), source: source.to_owned() };
    parse("class Lift { static final int TOP = 9; void go() {} }").with_helpers(&[helper])
}

fn lift() -> JavaFile {
    with_helper("class Door {}").unwrap()
}

#[test]
fn a_subject_has_something_to_call() {
    let rows = [
        (LEGAL, "package a.b; import java.util.*; class A { int f() { return 1; } };"),
        (LEGAL, "interface A { static int f() { return 1; } }"),
        (LEGAL, "record A(int x) { A { x++; } }"),
        ("nothing_to_call", "§"),
        ("nothing_to_call", "package a; §class A { private A() {} private void f() {} }"),
        ("nothing_to_call", "§class A { private class B { void f() {} } }"),
        ("outside_class", "§int f() { return 1; }"),
        ("reserved_package java.util", "§package java.util; class A { void f() {} }"),
        (LEGAL, "package java_programs; class A { void f() {} }"),
        ("forbidden environment native", "class A { §native void f(); }"),
        ("forbidden threads finalize", "class A { protected void §finalize() {} }"),
    ];
    check(&rows, check_subject);
}

#[test]
fn an_error_in_a_helper_names_the_helper_and_its_line() {
    let refusal = |source| {
        let error = with_helper(source).and_then(|subject| check_subject(&subject)).unwrap_err();
        let sent: crate::mutation::SourceError =
            serde_json::from_str(&serde_json::to_string(&error).unwrap()).unwrap();
        sent.to_string()
    };
    assert_eq!(
        refusal("class Door {\n int __mdOpen; }"),
        "In the helper file Door.java, line 2: Names that start with `__md` belong to the judge. Rename `__mdOpen`."
    );
    assert_eq!(
        refusal("class Door {\n\n int open }"),
        "In the helper file Door.java, line 3: This is not valid Java: `;` is missing."
    );
}

#[test]
fn a_move_is_one_test_that_junit_runs() {
    let rows = [
        (LEGAL, "@Test void a() {}"),
        (LEGAL, "import a.B; private B b; @BeforeEach void s() {} @RepeatedTest(2) void a() {}"),
        (LEGAL, "public class T { @org.junit.Test(timeout = 4000) public void a() {} }"),
        (LEGAL, "class T { @Nested class N { @ParameterizedTest void a(int x) {} } }"),
        (LEGAL, "public class T extends TestCase { public void testA() {} void testB() {} }"),
        (LEGAL, "class T { class Door {} @Test void a() {} } // @Test void b() {}"),
        ("no_test_method", "class T { §void a() {} }"),
        ("several_tests", "@Test void a() {} §@Test void b() {}"),
        ("several_tests", "class T { @Test void a() {} @Nested class N { §@Test void b() {} } }"),
        ("several_tests", "class T { @Test void a() {} } class U { §@Disabled @Test void b() {} }"),
        ("test_never_runs", "class T { class N { §@Test void a() {} } }"),
        ("test_never_runs", "abstract class T { §@Test void a() {} }"),
        ("test_never_runs", "void f() { new Object() { §@Test void a() {} }; }"),
        ("test_never_runs", "§@Test @interface More {} @Test void a() {} @More void b() {}"),
        ("test_method_signature a", "@Test private void §a() {}"),
        ("test_method_signature a", "@Test int §a() { return 1; }"),
        ("class_name_taken Lift", "class §Lift { @Test void a() {} }"),
        ("class_name_taken Door", "class T { @Test void a() {} } enum §Door {}"),
    ];
    check(&rows, |test| check_test(&lift(), test));
}

#[test]
fn a_test_names_nothing_of_the_judge_and_reads_no_stack_trace() {
    let rows = [
        ("reserved_name __md", "§__md.Run.reset();"),
        ("reserved_name __md", "f(§\"__md.Run\");"),
        ("reserved_name __md", "f(§\"\\u005f\\137md.Run\");"),
        ("reserved_name __md", "f('_' + (\"_m\" + §\"d\"));"),
        ("reserved_name __md", "f(§\"\"\"\n  __\\\n  md\"\"\");"),
        (LEGAL, "f(\"__\", \"md\"); /* __md */"),
        ("forbidden locations StackWalker", "§StackWalker.getInstance();"),
        ("forbidden locations getStackTrace", "f(Throwable::§getStackTrace);"),
        ("forbidden locations printStackTrace", "e.§printStackTrace(writer);"),
        (LEGAL, "e.printStackTrace();"),
    ];
    let rows = rows.map(|(verdict, body)| (verdict, format!("@Test void a() {{ {body} }}")));
    check(&rows, |test| check_test(&lift(), test));
    for disguised in ["\\u005f_md", "_\u{200d}_md", "_\u{200b}_md", "_\u{ad}_md", "_\u{1}_md"] {
        let text = format!("@Test void a() {{ {disguised}.Run.reset(); }}");
        let verdict = JavaFile::parse(&text, 1000).and_then(|test| check_test(&lift(), &test));
        assert!(verdict.is_err(), "{disguised:?}");
    }
}

#[test]
fn names_make_no_other_test() {
    let checked = |text| check_test(&lift(), &parse(text)).unwrap();
    let first = checked("class T { T() {} @Nested class N { @Test void a() { f(1); } } }");
    let renamed = checked(
        "import org.junit.jupiter.api.Disabled;\n@Disabled(\n\"no\") class U { U() {} \
         @Nested class M { @Test @DisplayName(\"b\") void b() { f(1); } } }",
    );
    let other = checked("class T { T() {} @Nested class N { @Test void a() { f(2); } } }");
    assert_eq!((&*first.name, &*renamed.name), ("N.a", "M.b"));
    assert_eq!(first.fingerprint, renamed.fingerprint);
    assert_ne!(first.fingerprint, other.fingerprint);
    assert!(renamed.source.starts_with("\n\n class U {"), "{}", renamed.source);
    assert_eq!(checked("@Ignore @Test void a() {}").source, " @Test void a() {}");
}

#[test]
fn reading_a_constant_uses_the_subject() {
    let uses = |text| check_test(&lift(), &parse(text)).unwrap().uses_without_call;
    assert!(uses("@Test void a() { assertEquals(9, Lift.TOP); }"));
    assert!(!uses("@Test void a() { assertEquals(9, 9); }"));
}
