//! The programs with which `doctor` tries the Rust toolchain, and its advice where that fails.

use super::runtime::Toolchain;
use crate::judge::JudgeFault;
use crate::languages::ToolchainCheck;
use crate::sandbox;

pub const TOOLCHAIN_CHECK: ToolchainCheck = ToolchainCheck {
    find_toolchain: |_| Toolchain::find().map(|found| found.version),
    is_asked_for: |_| std::env::var_os("RUSTC").is_some(),
    remedy,
    sum_function: |body| format!("pub fn sum(a: i64, b: i64) -> i64 {{ {body} }}"),
    sum_body: "a + b",
    wrong_body: "a - b",
    endless_loop: "loop {}",
    sum_test: "#[test] fn adds() { assert_eq!(sum(7, 3), 10); }",
    confinement_tests: |file, address| {
        format!(
            "#[test] fn read_a_file() {{ assert!(std::fs::read({file:?}).is_err()); }}
             #[test] fn open_a_connection() {{ assert!(std::net::TcpStream::connect({address:?}).is_err()); }}"
        )
    },
};

fn remedy(fault: &JudgeFault) -> Option<&'static str> {
    Some(match fault {
        JudgeFault::NoCompiler(_) => {
            "Install Rust 1.95 or later from https://rustup.rs for this user, or name a rustc in RUSTC."
        }
        JudgeFault::Toolchain { .. } => {
            "This rustc is too old, too new or incomplete. Install Rust 1.95 (`rustup toolchain install 1.95.0`), and name its rustc in RUSTC."
        }
        JudgeFault::Linker(_) => {
            "Install a C linker as /usr/bin/cc, with the C library's files (Debian: `apt install gcc libc6-dev`)."
        }
        JudgeFault::Sandbox(sandbox::SandboxError::Launch { program, .. })
            if program.ends_with("rustc") || program.ends_with("cargo") =>
        {
            ToolchainCheck::SANDBOXED_TOOLS
        }
        _ => return None,
    })
}
