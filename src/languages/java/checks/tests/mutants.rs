//! What a mutant may edit at all.

use super::*;

const SUBJECT: &str = "import java.util.List;
class Lift {
    static final int TOP = 9;
    enum Way { UP(1), DOWN(-1); Way(int step) {} }
    int floor;
    static { assert TOP > 0; }
    Lift(int floor) { this.floor = floor; }
    int go(int by) {
        floor += by;
        floor += 1;
        return floor;
    }
    Runnable task() { return new Runnable() { public void run() { go(3); } }; }
}";

fn edited(old: &str, new: &str) -> String {
    assert!(SUBJECT.contains(old), "{old}");
    SUBJECT.replacen(old, new, 1)
}

#[test]
fn a_mutant_edits_one_body_and_no_declaration() {
    let rows = [
        (LEGAL, edited("TOP = 9", "TOP = 8")),
        (LEGAL, edited("UP(1)", "UP(2)")),
        (LEGAL, edited("TOP > 0", "TOP > 1")),
        (LEGAL, edited("this.floor = floor;", "")),
        (LEGAL, edited("go(3)", "go(4)")),
        (LEGAL, edited("return floor;", "Runnable idle = () -> {}; int at = 3; return at;")),
        (LEGAL, edited("new Runnable() { public void run() { go(3); } }", "null")),
        ("unchanged", edited("TOP = 9", "TOP =\n§9 /* top */")),
        ("several_bodies TOP", edited("TOP = 9", "TOP = 8").replace("+= 1", "+= §2")),
        ("several_bodies Lift", edited("= floor;", "= 0;").replace("+= 1", "+= §2")),
        ("signature_changed go", edited("go(int by)", "go(§long by)")),
        ("signature_changed go", edited("go(int by)", "go(int by) §throws Exception")),
        ("signature_changed Lift", edited("Lift(int", "§private Lift(int")),
        ("signature_changed run", edited("public void run", "§public final void run")),
        ("outside_body", edited("util.List", "util.§Set")),
        ("outside_body", edited("int floor;", "int floor §= 1;")),
        ("outside_body", edited("static final int", "static §int")),
        ("adds_member", edited("int floor;", "int floor; §long spare;")),
        ("adds_member", edited("DOWN(-1)", "DOWN(-1)§, STILL(0)")),
        ("adds_member", edited("return floor;", "§class Local {} return floor;")),
        ("adds_member", edited("return floor;", "§record Pair(int a) {} return floor;")),
        ("adds_member", edited("return floor;", "new Object() §{}; return floor;")),
        ("adds_member", edited("go(3); }", "go(3); } §public int hashCode() { return 1; }")),
        ("reserved_name __md", edited("return floor;", "return §__md.Run.calls;")),
        (
            "forbidden locations getStackTrace",
            edited("return floor;", "return new Error().§getStackTrace().length;"),
        ),
    ];
    let subject = parse(SUBJECT);
    check(&rows, |mutant| check_mutant(&subject, mutant, EditStrictness::Free));
}

#[test]
fn a_mutant_has_the_lines_that_it_touches() {
    let lines = |old, new| {
        let mutant = parse(&edited(old, new));
        let checked = check_mutant(&parse(SUBJECT), &mutant, EditStrictness::Free).unwrap();
        (checked.line, checked.last_line)
    };
    assert_eq!(lines("TOP = 9", "TOP = -9"), (3, 3));
    assert_eq!(lines("floor += by;", ""), (9, 9));
    assert_eq!(lines("return floor;", "floor--;\nreturn floor;"), (11, 11));
    assert_eq!(lines("+= by;\n        floor += 1", "-= by; floor += 2"), (9, 10));
}
