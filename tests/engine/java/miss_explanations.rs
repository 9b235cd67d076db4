//! Why a JUnit test missed a mutant: reach, infect, propagate.

use mutaduel::judge::explain_misses;
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::Language;
use mutaduel::rules::MissReason::{self, *};

use crate::fixtures::{edited, judge};

/// `members` are those of a class `C`.
fn check(members: &str, test: &str, cases: &[(&str, &str, Option<MissReason>)]) {
    let text = format!("import java.util.*; class C {{ {members} }}");
    let mutants: Vec<_> = cases.iter().map(|(from, to, _)| edited(&text, from, to)).collect();
    let subject = judge().compile(&SubjectSource::new(Language::Java, &text)).unwrap();
    let test = format!("@Test void t() {{ {test} }}");
    let misses = explain_misses(&subject, &[test], &subject.source.edits(&mutants)).unwrap();
    let found = cases.iter().zip(misses).map(|((from, to, _), row)| (*from, *to, row[0]));
    assert_eq!(Vec::from_iter(found), cases);
}

#[test]
fn each_step_can_be_the_one_that_fails() {
    check(
        "static boolean big(int a, int b) { if (a < 0) return b > 9; int sum = a + b; return sum > 3; }",
        "assertTrue(C.big(2, 2));",
        &[
            ("b > 9", "b > 8", Some(NotReached)),
            ("a < 0", "a <= 0", Some(NotInfected)),
            ("a + b", "a * b", Some(NotInfected)),
            ("a + b", "Math.abs(a) + b", Some(NotInfected)),
            ("a + b", "a + b + 1", Some(NotPropagated)),
            ("sum > 3", "sum > 2", Some(NotInfected)),
            ("a + b", "a - b", None),
        ],
    );
}

#[test]
fn every_round_of_a_loop_counts() {
    let members = "static int total(int... all) {
        int sum = 0, seen = 0;
        for (int x : all) { if (x > 0) sum += x; seen++; }
        return sum;
    }";
    check(
        members,
        "assertEquals(2, C.total(2, 0));",
        &[
            ("x > 0", "x >= 0", Some(NotPropagated)),
            ("x > 0", "x != 0", Some(NotInfected)),
            ("sum += x", "sum |= x", Some(NotInfected)),
            ("seen++", "++seen", Some(NotInfected)),
            ("seen++", "seen--", Some(NotPropagated)),
        ],
    );
    check(members, "C.total(3, 1);", &[("sum += x", "sum |= x", Some(NotPropagated))]);
}

#[test]
fn values_are_compared_whatever_their_types() {
    check(
        "enum Mood { GLAD, SAD } record Pair(int left, String right) {}
         static final int STEP = 1;
         static void f(double x, int a, String word, Pair one, Pair other, int[] all) {
             double y = x + 0.0, half = (double) a / 2;
             byte small = 5;
             Mood mood = Mood.GLAD;
             Object pair = one, array = all;
             boolean same = word.equals(\"ab\");
             int next = a + STEP;
         }",
        "C.f(Double.NaN, 4, new String(\"ab\"), new C.Pair(1, \"\"), new C.Pair(1, \"\"), new int[0]);",
        &[
            ("x + 0.0", "x * 0.0", Some(NotInfected)),
            ("(double) a / 2", "a / 2", Some(NotInfected)),
            ("small = 5", "small = 6", Some(NotPropagated)),
            ("Mood.GLAD", "Mood.SAD", Some(NotPropagated)),
            ("pair = one", "pair = other", Some(NotInfected)),
            ("array = all", "array = null", Some(NotPropagated)),
            ("word.equals(\"ab\")", "word == \"ab\"", Some(NotPropagated)),
            ("STEP = 1", "STEP = 2", Some(NotPropagated)),
        ],
    );
    check(
        "static double half(int a) { return (double) a / 2; }",
        "C.half(3);",
        &[("(double) a", "a", Some(NotPropagated))],
    );
}

#[test]
fn where_values_cannot_be_compared_soundly_it_only_ran() {
    check(
        "static int count;
         static boolean bump(int by) { count += by; return true; }
         static boolean f(int[] one, int[] other, int zero) {
             int[] kept = one;
             Arrays.fill(kept, 0);
             try { count = 7 / zero; } catch (RuntimeException ignored) {}
             return bump(1) && count < 200;
         }",
        "assertTrue(C.f(new int[1], new int[1], 0));",
        &[
            ("kept = one", "kept = other", Some(Reached)),
            ("Arrays.fill(kept, 0);", "", Some(Reached)),
            ("7 / zero", "one[7]", Some(Reached)),
            ("bump(1) && ", "", Some(Reached)),
        ],
    );
}
