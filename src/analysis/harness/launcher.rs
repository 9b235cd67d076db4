//! A runner with no tests of its own, for those that are whole programs. With `--watch-build`
//! it runs a build on a mutant. Given other arguments, it is rustdoc with its unstable features.

use std::os::unix::process::CommandExt;

fn main() -> std::io::Result<()> {
    if std::env::args_os().len() == 1 {
        __md_test::test_main_static(&[]);
    }
    if let [_, flag, arguments @ ..] = &Vec::from_iter(std::env::args_os())[..]
        && flag == "--watch-build"
    {
        std::process::exit(__md_test::run_watched_build(arguments)?);
    }
    let mut rustdoc = std::process::Command::new("rustdoc");
    Err(rustdoc.args(std::env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").exec())
}
