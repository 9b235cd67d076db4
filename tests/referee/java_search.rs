//! The search in Java: each kind of input and of difference ends in a test that is a legal move.

use mutaduel::judge::admit_test;
use mutaduel::referee::ProposeOptions;
use mutaduel::rules::{DEFAULT_MAX_CALLS, HelperFile, RefereeFinding};
use serde_json::json;

use crate::mutant_notation::Table;
use crate::plain_javac::PlainJava;
use crate::rig::{Folder, edited, judge};

/// Every mutant is killed by a legal move, and not through a budget. Gives the tests.
#[track_caller]
fn kills(table: &Table) -> Vec<String> {
    let findings = table.settle();
    table.expect(&findings, |finding| {
        matches!(finding, RefereeFinding::Killable { failure, .. } if !failure.cause.is_budget())
    });
    let admit = |(finding, edit)| {
        let RefereeFinding::Killable { test, .. } = finding else { unreachable!() };
        let edits = std::slice::from_ref(edit);
        let judged = admit_test(judge(), &table.subject.source, &test, edits, DEFAULT_MAX_CALLS);
        let judged = judged.unwrap_or_else(|error| panic!("{error}\n{test}"));
        assert!(judged.outcomes[0].kill().is_some(), "{test}");
        test
    };
    findings.into_iter().zip(&table.edits).map(admit).collect()
}

#[track_caller]
fn kills_with(marked: &str, wanted: &[&str]) {
    let tests = kills(&Table::java(marked));
    assert_eq!(tests.len(), wanted.len());
    for (test, text) in tests.iter().zip(wanted) {
        assert!(test.contains(text), "`{text}` is missing in:\n{test}");
    }
}

#[test]
fn the_command_gives_a_whole_class_that_holds_without_the_judge() {
    let subject = "package shop.math;\n\npublic class Twice {\n    static int of(int x) { return x * 2; }\n}\n";
    let mutant = edited(subject, "x * 2", "x * 3");
    let folder = Folder::with(&[("Twice.java", subject), ("Mutant.java", &mutant)]);
    let answer = folder.json("referee Twice.java Mutant.java");
    let test = "package shop.math;\n\n\
        import static org.junit.jupiter.api.Assertions.assertEquals;\n\n\
        import org.junit.jupiter.api.Test;\n\n\
        class TwiceTest {\n    @Test\n    void ofOf1() {\n        assertEquals(2, Twice.of(1));\n    }\n}\n";
    assert_eq!((&answer["finding"], &answer["test"]), (&json!("killable"), &json!(test)));
    let passes = |text| PlainJava::compile(text, test).unwrap().passes(&["ofOf1"])[0];
    assert!(passes(subject) && !passes(&mutant));
}

#[test]
fn numbers_texts_and_boxes() {
    kills_with(
        r#"class S {
            static long wide(long n) { return «n + 1¦(int) n + 1»; }
            static byte small(byte a, short b) { return (byte) (a «+¦-» b); }
            static boolean nan(double x) { return «x < 1¦!(x >= 1)»; }
            static float zero(float x) { return «x¦x + 0»; }
            static char next(char c) { return (char) (c == '\n' ? «'"'¦'\\'» : c); }
            static String cut(String s) { return s.isEmpty() ? s : s.substring(«1¦0»); }
            static boolean same(Integer a, Integer b) { return a != null && b != null && («a.equals(b)¦a == b»); }
            static boolean yes(String s) { return «"yes".equals(s)¦"yes" == s»; }
            static int over(int n) { return 0; }
            static int over(Integer n) { return «1¦2»; }
            static int sum(int... all) { return all == null ? «0¦1» : all.length; }
            static java.math.BigInteger big(java.math.BigInteger n) { return n.«add¦multiply»(n); }
        }"#,
        &[
            "L",
            "(byte)",
            "NaN",
            "-0.0f",
            r"'\n'",
            r#""a""#,
            "same(",
            "new String(",
            "(Integer)",
            "(int[]) null",
            "BigInteger.valueOf",
        ],
    );
}

#[test]
fn collections_generics_and_lambdas() {
    kills_with(
        "import java.util.*; import java.util.function.*; import java.util.stream.*;
        class S {
            static <T extends Comparable<T>> T most(List<T> all) { return Collections.«max¦min»(all); }
            static Set<String> keys(Map<String, Integer> map) { return map.size() > «1¦2» ? map.keySet() : Set.of(); }
            static Map<Character, List<Integer>> one(char c) { return Map.of(c, List.of(«1¦2»)); }
            static Optional<int[][]> grid(int n) { return Optional.of(new int[][] {{n}, {«0¦n»}}); }
            static void drop(Deque<Long> queue) { queue.«pollFirst¦pollLast»(); }
            static int top(Stack<Integer> stack) { return stack.empty() ? 0 : stack.«peek¦firstElement»(); }
            static int twice(IntUnaryOperator f, int n) { return «f.applyAsInt(f.applyAsInt(n))¦f.applyAsInt(n)»; }
            static void each(int n, IntConsumer sink) { sink.accept(«n¦-n»); }
            static IntStream upTo(byte n) { return IntStream.«range¦rangeClosed»(0, n); }
            static Predicate<Integer> above(int n) { return m -> m «>¦>=» n; }
            static ArrayList raw(int n) { ArrayList all = new ArrayList(); all.add(«n¦n + 1»); return all; }
            static int words(List all) { return all.get(0) instanceof String ? «1¦2» : 0; }
        }",
        &["List.of(", ".put(", "Map.of(", "assertArrayEquals", "assertIterableEquals", "addAll", "x -> ", "::add", "toList()", ".test(", "toString()", "words("],
    );
}

