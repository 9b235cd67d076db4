//! Finds the JDK and the test libraries. It starts no process, so a site without Java pays nothing.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use crate::judge::JudgeFault;

/// A JDK, with the jars that tests are compiled and run against.
pub struct Toolchain {
    pub home: PathBuf,
    /// Such as `javac 17.0.15`.
    pub version: String,
    /// The version of the language, such as 17.
    pub release: u32,
    pub jars: Vec<PathBuf>,
}

const OLDEST_RELEASE: u32 = 17;
const DEBIAN_JARS: &str = "/usr/share/java";

/// Each of Debian's packages, with the names of the jars that it brings.
const LIBRARIES: [(&str, &[&str]); 5] = [
    ("junit4", &["junit4"]),
    (
        "junit5",
        &[
            "junit-jupiter-api",
            "junit-jupiter-engine",
            "junit-jupiter-params",
            "junit-platform-commons",
            "junit-platform-engine",
            "junit-platform-launcher",
            "opentest4j",
            "apiguardian-api",
            "univocity-parsers",
        ],
    ),
    ("libassertj-core-java", &["assertj-core"]),
    ("libhamcrest-java", &["hamcrest"]),
    ("libmockito-java", &["mockito-core", "byte-buddy", "objenesis"]),
];

impl Toolchain {
    /// Takes the JDK in `JAVA_HOME`, or else that of the `javac` on the `PATH`. The libraries are
    /// all jars in `libraries`, or else Debian's.
    pub fn find(libraries: Option<&Path>) -> Result<Self, JudgeFault> {
        let home = find_home().ok_or_else(|| missing("no JDK was found, with java and javac"))?;
        let description = fs::read_to_string(home.join("release")).unwrap_or_default();
        let number = description.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="));
        let number = number.unwrap_or_default().trim_matches('"');
        let release = number.split(['.', '-']).next().and_then(|major| major.parse().ok());
        let release = release.filter(|&release| release >= OLDEST_RELEASE).ok_or_else(|| {
            missing(&format!("the JDK in {} is older than {OLDEST_RELEASE}", home.display()))
        })?;
        let jars = libraries.map_or_else(debian_jars, jars_in)?;
        Ok(Self { home, version: format!("javac {number}"), release, jars })
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(name)
    }

    /// What a JVM reads. Debian's JDK links to its settings in `/etc`.
    pub fn readable(&self) -> Vec<PathBuf> {
        let files = ["conf", "lib"].map(|folder| walkdir::WalkDir::new(self.home.join(folder)));
        let links = files.into_iter().flatten().flatten().filter(|file| file.path_is_symlink());
        let targets = links.filter_map(|link| link.path().canonicalize().ok());
        // A jar can name its neighbours, and javac then opens those too.
        let libraries = self.jars.iter().filter_map(|jar| Some(jar.parent()?.to_owned()));
        [self.home.clone()].into_iter().chain(targets).chain(libraries).unique().collect()
    }
}

fn find_home() -> Option<PathBuf> {
    let named = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let folders: Vec<PathBuf> = match named {
        Some(home) => vec![Path::new(&home).join("bin")],
        None => env::split_paths(&env::var_os("PATH")?).filter(|path| path.is_absolute()).collect(),
    };
    let compiler = folders.iter().find_map(|folder| folder.join("javac").canonicalize().ok())?;
    Some(compiler.parent()?.parent()?.to_owned()).filter(|home| home.join("bin/java").exists())
}

fn debian_jars() -> Result<Vec<PathBuf>, JudgeFault> {
    let jar = |name: &&str| Path::new(DEBIAN_JARS).join(format!("{name}.jar")).canonicalize().ok();
    let lacking =
        LIBRARIES.iter().filter(|(_, names)| names.iter().any(|name| jar(name).is_none()));
    let packages = lacking.map(|(package, _)| package).join(", ");
    if !packages.is_empty() {
        return Err(missing(&format!("Java's test libraries are not installed: {packages}")));
    }
    Ok(LIBRARIES.iter().flat_map(|(_, names)| names.iter().filter_map(jar)).collect())
}

fn jars_in(folder: &Path) -> Result<Vec<PathBuf>, JudgeFault> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let jars = files.filter(|path| path.extension().is_some_and(|ending| ending == "jar"));
    let jars: Vec<_> = jars.sorted().filter_map(|path| path.canonicalize().ok()).unique().collect();
    match jars.is_empty() {
        true => Err(missing(&format!("there are no jars in {}", folder.display()))),
        false => Ok(jars),
    }
}

fn missing(cause: &str) -> JudgeFault {
    JudgeFault::NoCompiler(cause.to_owned())
}
