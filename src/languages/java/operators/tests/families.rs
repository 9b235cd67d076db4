//! What each operator makes.

use super::check;

#[test]
fn arithmetic_bitwise_and_shift_operators_become_the_others_of_their_kind() {
    check(&[
        ("AOR", "int f(int a, int b) { return «a + b»; }", "a - b ¦ a * b ¦ a / b ¦ a % b"),
        ("AOR", "void f(long a) { «a *= 0»; }", "a += 0 ¦ a -= 0"),
        ("LOR", "boolean f(boolean a, boolean b) { return «a & b»; }", "a | b ¦ a ^ b"),
        ("SOR", "void f(int a) { «a >>>= 1»; }", "a <<= 1 ¦ a >>= 1"),
    ]);
}

#[test]
fn comparisons_keep_to_what_their_types_allow() {
    let all = "true ¦ false ¦ a < b ¦ a <= b ¦ a > b ¦ a >= b ¦ a != b";
    check(&[
        ("ROR", "boolean f(char a, int b) { return «a == b»; }", all),
        ("ROR", "boolean f(C a) { return «a == null»; }", "true ¦ false ¦ a != null"),
        ("ROR", "boolean f(boolean a) { return «a != g()»; }", "true ¦ false ¦ a == g()"),
        (
            "ROR",
            "boolean f(Integer a, Long b) { return «a < b»; }",
            "true ¦ false ¦ a <= b ¦ a > b ¦ a >= b",
        ),
    ]);
}

#[test]
fn equals_and_identity_stand_in_for_each_other() {
    check(&[
        ("ROR", "boolean f(String a, String b) { return «!a.equals(b)»; }", "!(a == b)"),
        ("ROR", "boolean f(int[] a, int[] b) { return «Arrays.equals(a, b)»; }", "a == b"),
        (
            "ROR",
            "boolean f(String a) { return «a != \"x\"»; }",
            "true ¦ false ¦ !a.equals(\"x\") ¦ a == \"x\"",
        ),
        ("ROR", "enum E { A } boolean f(E a) { return «a.equals(E.A)»; }", ""),
        ("ROR", "boolean f(String a, Integer b) { return «a.equals(b)»; }", ""),
    ]);
}

#[test]
fn conditions_lose_a_part_or_go_one_way() {
    check(&[
        ("COR", "boolean f() { return «a || b»; }", "true ¦ a ¦ b ¦ a && b"),
        ("COR", "int f(Object o) { return «o instanceof C» ? 1 : 2; }", "true ¦ false"),
        ("COR", "void f() { while («a && b») g(); }", "a ¦ b ¦ a || b"),
        (
            "GUARD",
            "void f() { switch (o) { case C c when «c.ok» -> g(); default -> h(); } }",
            "true",
        ),
    ]);
}

#[test]
fn signs_steps_and_casts_change() {
    check(&[
        ("ORU", "int f(int a) { return «-a»; }", "a ¦ ~a"),
        ("ORU", "double f(double a) { return «-a»; }", "a"),
        ("ORU", "void f(int a) { «a++»; }", "a--"),
        ("ORU", "int f(int a) { return «--a»; }", "++a ¦ a--"),
        ("ORU", "double f(int a, int b) { return «(double) a / b»; }", "a / b"),
        ("ORU", "double f(int a, double b) { return «(double) a / b»; }", ""),
        ("ABS", "int f(int[] a) { return «a.length»; }", ""),
        ("ABS", "long a; long f() { return «this.a»; }", "Math.abs(this.a) ¦ -Math.abs(this.a)"),
        ("UOI", "boolean f(String a) { return «a.isEmpty()»; }", "!a.isEmpty()"),
        ("UOI", "char f(char a) { return «a»; }", ""),
    ]);
}

#[test]
fn literals_become_values_that_fit_their_type() {
    check(&[
        ("LVR", "long a = «5L»;", "6L ¦ 4L ¦ 0L ¦ -5L"),
        ("LVR", "byte a = «127»;", "126 ¦ 0 ¦ -127"),
        ("LVR", "int a = «-2147483648»;", "-2147483647 ¦ 0"),
        ("LVR", "int a = «0xFFFFFFFF»;", "0xfffffffe ¦ 0x0"),
        ("LVR", "int a = «010»;", "9 ¦ 7 ¦ 0 ¦ -8"),
        ("LVR", "int a = b[«0»];", "1"),
        ("LVR", "int a = b / «1»;", "2 ¦ -1"),
        ("LVR", "float a = «.5f»;", "1.5f ¦ -0.5f ¦ 0.0f"),
        ("LVR", "char a = «'&'»;", r"'\'' ¦ '%'"),
        ("LVR", r"char a = «'\t'»;", r"'\n' ¦ '\u0008'"),
        ("LVR", "String a = «\"\"»;", "\"x\""),
        ("LVR", "enum E { A, B } E a = «E.B»;", "E.A"),
        ("LVR", "int a = «Integer.MAX_VALUE»;", "Integer.MIN_VALUE"),
        ("LVR", "void f(int a) { switch (a) { case «1»: g(); case 2: h(); } }", "0 ¦ -1"),
    ]);
}

