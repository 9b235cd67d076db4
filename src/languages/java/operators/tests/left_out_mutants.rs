//! Mutants that javac would refuse, and mutants that change nothing that a test can see.

use super::*;
use crate::rules::HelperFile;

#[test]
fn texts_are_only_ever_joined() {
    check(&[
        ("AOR", "String f(int a) { return «a + \"x\" + a»; }", ""),
        ("AOR", "void f(String a) { «a += 1»; }", ""),
        ("AOR", "void f(List<String> a) { g(«a.get(0) + b»); }", ""),
        ("AOR", "void f(List<String> a) { a.forEach(b -> g(«b + b»)); }", ""),
        ("AOR", "class B<T> { T t; } void f(B<String> b) { var a = b.t; g(«a + 1»); }", ""),
        ("AOR", "String f(int a) { return «a + 0» + \"x\"; }", "a - 0 ¦ a * 0"),
    ]);
}

#[test]
fn a_helper_tells_its_types_and_is_not_mutated() {
    let source = "class H { String name() { return \"a\"; } int age = 1 + 1; }".to_owned();
    let subject = "class C { void f(H h) { g(h.name() + 0, h.age + 0); } }";
    let helpers = [HelperFile { name: "H.java".to_owned(), source }];
    let file = JavaFile::parse(subject, 1000).unwrap().with_helpers(&helpers).unwrap();
    let mutants = generate(&file, &"AOR".parse().unwrap());
    let starts = Vec::from_iter(mutants.iter().map(|mutant| mutant.splice.range.start));
    assert_eq!(starts, [subject.rfind('+').unwrap(); 2]);
}

#[test]
fn no_edit_leaves_code_unreachable_or_a_method_without_its_result() {
    check(&[
        ("STD", "int f() { «if (a) return 1; return 2;» }", "if (a) {} return 2;"),
        ("STD", "int f() { «if (a) return 1; else throw new E();» }", ""),
        ("STD,JUMP", "int f() { while (true) { if (a) «break;» } return 1; }", ""),
        ("VAR", "static final int N = 2; void f(int a, int b) { while («a» < N) a++; }", "b"),
        ("LVR", "void f() { while («true») g(); }", ""),
        ("STD", "void f() { g(() -> { «if (a) return 1; return 2;» }); }", "if (a) {} return 2;"),
        ("STD", "int f() { return switch (a) { case 1 -> 2; default -> «throw new E();» }; }", ""),
        (
            "ARM",
            "int f() { switch (a) { «case 1: return 1; default: return 2;» } }",
            "default: return 2;",
        ),
        ("JUMP", "void f() { a: { if (b) «break a;» g(); } }", ""),
    ]);
}

#[test]
fn no_edit_leaves_a_variable_without_its_value() {
    check(&[
        ("STD", "int f() { int a; «a = 1; a = a + 1;» return a; }", "a = 1;"),
        ("STD", "final int a; int b; C(int a) { «this.a = a; b = a;» }", "this.a = a;"),
        ("STD", "final int a; int b; { «a = 1; b = 1;» }", "a = 1;"),
        ("BODY", "final int a; C() { «a = 1;» }", ""),
        ("COR", "void f() { int a; if («b && (a = g()) > 0») h(a); }", "false ¦ (a = g()) > 0"),
        ("COR,ORU,STD", "int f(Object o) { «if (!(o instanceof C c)) return 0;» return c.a; }", ""),
        (
            "COR",
            "boolean f(Object o) { return «o instanceof C c && c.a»; }",
            "false ¦ o instanceof C c",
        ),
    ]);
}

#[test]
fn a_catch_of_a_checked_exception_keeps_what_throws_it() {
    check(&[
        (
            "STD",
            "void g() throws IOException {} void h() {} \
             void f() { try { «g(); h();» } catch (IOException e) {} }",
            "g();",
        ),
        ("STD", "void f() { try { «g(); a++;» } catch (RuntimeException e) {} }", "a++; ¦ g();"),
    ]);
}

#[test]
fn no_mutant_only_spells_a_value_in_another_way() {
    check(&[
        ("BODY", "double f() { «return 0;» }", "return 1.0; ¦ return -1.0;"),
        ("EVR,BODY", "List<C> f() { «return Collections.emptyList();» }", "return null;"),
        ("EVR", "int[] f() { return «new int[] {}»; }", "null"),
        ("EVR", "boolean f() { return «Boolean.FALSE»; }", ""),
    ]);
}

#[test]
fn code_that_only_prints_is_left_alone() {
    for members in [
        "void f(int a) { System.out.println(a + 1); }",
        "void f(int[] a) { for (int i = 0; i < a.length; i++) if (a[i] > 0) System.err.print(i); }",
        "void f(int a) { String b = \"a\" + a; show(b); } void show(String b) { System.out.print(b); }",
        "void f(int a) { switch (a) { case 1: System.out.print(1); break; default: e.printStackTrace(); } }",
    ] {
        assert_eq!(
            generated("default,UOI,VAR", &format!("class C {{ {members} }}")),
            [],
            "{members}"
        );
    }
    check(&[
        (
            "STD",
            "void f() { «System.out.print(a.pop()); System.out.print(a.size());» }",
            "System.out.print(a.size());",
        ),
        ("LVR", "int f() { int a = «0»; System.out.print(a); return a; }", "1 ¦ -1"),
    ]);
}

#[test]
fn skipped_code_messages_and_case_constants_are_left_alone() {
    for text in [
        "@SuppressWarnings(\"mutants\") class C { int f() { return 1 + 2; } }",
        "class C { @SuppressWarnings({\"unused\", \"mutants\"}) int a = 1; }",
        "class C { void f() { @DoNotMutate int a = 1; } @Test void t() { g(1); } }",
        "class C { @Size(max = 1 + 2) int a; static final long serialVersionUID = 1L; }",
    ] {
        assert_eq!(generated("all", text), [], "{text}");
    }
    check(&[
        ("LVR,AOR", "void f(int a) { throw «new BadException(\"a\" + (a + 1))»; }", ""),
        (
            "LVR",
            "String f() { return «String.format(\"%b\", true)»; }",
            "String.format(\"%b\", false)",
        ),
        ("LVR", "static final int A = «1»; void f() { switch (b) { case A: g(); } }", ""),
    ]);
}
