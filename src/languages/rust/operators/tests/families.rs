//! What each operator makes, and what it leaves out because it would not compile.

use super::check;

#[test]
fn arithmetic_bits_and_shifts() {
    check(&[
        ("AOR", "fn f(a: i32, b: i32) -> i32 { «a + b» }", "a - b ¦ a * b ¦ a / b ¦ a % b"),
        ("AOR", "fn f(mut a: f64) { «a /= 2.0»; }", "a += 2.0 ¦ a -= 2.0 ¦ a *= 2.0 ¦ a %= 2.0"),
        ("AOR", "fn f(a: u8) -> u8 { «a * 0» }", "a + 0 ¦ a - 0"),
        ("AOR", "fn f(a: String) -> String { «a + \"s\"» }", ""),
        ("AOR", "fn f<T: Add + Mul>(a: T, b: T) { «a + b»; }", "a * b"),
        ("AOR", "struct V; impl Add for V {} fn f(a: V, b: V) { «a + b»; }", ""),
        ("LOR", "fn f(a: u8, b: u8) -> u8 { «a & b» }", "a | b ¦ a ^ b"),
        ("LOR", "fn f(a: &mut u8) { «*a ^= 1»; }", "*a &= 1 ¦ *a |= 1"),
        ("SOR", "fn f(mut a: u8) { «a <<= a >> 1»; }", "a >>= a >> 1 ¦ a <<= a << 1"),
        ("AOR,LOR,SOR", "fn f(a: u8) -> bool { «a <= 1 && a >= 0» }", ""),
    ]);
}

#[test]
fn comparisons_and_connectives() {
    check(&[
        (
            "ROR",
            "fn f(a: u8, b: u8) -> bool { «a < b» }",
            "true ¦ false ¦ a <= b ¦ a > b ¦ a >= b ¦ a == b ¦ a != b",
        ),
        ("ROR", "enum E { A } fn f(e: E) -> bool { «e == E::A» }", "true ¦ false ¦ e != E::A"),
        ("ROR", "fn f(s: &str) { while «s != \"\"» {} }", "false ¦ s == \"\""),
        ("COR", "fn f(a: bool, b: bool) -> bool { «a && b» }", "false ¦ a ¦ b ¦ a || b"),
        ("COR", "fn f(a: bool, b: bool) -> bool { «a || b» }", "true ¦ a ¦ b ¦ a && b"),
        ("COR", "fn f(s: &str) { if «s.is_empty()» {} }", "true ¦ false"),
        ("COR", "fn f() { if «let Some(x) = a && x» {} }", "let Some(x) = a"),
        ("COR", "fn f() { while «let Some(x) = a» {} }", ""),
    ]);
}

#[test]
fn signs_and_insertions() {
    check(&[
        ("ORU", "fn f(a: i32) -> i32 { «-a» }", "a ¦ !a"),
        ("ORU", "fn f(a: &bool) -> bool { «!*a» }", "*a"),
        ("ABS", "fn f(a: i32) -> i32 { «a» }", "a.abs() ¦ -a.abs()"),
        ("ABS", "fn f(a: &f32) -> f32 { «*a» }", "(*a).abs() ¦ -(*a).abs()"),
        ("ABS", "fn f() -> i8 { let a = 1; «a» }", "i8::abs(a) ¦ -i8::abs(a)"),
        ("ABS", "fn f(a: u32) -> u32 { «a» }", ""),
        ("UOI", "fn f(a: &[i8]) -> i8 { «a[0]» }", "-a[0] ¦ a[0] + 1 ¦ a[0] - 1"),
        ("UOI", "fn f(a: &[u8]) { for x in a.iter().copied() { g(«x»); } }", "x + 1 ¦ x - 1"),
        ("UOI", "fn f(s: &str) -> bool { «s.is_empty()» }", "!s.is_empty()"),
        ("UOI", "fn f(mut a: u8) { «a = 1; g(&mut a); a += 1;» }", ""),
    ]);
}