#[test]
fn results_become_plain_values_or_null() {
    check(&[
        ("EVR", "long f() { return «g()»; }", "0L"),
        ("EVR", "String f() { return «g()»; }", "\"\" ¦ null"),
        ("EVR", "List<C> f() { return «g()»; }", "List.of() ¦ null"),
        ("EVR", "java.util.List<C> f() { return «g()»; }", "null"),
        ("EVR", "int[][] f() { return «g()»; }", "new int[0][] ¦ null"),
        ("EVR", "int f() { return «a ? b : c»; }", "a ? 0 : c ¦ a ? b : 0"),
        ("EVR", "C next; void f() { next = «g()»; }", "null"),
        ("EVR", "void f() { var a = «new C()»; }", ""),
        (
            "BODY",
            "Integer f() { «g(); return 2;» }",
            "return 0; ¦ return 1; ¦ return -1; ¦ return null;",
        ),
        ("BODY", "C() { «super(); g(); h();» }", "super();"),
    ]);
}

#[test]
fn statements_go_or_get_a_bomb() {
    check(&[
        ("STD", "void f() { «int a = 1; a++; g();» }", "int a = 1;  g(); ¦ int a = 1; a++;"),
        ("STD", "void f() { if (a) «throw new E();» else g(); }", "{}"),
        (
            "STD",
            "void f() { «switch (a) { case 1: break; case 2: break; }» }",
            "switch (a) { case 1:  case 2: break; }",
        ),
        ("BOMB", "C() { «this(1); g();» }", "this(1); if (true) throw new Error(\"bomb\"); g();"),
        ("BOMB", "void f() { if (a) «g();» }", "{ if (true) throw new Error(\"bomb\"); g(); }"),
        ("JUMP", "void f() { while (a) { if (b) «break;» g(); } }", "continue;"),
        ("JUMP", "void f() { o: while (a) while (b) «continue o;» }", "break o; ¦ continue;"),
        ("JUMP", "void f() { while (a) switch (b) { case 1: «break;» } }", ""),
    ]);
}

#[test]
fn cases_of_a_switch_are_forgotten_or_mixed_up() {
    check(&[
        (
            "ARM",
            "void f() { switch (a) { «case 1: case 2: g(); break; default: h();» } }",
            "default: h(); ¦ case 2: g(); break; default: h(); ¦ case 1:  g(); break; default: h(); \
             ¦ case 1: case 2: g(); break;",
        ),
        (
            "ARM",
            "int f() { return switch (a) { «case 4, 6 -> 30; default -> 31;» }; }",
            "default -> 31; ¦ case 6 -> 30; default -> 31; ¦ case 4 -> 30; default -> 31;",
        ),
        (
            "ARM",
            "int f() { return switch (a) { «case A -> 1; case B -> 2;» }; }",
            "case A -> 2; case B -> 2; ¦ case A -> 1; case B -> 1;",
        ),
    ]);
}

#[test]
fn methods_become_their_counterparts() {
    check(&[
        ("METHOD", "int f() { return «Math.min(a, b)»; }", "Math.max(a, b)"),
        ("METHOD", "int f() { return «min(a, b)»; }", ""),
        ("METHOD", "int first() { return 1; } int f() { return «this.first()»; }", ""),
        ("METHOD", "boolean f(Optional<C> a) { return «a.isEmpty()»; }", "a.isPresent()"),
        ("METHOD", "boolean f(List<C> a) { return «a.isEmpty()»; }", ""),
        (
            "METHOD",
            "int f() { return «2 * Math.addExact(a, b)»; }",
            "2 * (a + b) ¦ 2 * Math.subtractExact(a, b)",
        ),
        ("METHOD", "int[] f(int[] a) { return «a.clone()»; }", "a"),
        ("METHOD", "List<C> f(List<C> a) { return «new ArrayList<>(a)»; }", "a"),
        ("METHOD", "List<C> f(Set<C> a) { return «new ArrayList<>(a)»; }", ""),
        ("RANGE", "void f() { «IntStream.range(a, b)»; }", "IntStream.rangeClosed(a, b)"),
    ]);
}

#[test]
fn variables_become_others_of_the_same_type_that_can_be_used_there() {
    check(&[
        ("VAR", "int c; int f(int a, long x, int b) { return «a»; }", "b ¦ c"),
        ("VAR", "int c; static int f(int a) { return «a»; }", ""),
        ("VAR", "int f(int a) { int b; g(«a»); b = 1; return b; }", ""),
        ("VAR", "void f(int a, int b, int c) { b++; g(() -> «a»); }", "c"),
        ("VAR", "int a; final int b = 1; int c; void f() { «this.a» = 1; }", "this.c"),
    ]);
}
