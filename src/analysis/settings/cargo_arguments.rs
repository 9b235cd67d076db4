//! Reads the arguments that a project's settings hand to Cargo and to its tests.
//!
//! None is passed on as it is: the file comes from outside, and `--config` can name any program.

use cargo_metadata::TargetKind::{Bin, Test};

use super::CargoTargetSelector::{All, Doctests, Kind, Library};
use crate::analysis::AnalysisOptions;

pub(super) const WORKSPACE: &str = "--workspace";
/// The flags of Cargo, libtest and nextest that have no meaning here, and are followed by a value.
const UNUSED_WITH_VALUE: &str = "--bench --build-jobs --color --config --example --exclude --filterset \
    --format --jobs --manifest-path --message-format --package --retries --run-ignored --target \
    --target-dir --test-threads -E -P -Z -j -p";

pub(super) fn read(arguments: &[String], options: &mut AnalysisOptions) {
    let settings = &mut options.settings;
    let tests = &mut settings.tests;
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        let (flag, attached) = match argument.split_once('=') {
            Some((flag, value)) if flag.starts_with('-') => (flag, Some(value)),
            _ => (argument.as_str(), None),
        };
        let mut value = || attached.map(str::to_owned).or_else(|| arguments.next().cloned());
        match flag {
            "--" | WORKSPACE => {}
            "--features" | "-F" => options.features.extend(value()),
            "--all-features" => options.all_features = true,
            "--no-default-features" => options.no_default_features = true,
            "--release" | "-r" => settings.profile = Some("release".to_owned()),
            "--profile" | "--cargo-profile" => settings.profile = value(),
            "--lib" => tests.targets.push(Library),
            "--doc" => tests.targets.push(Doctests),
            "--bins" => tests.targets.push(Kind(Bin, None)),
            "--bin" => tests.targets.push(Kind(Bin, value())),
            "--test" => tests.targets.push(Kind(Test, value().filter(|name| name != "*"))),
            "--tests" | "--all-targets" => tests.targets.push(All),
            "--skip" => tests.skipped.extend(value()),
            "--exact" => tests.exact = true,
            "--include-ignored" => tests.include_ignored = true,
            name if !name.starts_with('-') => tests.names.push(name.to_owned()),
            _ => {
                if UNUSED_WITH_VALUE.split(' ').any(|known| known == flag) {
                    value();
                }
                settings.unused.push(flag.to_owned());
            }
        }
    }
}