#[test]
fn literals() {
    check(&[
        ("LVR", "fn f() -> i32 { «5» }", "6 ¦ 4 ¦ 0 ¦ -5"),
        ("LVR", "fn f() -> i32 { «-1» }", "0 ¦ -2 ¦ 1"),
        ("LVR", "fn f() -> i32 { «0» }", "1 ¦ -1"),
        ("LVR", "fn f(v: &[i8]) -> i8 { let i = «0»; v[i] }", "1"),
        ("LVR", "const MASK: u8 = «0xff»;", "0xfe ¦ 0x0"),
        ("LVR", "fn f() { g(«255, 1u64») }", "254, 1u64 ¦ 0, 1u64 ¦ 255, 2u64 ¦ 255, 0u64"),
        ("LVR", "fn f(a: u8) -> u8 { «a / 1» }", "a / 2"),
        ("LVR", "fn f() -> f64 { «0.5» }", "1.5 ¦ -0.5 ¦ 0.0"),
        ("LVR", "fn f() { g(«true, \"ab\"») }", "false, \"ab\" ¦ true, \"\""),
        ("LVR", "fn f() { g(«'b', b'0'») }", "'c', b'0' ¦ 'a', b'0' ¦ 'b', b'1' ¦ 'b', b'/'"),
        ("LVR", "enum E { A, B(u8), C } fn f() -> E { «E::C» }", "E::A"),
        ("LVR", "fn f(a: i8) { match a { «-1» => {} _ => {} } }", "0 ¦ -2 ¦ 1"),
        ("LVR", "fn f(a: u8) -> bool { matches!(a, «1..=1») }", "0..=1 ¦ 1..=2"),
        ("LVR", "fn f(a: u8) { match a { «0 => {} 1..=255» => {} } }", ""),
        ("LVR", "fn f(a: (u8, u8)) { «let b: [u8; 2] = [a.0; 2]; g::<3>();» }", ""),
        ("LVR", "«const N: usize = 3;» fn f(a: [u8; N]) {}", ""),
    ]);
}

#[test]
fn default_values() {
    check(&[
        ("EVR", "fn f(a: u8) -> u8 { if g() { «return a;» } 1 }", "return 0;"),
        ("EVR", "fn f(v: &[u8]) { «let n = v.len();» }", "let n = 0_usize;"),
        ("EVR", "fn f(mut s: String) { «s = g();» }", "s = String::new();"),
        ("EVR", "fn f() { «let n = g();» }", ""),
        ("EVR", "fn f(a: u8) -> Option<u8> { «Some(a)» }", "None"),
        ("BODY", "fn f(a: i8) -> i8 { «g(); a» }", "0 ¦ 1 ¦ -1"),
        ("BODY", "fn f() «{ g(); h(); }»", "{  }"),
        ("BODY", "fn f() -> Option<bool> { «g()» }", "None ¦ Some(false) ¦ Some(true)"),
        ("BODY", "fn f() -> Result<(u8, String), E> { «g()» }", "Ok((0, String::new()))"),
        ("BODY", "#[derive(Default)] struct S; fn f() -> S { «g()» }", "Default::default()"),
        ("BODY", "type N = u8; fn f() -> N { «0» }", "1"),
        ("BODY", "struct S(u8); fn f() -> S { «g()» }", ""),
    ]);
}

