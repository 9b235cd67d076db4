//! Projects as they arrive: zipped, in git, or saved on Windows.

use std::net::TcpListener;

use mutaduel::analysis::report::ProjectMutantStatus::Killed;
use mutaduel::analysis::{
    self, AllowedGitHosts, AnalysisError, AnalysisFailure, AnalysisMonitor, AnalysisOptions,
    ProjectLocation, check_url,
};
use mutaduel::judge::JudgeConfig;
use zip::write::SimpleFileOptions;

use crate::test_project::{self, Project, SMALL, files, status, zip};
use mutaduel::languages::open_judge;

#[test]
fn a_zip_with_a_top_folder_and_the_litter_of_macos() {
    let own = files(SMALL).map(|(name, text)| (format!("my project/{name}"), text));
    let litter = ["__MACOSX/Cargo.toml", "__MACOSX/my project/._src", "my project/tests/._a.rs"];
    let archive = zip(own.chain(litter.map(|name| (name.to_owned(), "\0\u{5}"))));
    let project = Project::new("");
    project.write("a.zip", archive.finish().unwrap().into_inner());
    let (_, report) = project.analyze("a.zip --operators AOR");
    assert_eq!((status(&report, "add"), &*report.files[0].name), (Killed, "src/lib.rs"));
}

#[test]
fn a_zip_cannot_write_or_link_outside_or_pass_a_limit() {
    let project = Project::new("--- outside.txt\nsecret");
    let outside = project.path("outside.txt").display().to_string();
    let refusal = |archive: zip::ZipWriter<std::io::Cursor<Vec<u8>>>, flags: &str| {
        project.write("a.zip", archive.finish().unwrap().into_inner());
        project.error(&format!("a.zip{flags}"))
    };
    for name in ["../x", "a/../../x", "..\\x", &outside] {
        assert!(refusal(zip([(name.to_owned(), "x")]), "").contains("leads outside"), "{name}");
    }
    for (target, file) in [(&*outside, "file"), ("../..", "file"), (".", "link/file")] {
        let mut archive = zip([(file.to_owned(), "x")]);
        archive.add_symlink("link", target, SimpleFileOptions::default()).unwrap();
        assert!(refusal(archive, "").contains("leads outside"), "{target}");
    }
    assert_eq!(project.read("outside.txt"), "secret");

    let large = " ".repeat(2 << 20);
    assert!(refusal(zip([("a".to_owned(), &*large)]), " --max-unpacked-mib 1").contains("1 MiB"));
    let many = (0..4).map(|number| (number.to_string(), ""));
    assert!(refusal(zip(many), " --max-files 3").contains("3 files"));
    assert!(project.error("outside.txt").contains("neither a folder, a zip file nor a git URL"));
}

#[test]
fn a_git_url_with_a_branch() {
    let project = Project::new(SMALL);
    project.git(&["init", "-q", "-b", "work"]);
    project.git(&["add", "."]);
    project.git(&["commit", "-q", "-m", "Start"]);
    project.write("src/lib.rs", "not committed");
    let url = format!("file://{}", project.path("").display());
    assert_eq!(status(&project.analyze(&format!("{url}#work --operators AOR")).1, "add"), Killed);
    assert!(project.error(&format!("{url}#absent")).contains("git could not clone it"));
    assert!(project.error(&format!("{url} --max-files 2")).contains("2 files"));
}

#[test]
fn patches_apply_to_files_with_a_mark_and_windows_line_ends() {
    let project = Project::new(SMALL);
    project.write("src/other.rs", "\u{feff}pub fn half(é: u32) -> u32 { é / 2 }\r\n\r\npub fn two(n: u32) -> u32 {\r\n    n\r\n        + 2 }");
    let (_, report) = project.analyze(". --file other.rs --operators AOR,BODY");
    let texts: Vec<_> = report.mutants.iter().map(|mutant| project.mutated(mutant)).collect();
    for (from, to) in [("é / 2", "é * 2"), ("+ 2", "- 2")] {
        assert!(texts.contains(&project.read("src/other.rs").replace(from, to)), "{texts:?}");
    }
    assert!(texts.iter().all(|text| text.matches("\r\n").count() == text.matches('\n').count()));
}

#[test]
fn the_site_takes_only_public_https_urls() {
    let check = |url| check_url(url, AllowedGitHosts::PublicHttps);
    for url in
        ["https://example.org/a.git#main", "https://8.8.8.8:8443/a", "https://[2606:4700::1]/a"]
    {
        assert_eq!(check(url), Ok(()), "{url}");
    }
    let others = [
        "http://example.org/a",
        "git@example.org:a",
        "file:///a",
        "ext::sh",
        "-uhttps://a.b",
        "https://a:b@example.org",
        "https://example.org\\@a.b",
        "https://",
    ];
    for url in others {
        assert_eq!(check(url), Err(AnalysisError::NotHttps), "{url}");
    }
    let private = "localhost a.localhost intranet 127.1 0x7f000001 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1 [::1] [::ffff:10.0.0.1] [fd00::1] [fe80::1] [2002:a00:1::]";
    for url in private.split(' ').map(|host| format!("https://{host}/a.git")) {
        assert!(
            matches!(
                check_url(&url, AllowedGitHosts::PublicHttps),
                Err(AnalysisError::PrivateAddress { .. })
            ),
            "{url}"
        );
        assert_eq!(check_url(&url, AllowedGitHosts::Https), Ok(()));
    }
}

/// No check of a URL's text sees this one: it is in the manifest.
#[test]
fn a_dependency_cannot_reach_a_private_address() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let (caller, calls) = std::sync::mpsc::channel();
    std::thread::spawn(move || listener.incoming().try_for_each(|_| caller.send(())));
    let project = Project::new(SMALL);
    let dependency =
        format!("[dependencies]\nx = {{ git = \"https://localhost:{port}/x\" }}\n[features]");
    project.edit("Cargo.toml", "[features]", &dependency);
    let config = JudgeConfig {
        parser: env!("CARGO_BIN_EXE_mutaduel").into(),
        ..JudgeConfig::new(&test_project::cache()).unwrap()
    };
    let (judge, origin) = (open_judge(config).unwrap(), ProjectLocation::Folder(project.path("")));
    let obstacle = |hosts| {
        let options = AnalysisOptions { hosts, ..AnalysisOptions::default() };
        match analysis::analyze(
            &judge,
            &origin,
            &options,
            &project.path("out"),
            &AnalysisMonitor::default(),
        ) {
            Err(AnalysisFailure::Project(obstacle)) => obstacle,
            other => panic!("{:?}", other.err()),
        }
    };
    assert_eq!(
        obstacle(AllowedGitHosts::PublicHttps),
        AnalysisError::PrivateAddress { detail: format!("localhost:{port}") }
    );
    assert!(calls.try_recv().is_err());
    assert!(matches!(obstacle(AllowedGitHosts::Https), AnalysisError::NotFetched { .. }));
    assert!(calls.try_recv().is_ok());
}
