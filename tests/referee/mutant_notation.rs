//! Tables of short texts, in which `«a¦b»` is `a` in the subject and `b` in a mutant.

use crate::rig::rust;
use std::sync::Arc;

use mutaduel::judge::CompiledSubject;
use mutaduel::mutation::{Splice, SubjectSource};
use mutaduel::referee::{MutantFindings, Referee, RefereeOptions};
use mutaduel::rules::{HelperFile, Language, RefereeFinding};

use crate::plain::Plain;
use crate::rig::judge;

/// One subject, and a mutant for each mark in it. A mark can list several.
pub struct Table {
    pub subject: Arc<CompiledSubject>,
    pub edits: Vec<Splice>,
}

impl Table {
    pub fn of(marked: &str) -> Self {
        Self::read(marked, rust)
    }

    pub fn java(marked: &str) -> Self {
        Self::java_with_helpers(marked, &[])
    }

    pub fn java_with_helpers(marked: &str, helpers: &[HelperFile]) -> Self {
        Self::read(marked, |text| SubjectSource::new(Language::Java, text).with_helpers(helpers))
    }

    fn read(marked: &str, source: impl Fn(&str) -> SubjectSource) -> Self {
        let (mut text, mut edits) = (String::new(), Vec::new());
        for (index, piece) in marked.split(['«', '»']).enumerate() {
            let (start, mut forms) = (text.len(), piece.split('¦'));
            text += forms.next().unwrap();
            assert!(index % 2 == 0 || piece.contains('¦'));
            edits.extend(
                forms.map(|form| Splice { range: start..text.len(), text: form.to_owned() }),
            );
        }
        let subject =
            judge().compile(&source(&text)).unwrap_or_else(|error| panic!("{error}\n{text}"));
        Self { subject, edits }
    }

    pub fn referee(&self) -> Referee<'_> {
        mutaduel::languages::referee(&self.subject).unwrap()
    }

    pub fn settle(&self) -> Vec<RefereeFinding> {
        self.compiled(self.referee().settle(&self.edits, &RefereeOptions::default()).unwrap())
    }

    pub fn prove_only(&self) -> Vec<RefereeFinding> {
        self.compiled(self.referee().prove_only(&self.edits).unwrap())
    }

    pub fn mutant(&self, index: usize) -> String {
        self.edits[index].apply(self.subject.text())
    }

    /// Fails with the lines of the mutants whose findings are not as wanted.
    #[track_caller]
    pub fn expect(&self, findings: &[RefereeFinding], is_wanted: impl Fn(&RefereeFinding) -> bool) {
        let wrong = findings.iter().enumerate().filter(|(_, finding)| !is_wanted(finding));
        let wrong: Vec<_> =
            wrong.map(|(at, it)| format!("{}\n    {it:?}", self.line(at))).collect();
        assert!(wrong.is_empty(), "\n{}\n", wrong.join("\n"));
    }

    /// Every mutant is killable, by a test that holds without the judge too. The subject and all
    /// mutants are compiled as one file, each in a module of its own.
    #[track_caller]
    pub fn expect_kills(&self) -> Vec<RefereeFinding> {
        let findings = self.settle();
        self.expect(
            &findings,
            |it| matches!(it, RefereeFinding::Killable { failure, .. } if !failure.cause.is_budget()),
        );
        let module =
            |name: String, text: &str| format!("mod {name} {{ use super::*;\n{text}\n}}\n");
        let (mut passing, mut mutants) = (String::new(), String::new());
        for (index, finding) in findings.iter().enumerate() {
            let RefereeFinding::Killable { test, .. } = finding else { unreachable!() };
            passing += &module(format!("passes_{index}"), test);
            let both = self.mutant(index) + &module("fails".to_owned(), test);
            mutants += &format!("mod mutant_{index} {{ {both} }}\n");
        }
        let all = format!("mod subject {{ {}\n{passing} }}\n{mutants}", self.subject.text());
        let plain = Plain::compile(&all, "").unwrap_or_else(|| panic!("{passing}"));
        for (index, finding) in findings.iter().enumerate() {
            let passes = |name: String| plain.passes(&[&name]);
            let holds = passes(format!("passes_{index}::")) && !passes(format!("mutant_{index}::"));
            assert!(holds, "{}\n{finding:?}", self.line(index));
        }
        findings
    }

    fn compiled(&self, findings: MutantFindings) -> Vec<RefereeFinding> {
        let all = findings.into_iter().enumerate();
        all.map(|(at, it)| it.unwrap_or_else(|why| panic!("{}\n{why}", self.line(at)))).collect()
    }

    fn line(&self, index: usize) -> String {
        let (mutant, start) = (self.mutant(index), self.edits[index].range.start);
        let from = mutant[..start].rfind('\n').map_or(0, |at| at + 1);
        format!(
            "`{}` in: {}",
            self.edits[index].text,
            mutant[from..].lines().next().unwrap().trim()
        )
    }
}

pub fn is_equivalent(finding: &RefereeFinding) -> bool {
    matches!(finding, RefereeFinding::Equivalent { .. })
}
