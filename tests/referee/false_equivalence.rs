//! Mutants that look equivalent to a careless method. The proofs see each with no search before
//! them, and then the whole referee must kill it.

use mutaduel::mutation::TestAccess;
use mutaduel::rules::{FailureCause, RefereeFinding};

use crate::mutant_notation::{Table, is_equivalent};

#[track_caller]
pub fn never_proved(marked: &str) -> Table {
    let table = Table::of(marked);
    table.expect(&table.prove_only(), |finding| !is_equivalent(finding));
    table
}

#[track_caller]
pub fn traps(marked: &str) {
    never_proved(marked).expect_kills();
}

#[test]
fn overflow_as_the_only_difference() {
    traps(
        "pub fn double(x: i32) -> i32 { «x * 2¦x << 1» }
        pub fn there_and_back(x: i64) -> i64 { «x¦x + 1 - 1» }
        pub fn negated(x: i32) -> i32 { «-x¦x.wrapping_neg()» }
        pub fn unused(x: u64) -> u64 { let _y = «x + 1¦x»; 0 }
        pub fn order(a: u32, b: u32, c: u32) -> u32 { «a + b - c¦a - c + b» }
        pub fn by_minus_one(x: i32) -> i32 { «x % -1¦0» }
        pub fn inherited(x: i128) -> u128 { «x.abs() as u128¦x.unsigned_abs()» }",
    );
}

#[test]
fn signed_shifts_and_remainders() {
    traps(
        "pub fn half(x: i32) -> i32 { «x / 2¦x >> 1» }
        pub fn rest(x: i64) -> i64 { «x % 8¦x & 7¦x.rem_euclid(8)» }
        pub fn odd(x: i32) -> bool { x % 2 «!= 0¦== 1» }
        pub fn logical(x: i32) -> i32 { «x >> 3¦(x as u32 >> 3) as i32» }
        pub fn far(x: u32, by: u32) -> u32 { «x << by¦x.wrapping_shl(by)» }
        pub fn widened(x: i32) -> i64 { x «as i64¦as u32 as i64» }",
    );
}

#[test]
fn nan_and_negative_zero() {
    traps(
        "pub fn below(a: f64, b: f64) -> bool { «a < b¦!(a >= b)» }
        pub fn same(x: f32) -> bool { «x == x¦true» }
        pub fn plus_zero(x: f64) -> f64 { «x¦x + 0.0» }
        pub fn negated(x: f64) -> f64 { «-x¦0.0 - x» }
        pub fn magnitude(x: f64) -> f64 { if x «<¦<=» 0.0 { -x } else { x } }
        pub fn nothing(x: f32) -> Option<f32> { Some(«x * 0.0¦0.0») }
        pub fn grouped(a: f64, b: f64, c: f64) -> f64 { «a + b + c¦a + (b + c)» }
        pub fn zeros() -> Vec<f64> { vec![1.0, «0.0¦-0.0»] }",
    );
}

#[test]
fn changed_data() {
    traps(
        r#"const DAYS: [u64; 4] = [31, 28, 31, «30¦31»];
        static NAMES: [&str; 2] = ["ab", «"cd"¦"ce"»];
        const WIDTH: usize = «4¦5»;
        pub fn days(at: usize) -> u64 { DAYS[at] }
        pub fn name(at: usize) -> &'static str { NAMES[at] }
        pub fn word() -> &'static str { «"a b"¦"a  b"¦"a;b"¦"a\"b"» }
        pub fn padded(x: u32) -> String { format!("{x:0WIDTH$}") }
        pub fn shown(x: u32) -> String { format!(«"{x}"¦"{x:x}"») }
        pub fn error(x: u32) -> Result<u32, String> { Err(«"subject.rs"¦"subject.rt"».repeat(x.min(1) as usize)) }
        pub fn jump(x: u32) -> u32 { match x { 0 => 7, 1 => 3, 2 => «9¦8», 3 => 1, 4 => 12, _ => 0 } }"#,
    );
}

#[test]
fn small_functions_and_assertions() {
    traps(
        "#[inline] pub fn inlined(x: u32) -> u32 { x «&¦|» 1 }
        #[inline(always)] pub fn always(x: u32) -> u32 { helper(x) }
        #[inline] fn helper(x: u32) -> u32 { x «^¦|» 1 }
        pub const fn constant(x: u32) -> u32 { x «/¦%» 3 }
        pub fn checked(x: u32) -> u32 { debug_assert!(x «>¦>=» 3); x }
        pub fn dropped(x: u32) { «debug_assert_ne!(x, 7);¦» }
        pub fn indexed(values: &[u32]) { «values[0];¦» }
        pub fn stored(x: &mut u64) -> bool { «*x = 1;¦» true }",
    );
}

