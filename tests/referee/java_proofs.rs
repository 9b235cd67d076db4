//! What is proved in Java, and the traps: killable mutants that a careless proof would pass.

use mutaduel::rules::{RefereeFinding, RefereeMethod};

use crate::mutant_notation::{Table, is_equivalent};

#[track_caller]
fn proves(method: RefereeMethod, marked: &str) {
    let table = Table::java(marked);
    table.expect(&table.prove_only(), |finding| *finding == RefereeFinding::Equivalent { method });
}

/// No proof is given even when no search comes first.
#[track_caller]
fn never_proves(marked: &str) {
    let table = Table::java(marked);
    table.expect(&table.prove_only(), |finding| !is_equivalent(finding));
}

#[test]
fn the_same_code_in_another_form() {
    proves(
        RefereeMethod::Compare,
        "class S { private static final int UNUSED = «1¦2»;
            static int a(int x, int y) { return «x + y¦y + x¦x * 1 + y¦(x - 0) + y / 1»; }
            static int b(int x, int y) { «if (x < y) return 1; return 2;¦if (y <= x) return 2; return 1;» }
            static int c(int x) { int unused = «0¦x * 7»; return «x¦x++»; }
            static int d(int x) { int k = «2¦1 + 1»; return x * «(k + 1)¦3»; }
            static int e(String s) { try { return Integer.parseInt(«s¦(s)»); } catch (Exception e) { return 0; } }
        }",
    );
}

#[test]
fn numbers_arrays_fields_and_loops() {
    proves(
        RefereeMethod::Prove,
        r#"class S { enum Sign { LOW, HIGH } int n; private final int[] items = new int[3];
            static int most(int a, int b) { return «a > b ? a : b¦a >= b ? a : b¦Math.max(a, b)»; }
            static long twice(long x) { return «x * 2¦x << 1¦x << 65»; }
            static Sign sign(int x) { if (x < «0¦-5») return Sign.LOW; return x < 1 ? Sign.LOW : Sign.HIGH; }
            static boolean empty(int[] a, String s) { return «a.length == 0¦a.length <= 0» || «s.length() == 0¦s.length() < 1»; }
            static boolean less(double a, double b) { return «a < b¦b > a»; }
            void clamp() { if (n «<¦<=» 0) n = 0; }
            int sum() { int s = 0; for (int i = 0; i «<¦!=» items.length; i++) s += items[i]; return s; }
            static void put(int[] a, int i) { if (a[i] «!= 0¦!= 0 || i > 0») a[i] = 0; }
            static String name(int x) { check(x); return x «> 0¦!= 0» ? "some" : "none"; }
            private static void check(int x) { if (x < 0) throw new IllegalArgumentException("low"); }
            static int gcd(int a, int b) { return «b == 0¦(b | b) == 0» ? a : gcd(b, a % b); }
        }"#,
    );
}

#[test]
fn a_private_method_only_has_to_agree_for_its_callers() {
    proves(
        RefereeMethod::Prove,
        "class S { static boolean has(int[] v, int x) { return find(v, x) >= 0; }
            private static int find(int[] v, int x) { for (int i = 0; i < v.length; i++) if (v[i] == x) return i; return «-1¦-2»; }
            static int a(int x) { return b(x & 7); } private static int b(int x) { return half(x); }
            private static int half(int x) { return «x / 2¦x >> 1»; }
            private static int unused() { return «1¦2»; } }",
    );
}

#[test]
fn private_methods_that_are_reached_in_other_ways() {
    never_proves(
        "class S { static int count;
            private static int a() { return «-1¦-2»; } static boolean a1() { return a() < 0; } static int a2() { return a(); }
            private static int b() { return «1¦2»; } static java.util.function.IntSupplier b1() { return S::b; }
            private static synchronized int c() { return «1¦2»; } static int c1() { return c(); }
            private static int d() { return «1¦2»; } static class Inner { int d1() { return d(); } }
            private static int e(int n) { return n == 0 ? «1¦2» : e(n - 1); } static int e1(int n) { return n < 9 ? 0 : e(n); }
            private static int f() { return «1¦2»; } static int field = f();
            private S() { count = «1¦2»; } static S make() { return new S(); }
            private static int g() { return «1¦2»; } static int g1() { try { return g(); } finally { count++; } }
        }",
    );
}

