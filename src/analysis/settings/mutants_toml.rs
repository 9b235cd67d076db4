//! The keys of `.cargo/mutants.toml`, as cargo-mutants 27 defines them.

use std::time::Duration;

use serde::Deserialize;

use super::{CargoTargetSelector, cargo_arguments, unreadable};
use crate::analysis::{AnalysisError, AnalysisOptions};

/// Larger multipliers and numbers of seconds are cut to this, which keeps them from overflowing.
const LARGEST_NUMBER: f64 = 1e6;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct MutantsToml {
    additional_cargo_args: Vec<String>,
    additional_cargo_test_args: Vec<String>,
    all_features: bool,
    build_timeout_multiplier: f64,
    cap_lints: Option<bool>,
    pub copy_vcs: Option<bool>,
    pub error_values: Vec<String>,
    examine_globs: Vec<String>,
    examine_re: Vec<String>,
    exclude_globs: Vec<String>,
    exclude_re: Vec<String>,
    features: Vec<String>,
    minimum_test_timeout: f64,
    no_default_features: bool,
    profile: Option<String>,
    skip_calls: Vec<String>,
    skip_calls_defaults: Option<bool>,
    test_package: Vec<String>,
    test_tool: Option<String>,
    test_workspace: bool,
    timeout_multiplier: f64,
    #[serde(flatten)]
    unused: toml::Table,
}

impl MutantsToml {
    pub fn parse(text: &str) -> Result<Self, AnalysisError> {
        toml::from_str(text).map_err(unreadable)
    }

    pub fn tests_workspace(&self) -> bool {
        let mut arguments =
            self.additional_cargo_args.iter().chain(&self.additional_cargo_test_args);
        self.test_workspace || arguments.any(|argument| argument == cargo_arguments::WORKSPACE)
    }

    pub fn merge_into(self, options: &mut AnalysisOptions) -> Result<(), AnalysisError> {
        options.features.extend(self.features);
        options.all_features |= self.all_features;
        options.no_default_features |= self.no_default_features;
        if options.files.is_empty() {
            options.files = self.examine_globs;
        }
        options.exclude.extend(self.exclude_globs);

        let settings = &mut options.settings;
        settings.filter.examine_re = self.examine_re;
        settings.filter.exclude_re = self.exclude_re;
        settings.filter.check().map_err(unreadable)?;
        let skips_usual_calls = self.skip_calls_defaults.unwrap_or(!self.skip_calls.is_empty());
        settings.filter.skip_calls = self.skip_calls;
        settings.filter.skip_calls.extend(skips_usual_calls.then(|| "with_capacity".to_owned()));
        settings.error_values = self.error_values;
        settings.profile = self.profile;
        settings.tests.packages = self.test_package;
        settings.build_timeout_multiplier = bounded(self.build_timeout_multiplier)?;
        settings.timeout_multiplier = bounded(self.timeout_multiplier)?;
        settings.minimum_test_timeout =
            Duration::from_secs_f64(bounded(self.minimum_test_timeout)?);
        settings.unused = self.unused.into_iter().map(|(key, _)| key).collect();
        // Lints are always capped, since switches in the code would set them off.
        settings.unused.extend((self.cap_lints == Some(false)).then(|| "cap_lints".to_owned()));

        cargo_arguments::read(&self.additional_cargo_args, options);
        cargo_arguments::read(&self.additional_cargo_test_args, options);
        let settings = &mut options.settings;
        settings.profile.take_if(|profile| profile == "test");
        // nextest runs no doctests, and neither does Cargo once it is given other targets.
        let targets = &settings.tests.targets;
        options.no_doctests |= !targets.contains(&CargoTargetSelector::Doctests)
            && (!targets.is_empty() || self.test_tool.as_deref() == Some("nextest"));
        Ok(())
    }
}

fn bounded(number: f64) -> Result<f64, AnalysisError> {
    if number >= 0.0 {
        return Ok(number.min(LARGEST_NUMBER));
    }
    Err(unreadable(format!("{number} is no timeout or multiplier")))
}
