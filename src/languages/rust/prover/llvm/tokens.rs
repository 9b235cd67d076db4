//! A line of IR as tokens, and a cursor over them.

use super::{IrModule, Result};
use crate::referee::prover::instructions::UnsupportedCode;

/// Promises and hints for the optimiser, which do not change what a valid run computes.
const HINTS: &str = "nuw nsw nusw exact disjoint nneg samesign inbounds tail notail noundef \
    nonnull noalias readonly readnone writeonly writable returned nofree immarg dead_on_unwind \
    dead_on_return range captures dereferenceable dereferenceable_or_null initializes nofpclass \
    sret zeroext signext fastcc coldcc allocalign allocptr unnamed_addr local_unnamed_addr";

/// Words and quoted strings are tokens, as is each other character. Comments are dropped.
pub fn split(line: &str) -> Vec<&str> {
    let in_word = |c: char| c.is_alphanumeric() || "_.$%@#!+-".contains(c);
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|&c| c != ';') {
        let mut end = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        if let Some(quoted) = rest[end..].strip_prefix('"') {
            // A quote within a string is written `\22`.
            end = quoted.find('"').map_or(rest.len(), |close| end + close + 2);
        }
        let (token, tail) = rest.split_at(end.max(first.len_utf8()));
        tokens.push(token);
        rest = tail.trim_start();
    }
    tokens
}

/// The line without hints and metadata. Only a memory access keeps its alignment. An `invoke`
/// becomes a `call`, since its next line tells where it returns and where it unwinds to.
pub fn strip<'a>(line: &[&'a str]) -> Vec<&'a str> {
    let is_label = line.get(1) == Some(&":");
    let mut kept = Vec::with_capacity(line.len());
    let mut tokens = line.iter().copied().peekable();
    while let Some(token) = tokens.next() {
        let is_word = !is_label && token.starts_with(|c: char| c.is_ascii_lowercase());
        if token == "," && tokens.peek().is_some_and(|next| next.starts_with('!')) {
            break;
        } else if token == "align" && is_word && kept.last() != Some(&",") {
            tokens.next();
        } else if is_word && HINTS.split(' ').any(|hint| hint == token) {
            // A constant `getelementptr inbounds (…)` has brackets of its own.
            let has_arguments = kept.last() != Some(&"getelementptr");
            let mut depth = 0;
            while let Some(inner) = tokens.next_if(|&t| depth > 0 || (has_arguments && t == "(")) {
                depth += i32::from(inner == "(") - i32::from(inner == ")");
            }
        } else if is_word && token == "invoke" {
            kept.push("call");
        } else if !token.starts_with(['#', '!']) {
            kept.push(token);
        }
    }
    kept
}

/// The tokens of a line that have not been read yet.
pub struct IrCursor<'t, 'a> {
    pub module: &'t IrModule<'a>,
    pub rest: &'t [&'a str],
}

impl<'a> IrCursor<'_, 'a> {
    pub fn peek(&self) -> &'a str {
        self.rest.first().copied().unwrap_or_default()
    }

    pub fn take(&mut self) -> Result<&'a str> {
        self.rest.split_off_first().copied().ok_or(UnsupportedCode("a line ends early"))
    }

    /// Passes `token` if it comes next.
    pub fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.take().is_ok()
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        self.eat(token).then_some(()).ok_or(UnsupportedCode("an unexpected token"))
    }

    pub fn number(&mut self) -> Result<u64> {
        self.take()?.parse().map_err(|_| UnsupportedCode("no number"))
    }

    /// Items with commas between them, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(line: &str) -> String {
        strip(&split(line)).join(" ")
    }

    #[test]
    fn hints_go_and_meaning_stays() {
        assert_eq!(stripped("%a = add nuw nsw i8 %b, -1 ; why"), "%a = add i8 %b , -1");
        assert_eq!(
            stripped("tail call void @f(ptr align 8 initializes((0, 4)) %p) #3, !noalias !4"),
            "call void @f ( ptr %p )"
        );
        assert_eq!(stripped("store i8 1, ptr %p, align 4"), "store i8 1 , ptr %p , align 4");
        assert_eq!(
            stripped("ret ptr getelementptr inbounds nuw (i8, ptr @a, i64 1)"),
            "ret ptr getelementptr ( i8 , ptr @a , i64 1 )"
        );
    }

    #[test]
    fn strings_and_labels_are_kept_whole() {
        assert_eq!(split(r#"c"a ; nuw, !b" @"x y""#), [r#"c"a ; nuw, !b""#, r#"@"x y""#]);
        assert_eq!(stripped("range:"), "range :");
        assert_eq!(split("é\"open"), ["é\"open"]);
    }
}
