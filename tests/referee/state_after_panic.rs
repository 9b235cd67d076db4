//! What a panic leaves behind is a difference, since a test's destructor can read it.

use mutaduel::rules::RefereeFinding;

use crate::false_equivalence::{never_proved, traps};
use crate::mutant_notation::{Table, is_equivalent};
use crate::rig::{Folder, judge};

#[test]
fn a_balance_that_is_checked_after_subtracting_is_killable_by_a_legal_test() {
    let with = |body: &str| format!("pub fn withdraw(balance: &mut i32, amount: u8) {{ {body} }}");
    let subject = with("assert!(*balance >= i32::from(amount)); *balance -= i32::from(amount);");
    let mutant = with("*balance -= i32::from(amount); assert!(*balance >= 0);");
    let folder = Folder::with(&[("subject.rs", &subject), ("mutant.rs", &mutant)]);
    let answer = folder.json("referee subject.rs mutant.rs");
    assert_eq!(answer["finding"], "killable");
    let test = answer["test"].as_str().unwrap();
    assert!(test.contains("|balance| {\n        assert_eq!(balance, 0);"), "{test}");
    assert_legal(&subject, test);
}

#[test]
fn changes_to_arguments_before_a_panic() {
    traps(
        "pub fn small(x: &mut u8) { «assert!(*x > 0); *x -= 1¦*x = x.wrapping_sub(1); assert!(*x < 255)» }
        pub fn both(a: &mut u64, b: &mut u64) { «*a += 1; *b += 1¦*b += 1; *a += 1» }
        pub fn twice(x: &mut i64, by: i64) { «*x = 1;¦» assert!(by > 0); *x = 2 }
        pub fn first(values: &mut [u32]) { «values[0] = 1; values[1] = 2¦values[1] = 2; values[0] = 1» }
        pub fn pair(values: &mut [i32; 2], at: usize) { «values[0] = 7; values[at];¦values[at]; values[0] = 7;» }
        pub fn grown(values: &mut Vec<u8>, n: u32) { «values.push(1); assert!(n > 0)¦assert!(n > 0); values.push(1)» }
        pub fn around(flag: &mut bool, text: &mut String, at: usize) { «*flag = true;¦» text.remove(at); *flag = false }
        pub fn late(values: &mut [u8]) { for value in values { «*value ^= 1; assert!(*value != 9)¦assert!(*value != 8); *value ^= 1» } }",
    );
}

#[test]
fn destructors_of_the_standard_library_that_run_during_a_panic() {
    traps(
        "pub fn drained(values: &mut Vec<u8>, n: u8) { let all = values.drain(..); «assert!(n > 0); drop(all)¦std::mem::forget(all); assert!(n > 0); values.push(0)» }
        pub fn kept(values: &mut Vec<u8>, n: u8) { «let _all = values.drain(..); assert!(n > 0)¦assert!(n > 0); values.clear()» }",
    );
    never_proved(
        "use std::sync::Mutex;
        use std::rc::Rc;
        pub fn poison(lock: &Mutex<u8>, n: u8) { «let _held = lock.lock();¦drop(lock.lock());» assert!(n > 0) }
        pub fn leak(shared: Rc<u8>, n: u8) { «assert!(n > 0); std::mem::forget(shared)¦std::mem::forget(shared); assert!(n > 0)» }
        pub fn order(item: Box<dyn Send>, n: u8) { «assert!(n > 0); std::mem::forget(item)¦std::mem::forget(item); assert!(n > 0)» }",
    );
}

#[test]
fn cells_and_callbacks_before_a_panic() {
    never_proved(
        "use std::cell::{Cell, RefCell};
        pub fn take(stock: &Cell<i32>) { «assert!(stock.get() > 0); stock.set(stock.get() - 1)¦stock.set(stock.get() - 1); assert!(stock.get() >= 0)» }
        pub fn note(log: &RefCell<u8>, n: u8) { «*log.borrow_mut() = 1;¦» assert!(n > 0); *log.borrow_mut() = 2 }
        pub fn tell(f: &dyn Fn(), n: u8) { «f(); assert!(n > 0)¦assert!(n > 0); f()» }
        pub fn busy(flag: &mut bool, f: fn()) { «*flag = true;¦» f(); *flag = false }",
    );
}

