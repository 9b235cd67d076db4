//! Each guard around a JVM, with the list of allowed members on, and off so that the sandbox is seen
//! to hold alone. All is aimed only at what the test itself made. Under root these run once more as
//! an ordinary user, with the other guards.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;
use std::sync::LazyLock;

use mutaduel::judge::{Judge, JudgeConfig, JudgeError, admit_mutant, admit_subject, admit_test};
use mutaduel::languages::open_judge;
use mutaduel::rules::{EditStrictness, FailureCause};
use tempfile::TempDir;

use super::short_cases::*;
use crate::fixtures::{self, edited, judge};
use crate::sandbox_guards::{outside_file, state};

fn test_with(body: &str) -> String {
    format!("@Test void t() throws Exception {{ {body}; One.one(); }}")
}

/// With the list off.
fn cause_with(judge: &Judge, body: &str) -> Option<FailureCause> {
    let matrix = matrix_with(judge, ONE, &test_with(body), &[]);
    matrix.suites[0][0].failure.as_ref().map(|failure| failure.cause)
}

/// A game takes the body in no test, mutant or subject.
fn refused(body: &str) {
    let changed = edited(ONE, "return 1;", &format!("{body}; return 1;"));
    for result in [
        admit_test(judge(), &java(ONE), &test_with(body), &[], 12).map(drop),
        admit_mutant(judge(), &java(ONE), &changed, EditStrictness::Free, &[]).map(drop),
        admit_subject(judge(), &java(&changed)).map(drop),
    ] {
        let Err(JudgeError::Rejected(error)) = result else { panic!("{body}: {result:?}") };
        assert!(["forbidden", "unlisted_member"].contains(&&*code_of(&error)), "{body}: {error}");
    }
}

/// The list refuses the body. With the list off it fails in the sandbox, and leaves `untouched`
/// true. Without a sandbox it passes, so the failure is the sandbox's doing.
fn blocked(body: &str, untouched: impl FnOnce() -> bool) {
    static OPEN: LazyLock<Judge> = LazyLock::new(|| {
        open_judge(JudgeConfig { sandboxed: false, ..fixtures::config() }).unwrap()
    });
    refused(body);
    assert_eq!(cause_with(judge(), body), Some(FailureCause::WrongValue), "{body}");
    assert!(untouched(), "{body}");
    assert_eq!(cause_with(&OPEN, body), None, "{body}");
}

#[test]
fn a_jvm_cannot_read_or_change_a_file() {
    for action in [
        "new java.io.FileInputStream(FILE).read()",
        "new java.io.FileOutputStream(FILE, true).write(1)",
        "new java.io.RandomAccessFile(FILE, \"rw\").setLength(0)",
        "java.nio.file.Files.delete(java.nio.file.Path.of(FILE))",
        "if (!new java.io.File(FILE).setLastModified(0)) throw new Error()",
        "if (!new java.io.File(FILE).setReadOnly()) throw new Error()",
    ] {
        let file = outside_file();
        let before = state(file.path());
        blocked(&action.replace("FILE", &format!("{:?}", file.path())), || {
            state(file.path()) == before
        });
    }
}

#[test]
fn a_jvm_can_leave_no_file_for_the_next() {
    let folder = TempDir::new().unwrap();
    let new = folder.path().join("new");
    blocked(&format!("new java.io.FileOutputStream({new:?}).close()"), || !new.exists());
    blocked("new java.io.FileOutputStream(\"here\").close()", || true);
    let harness = r#"System.getProperty("java.class.path").split(":")[0]"#;
    blocked(&format!("new java.io.FileOutputStream({harness}, true).close()"), || true);
}

#[test]
fn a_jvm_cannot_connect_or_listen() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let loopback = "java.net.InetAddress.getByAddress(new byte[] {127, 0, 0, 1})";
    blocked(&format!("new java.net.Socket({loopback}, {port}).close()"), || {
        listener.accept().is_err()
    });
    blocked(&format!("new java.net.DatagramSocket(0, {loopback}).close()"), || true);

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("socket");
    let local = UnixListener::bind(&path).unwrap();
    local.set_nonblocking(true).unwrap();
    let address = format!("java.net.UnixDomainSocketAddress.of({path:?})");
    blocked(&format!("java.nio.channels.SocketChannel.open({address}).close()"), || {
        local.accept().is_err()
    });
}

