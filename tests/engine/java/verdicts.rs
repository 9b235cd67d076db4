//! What the judge says of Java's tests: causes, values, lines, coverage and calls.

use mutaduel::judge::{JudgeError, OutcomeMatrix, admit_mutant, admit_subject, admit_test};
use mutaduel::mutation::{Position, SourceErrorKind};
use mutaduel::rules::FailureCause::*;
use mutaduel::rules::{EditStrictness, HelperFile, KillOutcome};

use super::short_cases::*;
use crate::fixtures::{edited, judge};

const SHOP: &str = r#"package shop;

public class Till {
    interface Prices { int of(String item); }

    private int total;

    void add(int cents) {
        if (cents < 0) throw new IllegalArgumentException("negative");
        total += cents > 100 && cents % 2 == 1
            ? cents - 1
            : cents;
    }

    void add(Prices prices, String item) { add(prices.of(item)); }

    int total() { return total; }

    String label() { return "total " + total; }
}
"#;
const JUNIT_4: &str = "import org.junit.*; import static org.junit.Assert.*;";
const HAMCREST: &str =
    "import static org.hamcrest.MatcherAssert.assertThat; import static org.hamcrest.Matchers.*;";
const OFF_BY_ONE: (&str, &str) = ("private int total;", "private int total = 1;");

