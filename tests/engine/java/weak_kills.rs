//! Kinds of kill in Java: mutants that only a weaker kind catches, and mutants that none may catch.

use mutaduel::judge::KillStrength::{self, *};
use mutaduel::judge::{OutcomeMatrix, weak_kills};
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::Language;
use serde_json::json;

use crate::fixtures::{Folder, edited, judge};

/// Each case has the strongest kind by which the test kills.
fn check(text: &str, test: &str, cases: &[(&str, &str, Option<KillStrength>)]) {
    let mutants: Vec<_> = cases.iter().map(|(from, to, _)| edited(text, from, to)).collect();
    let subject = judge().compile(&SubjectSource::new(Language::Java, text)).unwrap();
    let file = format!("@Test void t() throws Exception {{ {test} }}");
    let edits = subject.source.edits(&mutants);
    let matrix = OutcomeMatrix::run(&subject, std::slice::from_ref(&file), &edits).unwrap();
    assert!(matrix.tests().all(|test| test.failure.is_none()));
    assert!(matrix.mutants.iter().all(Result::is_ok));
    let kinds = weak_kills(&subject, (&file, &edits), &matrix, Weak).unwrap();
    assert!(kinds.unwatched.is_empty(), "{:?}", kinds.unwatched);
    let found = cases.iter().zip(kinds.rows).map(|((from, to, _), row)| (*from, *to, row[0]));
    assert_eq!(Vec::from_iter(found), cases);
}

#[test]
fn each_kind_kills_one_mutant_more_than_the_one_before() {
    let subject = "class Post {
        private static int weight(int grams) { int rounded = grams + 99; return rounded / 100; }
        static int[] postage(int grams) { return new int[] {weight(grams) > 1 ? 1 : 0, grams * 2}; }
    }";
    let mutants = [
        ("strong.java", edited(subject, "> 1", "< 1")),
        ("functional.java", edited(subject, "* 2", "* 3")),
        ("flexible_weak.java", edited(subject, "/ 100", "/ 10")),
        ("weak.java", edited(subject, "+ 99", "+ 98")),
        ("none.java", edited(subject, "> 1", "> 2")),
    ];
    let test = "@Test void t() { assertEquals(1, Post.postage(250)[0]); }";
    let mut files = vec![("Post.java", subject), ("PostTest.java", test)];
    files.extend(mutants.iter().map(|(name, text)| (*name, &**text)));
    let folder = Folder::with(&files);
    let given: String = mutants.iter().map(|(name, _)| format!(" --mutant {name}")).collect();
    let report = folder.json(&format!("judge Post.java PostTest.java{given} --kill weak"));
    assert_eq!(report["score"], 0.8);
    for mutant in report["mutants"].as_array().unwrap() {
        let id = mutant["id"].as_str().unwrap();
        assert_eq!(mutant["kinds"], if id == "none" { json!({}) } else { json!({"t": id}) });
    }
}