#[test]
fn statements() {
    check(&[
        ("STD", "fn f() { «let a = 1; g(a); a += 1» }", "let a = 1;  a += 1 ¦ let a = 1; g(a);"),
        ("STD", "fn f() -> u8 { «if a { return 1; } return 2;» }", "if a {  } return 2;"),
        ("STD", "fn f() { «let Some(a) = b else { return; };» }", ""),
        ("STD", "fn f() { «let a; if b { a = 1; } else { a = 2; }» }", ""),
        ("STD", "fn f() { match a { «A => g(), B => (),» } }", "A => {}, B => (),"),
        ("STD", "fn f() -> u8 { «assert!(a); 1» }", "1"),
        ("BOMB", "fn f() { «let a = 1;» }", "panic!(\"bomb\"); let a = 1;"),
        (
            "JUMP",
            "fn f() { 'a: for x in v { «break; continue 'a;» } }",
            "continue; continue 'a; ¦ break; break 'a;",
        ),
        ("JUMP", "fn f() -> u8 { loop { «continue; break 1;» } }", ""),
        ("JUMP", "fn f() { loop { 'a: { «break 'a;» } } }", ""),
    ]);
}

#[test]
fn variables() {
    check(&[
        ("VAR", "fn f(a: u8, b: u8, c: i8, d: u8) -> u8 { «a» }", "d ¦ b"),
        ("VAR", "fn f(a: u8, b: u8) -> u8 { let b = 'b'; { let c = a; } «a» }", ""),
        ("VAR", "fn f(mut a: u8, b: u8, mut c: u8) { «a» = 1; }", "c"),
        ("VAR", "fn f(a: String, b: String) -> String { «a» }", ""),
        ("VAR", "fn f(a: &str, b: &str) -> usize { «a».len() }", "b"),
        ("VAR", "fn f(v: &[u8]) { let n = v.len(); let mut i = 0; g(v[«i»]); }", "n"),
        ("VAR", "struct S { a: u8, b: u8, c: i8 } impl S { fn f(&self) { «self.a»; } }", "self.b"),
        ("VAR", "fn f(x: u8, y: u8) -> P { P { «x» } }", "x: y"),
    ]);
}

#[test]
fn ranges_arms_and_guards() {
    check(&[
        ("RANGE", "fn f() { for i in «0..n» {} }", "0..=n"),
        ("RANGE", "fn f() { g(«&v[..=n], &v[n..]»); }", "&v[..n], &v[n..]"),
        ("RANGE", "fn f() -> Range<u8> { «0..n» }", ""),
        (
            "RANGE",
            "fn f() { match a { «'a'..='z' | 'A'..='A'» => {} _ => {} } }",
            "'a'..'z' | 'A'..='A'",
        ),
        ("ARM", "fn f() { match a { «1 => g(), _ => h(),» } }", "_ => h(),"),
        ("ARM", "fn f() { matches!(a, «1 | 2 | 3»); }", "2 | 3 ¦ 1  | 3 ¦ 1 | 2"),
        ("ARM", "fn f() { match a { «Some(x) => x, None => 0» } }", "Some(x) => 0, None => 0"),
        ("GUARD", "fn f() { match a { x if «x > 0» => {} _ => {} } }", "true ¦ false"),
    ]);
}

#[test]
fn methods() {
    check(&[
        (
            "METHOD",
            "fn f() { «a.min(cmp::max(b, c))»; }",
            "a.max(cmp::max(b, c)) ¦ a.min(cmp::min(b, c))",
        ),
        (
            "METHOD",
            "fn f() { «v.any(|x| x.is_some())»; }",
            "v.all(|x| x.is_some()) ¦ v.any(|x| x.is_none())",
        ),
        (
            "METHOD",
            "fn f(a: u8) { «a.checked_add(1)»?; }",
            "Some(a.saturating_add(1)) ¦ Some(a.wrapping_add(1)) ¦ a.checked_sub(1)",
        ),
        (
            "METHOD",
            "fn f(a: u8) { «a.wrapping_sub(1)»; }",
            "a.wrapping_add(1) ¦ a.checked_sub(1).unwrap() ¦ a.saturating_sub(1)",
        ),
        ("METHOD", "fn f(s: &str) { «a.take(); s.chars().last();» }", ""),
        ("METHOD", "struct S; impl S { fn floor(&self) { «self.floor()» } }", ""),
    ]);
}
