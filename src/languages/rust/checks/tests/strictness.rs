//! The limits of `fair` and `operator`. Each row has a body before and after the edit.

use super::*;

#[test]
fn fair_allows_ten_new_tokens_and_any_deletion() {
    let rows = [
        (LEGAL, "x", "x + y - y + y - y + y"),
        (LEGAL, "a(); x + y; b(); c(); d(); e(); x - y", "a(); x - y; b(); c(); d(); e(); x + y"),
        (LEGAL, "if x > 10 && y > 20 { for i in 0..30 { g(i, 40); } } x", "x"),
        (LEGAL, "g(x); x", "g(x); g(x); x"),
        ("too_many_tokens 10 11", "x", "x §+ y - y + y - y + -y"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn fair_allows_no_more_constructs() {
    let rows = [
        (LEGAL, "a && b", "a || b"),
        (LEGAL, "x < y", "!(x >= y)"),
        (LEGAL, "s == t", "s.starts_with(t)"),
        (LEGAL, "if a { g() } if b { h() }", "if a { g() } else if b { h() }"),
        (LEGAL, "g(x)", "g::<Vec<u8>>(&&x)"),
        (LEGAL, "x", "x.max(0).abs()"),
        (LEGAL, "g(h)", "g(|| h)"),
        (LEGAL, "assert!(x < y)", "assert!(x <= y)"),
        ("more_constructs branches", "x", "§if x == 8317 { return 0; } x"),
        ("more_constructs branches", "match x { _ => 0 }", "match x { 1 §=> 1, _ => 0 }"),
        (
            "more_constructs branches",
            "match x { 1 => 1, _ => 0 }",
            "match x { 1 §if b => 1, _ => 0 }",
        ),
        ("more_constructs branches", "let a = x;", "let a = x §else { return };"),
        ("more_constructs branches", "g(x);", "g(x)§?;"),
        ("more_constructs loops", "if a { g() }", "§while a { g() }"),
        ("more_constructs comparisons", "x", "x + (x §== y) as i32"),
        ("more_constructs comparisons", "x", "x + x.§eq(&y) as i32"),
        ("more_constructs comparisons", "g(b)", "g(i32::§lt(&x, &y))"),
        ("more_constructs comparisons", "vec![b; 2]", "vec![x §< y; 2]"),
        ("more_constructs connectives", "assert!(a)", "assert!(a §&& b)"),
        ("more_constructs macro_calls", "b", "§matches!(x, 1)"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn fair_lets_numbers_be_replaced_or_moved() {
    let rows = [
        (LEGAL, "x + 1", "x + 8317"),
        (LEGAL, "x > 10", "x >= -11"),
        (LEGAL, "x > 5", "x + 1 > 7"),
        (LEGAL, "x * 2", "(x * 3) + 1"),
        (LEGAL, "x - 10", "11 - x"),
        (LEGAL, "x * 10 + 5", "x * 5 + 7"),
        (LEGAL, "x < 100", "x < 100 - 1"),
        (LEGAL, "x / 4", "x / (2 * 3)"),
        (LEGAL, "60 * 60 * x", "60 * x * 60"),
        (LEGAL, "g(40); h(50);", "h(50); g(40);"),
        (LEGAL, "x", "x * -1 + 0x2 - 0_u8"),
        (LEGAL, "z", "z * 2.0 + 1 as f64"),
        (LEGAL, "t.0", "t.7"),
        (LEGAL, "let m = i32::MAX;", "let m = 8317;"),
        (LEGAL, "c as u8 - b'a'", "c as u8 - b'A'"),
        (LEGAL, "c as u32 - 'a' as u32", "c as u32 - 'é' as u32"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn fair_bars_needles() {
    let rows = [
        ("further_number 8317", "x", "x + 1 / (x ^ §8317)"),
        ("further_number 8317", "x + 1", "x + 2 / (x ^ §8317)"),
        ("further_number 8317", "let n = 0;", "let n = 1 / (x ^ §8317);"),
        ("further_number 8317", "g(5); h(); x", "h(); x ^ §8317"),
        ("further_number 8317", "t.0", "t.0 ^ §8317"),
        ("further_number 10", "x * 10", "x * 10 + §10"),
        (LEGAL, "x", "1 + 1 + x - 2 * 2"),
        ("further_number 3", "x + y", "x + §3"),
        ("further_number 1e3", "z", "z + §1e3"),
        ("further_number 0.5", "vec![z]", "vec![z + §0.5]"),
        ("further_number b'S'", "x", "x ^ §b'S'"),
        ("further_number 'S' as i32", "x", "x / (x ^ §'S' as i32)"),
        ("further_number u32::from('⁽')", "x", "x ^ §u32::from('⁽')"),
        ("further_number \"abcdefg\".len()", "x", "x ^ §\"abcdefg\".len()"),
        ("further_number \"8317\".parse()", "g(x)", "g(§\"8317\".parse())"),
        ("further_number 2 << 2 << 2", "x", "x / (x ^ §2 << 2 << 2)"),
        ("further_number 2i32.pow(2)", "x", "x ^ §2i32.pow(2)"),
        ("further_number i16::MAX as i32", "x", "x ^ §i16::MAX as i32"),
        ("further_text \"qz\"", "g(s)", "g(s.trim_start_matches(§\"qz\"))"),
        ("further_text '⁽'", "match c { 'a' => 1, _ => 0 }", "match c { 'a' | §'⁽' => 1, _ => 0 }"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn fair_replaces_a_number_only_by_one_of_its_kind() {
    let rows = [
        (LEGAL, "z > 0.5", "z > 0.75"),
        (LEGAL, "z > 5f64", "z > 7.5"),
        (LEGAL, "x > 10", "x as f64 > 2.0"),
        ("further_number 0.84", "x > 10", "x as f64 == §0.84"),
        ("further_number 7f64", "x > 10", "x as f64 == §7f64"),
        ("further_number 8317", "z > 0.5", "z as i32 == §8317"),
        ("further_number 8317", "c == 'a'", "c as u32 == §8317"),
        ("further_number '⁽' as i32", "x > 10", "x == §'⁽' as i32"),
        ("further_number b'S'", "x > 10", "x == §b'S'"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn fair_calls_and_names_only_what_the_subject_does() {
    let rows = [
        (LEGAL, "x.pow(2); y", "x.pow(2); y.pow(2)"),
        (LEGAL, "x.pow(2); y", "x.pow(2); i32::pow(y, 2)"),
        (LEGAL, "x", "f(y, x, s)"),
        (LEGAL, "x", "x.abs().min(y)"),
        (LEGAL, "x", "std::cmp::max(x, y)"),
        (LEGAL, "v.is_some()", "v.is_none()"),
        (LEGAL, "x.wrapping_mul(y)", "x.saturating_mul(y)"),
        (LEGAL, "v", "Some(x)"),
        (LEGAL, "v", "None"),
        (LEGAL, "Ordering::Less", "Ordering::Greater"),
        (LEGAL, "g(i32::MAX); x", "g(x); i32::MAX"),
        (LEGAL, "const K: i32 = 3; x", "const K: i32 = 3; x + K"),
        (LEGAL, "x", "x as u8 as i32"),
        ("new_call sin", "x <= 0", "(x as f64).§sin() == 0.0"),
        ("new_call sin", "z == 0.5", "z.§r#sin() == 0.84"),
        ("new_call f64::sin", "z == 0.5", "f64::§sin(z) == 0.84"),
        ("new_call f64::sin", "v.map(g)", "v.map(<f64>::§sin)"),
        ("new_call sin", "let sin = z; sin", "let sin = z; sin.§sin()"),
        ("new_call swap_bytes", "assert!(x > y)", "assert!(x.§swap_bytes() > y)"),
        ("new_call wrapping_mul", "x == 0", "x.§wrapping_mul(x) == 8317"),
        ("new_call parse", "s.len()", "s.§parse::<u8>()"),
        ("new_call size_of", "x", "§size_of::<u64>()"),
        ("new_call format!", "vec![x]", "§format![x]"),
        ("new_constant char::MAX", "x <= 0", "x as u32 % char::§MAX as u32 == 8317"),
        ("new_constant char::MAX", "g(u8::MAX)", "g(<char>::§MAX)"),
        ("new_constant i32::MIN", "g(i32::MAX)", "g(i32::§MIN)"),
        ("new_constant i32::MAX", "x > 10", "x > i32::§MAX"),
        ("new_constant consts::E", "z", "z * std::f64::consts::§E"),
        ("new_constant PI", "z", "z * §PI"),
    ];
    check_edits(EditStrictness::Fair, &rows);

    let own_tests = "#[cfg(test)] mod tests { fn t() { 1.0_f64.sin(); } }";
    let file = |body| format!("pub fn f(z: f64) -> f64 {{ {body} }} {own_tests}");
    let subject = parse(&file("z"));
    check(&[("new_call sin", file("z.§sin()"))], |mutant| {
        check_mutant(&subject, mutant, EditStrictness::Fair)
    });
}

#[test]
fn fair_allows_texts_that_are_no_needles() {
    let rows = [
        (LEGAL, "g(\"a b\")", "g(\"a  b\")"),
        (LEGAL, "out.push(c); out", "out.push(c); out.push('é'); out"),
        (LEGAL, "out", "out + \"more text\""),
        (LEGAL, "out.to_string()", "\"none\".to_string()"),
        (LEGAL, "s.split(\", \")", "s.split(\"; \")"),
        (LEGAL, "s.replace(a, b)", "s.replace('-', \"--\")"),
        (LEGAL, "matches!(c, 'a' | 'e')", "matches!(c, 'a' | 'e' | 'y')"),
    ];
    check_edits(EditStrictness::Fair, &rows);
}

#[test]
fn operator_allows_one_replacement_or_one_deleted_statement() {
    let rows = [
        (LEGAL, "x + y", "x * y"),
        (LEGAL, "x < y", "x <= y"),
        (LEGAL, "a && b", "a == b"),
        (LEGAL, "x += 1;", "x = 1;"),
        (LEGAL, "0..x", "0..=x"),
        (LEGAL, "-x", "!x"),
        (LEGAL, "x - 1", "x - -1"),
        (LEGAL, "x * -1", "x * 8317"),
        (LEGAL, "true", "false"),
        (LEGAL, "match x { 1 => 0 }", "match x { -1 => 0 }"),
        (LEGAL, "matches!(c, 'a')", "matches!(c, 'b')"),
        (LEGAL, "assert!(x > y)", "assert!(x > x)"),
        (LEGAL, "g(x)", "g(0)"),
        (LEGAL, "self.low + y", "self.high + y"),
        (LEGAL, "self.low + y", "x + y"),
        (LEGAL, "Kind::Left", "Kind::Right"),
        (LEGAL, "x += 1; x += 2; x", "x += 2; x"),
        (LEGAL, "if a { g(); h(); } x", "x"),
        (LEGAL, "loop { if a { break } }", "loop { if a { } }"),
        ("not_one_operator", "x + y", "§y + x"),
        ("not_one_operator", "x + 1", "x §- 2"),
        ("not_one_operator", "x", "x §+ 1"),
        ("not_one_operator", "x", "§-x"),
        ("not_one_operator", "g(x + y)", "g(x§)"),
        ("not_one_operator", "x.min(y)", "x.§max(y)"),
        ("not_one_operator", "g(x)", "§h(x)"),
        ("not_one_operator", "x as u8", "x as §i8"),
        ("not_one_operator", "g(); h(); x", "§x"),
        ("not_one_operator", "g(); x", "g(); §g(); x"),
    ];
    check_edits(EditStrictness::Operator, &rows);
}
