//! Mutants and tests that share a compilation or a class loader are judged as if each were alone.

use mutaduel::judge::admit_mutant;
use mutaduel::rules::FailureCause::WrongValue;
use mutaduel::rules::{EditStrictness, KillOutcome};

use super::short_cases::*;
use crate::fixtures::{edited, judge};

#[test]
fn mutants_that_are_compiled_together_keep_their_names_and_their_errors() {
    let subject = r#"class Stack { enum End { TOP } static String name(int n) { return new Stack().getClass().getName() + End.TOP.getClass().getName() + n; } }"#;
    let test = r#"@Test void t() { assertEquals("StackStack$End1", Stack.name(1)); }"#;
    let edits =
        ["+ (n * 1)", "+ m", "+ -n", "+ (n + new java.util.Stack<Object>().size())", "+ +n"];
    let matrix = matrix_with(judge(), subject, test, &edits.map(|to| ("+ n", to)));
    let rows = matrix.mutants.iter().map(|row| Some(causes(&row.as_ref().ok()?.outcomes)[0]));
    assert_eq!(
        Vec::from_iter(rows),
        [Some(None), None, Some(Some(WrongValue)), Some(None), Some(None)]
    );
}

#[test]
fn mutated_methods_that_share_a_class_do_not_meet() {
    let subject = r#"class Sums implements java.util.function.Supplier<String> {
        interface Two { default int two() { return 2; } }
        static class Inner implements Two { private static int three() { return 3; } }
        static int up(int n) { return n == 0 ? 0 : n + up(n - 1); }
        static int up(long n) { return 40; }
        static int up__md0(int n) { return 50; }
        static int six() { java.util.function.IntSupplier later = () -> 6; return later.getAsInt(); }
        static int seven() { return new Object() { int value = 7; }.value; }
        @Override public @Deprecated String get() {
            return "é😀" + up(4) + up(4L) + up__md0(0) + new Inner().two() + Inner.three() + six() + seven(); } }"#;
    let test = r#"@Test void t() throws Exception {
        assertTrue(Sums.class.getMethod("get").isAnnotationPresent(Deprecated.class));
        java.util.function.Supplier<?> sums = new Sums();
        assertEquals("é😀1040502367", sums.get()); }"#;
    let rows = [
        ("n + up(", "1 + up(", Some("é😀440502367")),
        ("? 0", "? 1", Some("é😀1140502367")),
        ("return 40", "return 41", Some("é😀1041502367")),
        ("return 40", "return unknown", None),
        ("return 50", "return 51", Some("é😀1040512367")),
        ("return 2", "return 8", Some("é😀1040508367")),
        ("return 3;", "return 3; return 3;", None),
        ("return 3", "return 9", Some("é😀1040502967")),
        ("-> 6", "-> 0", Some("é😀1040502307")),
        ("-> 6", "-> 1", Some("é😀1040502317")),
        ("value = 7", "value = 0", Some("é😀1040502360")),
        ("+ seven()", "+ seven() + 1", Some("é😀10405023671")),
        ("+ seven()", "+ seven(1)", None),
    ];
    let matrix = matrix_with(judge(), subject, test, &rows.map(|(from, to, _)| (from, to)));
    for (row, (_, to, expected)) in matrix.mutants.iter().zip(rows) {
        let kill = row.as_ref().ok().map(|row| row.outcomes[0].kill().unwrap());
        assert_eq!(kill.map(|kill| &*kill.compared.as_ref().unwrap().right), expected, "{to}");
    }
}

#[test]
fn a_refused_mutant_does_not_taint_those_compiled_with_it() {
    let edits = [("return 1", "return System.nanoTime()"), ("return 1", "return 771")];
    assert_eq!(causes(&outcomes(ONE, TEST_OF_ONE, &edits)), [Some(WrongValue); 2]);
    let admit = |(from, to)| {
        admit_mutant(judge(), &java(ONE), &edited(ONE, from, to), EditStrictness::Free, &[]).is_ok()
    };
    assert_eq!(edits.map(admit), [false, true]);
}

