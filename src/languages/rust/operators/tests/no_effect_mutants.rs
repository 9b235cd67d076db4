//! The mutants that are not made, since they change nothing or only what is printed.

use super::*;

#[test]
fn a_value_is_not_replaced_by_another_spelling_of_itself() {
    check(&[
        ("EVR,BODY", "fn f() -> Ordering { «Ordering::Equal» }", ""),
        ("EVR,BODY", "fn f() -> Ordering { «Less» }", "core::cmp::Ordering::Equal"),
        ("EVR,BODY", "fn f() -> Vec<u8> { «vec![]» }", ""),
        ("EVR,BODY", "fn f(n: usize) -> Vec<u8> { «Vec::with_capacity(n)» }", ""),
        ("EVR,BODY", "fn f() -> Vec<u8> { «vec![0]» }", "Vec::new()"),
        ("EVR,BODY", r#"fn f() -> String { «"".to_string()» }"#, r#"String::from("x")"#),
        ("EVR,BODY", "fn f() -> HashSet<u8> { «HashSet::new()» }", ""),
        ("BODY", "fn f() -> u8 { «return 0x0_u8;» }", "1"),
        ("BODY", "fn f() -> u8 { «u8::MIN» }", "1"),
        ("BODY", "fn f() -> i8 { «i8::MIN» }", "0 ¦ 1 ¦ -1"),
        ("BODY", "fn f() -> f64 { «-1.» }", "0.0 ¦ 1.0"),
        ("BODY", "fn f() -> Option<u8> { «Option::Some(0u8)» }", "None ¦ Some(1)"),
        ("EVR,BODY", "enum E { A, B } impl E { fn f() -> Self { «Self::A» } }", ""),
        ("EVR,BODY", "#[derive(Default)] enum E { A, #[default] B } fn f() -> E { «E::B» }", ""),
        ("BODY", "#[derive(Default)] struct S { a: u8 } fn f() -> S { «S { a: 0 }» }", ""),
        (
            "BODY",
            "#[derive(Default)] struct S { a: u8 } fn f() -> S { «S { a: 1 }» }",
            "Default::default()",
        ),
    ]);
}

#[test]
fn code_that_only_prints_is_left_alone() {
    let rows = [
        r#"println!("{}", a + 1);"#,
        r#"dbg!(a + 1); eprint!("{}", list.len() - 1);"#,
        r#"if a > 1 { println!("big") } else { print!("small"); }"#,
        r#"for b in 0..a { println!("{b}"); }"#,
        r#"match a { 0 => println!("none"), _ => {} }"#,
        r#"let half = a / 2; println!("{half}");"#,
        r#"writeln!(std::io::stderr(), "{}", twice(a + 1)).unwrap();"#,
        r#"log(a + 1);"#,
    ];
    for row in rows {
        let helpers = r#"fn twice(a: u8) -> u8 { a * 2 } fn log(a: u8) { println!("{a}"); }"#;
        let file = format!("{helpers} fn f(a: u8, list: &[u8]) -> u8 {{ «{row}» a }}");
        check(&[("default,UOI,VAR", &file, "")]);
    }
    check(&[("default", r#"fn f(a: u8) { «println!("{a}"); println!();» }"#, "")]);
}

#[test]
fn code_that_does_more_than_print_is_mutated() {
    check(&[
        ("SOR", r#"fn f(v: &mut Vec<u8>) { println!("{}", v.remove(«1 << 1»)); }"#, "1 >> 1"),
        ("SOR", r#"fn f(a: u8) -> u8 { let b = «a << 1»; println!("{b}"); b }"#, "a >> 1"),
        ("SOR", r#"fn f(a: u8) -> u8 { dbg!(«a << 1») }"#, "a >> 1"),
        ("SOR", r#"fn f(a: u8) { if «a << 1» > 2 { println!("big"); return; } g() }"#, "a >> 1"),
        (
            "SOR",
            r#"fn f(a: u8, out: &mut W) { write!(out, "{}", «a << 1»); println!(); }"#,
            "a >> 1",
        ),
    ]);
}