#[test]
fn a_static_that_changes_before_a_panic() {
    traps(
        "use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
        static BUSY: AtomicBool = AtomicBool::new(false);
        pub fn work(n: u8) { «BUSY.store(true, Relaxed);¦» assert!(n > 0); BUSY.store(false, Relaxed) }
        pub fn is_busy() -> bool { BUSY.load(Relaxed) }",
    );
}

const LIFT: &str = "pub struct Lift { floor: u8, top: u8 }
    impl Lift {
        pub fn new() -> Self { Self { floor: 0, top: 5 } }
        pub fn go(&mut self, to: u8) { GO }
        pub fn can_rise(&self) -> bool { self.floor «<¦!=» self.top }
    }";

#[test]
fn an_invariant_that_a_method_breaks_before_it_panics() {
    let table = never_proved(&LIFT.replace("GO", "self.floor = to; assert!(to <= self.top)"));
    let [RefereeFinding::Killable { test, .. }] = &table.expect_kills()[..] else { unreachable!() };
    assert_legal(table.subject.text(), test);
}

#[test]
fn panics_that_leave_the_same_state_are_still_proved() {
    let checks_first = r#"assert!(to <= self.top, "no floor {to}"); self.floor = to"#;
    let others = r#"
        pub fn pay(balance: &mut i32, amount: u8) { assert!(«*balance >= amount as i32¦*balance as i64 - amount as i64 > -1»); *balance -= amount as i32 }
        pub fn first(values: &mut [u8]) { «assert!(!values.is_empty(), "length {}", values.len());¦» values[0] = 1 }
        pub fn owned(mut values: Vec<u32>, n: u32) -> Vec<u32> { if n «== 0¦< 1» { values[0] += 1 } values }"#;
    let table = Table::of(&(LIFT.replace("GO", checks_first) + others));
    table.expect(&table.prove_only(), is_equivalent);
}

#[test]
fn a_message_whose_formatting_does_more_than_write() {
    never_proved(
        r#"use std::fmt::{Debug, Display, Formatter, Result};
        pub struct Angry;
        impl Display for Angry { fn fmt(&self, _: &mut Formatter) -> Result { panic!() } }
        impl Debug for Angry { fn fmt(&self, _: &mut Formatter) -> Result { loop {} } }
        pub fn shown(n: u8) { assert!(n > 0, «"zero"¦"{}", Angry») }
        pub fn unwrapped(n: u8) { if n == 0 { «panic!()¦Err::<(), _>(Angry).unwrap()» } }
        pub fn counted(item: &dyn Display, n: u8) { assert!(n > 0, «"{item}"¦"{item}{item}"») }"#,
    );
}

#[test]
fn functions_that_are_only_named_like_a_panic() {
    traps(
        "#[inline(never)] fn panic_nounwind(x: &mut u32, code: u32) -> ! { *x = code; panic!() }
        #[inline(never)] fn fail(x: &mut u32, code: u32) -> ! { *x = code; panic!() }
        pub fn first(x: &mut u32) { if *x > 9 { panic_nounwind(x, «2¦3») } }
        pub fn second(x: &mut u32) { if *x > 9 { fail(x, «2¦3») } }",
    );
}

#[track_caller]
fn assert_legal(subject: &str, test: &str) {
    let job = mutaduel::jobs::JudgeTestJob {
        subject: crate::rig::rust(subject),
        test: test.to_owned(),
        mutants: Vec::new(),
        max_calls: 12,
    };
    mutaduel::jobs::Job::run(&job, judge()).unwrap_or_else(|why| panic!("{why}\n{test}"));
}