#[test]
fn a_test_still_finds_what_it_needs_of_the_others() {
    for (tests, passing) in [
        (
            "@Test void a() { b(); } @Test void b() {} @Test void c() { Runnable d = this::d; d.run(); } @Test void d() {}",
            4,
        ),
        (
            "int n; @BeforeEach void up() { n++; } @Test void a() {} @Nested class In { @Test void a() { assertEquals(1, n); } @Test void b() {} }",
            3,
        ),
        (
            "public class T { @org.junit.Test public void a() {} @org.junit.Test public void b() {} }",
            2,
        ),
        (
            "public class T { @org.junit.Test public void a() {} @org.junit.Test void hidden() {} }",
            0,
        ),
    ] {
        let matrix = matrix_with(judge(), ONE, tests, &[]);
        assert_eq!(
            matrix.tests().filter(|test| test.failure.is_none()).count(),
            passing,
            "{tests}"
        );
    }
}

#[test]
fn tests_that_share_a_class_loader_get_the_verdicts_that_each_gets_alone() {
    let subject =
        "class Count { STATE static int to(int n) { int i = 0; while (i < n) i++; return i; } }";
    let tests = [
        "@Test void zero() { assertEquals(0, Count.to(0)); }",
        "@Test void one() { assertEquals(1, Count.to(1)); }",
        r#"@ParameterizedTest @ValueSource(ints = {0, 2, 3}) void rows(int n) { assertEquals(n, Count.to(n)); }"#,
        "@Test void closes() { System.out.close(); assumeTrue(Count.to(1) == 1); }",
        "@Test void prints() { System.out.print(\"x\".repeat(60_000 + 9_000 * Count.to(0))); }",
        "@Test void twice() { Count.to(0); } @RepeatedTest(1) void twice(TestInfo i) { assertEquals(4, Count.to(4)); }",
        "@Test void last() { assertEquals(0, Count.to(-1)); }",
    ];
    let edits = [
        ("i < n", "i <= n"),
        ("i++", "i += 0"),
        ("return i", "return i / n"),
        ("return i", "return n == 1 ? to(n) : i"),
        ("return i", "return n == 1 ? new long[1 << 30].length : i"),
    ];
    let verdicts = |subject: &str, tests: &str, edits: &[_]| {
        let rows = matrix_with(judge(), subject, tests, edits).into_outcomes();
        let kill = |outcome: &KillOutcome| {
            outcome.kill().map(|kill| (kill.cause, kill.message.clone(), kill.row.clone()))
        };
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(kill))))
    };
    // A test of two methods makes the judge fall back on running each alone, so it comes in later.
    for tests in [[&tests[..5], &tests[6..]].concat(), tests.to_vec()] {
        let together = verdicts(&subject.replace("STATE", ""), &tests.concat(), &edits);
        let alone = verdicts(&subject.replace("STATE", "static int s;"), &tests.concat(), &edits);
        assert_eq!(together, alone);
        assert!(alone.iter().all(|row| row.contains(&None) && row.iter().any(Option::is_some)));
    }

    let sharing = "@TestInstance(TestInstance.Lifecycle.PER_CLASS) class T { int n;
        @Test void a() { assertEquals(1, ++n + Count.to(0)); } @Test void b() { a(); } }";
    let sharing = format!(
        "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; {sharing}"
    );
    let counting = ("return i", "return i + s++");
    for (state, tests, edit) in [
        ("", &*sharing, ("i++", "++i")),
        ("static int s;", &format!("{} {}", tests[0], tests[1]), counting),
        (
            "static final int[] ALL = {0};",
            &format!("{} {}", tests[0], tests[1]),
            ("return i", "return i + ALL[0]++"),
        ),
    ] {
        assert_eq!(verdicts(&subject.replace("STATE", state), tests, &[edit]), [[None, None]]);
    }
}
