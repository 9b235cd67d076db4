//! The files and mutants of a campaign, and what machines and owners have found out about them.

use serde::{Deserialize, Serialize};

use super::study::Wording;
use crate::accounts::digest;
use crate::consensus::{Call, Traits};
use crate::mutation::{Api, Splice};
use crate::rules::{Fingerprint, Label, LabelGrounds, Subject};
use crate::store::Ground;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Material {
    pub files: Vec<File>,
    pub mutants: Vec<Mutant>,
    pub packets: Vec<Packet>,
    /// The version of the referee that made its proofs and found its twins.
    #[serde(default)]
    pub settled_by: String,
    /// For a project, the fingerprint of its code without the tests.
    #[serde(default)]
    pub project_code: Option<String>,
}

/// What one participant of a study is given: for each of its subjects, some mutants.
pub(super) type Packet = Vec<Vec<usize>>;

#[derive(Clone, Serialize, Deserialize)]
pub struct File {
    pub path: String,
    pub text: String,
    /// None for a file of a project.
    pub subject: Option<Subject>,
    pub api: Option<Api>,
    /// The crate of a project's file, where that is a library.
    pub library: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mutant {
    pub fingerprint: Fingerprint,
    /// As `mutants` and `analyze` call it. None for one that a player wrote.
    pub id: Option<String>,
    pub file: usize,
    pub line: u32,
    pub operator: Option<String>,
    pub splice: Splice,
    pub role: Role,
    /// Whether the suite missed it.
    pub survived: bool,
    /// It was settled before people were asked all the same. Their consensus is not told.
    pub sealed: bool,
    /// The mutant with the same optimised code, which is judged in its place.
    pub twin: Option<usize>,
    /// The strongest test or proof.
    pub ground: Option<Ground>,
    /// The one that came with the source, as in the example study.
    pub argument: Option<Argument>,
    /// The owner's. It comes from the log.
    #[serde(skip)]
    pub ruling: Option<Argument>,
    pub claims: Vec<Claim>,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// People are asked, because their answer is wanted.
    Asked,
    /// People are asked, because the answer is known.
    Anchor,
    /// Only counted.
    Aside,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Argument {
    pub equivalent: bool,
    pub text: Wording,
    pub by_model: bool,
}

/// A person's claim in a game, or their accepting one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub account: String,
    pub call: Call,
}

impl Material {
    /// The referee's tests and proofs, which other campaigns can take over.
    pub fn referee_grounds(&self) -> Vec<(&Fingerprint, &Ground)> {
        let all = self.mutants.iter().filter_map(|it| Some((&it.fingerprint, it.ground.as_ref()?)));
        all.filter(|(_, it)| matches!(it.grounds, LabelGrounds::RefereeTest | LabelGrounds::Proof))
            .collect()
    }
}

impl File {
    /// A project's killing test is an integration test, and those can call only a library.
    pub fn can_be_tested(&self) -> bool {
        self.subject.is_some() || self.library.is_some()
    }

    /// A project's file is described as a pasted subject is.
    pub fn as_subject(&self) -> Subject {
        self.subject.clone().unwrap_or_else(|| Subject {
            id: None,
            title: self.path.clone(),
            source: self.text.clone(),
            fingerprint: Fingerprint(digest(&self.text)[..32].to_owned()),
            code_lines: Vec::new(),
        })
    }
}

impl Mutant {
    /// Only a survivor gets traits, which take a pass over its file.
    pub(super) fn new(
        fingerprint: Fingerprint,
        (file, text): (usize, &str),
        (line, splice): (u32, Splice),
        operator: Option<String>,
        survived: bool,
    ) -> Self {
        let traits = survived.then(|| Traits::of(operator.as_deref(), text, &splice.apply(text)));
        Self {
            traits: traits.unwrap_or_default(),
            fingerprint,
            id: None,
            file,
            line,
            operator,
            splice,
            role: Role::Aside,
            survived,
            sealed: false,
            twin: None,
            ground: None,
            argument: None,
            ruling: None,
            claims: Vec::new(),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.role != Role::Aside
    }

    pub(super) fn standing_argument(&self) -> Option<&Argument> {
        self.ruling.as_ref().or(self.argument.as_ref())
    }

    /// By a test, a proof or an argument. People's judgements come after all of these.
    pub fn settled(&self) -> Option<(Label, LabelGrounds)> {
        let argued = self.standing_argument().map(|argument| {
            let label = match argument.equivalent {
                true => Label::AdjudicatedEquivalent,
                false => Label::AdjudicatedKillable,
            };
            let by_model = argument.by_model.then_some(LabelGrounds::ModelArgument);
            (label, by_model.unwrap_or(LabelGrounds::Argument))
        });
        self.ground.as_ref().map(|it| (it.label, it.grounds)).or(argued)
    }

    pub(super) fn is_equivalent(&self) -> Option<bool> {
        self.settled()?.0.is_equivalent()
    }

    /// Gives whether it is stronger than what was known.
    pub(super) fn learn(&mut self, found: Ground) -> bool {
        let is_stronger = self.ground.as_ref().is_none_or(|it| it.label < found.label);
        if is_stronger {
            self.ground = Some(found);
        }
        is_stronger
    }
}