#[test]
fn code_that_is_never_emitted() {
    traps(
        "pub const LIMIT: u32 = «10¦11»;
        pub static FLOOR: u32 = «1¦2»;
        const STEP: usize = «1¦2»;
        const fn twice(x: u32) -> u32 { x «*¦+» 2 }
        pub const SIX: u32 = twice(3);
        fn hidden(x: usize) -> usize { x «+¦*» 3 }
        use hidden as renamed;
        pub fn length<T>(items: &[T]) -> usize { items.len() + STEP + renamed(0) }
        pub fn first<T: Copy>(a: T, b: T) -> T { «a¦b» }
        pub fn max<T: PartialOrd>(a: T, b: T) -> T { if a «<¦<=» b { b } else { a } }
        pub fn wide(x: impl Into<u64>) -> u64 { x.into() «/¦%» 2 }
        pub fn upto(n: u8) -> impl Iterator<Item = u8> { «0..n¦1..n» }
        pub fn adder(n: u8) -> impl Fn(u8) -> u8 { move |x| x «^¦|» n }
        pub fn boxed(n: u8) -> Box<dyn Fn(u8) -> u8> { Box::new(move |x| x «^¦&» n) }
        pub trait Shape { fn sides(&self) -> u32 { «0¦1» } }
        pub struct Circle;
        impl Shape for Circle {}
        impl Circle { pub const CORNERS: u32 = «0¦1»; }
        pub struct Pair<T>(pub T, pub T);
        impl<T: Copy> Pair<T> { pub fn left(&self) -> T { self.«0¦1» } }",
    );
}

