//! A small Java subject with a helper file, and games and moves on it.

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply};

pub const SUMS: &str = "\
package shop;

/** Small sums. */
public class Sums {
    public static int sum(int a, int b) {
        return a + b;
    }

    public static int larger(int a, int b) {
        return a < b ? b : a;
    }

    public static boolean isSmall(int a) {
        return a < Limits.small();
    }
}
";

pub const LIMITS: &str = "\
package shop;

class Limits {
    static int small() {
        return 100;
    }
}
";

pub const MINUS: (&str, &str) = ("a + b", "a - b");
pub const TIMES: (&str, &str) = ("a + b", "a * b");
pub const AT_LIMIT: (&str, &str) = ("a < Limits", "a <= Limits");

/// The request with the subject pasted into it.
pub fn with_sums(mut request: Value) -> Value {
    request["language"] = "java".into();
    request["source"] = SUMS.into();
    request["helpers"] = json!([{"name": "Limits.java", "source": LIMITS}]);
    request
}

pub fn edited((from, to): (&str, &str)) -> String {
    assert_eq!(SUMS.matches(from).count(), 1, "`{from}` must occur once");
    SUMS.replace(from, to)
}

pub fn test(body: &str) -> String {
    format!("@Test\nvoid checks() {{\n    {body};\n}}\n")
}

#[track_caller]
pub fn assert_no_word_of_rust(text: &str) {
    for word in ["rust", "Rust", "panic", "#[test]", "Cargo", ".rs"] {
        assert!(!text.contains(word), "`{word}` in {text}");
    }
}

impl ApiClient {
    pub fn java_mutant(&self, game: &str, edit: (&str, &str)) -> HttpReply {
        self.play(game, json!({"kind": "mutant", "source": edited(edit)}))
    }

    pub fn java_test(&self, game: &str, body: &str) -> HttpReply {
        self.play(game, json!({"kind": "test", "source": test(body)}))
    }
}
