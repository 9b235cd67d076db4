//! The programs with which `doctor` tries the JDK, and its advice where that fails.

use super::runtime::Toolchain;
use crate::judge::JudgeFault;
use crate::languages::ToolchainCheck;

pub const TOOLCHAIN_CHECK: ToolchainCheck = ToolchainCheck {
    find_toolchain: |libraries| Toolchain::find(libraries).map(|found| found.version),
    is_asked_for: |libraries| libraries.is_some(),
    remedy,
    sum_function: |body| format!("class Sum {{ static long sum(long a, long b) {{ {body} }} }}"),
    sum_body: "return a + b;",
    wrong_body: "return a - b;",
    endless_loop: "while (true) {}",
    sum_test: "@Test void adds() { assertEquals(10, Sum.sum(7, 3)); }",
    confinement_tests: |file, address| {
        let (host, port) = address.rsplit_once(':').unwrap_or_default();
        format!(
            "@Test void read_a_file() {{ assertThrows(Throwable.class, () -> new java.io.FileInputStream({file:?})); }}
             @Test void open_a_connection() {{ assertThrows(Throwable.class, () -> new java.net.Socket({host:?}, {port})); }}"
        )
    },
};

fn remedy(fault: &JudgeFault) -> Option<&'static str> {
    matches!(fault, JudgeFault::NoCompiler(_) | JudgeFault::Toolchain { .. }).then_some(
        "Install a JDK of version 17 or later, and the test libraries (Debian: `apt install default-jdk-headless junit4 junit5 libassertj-core-java libhamcrest-java libmockito-java`). JAVA_HOME names another JDK, and --java-libs another folder of jars.",
    )
}