#[test]
fn results_of_every_common_type_are_compared() {
    let subject = "import java.math.BigInteger; import java.util.*;
    class C {
        record Tree(int value, Tree next) {}
        static double real(double x) { return x + 0.5; }
        static String text(String word) { return word.toUpperCase(); }
        static List<Optional<Long>> nested() { return Collections.unmodifiableList(List.of(Optional.of(7L))); }
        static Tree tree() { return new Tree(1, new Tree(-2, null)); }
        static Map<Integer, Integer> map() { return Map.of(3, 4, 5, 6); }
        static BigInteger big() { return BigInteger.TEN; }
        static void sort(String[] items) { Arrays.sort(items); }
        static void fail(int[] left) { left[0] = 8; throw new IllegalStateException(); }
    }";
    let test = "C.real(1); C.text(\"a\"); C.nested(); C.tree(); C.map(); C.big();
        C.sort(new String[] {\"b\", \"a\"}); assertThrows(Exception.class, () -> C.fail(new int[1]));";
    let edits = [
        ("x + 0.5", "x - 0.5"),
        ("toUpperCase", "toLowerCase"),
        ("7L", "8L"),
        ("-2", "2"),
        ("3, 4, 5, 6", "3, 6, 5, 4"),
        ("TEN", "ONE"),
        ("Arrays.sort(items);", ""),
        ("= 8", "= 9"),
        ("IllegalStateException", "IllegalArgumentException"),
    ];
    check(subject, test, &edits.map(|(from, to)| (from, to, Some(Functional))));
}

#[test]
fn private_state_and_effects_are_seen_by_the_weaker_kinds() {
    let subject = "import java.util.*;
    class Log {
        static final int LIMIT = 10;
        static final int TWICE = twice(LIMIT);
        int length;
        private int sum;
        private final List<Integer> lines;
        Log() { lines = new ArrayList<>(); sum = 1; }
        static int twice(int n) { return 2 * n; }
        void add(int n) { note(n); lines.clear(); }
        private void note(int n) { lines.add(n); }
        void bump() { length += 2; sum += 3; }
        static boolean anySmall(int... all) {
            List<Integer> small = new ArrayList<>();
            int seen = 0, odd = 0;
            for (int n : all) {
                seen++;
                switch (n) { case 1: odd = 5; break; default: odd = 6; }
                if (n < LIMIT) { small.add(n); small.add(0); break; }
            }
            return !small.isEmpty() && seen > 0;
        }
    }";
    check(
        subject,
        "Log log = new Log(); log.add(4); log.bump(); Log.anySmall(20, 1, 2);",
        &[
            ("length += 2", "length += 5", Some(Functional)),
            ("sum = 1", "sum = 2", Some(Functional)),
            ("2 * n", "3 * n", Some(FlexibleWeak)),
            ("sum += 3;", "", Some(FlexibleWeak)),
            ("lines.add(n);", "", Some(FlexibleWeak)),
            ("note(n);", "note(n + 1);", Some(FlexibleWeak)),
            ("note(n);", "", Some(Weak)),
            ("small.add(0);", "", Some(Weak)),
            ("seen++", "seen += 2", Some(Weak)),
            ("case 1: odd = 5; break;", "", Some(Weak)),
            ("(0); break", "(0); continue", Some(Weak)),
            ("LIMIT = 10", "LIMIT = 5 + 5", None),
            ("n < LIMIT", "n <= LIMIT", None),
            ("seen++", "++seen", None),
        ],
    );
}

#[test]
fn no_kind_reports_a_difference_that_is_not_there() {
    let subject = "import java.util.*; import java.util.function.*;
    class C {
        static class Ring { Ring next = this; }
        static class Counting extends AbstractList<Integer> {
            static int reads;
            public int size() { return 1; }
            public Integer get(int index) { return reads++; }
        }
        private static int size(int n) { return Math.abs(n); }
        static boolean either(int a, int b) { return size(a) > 0 || size(b) > 0; }
        static boolean down(int n) { return n < 9 || (n > 0 && down(n - 1)); }
        static Set<Integer> set() { Set<Integer> set = new HashSet<>(1); set.addAll(List.of(1, 17, 40)); return set; }
        static double nan() { return Double.NaN * 1.0; }
        static long wide(int n) { return n * 1; }
        static Ring ring(int n) { return n > 0 ? new Ring() : null; }
        static IntSupplier later() { return () -> 1; }
        static List<Integer> view(int n) { return n < 5 ? Collections.unmodifiableList(new Counting()) : null; }
    }";
    check(
        subject,
        "C.either(1, 2); C.down(11); C.set(); C.nan(); C.wide(3); C.ring(1); C.later(); C.view(1);
         assertEquals(0, C.Counting.reads);",
        &[
            ("size(a) > 0 || ", "", None),
            ("n < 9 || (n > 0 && down(n - 1))", "true", None),
            ("HashSet<>(1)", "HashSet<>(1, 0.1f)", None),
            ("NaN * 1.0", "NaN * -1.0", None),
            ("n * 1;", "n * 1L;", None),
            ("n > 0 ?", "n >= 0 ?", None),
            ("n < 5", "n < 6", None),
        ],
    );
}

#[test]
fn every_kind_of_member_can_be_watched() {
    check(
        include_str!("Idioms.java"),
        "Idioms<String> idioms = new Idioms<>(List.of(\"a\", \"b\"));
         idioms.largest(); idioms.parseOr(\"\", 1); idioms.named(\"x\").greeting(); new Idioms.Span(1, 2);
         Idioms.either(true, 1, 2); Idioms.grade(Idioms.Size.LARGE, 1); Idioms.find(new int[][] {{1}}, 1);",
        &[
            ("naturalOrder", "reverseOrder", Some(Functional)),
            ("number = other", "number = 0", Some(Functional)),
            ("\"Hello, \"", "\"\"", Some(Functional)),
            ("Span { if", "Span { to++; if", Some(Functional)),
            ("both[0]", "both[1]", Some(Functional)),
            ("weight / 2", "weight * 2", Some(FlexibleWeak)),
            ("yield size.boxes()", "yield 0", Some(Weak)),
            ("case LARGE -> { if (points < 0) yield -1; yield size.boxes(); }", "default -> 7;", Some(Weak)),
            ("cell < 0", "cell <= 0", None),
        ],
    );
}