#[test]
fn code_that_is_reached_without_its_name() {
    traps(
        "#[derive(Clone, Copy)] struct Inner(u8);
        impl std::ops::Add for Inner { type Output = u8; fn add(self, o: Self) -> u8 { self.0 «^¦|» o.0 } }
        pub fn sum<T>(_: T, a: u8, b: u8) -> u8 { Inner(a) + Inner(b) }
        fn secret() -> u8 { «1¦2» }
        macro_rules! reveal { () => { secret() } }
        pub fn through<T>(_: T) -> u8 { reveal!() }
        pub mod a { pub fn f(x: u8) -> u8 { x } } pub mod b { pub fn f(x: u8) -> u8 { «x¦x / 2» } }
        pub mod c { pub fn g(x: u8) -> impl Copy { x } } pub fn g(x: u8) -> u8 { «x¦x / 2» }
        pub struct Both(pub u8);
        pub trait Get { fn get(&self) -> u8; }
        impl Both { pub fn get(&self) -> u8 { self.0 } }
        impl Get for Both { fn get(&self) -> u8 { «self.0¦0» } }",
    );
    never_proved(
        "pub struct Dial;
        pub fn a() { #[macro_export] macro_rules! give { ($n:expr) => { impl Dial { pub fn get() -> u8 { $n } } } } }
        pub fn b() { give!(«1¦2»); }",
    );
}

#[test]
fn a_path_that_names_another_function() {
    traps(
        "pub mod m { pub fn f(x: u64) -> u64 { «x¦x / 2» } pub fn g(x: u8) -> u8 { «x¦x / 2» } }
        pub use m::*;
        fn f(x: u64) -> u64 { x }
        pub fn g(x: u8) -> u8 { x }",
    );
    never_proved(
        "pub struct Grid<const N: usize = 3>;
        impl Grid<3> { pub fn f(x: u64) -> u64 { x } }
        impl Grid<4> { pub fn f(x: u64) -> u64 { «x¦x / 2» } }",
    );
}

#[test]
fn a_type_that_is_not_what_its_name_says() {
    never_proved("type u128 = u8; pub fn f(x: u64) -> u64 { «x¦x ^ 256» }");
    never_proved(
        "macro_rules! widen { () => { pub type u8 = u32; } } widen!();
        pub fn f(n: u8) -> usize { «n.to_string().len()¦n.to_string().len().min(3)» }",
    );
    never_proved(
        "const None: Option<u64> = Some(0);
        pub fn f(x: Option<u64>) -> bool { «x.is_some()¦true» }",
    );
}

#[test]
fn private_items_that_a_test_inside_the_crate_can_use() {
    let table = Table::of(
        "const UNUSED: u8 = «1¦2»;
        fn unused() -> u8 { «1¦2» }
        fn is_small(x: u32) -> bool { x «< 10¦< 11» }
        pub fn always() -> bool { is_small(3) }
        pub struct Lift { floor: u8, top: u8 }
        impl Lift {
            pub fn new() -> Self { Self { floor: 0, top: 5 } }
            pub fn can_rise(&self) -> bool { self.floor «<¦!=» self.top }
        }
        fn larger(a: u8, b: u8) -> u8 { if a «<¦<=» b { b } else { a } }",
    );
    table.expect(&table.prove_only(), is_equivalent);
    let inside =
        mutaduel::languages::referee_with_access(&table.subject, TestAccess::AllItems).unwrap();
    let findings = inside.prove_only(&table.edits).unwrap();
    let proved = findings.iter().map(|finding| is_equivalent(finding.as_ref().unwrap()));
    assert_eq!(Vec::from_iter(proved), [false, false, false, false, true]);
}

#[test]
fn long_inputs_and_late_iterations() {
    traps(
        "pub fn count(values: &[u8]) -> usize { «values.len()¦values.len() as u8 as usize» }
        pub fn size(text: &str) -> usize { «text.len()¦text.len() as u16 as usize» }
        pub fn ones(values: &[bool]) -> usize { values.iter().take(«500¦501»).filter(|it| **it).count() }
        pub fn late(n: u32) -> u32 { let mut x = 0; for i in 0..n { if i != «3000¦3001» { x ^= i; } } x }
        pub fn fixed(x: u32) -> u32 { let mut y = x; for i in 0..400 { y = y.rotate_left(1) ^ (i / «399¦400»); } y }
        pub fn deep(n: u32) -> u32 { if n == 0 { 0 } else if n == «200¦201» { 1 } else { deep(n - 1) } }",
    );
}

#[test]
fn state_that_shows_only_after_several_calls() {
    traps(
        "pub struct Lock { turns: u8, last: u8, before: u8 }
        impl Lock {
            pub fn new() -> Self { Self { turns: 0, last: 0, before: «0¦1» } }
            pub fn turn(&mut self, to: u8) -> u8 {
                if self.turns < «40¦41» { self.turns += 1; }
                let old = self.before;
                self.before = «self.last¦self.before»;
                self.last = to;
                old
            }
            pub fn is_worn(&self) -> bool { self.turns «>¦>=» 5 }
            pub fn is_broken(&self) -> bool { self.turns > 40 }
        }",
    );
}

#[test]
fn state_in_statics() {
    traps(
        "use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
        static A: AtomicU8 = AtomicU8::new(«0¦1»);
        static B: AtomicU8 = AtomicU8::new(0);
        thread_local! { static SEEN: std::cell::Cell<bool> = std::cell::Cell::new(false); }
        pub fn set(x: u8) { «A¦B».store(x, Relaxed) }
        pub fn get<T>(_: T) -> u8 { A.load(Relaxed) }
        pub fn other<T>(_: T) -> bool { B.load(Relaxed) == 255 }
        pub fn again(x: bool) -> bool { SEEN.replace(«x¦false») }",
    );
}

#[test]
fn state_in_cells_and_destructors() {
    traps(
        "pub struct Meter { reads: std::cell::Cell<u8> }
        impl Meter {
            pub fn new() -> Self { Self { reads: 0.into() } }
            pub fn read(&self) -> bool { self.reads.replace(self.reads.get() + «1¦2») > 3 }
        }
        struct Reset<'a>(&'a mut u8);
        impl Drop for Reset<'_> { fn drop(&mut self) { *self.0 = «0¦1»; } }
        pub fn reset(x: &mut u8) { «drop¦std::mem::forget»(Reset(x)) }",
    );
}