#[test]
fn a_small_domain_is_run_whole() {
    proves(
        RefereeMethod::Exhaust,
        "class S { static boolean digit(char c) { return «Character.digit(c, 2) >= 0¦Character.digit(c, 2) > -1 && c != 'x'»; }
            static int ones(byte b) { return «Integer.bitCount(b & 3)¦(b & 1) + (b >> 1 & 1)»; } }",
    );
}

#[test]
fn nan_and_negative_zero_in_java() {
    never_proves(
        "class S {
            static boolean a(double x, double y) { return «x < y¦!(x >= y)»; }
            static boolean b(float x, float y) { return «x > y¦!(x <= y)»; }
            static boolean c(double x) { return «x == x¦true»; }
            static double d(double x) { return «x¦x + 0.0¦0.0 - (0.0 - x)»; }
            static double e(double x) { return «x * 0¦0»; }
            static double f() { return «0.0¦-0.0»; }
            static double g(double x, double y) { return «Math.max(x, y)¦x > y ? x : y»; }
            static double h(double x) { return «Math.abs(x)¦x < 0 ? -x : x»; }
            static long i(long x) { return «x¦(long) (double) x»; }
            static double j(double x) { return «x¦(float) x»; }
        }",
    );
}

#[test]
fn wrapping_narrowing_and_shifts() {
    never_proves(
        "class S {
            static boolean a(int x) { return «x + 1 > x¦true»; }
            static int b(int x, int y) { return «x + (y - x) / 2¦(x + y) / 2»; }
            static int c(int x) { return «x / 2¦x >> 1¦x >>> 1»; }
            static boolean d(int x) { return «Math.abs(x) >= 0¦true»; }
            static long e(int x) { return «(long) x * 2¦x * 2»; }
            static long f(int x) { return «1L << x¦1 << x»; }
            static int g(int x) { return «(byte) x¦x & 255¦(short) x»; }
            static int h(int x) { return «(char) x¦(short) x»; }
            static boolean i(int x) { return «x % 2 != 0¦x % 2 == 1»; }
            static boolean j(long x, long y) { return «x < y¦x - y < 0»; }
            int k(byte[] a, char[] b) { return «a[0] + b[0]¦(a[0] & 255) + b[0]¦a[0] + (short) b[0]»; }
            int l(byte x, char y) { return «x < 0 || y > 40000 ? 1 : 0¦x < 0 ? 1 : 0¦y > 40000 ? 1 : 0»; }
        }",
    );
}

#[test]
fn unused_values_that_can_throw() {
    never_proves(
        r#"class S { int n; final int k = "a".length();
            static void a(int x) { int unused = «1 / x¦0¦1 / (x + 1)»; }
            static void b(int[] v) { int unused = «v.length¦0¦v[0]»; }
            static void c(S s) { int unused = «s.n + 1¦0»; }
            static void d(S s) { int unused = «s.k¦0»; }
            static void e(Integer box) { int unused = «box¦0»; }
            static void f(Object o) { Object unused = «(String) o¦o»; }
            static void g(int size) { Object unused = «new int[size]¦null»; }
            static int h(int[] v, int x) { return «v.length + 1 / x¦1 / x + v.length»; }
            static void i(String s) { char unused = «s.charAt(0)¦s.toCharArray()[0]¦(char) s.length()»; }
            static void j(S s) { «s.nothing();¦» } private void nothing() {}
            static void k(Object[] v) { «v[0] = "a";¦v[0] = null; v[0] = "a";» }
            static void l(RuntimeException a, RuntimeException b) { throw «a¦b»; }
            static void m() { throw new IllegalStateException(«"a"¦"b"¦"a\0"»); }
            static String n() { return «"\ud800"¦"\ud801"»; }
        }"#,
    );
}