#[test]
fn each_library_tells_the_expected_and_the_actual_value() {
    for (imports, assertion, expected, actual) in [
        ("", "assertEquals(0, till.total())", "0", "1"),
        ("", r#"assertEquals("total 0", till.label(), "note")"#, "total 0", "total 1"),
        ("", "assertArrayEquals(new int[] {0}, new int[] {till.total()})", "0", "1"),
        ("", "assertTrue(till.total() == 0)", "true", "false"),
        ("", "assertNotEquals(1, till.total())", "1", "1"),
        ("", "assertThat(till.total()).isEqualTo(0)", "0", "1"),
        (JUNIT_4, "assertEquals(0, till.total())", "0", "1"),
        (JUNIT_4, r#"assertEquals("total 0", till.label())"#, "total 0", "total 1"),
        (JUNIT_4, "assertArrayEquals(new int[] {0}, new int[] {till.total()})", "0", "1"),
        (HAMCREST, "assertThat(till.total(), is(0))", "0", "1"),
    ] {
        let test = format!(
            "{imports}\n@Test public void t() {{ Till till = new Till();\n  {assertion}; }}"
        );
        let failure = kill(SHOP, &test, OFF_BY_ONE);
        assert_eq!((failure.cause, failure.test_line), (WrongValue, Some(3)), "{assertion}");
        let compared = failure.compared.unwrap_or_else(|| panic!("{}", failure.message));
        assert_eq!([compared.left, compared.right], [expected, actual], "{assertion}");
        let found = compared.assertion.unwrap();
        assert_eq!(found.characters, [2, 2 + assertion.len() as u32]);
        assert_eq!(found.negated, assertion.contains("NotEquals"));
    }
}

#[test]
fn an_exception_that_comes_or_stays_away_is_its_own_cause() {
    let failure = kill(SHOP, "@Test void t() {\n new Till().add(0); }", ("< 0", "<= 0"));
    assert_eq!((failure.cause, failure.test_line), (Panic, Some(2)));
    assert_eq!(failure.message, "IllegalArgumentException: negative");
    for test in [
        "@Test void t() { assertThrows(IllegalArgumentException.class, () -> new Till().add(-1)); }",
        r#"@Test void t() { assertThatThrownBy(() -> new Till().add(-1)).hasMessage("negative"); }"#,
        "import org.junit.*; @Test(expected = IllegalArgumentException.class) public void t() { new Till().add(-1); }",
        "import org.junit.*; @Test public void t() { Assert.assertThrows(RuntimeException.class, () -> new Till().add(-1)); }",
    ] {
        assert_eq!(kill(SHOP, test, ("< 0", "< -5")).cause, MissingPanic, "{test}");
    }
}

#[test]
fn a_kill_names_its_row_and_each_row_counts_its_calls() {
    let jupiter = "@ParameterizedTest @ValueSource(ints = {7, 0, 3}) void t(int cents) { new Till().add(cents); }";
    assert_eq!(kill(SHOP, jupiter, ("< 0", "<= 0")).row.as_deref(), Some("[2] 0"));
    let old = "import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;
        @RunWith(Parameterized.class) public class T {
            @Parameterized.Parameters public static Object[] rows() { return new Object[] {7, 0, 3}; }
            @Parameterized.Parameter public int cents;
            @Test public void t() { new Till().add(cents); } }";
    assert_eq!(kill(SHOP, old, ("< 0", "<= 0")).row.as_deref(), Some("[1]"));
    for test in [jupiter, old] {
        assert_eq!(admit_test(judge(), &java(SHOP), test, &[], 12).unwrap().calls, 3);
    }
}

#[test]
fn a_skip_is_never_a_kill() {
    for assumption in ["assumeTrue", "org.junit.jupiter.api.Assumptions.assumeTrue"] {
        let test = format!("@Test void t() {{ {assumption}(new Till().total() == 0); }}");
        assert_eq!(causes(&outcomes(SHOP, &test, &[OFF_BY_ONE])), [None]);
    }
    let old = format!(
        "{JUNIT_4} @Test public void t() {{ Assume.assumeTrue(new Till().total() == 0); }}"
    );
    assert_eq!(causes(&outcomes(SHOP, &old, &[OFF_BY_ONE])), [None]);
}

#[test]
fn tests_are_named_in_the_order_of_the_text_and_disabled_ones_are_left_out() {
    let tests = "import org.junit.jupiter.api.*;
        abstract class Base { @Test void inherited() {} }
        class T extends Base {
            @Test void z() {}
            @Nested class Inner { @Nested class Deeper { @RepeatedTest(2) void m() {} } }
            @Test @Disabled void off() { Assertions.fail(); }
            @Test void a() {}
            void helper() {} }";
    let names = |tests| -> Vec<String> {
        matrix_with(judge(), SHOP, tests, &[]).tests().map(|test| test.name.clone()).collect()
    };
    assert_eq!(names(tests), ["inherited", "z", "Inner.Deeper.m", "a"]);
    let oldest = "public class T extends junit.framework.TestCase { public void testIt() {} }";
    assert_eq!(names(oldest), ["testIt"]);
}

#[test]
fn an_interface_can_be_mocked_and_a_class_cannot() {
    let test = r#"@Test void t() {
        Till.Prices prices = mock(Till.Prices.class);
        when(prices.of(anyString())).thenReturn(5);
        Till till = new Till();
        till.add(prices, "tea");
        verify(prices, times(1)).of("tea");
        assertEquals(5, till.total()); }"#;
    let edit = ("add(prices.of(item));", "add(prices.of(item + 1));");
    assert_eq!(kill(SHOP, test, edit).cause, WrongValue);
    admit_test(judge(), &java(SHOP), test, &[], 12).unwrap();
    let error = refusal(SHOP, "@Test void t() { mock(Till.class).total(); }");
    assert!(error.to_string().contains("only an interface can be mocked"), "{error}");
}

#[test]
fn coverage_and_reach_tell_apart_the_parts_of_one_line() {
    let test = "@Test void t() { new Till().add(5); }";
    let judged = admit_test(judge(), &java(SHOP), test, &[], 12).unwrap();
    assert_eq!((judged.lines, judged.calls), (vec![9, 10, 12], 1));
    let edits = [
        ("\"negative\"", "\"\""),
        ("% 2", "% 3"),
        ("cents - 1", "0"),
        ("> 100", "> 99"),
        (": cents", ": 0"),
    ];
    use KillOutcome::*;
    assert_eq!(
        outcomes(SHOP, test, &edits),
        [NotReached, NotReached, NotReached, Survived, Survived]
    );
    let subject = admit_subject(judge(), &java(SHOP)).unwrap();
    assert_eq!(subject.code_lines, [9, 10, 11, 12, 15, 17, 19]);
}

#[test]
fn the_values_of_fields_are_covered_when_their_class_or_object_is_made() {
    let subject = "class Box {
        @Deprecated private int one = 11;
        int none, two = 12,
            three = 13;
        String[] four = {
            \"14\" };
        static int five = 15, six = 16;
        static int seven() { return 7; } }";
    let edits = ["11", "12", "13", "14", "15", "16"].map(|value| (value, "0"));
    use KillOutcome::{NotReached as N, Survived as S};
    for (call, lines, expected) in [
        ("new Box()", vec![2, 3, 4, 6, 7, 8], vec![S, S, S, S, S, S]),
        ("Box.seven()", vec![7, 8], vec![N, N, N, N, S, S]),
    ] {
        let test = format!("@Test void t() {{ {call}; Box.seven(); }}");
        let judged = admit_test(judge(), &java(subject), &test, &[], 12).unwrap();
        assert_eq!((judged.lines, outcomes(subject, &test, &edits)), (lines, expected));
    }
}

#[test]
fn calls_from_inside_a_callback_count_too() {
    let test = r#"@Test void t() { Till till = new Till();
        till.add(item -> { for (int i = 0; i < 20; i++) till.total(); return 1; }, "tea"); }"#;
    assert_eq!(refusal(SHOP, test).kind, SourceErrorKind::TooManyCalls { calls: 21, limit: 12 });
}