/// Each struct has one way to break `low <= high`, without which its mutant would be equivalent.
#[test]
fn objects_that_break_an_invariant() {
    let with = |name: &str, derive: &str, low: &str, more: &str| {
        format!(
            "#[derive({derive})] pub struct {name} {{ {low}: i32, high: i32 }}
            impl {name} {{
                pub fn new() -> Self {{ Self {{ low: 0, high: 5 }} }}
                pub fn has_room(&self) -> bool {{ self.low «<¦!=» self.high }}
                {more}
            }}\n"
        )
    };
    let broken_inside = "pub fn peek(&mut self) -> bool { \
        self.low = 9; let room = self.has_room(); self.low = 0; room }";
    let structs = [
        with("Public", "", "pub low", ""),
        with("Setter", "", "low", "pub fn set(&mut self, x: i32) { if x == 77 { self.low = x } }"),
        with("Maker", "", "low", "pub fn odd() -> Option<Self> { Some(Self { low: 9, high: 1 }) }"),
        with("Inside", "", "low", broken_inside),
        with("Free", "", "low", "") + "pub fn spoil(it: &mut Free) { it.high = -1 }",
        with("Copied", "", "low", "")
            + "impl Clone for Copied { fn clone(&self) -> Self { Self { low: 6, high: 5 } } }",
        with("Zeroed", "Default", "low", "").replace("«<¦!=» self.high", "< «self.high¦5»"),
    ];
    traps(&structs.join("\n"));
    let leaks = [
        with("Lender", "", "low", "pub fn low(&mut self) -> &mut i32 { &mut self.low }"),
        with("Many", "", "low", "pub fn two() -> (u8, Self) { (0, Self { low: 9, high: 1 }) }"),
        with("Caller", "", "low", "pub fn visit(f: fn(&Self)) { f(&Self { low: 9, high: 1 }) }"),
        with("Fixed", "", "low", "pub const ODD: Self = Self { low: 9, high: 1 };"),
        with("Alias", "", "low", "")
            + "type Other = Alias; pub fn odd() -> Other { Other { low: 9, high: 1 } }",
    ];
    never_proved(&leaks.join("\n"));
    never_proved(&with("Any", "", "low", "pub fn set<T>(&mut self, _: T) { self.low = 9 }"));
    let through_pointer = "fn probe() -> bool { Pointed { low: 9, high: 1 }.has_room() }
        pub const PROBE: fn() -> bool = probe;";
    never_proved(&(with("Pointed", "", "low", "") + through_pointer));
}

#[test]
fn differences_that_the_search_cannot_write_down() {
    never_proved(
        "pub struct Wrapper<'a>(&'a u8);
        impl Wrapper<'_> { pub fn get(&self) -> u8 { *self.0 } }
        pub fn pick<'a>(a: &'a u8, b: &'a u8) -> Wrapper<'a> { Wrapper(«a¦b») }
        pub fn larger<'a>(a: &'a mut u8, b: &'a mut u8) -> &'a mut u8 { if *a «<¦<=» *b { b } else { a } }
        pub fn max<T: Ord>(a: T, b: T) -> T { if a «<¦<=» b { b } else { a } }
        pub fn at_u8(a: u8, b: u8) -> u8 { max(a, b) }
        pub fn pointer(_: bool) -> fn(u8) -> u8 { |x| «x¦x / 2» }
        pub fn twice(f: fn(u8) -> u8) -> u8 { «f(0);¦» f(0) }
        pub fn tested(x: u8) -> u8 { «¦#[cfg(test)] let x = x / 2;» x }
        pub fn zero(a: f64, b: f64) -> f64 { «a.max(b)¦b.max(a)» }",
    );
}

/// The optimiser may change a NaN's sign, and a run's record does not show a static.
#[test]
fn raw_identifiers_hide_nothing() {
    never_proved("pub fn sign(x: f64) -> bool { («-x¦x * -1.0»).r#is_sign_negative() }");
    never_proved(
        "use std::sync::atomic::{r#AtomicBool, Ordering::Relaxed};
        static SEEN: r#AtomicBool = r#AtomicBool::new(false);
        pub fn see(x: bool) { SEEN.store(«x¦false», Relaxed) }
        pub fn seen() -> bool { SEEN.load(Relaxed) }",
    );
}

#[test]
fn loops_that_no_longer_end() {
    let table = never_proved(
        "pub fn drain(mut n: u32) { while n > 0 { n «-=¦*=» 1; } }
        pub fn even(mut n: u8) -> u8 { while n «> 1¦!= 0» { n = n.wrapping_sub(2); } 0 }
        pub fn stuck(x: u32) -> u32 { «¦while x == 5 {}» x }
        pub fn down(n: u32) -> u32 { if n == 0 { 0 } else { down(n - «1¦0») } }",
    );
    table.expect(&table.settle(), |finding| {
        matches!(finding, RefereeFinding::Killable { failure, .. }
            if matches!(failure.cause, FailureCause::Steps | FailureCause::StackOverflow))
    });
}

/// The judge would kill these by a budget, while under plain `rustc --test` they pass.
#[test]
fn a_slower_or_larger_mutant_is_not_killable() {
    let table = Table::of(
        "pub fn rest<T>(_: T, mut a: u32) -> u32 { «a %= 3;¦» while a >= 3 { a -= 3; } a }
        pub fn roomy(n: u32) -> Vec<u64> { Vec::with_capacity(«0¦n as usize») }",
    );
    table.expect(&table.settle(), |finding| !matches!(finding, RefereeFinding::Killable { .. }));
}
