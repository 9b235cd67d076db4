//! Checks that this rustc starts a program's tests through a function that the harness replaces.
//!
//! Through any other function, libtest would run the tests itself, and no mutant would be switched on.

use crate::judge::JudgeFault;
use crate::languages::rust::runtime::Rustc;

/// A crate `test` with only the entry points that `harness/runner.rs` has.
const ENTRY_POINTS: &str = "\
pub use std::process::ExitCode;
pub fn test_main_static(_: &[&()]) {}
pub fn test_main_env_args(_: &[&()]) -> ExitCode { ExitCode::SUCCESS }
";

/// The compiler is asked once, and the answer is kept in the cache.
pub(super) fn check(rustc: &Rustc) -> Result<(), JudgeFault> {
    let files = [("entry_points.rs", ENTRY_POINTS), ("no_tests.rs", "")];
    let library = ["entry_points.rs", "--crate-type=rlib", "--emit=metadata"];
    let tests = ["no_tests.rs", "--test", "--emit=metadata", "--extern=test=libentry_points.rmeta"];
    match rustc.compile_once(&files, &[&[&library], &[&tests]]) {
        Err(JudgeFault::Toolchain { version, detail, .. }) => Err(JudgeFault::Toolchain {
            version,
            task: "analyse projects, since it starts tests through neither libtest's \
                   `test_main_static` nor its `test_main_env_args`",
            detail,
        }),
        result => result.map(drop),
    }
}