#[test]
fn the_compilers_errors_stand_at_the_players_own_line_and_column() {
    let error = refusal(SHOP, "@Test void t() { String é = \"😀\"; new Till().totl(); }");
    assert_eq!(error.position, Some(Position { line: 1, column: 44 }));
    assert!(error.to_string().contains("cannot find symbol (method totl())"), "{error}");

    let broken = edited(SHOP, ": cents;", ": label();");
    let of_mutant =
        admit_mutant(judge(), &java(SHOP), &broken, EditStrictness::Free, &[]).map(drop);
    for result in [of_mutant, admit_subject(judge(), &java(&broken)).map(drop)] {
        let Err(JudgeError::Rejected(error)) = result else { panic!("{result:?}") };
        assert_eq!(
            (code_of(&error).as_str(), error.position.unwrap().line),
            ("does_not_compile", 10)
        );
    }
}

#[test]
fn helpers_run_with_the_subject_and_are_named_in_errors() {
    let subject = "package a; import b.Node; public class Walk { public static int size(Node n) { return n == null ? 0 : 1 + size(n.next); } }";
    let with = |source: &str| {
        java(subject)
            .with_helpers(&[HelperFile { name: "Node.java".into(), source: source.into() }])
    };
    let source = with(
        "package b; public class Node { public Node next; public Node(Node next) { this.next = next; } }",
    );
    let test = "@Test void t() { assertEquals(2, Walk.size(new b.Node(new b.Node(null)))); }";
    let edits = source.edits([edited(subject, "1 +", "2 +")]);
    let judged = admit_test(judge(), &source, test, &edits, 12).unwrap();
    assert_eq!((causes(&judged.outcomes), judged.calls), (vec![Some(WrongValue)], 1));
    for member in ["int n = \"\";", "long n = System.nanoTime();"] {
        let source =
            with(&format!("package b; public class Node {{ public Node next;\n{member} }}"));
        let error = admit_subject(judge(), &source).unwrap_err().to_string();
        assert!(error.contains("Node.java") && error.contains("line 2"), "{error}");
    }
}

#[test]
fn files_with_the_same_class_names_are_judged_together() {
    let file = |total: u32| {
        format!(
            "import org.junit.jupiter.api.*; class TillTest {{ record Sum(int cents) {{}}
             @Test void t() {{ Assertions.assertEquals(new Sum({total}), new Sum(new Till().total())); }} }}"
        )
    };
    let subject = judge().compile(&java(SHOP)).unwrap();
    let matrix = OutcomeMatrix::run(&subject, &[file(0), file(1), file(2)], &[]).unwrap();
    let left = |test: &mutaduel::judge::BaselineRun| Some(test.failure.clone()?.compared?.left);
    let found: Vec<_> = matrix.tests().map(|test| (test.name.as_str(), left(test))).collect();
    assert_eq!(
        found,
        [("t", None), ("t", Some("Sum[cents=1]".into())), ("t", Some("Sum[cents=2]".into()))]
    );
}

#[test]
fn a_method_too_large_for_counters_is_still_judged() {
    let steps = "if (n > 0) n += 1;".repeat(5000);
    let subject = format!("class Big {{ static int count(int n) {{ {steps} return n; }} }}");
    let test = "@Test void t() { assertEquals(5001, Big.count(1)); }";
    assert_eq!(kill(&subject, test, ("return n", "return 0")).cause, WrongValue);
}

#[test]
fn a_slip_in_the_syntax_is_told_in_the_words_of_javac() {
    for (test, line, words) in [
        ("@Test void t() {\n  int n = 1\n  new Till().add(n);\n}", 2, "';' expected"),
        ("import java.util.*;\n@Test void t() {\n  new Till().add(1;\n}", 3, "expected"),
        (
            "class T {\n  @Test void t() {\n    String s = \"open;\n  }\n}",
            3,
            "unclosed string literal",
        ),
        ("@Test void t() {\n  new Till().add(1);\n", 2, "reached end of file"),
    ] {
        let error = refusal(SHOP, test);
        assert!(error.to_string().contains(words), "{test}: {error}");
        assert_eq!(error.position.unwrap().line, line, "{test}");
    }
}

#[test]
fn marks_on_operands_change_no_meaning() {
    let subject = r#"class Odd {
        static int length(Object o) { if (!(o instanceof String s) || s.isEmpty()) return 0; return s.length(); }
        static boolean both(int java, int b) { return java > 0 && b > 0; }
        static byte small() { final boolean is = true && !false; return is ? 1 : 2; } }"#;
    let test = r#"@Test void t() { assertEquals(3, Odd.length("ab") + Odd.small()); assertFalse(Odd.both(0, 1)); }"#;
    assert_eq!(kill(subject, test, ("s.isEmpty()", "true")).cause, WrongValue);
}