#[test]
fn objects_records_enums_and_helpers() {
    let helper = "package p; class Node { int value; Node next;
        Node(int value, Node next) { this.value = value; this.next = next; } }";
    let table = Table::java_with_helpers(
        "package p; import java.util.*;
        public class Test<T> {
            enum Suit { RED, BLACK; Suit other() { return this == RED ? BLACK : «RED¦BLACK»; } }
            record Span(int from, int to) {}
            interface Shape { int area(); }
            static class Square implements Shape { public int area() { return 4; } }
            private final List<T> items = new ArrayList<>();
            Test<T> add(T item) { items.add(item); return «this¦new Test<>()»; }
            T last() { return items.get(«items.size() - 1¦0»); }
            static List<Span> halves(Span s) { return List.of(new Span(s.from(), «0¦1»)); }
            static int total(Shape shape) { return shape.area() «*¦+» 3; }
            static int length(Node n) { return n == null ? 0 : 1 + «length(n.next)¦0»; }
        }",
        &[HelperFile { name: "Node.java".into(), source: helper.into() }],
    );
    assert!(kills(&table)[1].contains("assertSame("));
}

#[test]
fn exceptions_differ_by_class_own_message_and_the_state_left_behind() {
    kills_with(
        r#"class S {
            private int count;
            int count() { return count; }
            void add(int n) { «check(n); count += n;¦count += n; check(n);» }
            private static void check(int n) { if (n < 0) throw new IllegalStateException(); }
            static void kind() { throw new «IllegalArgumentException¦NumberFormatException»(); }
            static void says() throws java.io.IOException { throw new java.io.IOException(«"full"¦"empty"»); }
            static void fill(int[] a) { «a[0] = 1; a[1] = 1;¦a[1] = 1; a[0] = 1;» }
            static int size(String s) { return «s.length()¦s == null ? 0 : s.length()»; }
        }"#,
        &[
            "assertThrows(IllegalStateException",
            "assertThrowsExactly",
            "getMessage",
            "assertArrayEquals",
            "size(null)",
        ],
    );
}

#[test]
fn a_message_of_the_jdk_is_no_difference() {
    let table = Table::java(
        r#"class S { static int read(String s) { return Integer.parseInt(«"x" + s¦"y" + s»); }
            static int at(int[] a) { return a[«-1¦-2»]; } }"#,
    );
    table.expect(&table.settle(), |finding| !matches!(finding, RefereeFinding::Killable { .. }));
}

#[test]
fn shared_arrays_and_lists() {
    kills(&Table::java(
        "import java.util.*;
        class S {
            private final int[] kept; private final List<Integer> log = new ArrayList<>();
            S(int[] values) { kept = «values.clone()¦values»; }
            int first() { return kept[0]; }
            int logged() { return log.size(); }
            List<Integer> log() { return «new ArrayList<>(log)¦log»; }
            static int both(int[] a, int[] b) { a[0] = 1; b[0] = 2; return «a[0]¦1»; }
        }",
    ));
}

#[test]
fn static_state_is_fresh_in_each_case() {
    kills(&Table::java(
        "class S { private static int last; static int next() { return «++last¦1»; } }",
    ));
    kills(&Table::java(
        "class S { private static final int[] T = {1}; static int get() { return «T[0]¦T[0]++»; } }",
    ));
}

#[test]
fn a_mutant_that_never_ends_is_killed_by_the_budget_even_if_it_catches_errors() {
    let table = Table::java(
        "class S { static int down(byte n) { int k = n;
            try { while (k > 0) { k -= «1¦0»; } } catch (Throwable t) { return 0; } return k; }
          static int deep(byte n) { return n <= 0 ? 0 : deep((byte) (n - «1¦0»)); } }",
    );
    table.expect(&table.settle(), |finding| {
        matches!(finding, RefereeFinding::Killable { failure, .. } if failure.cause.is_budget())
    });
}

#[test]
fn proposed_tests_are_legal_moves_and_few_pass_null() {
    let table = Table::java(include_str!("../../puzzles/subjects/BinarySearch.java"));
    let options =
        ProposeOptions { count: 12, calls_each: 2, max_calls: DEFAULT_MAX_CALLS, seed: 0 };
    let tests = table.referee().first_try(options).unwrap();
    assert!(tests.len() >= 8, "{tests:#?}");
    assert!(tests.iter().filter(|test| test.contains("null")).count() <= 2, "{tests:#?}");
    for test in &tests {
        assert!(!test.contains("new BinarySearch()"), "{test}");
        admit_test(judge(), &table.subject.source, test, &[], DEFAULT_MAX_CALLS).unwrap();
    }
}
