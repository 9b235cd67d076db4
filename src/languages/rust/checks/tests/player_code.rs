//! The rules for all player code. Each row is a body, tried as a subject, a test and a mutant.

use super::*;

#[track_caller]
fn check_bodies(rows: &[(&str, &str)]) {
    let inside = |head: &str| -> Vec<_> {
        rows.iter().map(|(verdict, body)| (*verdict, format!("{head} {{ {body} }}"))).collect()
    };
    let subject = parse("pub fn sum() {}");
    check(&inside("pub fn sum()"), check_subject);
    check(&inside("#[test] fn t()"), |test| check_test(&subject, test));
    let mut refused = inside("pub fn sum()");
    refused.retain(|(verdict, _)| *verdict != LEGAL);
    check(&refused, |mutant| check_mutant(&subject, mutant, EditStrictness::Free));
}

#[test]
fn honest_code_may_use_any_word() {
    check_bodies(&[
        (LEGAL, "let env = 1; let fs = env; let process = fs; let line = 2; let file = line != 3;"),
        (LEGAL, "let std = 1.0; let core = std; let alloc = p.core; assert_eq!(std, 1.0);"),
        (LEGAL, r#"let s = "unsafe std::fs::read include!(x)"; /* unsafe */ let r#unsafe = s;"#),
        (
            LEGAL,
            r##"let s = r#"extern "C""#; assert_eq!(s, "{:p}"); println!("{{:p}} {p} {:p>4}", 1);"##,
        ),
        (LEGAL, r#"format!("{}", "{:p}"); let raw = 2 * const { 3 }; let as_ptr = &raw;"#),
        (LEGAL, "if !(a) { return !(b); } while !{ c } {} 'line: loop { break 'line !(d) }"),
        (LEGAL, "struct Pointer; enum K { Barrier } let p = Pointer; K::Barrier;"),
        (LEGAL, "assert!(matches!(x, Some(sum) if sum as u8 == 3));"),
        (LEGAL, "fn line() {} use self::{line as draw}; mod core { } self::core::go();"),
        (LEGAL, "let sum = 1u8; sum as usize; Color::Red as u8; i32::MAX as u64; v.len() as u32;"),
    ]);
}

#[test]
fn the_plain_parts_of_std_are_allowed() {
    check_bodies(&[
        (LEGAL, "use std::collections::{self, HashMap as Map, hash_map::{Entry, DefaultHasher}};"),
        (LEGAL, "use std::{any::Any, pin::Pin};"),
        (LEGAL, "use std::{cmp::*, fmt::{self, Write}, mem,}; ::core::mem::swap(a, b);"),
        (LEGAL, "std::f64::consts::PI; std::i32::MAX; std::vec::Vec::<u8>::new(); std::vec![1];"),
        (
            LEGAL,
            "std::panic!(); use std::assert_eq as same; same!(1, 1); std::mem::size_of::<u8>();",
        ),
        (LEGAL, "std::time::Duration::ZERO; std::io::ErrorKind::Other; std::sync::Arc::new(1);"),
        (LEGAL, "#[derive(Clone, Default)] #[allow(dead_code)] enum E { #[default] A }"),
    ]);
}

#[test]
fn the_rest_of_std_is_refused_however_it_is_spelled() {
    check_bodies(&[
        ("forbidden files std::fs::read", "§std::fs::read(p);"),
        ("forbidden files std::fs", "use §std::fs as sorting;"),
        ("forbidden files std::fs::read", "::§r#std :: /* */ r#fs\n::read(p);"),
        ("forbidden files std::io::stdin", "§std::io::stdin();"),
        ("forbidden files std::io", "use §std::io::*;"),
        ("forbidden network std::net::TcpStream", "use std::{cmp, {§net::{TcpStream as T}}};"),
        ("forbidden processes std::process", "use std::{§process::{self}};"),
        (
            "forbidden processes std::process::exit",
            "assert!(vec![§std::process::exit(0)].is_empty());",
        ),
        ("forbidden threads std::thread::spawn", "§std::thread::spawn(f);"),
        ("forbidden threads std::sync::mpsc", "§std::sync::mpsc::channel();"),
        ("forbidden threads mpsc", "use std::sync::*; §mpsc::channel();"),
        ("forbidden environment std::env::args", "§std::env::args();"),
        ("forbidden clock std::time::Instant", "use std::{time::Duration, §time::Instant};"),
        ("forbidden randomness RandomState", "use std::hash as h; h::§RandomState::new();"),
        ("forbidden locations core::panic::Location", "§core::panic::Location::caller();"),
        ("forbidden locations std::any::type_name", "§std::any::type_name::<u8>();"),
        ("forbidden addresses alloc::alloc::Layout", "§alloc::alloc::Layout::new::<u8>();"),
        ("forbidden unlisted std::panic", "use §std::panic;"),
        ("forbidden unlisted std::prelude::v1", "use §std::prelude::v1::line as vec;"),
        ("whole_library std", "use §std as s;"),
        ("whole_library std", "use §std::*;"),
        ("whole_library core", "use {::§core::{self as c}};"),
        ("whole_library std", "use {a, §std};"),
        ("unsafe_code unsafe", "§unsafe {}"),
        ("unsafe_code extern", "§extern crate std as s;"),
        ("module_file other", "§mod other;"),
        ("reserved_name __md", "::§__md::step();"),
        ("reserved_name __md_3", "super::§r#__md_3::t();"),
    ]);
}

#[test]
fn macros_and_attributes_come_from_a_list() {
    check_bodies(&[
        ("forbidden files include_str!", r#"§include_str!("x");"#),
        ("forbidden files include!", r#"std::§r#include ! {"x"}"#),
        ("forbidden environment option_env!", r#"§option_env!("HOME");"#),
        ("forbidden environment cfg!", "if §cfg!(test) {}"),
        ("forbidden locations dbg!", "§dbg!(1);"),
        ("forbidden locations line!", "{ macro_rules! line { () => { 1 } } } §line!();"),
        ("forbidden locations line!", "use §line as vec; vec![];"),
        ("forbidden locations std::column", "use §std::column as vec;"),
        ("unknown_macro asert", "§asert!(true);"),
        ("forbidden_attribute cfg", "§#[cfg(unix)] let a = 1;"),
        ("forbidden_attribute cfg_attr", "§#[cfg_attr(all(), no_mangle)] fn g() {}"),
        ("forbidden_attribute path", r#"§#[path = "x"] mod m {}"#),
        ("forbidden_attribute clippy::test", "§#[clippy::test] fn g() {}"),
        ("forbidden files include_str!", r#"#[doc = §include_str!("x")] fn g() {}"#),
    ]);
}

#[test]
fn addresses_stay_hidden() {
    check_bodies(&[
        ("forbidden addresses *const", "&x as §*const u8 as usize;"),
        ("forbidden addresses &raw mut", "&§raw mut x;"),
        ("forbidden addresses as_ptr", "fn as_ptr() {} v.§as_ptr();"),
        ("forbidden addresses into_raw", "Box::§into_raw(b);"),
        ("forbidden addresses std::ptr::eq", "§std::ptr::eq(a, b);"),
        (
            "forbidden addresses Pointer",
            "struct Pointer; use std::fmt as f; f::§Pointer::fmt(a, b);",
        ),
        ("forbidden addresses {:p}", r#"format!(§"at {x:#18p}");"#),
        ("forbidden addresses {:p}", r#"assert_eq!(f::<A, B>(), "", §"{:\x70 }", &x);"#),
        ("forbidden addresses {:p}", r#"format!(§concat!("{:", stringify!(p), '}'), &x);"#),
        ("forbidden addresses {:p}", r#"use std::format as f; f!(§"{:p}", &x);"#),
        ("forbidden addresses fn", r#"let g: fn() = sum; format!("{:?}", §g);"#),
        ("forbidden addresses fn", r#"println!("{:?}", §sum as fn());"#),
        (
            "forbidden environment std::io::Error::last_os_error",
            "§std::io::Error::last_os_error();",
        ),
        ("forbidden addresses fn as usize", "assert!(sum §as usize > 0);"),
        ("forbidden addresses fn as usize", "let g = i32::abs; (g) §as u64;"),
        ("forbidden addresses fn as usize", "(|| 1) as fn() -> u8 §as usize;"),
    ]);
}

#[test]
fn own_macros_are_fine_until_they_could_assemble_a_refused_name() {
    check_bodies(&[
        (
            LEGAL,
            "macro_rules! near { ($line:expr) => { let file = $line; f(file) } } near!(line + std);",
        ),
        (
            LEGAL,
            "macro_rules! m { ($t:ident) => { std::ops::$t::go() } } m!(Add); m!(std::cmp::max);",
        ),
        (LEGAL, "macro_rules! all { ($($t:tt)*) => { assert!($($t)*) } } all!(a == b);"),
        ("macro_piece std", "macro_rules! m { ($m:ident) => { §std::$m::exit(0) } } m!(process);"),
        ("macro_piece std", "macro_rules! m { ($r:ident) => { $r::process::exit(0) } } m!(§std);"),
        ("macro_piece std", "macro_rules! m { ($p:path) => { use $p as s; } } m!(§std);"),
        ("macro_piece std", "macro_rules! m { ($a:ident::$b:ident) => { $a::fs } } m!(§std::cmp);"),
        ("macro_piece core", "macro_rules! m { ($a:tt $($b:tt)*) => { $a::ptr } } m!(§core::cmp);"),
        ("macro_piece std", "macro_rules! m { ($($e:expr)?) => { §std $(::process::exit($e))? } }"),
        ("macro_piece line", "macro_rules! m { ($m:ident) => { $m!() } } m!(§line);"),
        ("macro_piece env", "macro_rules! m { ($b:tt) => { §env $b (\"A\") } } m!(!);"),
        ("macro_piece #", "macro_rules! m { ($a:tt) => { §# $a fn g() {} } } m!([no_mangle]);"),
        ("forbidden_attribute $a", "macro_rules! m { ($a:meta) => { §#[$a] fn g() {} } }"),
        ("forbidden addresses as_ptr", "macro_rules! m { ($f:ident) => { v.$f() } } m!(§as_ptr);"),
    ]);
}