#[test]
fn aliases_boxes_and_state_before_a_throw() {
    never_proves(
        "class S { int n; static int total; static class Sub extends S {} static class Hider extends S { int n; }
            static int a(int[] v, int[] w) { v[0] = 1; w[0] = 2; return «v[0]¦1»; }
            static int b(S s, Sub t) { s.n = 1; t.n = 2; return «s.n¦1»; }
            static int c(Hider h) { return «h.n¦((S) h).n»; }
            static boolean d(Integer x, Integer y) { return «x.equals(y)¦x == y»; }
            static Integer e(Integer x) { return «x¦x + 0»; }
            static int[] f(int[] v) { return «v¦v.clone()»; }
            void g(int x) { «n = 1; n = 1 / x;¦n = 1 / x;» }
            static void h(int[] v) { «v[0] = 1; v[1] = 1;¦v[1] = 1; v[0] = 1;» }
            int i(Runnable r) { int old = n; r.run(); return «n¦old»; }
            static void j() { «total++;¦» }
            int one() { return 1; } int k() { return «one()¦1»; }
            static class Two extends S { int one() { return 2; } }
        }",
    );
}

#[test]
fn constants_that_javac_copies_and_initialisers() {
    never_proves(
        r#"class S { static final int MAX = «5¦6»; static final String NAME = «"a"¦"b"»; private static final int STEP = «1¦2»;
            private static final int[] TABLE = {«1¦2»}; static int count; final int size;
            static class Loud { static int x = count++; static int zero() { return 0; } }
            enum Noisy { ONE; Noisy() { count++; } }
            S() { int before = peek(); size = 1; count = «peek() - before¦0»; }
            private int peek() { return size; }
            static int a() { return STEP + TABLE[0]; }
            static void b() { int unused = «Loud.x¦0»; }
            static int c() { return «Loud.zero()¦0»; }
            static void d() { Object unused = «Noisy.ONE¦null»; }
            static java.util.function.IntSupplier e() { return () -> «1¦2»; }
            static String f(int x) { return «"a" + x¦"b" + x»; }
        }"#,
    );
}

#[test]
fn loops_handlers_and_the_jvms_messages() {
    never_proves(
        "class S {
            static void a(int n) { «¦while (n == 12345) {}» }
            static int b(int n) { int s = 0; for (int i = 0; i «<¦!=» n; i++) s++; return s; }
            static int c(int n) { int s = 0; for (int i = 0; i < n; i++) if (i != «100000¦100001») s += i; return s; }
            static int d(int n) { return n == 0 ? 0 : d(«n - 1¦n»); }
            static int e(String s) { try { return Integer.parseInt(s); } catch («NumberFormatException¦IllegalStateException» e) { return 0; } }
            static int f(int n) { switch (n) { case 1: n++; «break;¦» case 2: n++; } return n; }
        }",
    );
    never_proves(
        "class S { private static int at(int[] v) { return v[«-1¦-2»]; }
            static String says() { try { return \"\" + at(new int[0]); } catch (RuntimeException e) { return e.getMessage(); } } }",
    );
}

#[test]
fn a_small_domain_proves_nothing_where_java_runs_do_not_tell_all() {
    never_proves(
        "class S { private static int last; static int last() { return last; }
            static int a(boolean x) { last = «1¦2»; return 0; }
            static int b(char x) { return «last + x¦x»; } }",
    );
    never_proves(
        r#"class S { static final int[] OPEN = {0};
            static class Fault extends RuntimeException { final int code; Fault(int code) { this.code = code; } }
            static int b(boolean x) { return «OPEN[0]¦0»; }
            static void c(boolean x) { throw new Fault(«1¦2»); }
            static String d(boolean x) { return «"a"¦new String("a")»; }
        }"#,
    );
    // The driver's boxes of a byte are all from the JDK's cache, and a test's need not be.
    never_proves(
        "class S { static boolean cached(Byte x) { return x != null && «x == Byte.valueOf(x.byteValue())¦true»; } }",
    );
}

#[test]
fn mutants_with_the_same_code_are_duplicates() {
    let table =
        Table::java("class S { static int f(int x) { return «x¦x + 1¦x * 1¦1 + x¦x + 2»; } }");
    assert_eq!(table.referee().duplicates(&table.edits).unwrap(), [None, None, Some(0), None]);
}
