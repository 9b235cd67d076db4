//! The files and mutants of a campaign, and what machines and owners have found out about them.

use serde::{Deserialize, Serialize};

use super::study::CampaignText;
use crate::consensus::{EquivalenceFeatures, EquivalenceVote};
use crate::mutation::{PublicApi, Splice};
use crate::rules::{Fingerprint, LabelSource, Language, MutantLabel, Subject};
use crate::site::digest;
use crate::store::{self, PooledEvidence, Store};

/// What a campaign's preparation has found. It is stored as one JSON text.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct CampaignMaterial {
    pub files: Vec<CampaignSourceFile>,
    pub mutants: Vec<CampaignMutant>,
    pub packets: Vec<MutantPacket>,
    /// The version of the referee that made its proofs and found its twins.
    #[serde(default)]
    pub settled_by: String,
    /// For a project, the fingerprint of its code without the tests.
    #[serde(default)]
    pub project_code: Option<String>,
}

/// What one participant of a study is given: for each of its subjects, some mutants.
pub(super) type MutantPacket = Vec<Vec<usize>>;

/// A source file whose mutants are in a campaign.
#[derive(Clone, Serialize, Deserialize)]
pub struct CampaignSourceFile {
    pub path: String,
    pub text: String,
    /// None for a file of a project.
    pub subject: Option<Subject>,
    pub api: Option<PublicApi>,
    /// The crate of a project's file, where that is a library.
    pub library: Option<String>,
}

/// A mutant of a campaign, and the evidence about it.
#[derive(Clone, Serialize, Deserialize)]
pub struct CampaignMutant {
    pub fingerprint: Fingerprint,
    /// As `mutants` and `analyze` call it. None for one that a player wrote.
    pub id: Option<String>,
    pub file: usize,
    pub line: u32,
    pub operator: Option<String>,
    pub splice: Splice,
    pub role: MutantLabellingRole,
    /// Whether the suite missed it.
    pub survived: bool,
    /// It was settled before people were asked all the same. Their consensus is not told.
    pub sealed: bool,
    /// The mutant with the same optimised code, which is judged in its place.
    pub twin: Option<usize>,
    /// The strongest test or proof.
    pub ground: Option<PooledEvidence>,
    /// The one that came with the source, as in the example study.
    pub argument: Option<EquivalenceArgument>,
    /// The owner's. It comes from the log.
    #[serde(skip)]
    pub ruling: Option<EquivalenceArgument>,
    pub claims: Vec<ClaimFromGame>,
    pub traits: EquivalenceFeatures,
}

/// Whether people are asked about a mutant, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MutantLabellingRole {
    /// People are asked, because their answer is wanted.
    Asked,
    /// People are asked, because the answer is known.
    Anchor,
    /// People are not asked. It only counts in the figures.
    Aside,
}

/// A written reason why a mutant is equivalent, or is not.
#[derive(Clone, Serialize, Deserialize)]
pub struct EquivalenceArgument {
    pub equivalent: bool,
    pub text: CampaignText,
    pub by_model: bool,
}

/// A person's claim in a game, or their accepting one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClaimFromGame {
    pub account: String,
    pub call: EquivalenceVote,
}

impl CampaignMaterial {
    /// None while the campaign is being prepared.
    pub async fn load(store: &Store, campaign: &str) -> Result<Option<Self>, store::StoreError> {
        let text = store.campaign_material(campaign).await?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    /// The referee's tests and proofs, which other campaigns can take over.
    pub fn referee_evidence(&self) -> Vec<(&Fingerprint, &PooledEvidence)> {
        let all = self.mutants.iter().filter_map(|it| Some((&it.fingerprint, it.ground.as_ref()?)));
        all.filter(|(_, it)| matches!(it.grounds, LabelSource::RefereeTest | LabelSource::Proof))
            .collect()
    }
}

impl CampaignSourceFile {
    /// A project's killing test is an integration test, and those can call only a library.
    pub fn can_be_tested(&self) -> bool {
        self.subject.is_some() || self.library.is_some()
    }

    pub fn language(&self) -> Language {
        self.subject.as_ref().map_or(Language::Rust, |subject| subject.language)
    }

    /// A project's file is described as a pasted subject is.
    pub fn as_subject(&self) -> Subject {
        self.subject.clone().unwrap_or_else(|| Subject {
            helpers: Vec::new(),
            language: self.language(),
            id: None,
            title: self.path.clone(),
            source: self.text.clone(),
            fingerprint: Fingerprint(digest(&self.text)[..32].to_owned()),
            code_lines: Vec::new(),
        })
    }
}

impl CampaignMutant {
    /// Only a survivor gets traits, which take a pass over its file.
    pub(super) fn new(
        fingerprint: Fingerprint,
        (file, text): (usize, &str),
        (line, splice): (u32, Splice),
        operator: Option<String>,
        survived: bool,
    ) -> Self {
        let traits = survived.then(|| {
            EquivalenceFeatures::from_texts(operator.as_deref(), text, &splice.apply(text))
        });
        Self {
            traits: traits.unwrap_or_default(),
            fingerprint,
            id: None,
            file,
            line,
            operator,
            splice,
            role: MutantLabellingRole::Aside,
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
        self.role != MutantLabellingRole::Aside
    }

    pub(super) fn standing_argument(&self) -> Option<&EquivalenceArgument> {
        self.ruling.as_ref().or(self.argument.as_ref())
    }

    /// By a test, a proof or an argument. People's judgements come after all of these.
    pub fn settled(&self) -> Option<(MutantLabel, LabelSource)> {
        let argued = self.standing_argument().map(|argument| {
            let label = match argument.equivalent {
                true => MutantLabel::AdjudicatedEquivalent,
                false => MutantLabel::AdjudicatedKillable,
            };
            let by_model = argument.by_model.then_some(LabelSource::ModelArgument);
            (label, by_model.unwrap_or(LabelSource::Argument))
        });
        self.ground.as_ref().map(|it| (it.label, it.grounds)).or(argued)
    }

    pub(super) fn is_equivalent(&self) -> Option<bool> {
        self.settled()?.0.is_equivalent()
    }

    /// Gives whether it is stronger than what was known.
    pub(super) fn learn(&mut self, found: PooledEvidence) -> bool {
        let is_stronger = self.ground.as_ref().is_none_or(|it| it.label < found.label);
        if is_stronger {
            self.ground = Some(found);
        }
        is_stronger
    }
}