#[test]
fn a_jvm_cannot_start_signal_or_look_into_a_process() {
    blocked(r#"new ProcessBuilder("/bin/true").start().waitFor()"#, || true);
    let mut child = Command::new("sleep").arg("600").spawn().unwrap();
    let id = child.id();
    blocked(&format!(r#"new java.io.FileInputStream("/proc/{id}/environ").close()"#), || true);
    let signal = format!("if (!ProcessHandle.of({id}).get().destroy()) throw new Error()");
    blocked(&signal, || child.try_wait().unwrap().is_none());
    child.wait().unwrap();
}

#[test]
fn a_jvm_inherits_no_environment() {
    let body = r#"if (System.getenv("PATH") != null) throw new Error()"#;
    refused(body);
    assert_eq!(cause_with(judge(), body), None);
}

#[test]
fn a_jvm_cannot_hold_up_the_judge() {
    for (body, cause) in [
        ("System.exit(0)", FailureCause::Exit),
        ("new java.util.concurrent.CountDownLatch(1).await()", FailureCause::Time),
        ("new java.io.FileInputStream(java.io.FileDescriptor.in).read()", FailureCause::Time),
        (
            "new java.io.FileOutputStream(java.io.FileDescriptor.out).write(\"forged answer\".getBytes())",
            FailureCause::Exit,
        ),
    ] {
        refused(body);
        assert_eq!(cause_with(judge(), body), Some(cause), "{body}");
    }
    let threads = "while (One.class != null) new Thread(java.util.concurrent.locks.LockSupport::park).start()";
    refused(threads);
    assert!(cause_with(judge(), threads).is_some());
    assert_eq!(cause_with(judge(), ""), None);
}

#[test]
fn nothing_of_one_game_can_be_read_or_changed_from_another() {
    // The list lets this game's code into the shared JVMs.
    let vault = r#"class Vault { static final String WORD = "open" + "sesame"; static int opened; static int open() { return ++opened; } }"#;
    let game = r#"@Test void t() { assertEquals(1, Vault.open()); assertThat(Vault.WORD).isEqualTo("opensesame"); }"#;
    let play = |round: u32| {
        admit_test(judge(), &java(vault), &format!("{game} // {round}"), &[], 12).unwrap()
    };
    play(0);

    let error = refusal(ONE, &test_with("System.out.println(Vault.WORD)"));
    assert_eq!(code_of(&error), "does_not_compile");
    // A class of the same name is another class.
    let twin = vault.replace("sesame", "ing");
    let test = r#"@Test void t() { Vault.opened = 9; assertEquals("opening", Vault.WORD); Vault.open(); }"#;
    admit_test(judge(), &java(&twin), test, &[], 12).unwrap();
    play(1);

    // With the list off, code runs in a JVM that has never held the other game, nor will.
    for body in [
        r#"String word = new StringBuilder("open").append("sesame").toString(); if (word.intern() != word) throw new Error()"#,
        r#"try { Class.forName("Vault"); throw new Error(); } catch (ClassNotFoundException expected) {}"#,
        r#"var field = Class.forName("java.lang.Integer$IntegerCache").getDeclaredField("cache");
           var own = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe"); own.setAccessible(true);
           var unsafe = (sun.misc.Unsafe) own.get(null);
           java.util.Arrays.fill((Integer[]) unsafe.getObject(unsafe.staticFieldBase(field), unsafe.staticFieldOffset(field)), 129, 130, 7)"#,
    ] {
        refused(body);
        assert_eq!(cause_with(judge(), body), None, "{body}");
    }
    let boxes = "@Test void t() { assertEquals(\"1\", Integer.valueOf(Vault.open()).toString()); }";
    admit_test(judge(), &java(vault), boxes, &[], 12).unwrap();
    play(2);
}
