//! Short subjects, and what a test can reach in each.

use crate::languages::rust::parsing::ParsedFile;
use crate::mutation::api::*;

fn api_of(text: &str) -> PublicApi {
    super::api(&ParsedFile::parse(text, 1000).unwrap())
}

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let outline = |function: &ApiFunction| {
        let receiver = function.receiver.iter().map(|receiver| format!("{receiver:?}"));
        let parameters = function.parameters.iter().map(|it| format!("{}: {}", it.name, it.ty));
        let all: Vec<_> = receiver.chain(parameters).collect();
        format!("{}({}) -> {}", function.path, all.join(", "), function.output)
    };
    assert_eq!(api_of(text).functions.iter().map(outline).collect::<Vec<_>>(), expected);
}

#[test]
fn only_what_a_test_can_reach_is_listed() {
    check(
        "pub fn a() {} fn b() {} pub(crate) fn c() {} mod m { pub fn d() {} }
         pub mod n { pub fn e() {} fn f() {} } #[cfg(test)] pub mod t { pub fn g() {} }
         struct Hidden; impl Hidden { pub fn h() {} }",
        &["a() -> ()", "n::e() -> ()"],
    );
}

#[test]
fn paths_follow_re_exports() {
    check(
        "mod gcd { pub fn gcd(p: super::Dot) {} } pub use gcd::gcd;
         mod inner { pub struct Point; impl Point { pub fn new() -> Self { Point } } }
         pub use self::inner::Point as Dot;
         mod all { use super::*; pub fn far(d: Dot) {} } pub use all::*;",
        &["gcd(p: Dot) -> ()", "Dot::new() -> Dot", "far(d: Dot) -> ()"],
    );
}

#[test]
fn aliases_imports_and_lengths_are_resolved() {
    check(
        "use core::cmp::{self, Ordering as O}; const N: usize = 0x10; pub enum E {}
         type Grid<T = u8> = [[T; N]; 2]; pub type Result<T> = std::result::Result<T, E>;
         pub fn f<'a>(g: &'a mut Grid, (x, y): (O, cmp::Reverse<f32>)) -> Result<Grid<char>> {}",
        &["f(g: &mut [[u8; 16]; 2], argument2: (std::cmp::Ordering, std::cmp::Reverse<f32>)) \
           -> Result<[[char; 16]; 2], E>"],
    );
}

#[test]
fn methods_have_their_receivers_and_traits_their_defaults() {
    check(
        "pub struct S<T>(T);
         impl<T> S<T> { pub fn a(self) {} pub fn b(&self) {} pub fn c(self: &mut Self) {} fn d() {} }
         impl Iterator for S<u8> { type Item = u8; fn next(&mut self) -> Option<Self::Item> {} }
         pub trait Twice { fn one(&self) -> Self; fn two(&self) -> Self { self.one() } }
         impl Twice for u8 { fn one(&self) -> u8 { 1 } }",
        &[
            "S::a(Value) -> ()",
            "S::b(Shared) -> ()",
            "S::c(Mutable) -> ()",
            "S::next(Mutable) -> Option<u8>",
            "<u8>::one(Shared) -> u8",
            "<u8>::two(Shared) -> u8",
        ],
    );
}

#[test]
fn generics_keep_their_bounds() {
    let api = api_of(
        "/// Sorts.\n///\n/// Stable.\npub fn f<T: Ord, F, const N: usize>(\n    v: [T; N],\n) \
         -> impl Iterator<Item = T> where F: Fn(&T) -> bool, T: Copy {\n}",
    );
    let function = &api.functions[0];
    let bounds =
        |it: &GenericParameter| it.bounds.iter().map(TraitBound::to_string).collect::<Vec<_>>();
    assert_eq!(bounds(&function.generics[0]), ["Ord", "Copy"]);
    assert_eq!(bounds(&function.generics[1]), ["Fn(&T) -> bool"]);
    assert_eq!(function.generics[2].constant, Some(ApiType::Int { name: "usize".into() }));
    assert_eq!(function.output.to_string(), "impl Iterator<Item = T>");
    assert_eq!(
        (function.doc.as_str(), function.line, function.last_line),
        ("Sorts.\n\nStable.", 4, 7)
    );
}

#[test]
fn types_show_public_fields_and_traits() {
    let api = api_of(
        "impl std::fmt::Display for P {} #[derive(Clone, std::fmt::Debug)] pub struct P(u8, pub bool);
         pub enum E { A, B { next: Box<Self> } } impl P { pub const ONE: P = P(1, true); }",
    );
    let point = api.definition("P").unwrap();
    assert_eq!(point.traits, ["Clone", "Debug", "Display"]);
    let public = vec![ApiField { name: "1".into(), ty: ApiType::Bool, is_final: false }];
    let fields = ApiFields { style: StructFieldStyle::Tuple, public, has_private: true };
    assert_eq!(point.shape, StructOrEnum::Struct { fields });
    let StructOrEnum::Enum { variants } = &api.definition("E").unwrap().shape else {
        panic!("an enum")
    };
    assert_eq!(variants[1].fields.public[0].ty.to_string(), "Box<E>");
    assert_eq!(api.constants[0].path, "P::ONE");
}

#[test]
fn cycles_and_deep_types_end_and_survive_json() {
    let deep = format!("{}u8{}", "Vec<".repeat(100), ">".repeat(100));
    let api = api_of(&format!(
        "type A = (A, A); type B<T> = B<(T, T)>; use c::*; mod c {{ pub use super::*; }}
         use d as e; use e as d; pub fn f(a: A, b: B<u8>, d: d, v: {deep}) {{}}"
    ));
    assert_eq!(api.functions[0].parameters[3].ty.to_string(), deep);
    assert_eq!(
        serde_json::from_str::<PublicApi>(&serde_json::to_string(&api).unwrap()).unwrap(),
        api
    );
}
