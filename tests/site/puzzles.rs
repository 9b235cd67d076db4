//! Playing puzzles: the three kinds, what stays secret, what is recorded, and an instructor's own.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::{column, each, rows, test};

struct PuzzlePlayer<'a>(&'a ApiClient, &'a str);

impl PuzzlePlayer<'_> {
    fn view(&self) -> Value {
        self.0.get(&format!("/puzzles/{}", self.1)).ok()
    }

    fn play(&self, request: Value) -> HttpReply {
        self.0.post(&format!("/puzzles/{}/moves", self.1), request)
    }

    fn test(&self, body: &str) -> HttpReply {
        self.play(json!({"kind": "test", "source": test(body)}))
    }

    fn mutant(&self, from: &str, to: &str) -> HttpReply {
        let source = self.view()["subject"].as_str().unwrap().replace(from, to);
        self.play(json!({"kind": "mutant", "source": source}))
    }

    fn claim(&self, mutant: usize) -> HttpReply {
        self.play(json!({"kind": "claim", "mutant": mutant}))
    }

    /// Solved, mastered and unaided.
    fn stars(&self) -> [bool; 3] {
        let stars = &self.view()["stars"];
        ["solved", "mastered", "unaided"].map(|star| stars[star] == true)
    }
}

#[test]
fn a_defence_keeps_only_useful_tests_and_can_be_brought_down_to_par() {
    let mut server = TestServer::start();
    let ada = server.guest("Ada");
    let puzzle = PuzzlePlayer(&ada, "this-tall");
    puzzle.test("assert!(may_ride(5))").refused(422, "fails_on_subject");
    puzzle.test("assert!(may_ride(120) && !may_ride(119))").refused(422, "too_many_calls");
    puzzle.claim(1).refused(422, "not_in_this_puzzle");
    puzzle.mutant(">=", ">").refused(422, "not_in_this_puzzle");

    let missed = puzzle.test("may_ride(120)").ok();
    assert_eq!(missed["misses"][0], json!([1, "not_propagated"]));
    assert_eq!(puzzle.test("assert!(may_ride(121))").ok()["misses"][0], json!([1, "not_infected"]));
    assert_eq!(puzzle.test("assert!(!may_ride(115))").ok()["mutants"], json!([3]));
    assert_eq!(puzzle.test("assert!(!may_ride(114))").ok()["kept"], false);
    let better = puzzle.test("assert!(!may_ride(119))").ok();
    assert_eq!(each(&better["view"]["tests"], "kills"), [json!([2, 3])]);
    assert_eq!(puzzle.stars(), [false; 3]);
    puzzle.test("assert!(may_ride(120))").ok();
    assert_eq!(puzzle.stars(), [true; 3]);

    let pizza = PuzzlePlayer(&ada, "greedy");
    for (name, rest) in [("Special", "tuna prawn"), ("Garden", "basil")] {
        pizza
            .test(&format!(
                "assert_eq!(toppings(Pizza::{name}).join(\" \"), \"olive onion {rest}\")"
            ))
            .ok();
    }
    pizza.test("assert_eq!(toppings(Pizza::Ocean)[2], \"lemon\")").ok();
    assert_eq!((pizza.stars(), &pizza.view()["solution"]), ([true, false, true], &Value::Null));
    pizza.test("assert_eq!(toppings(Pizza::Ocean)[..], [\"tuna\", \"prawn\", \"lemon\"])").ok();
    pizza.play(json!({"kind": "remove", "test": 3})).refused(422, "no_such_test");
    pizza.play(json!({"kind": "remove", "test": 1})).ok();
    assert!(pizza.view()["solution"]["tests"].is_string());

    server.restart();
    let map = ada.get("/puzzles").ok();
    assert_eq!(each(&map["chapters"][10]["puzzles"], "stars"), [0, 0, 3, 0, 0]);
    assert_eq!(each(&pizza.view()["tests"], "id"), [2, 4]);
    assert_eq!(PuzzlePlayer(&server.guest("Bob"), "greedy").stars(), [false; 3]);
    let badges = &ada.get(&format!("/players/{}", ada.id)).ok()["achievements"];
    let earned = badges.as_array().unwrap().iter().filter(|badge| !badge["earned_at"].is_null());
    assert_eq!(earned.map(|badge| &badge["achievement"]).collect::<Vec<_>>(), ["first_puzzle"]);
}

#[test]
fn an_attack_counts_only_when_its_mutant_is_shown_killable() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let puzzle = PuzzlePlayer(&ada, "fools-gold");
    let proof = "assert_eq!(thermostat(15, true), 15)";
    puzzle.test(proof).refused(422, "no_survivor");
    puzzle.mutant("> 16", "> 15 - 1").refused(422, "not_one_operator");
    let caught = puzzle.mutant("= 28", "= 27").ok();
    let line = caught["failure"]["test_line"].as_u64().unwrap() as usize;
    let assertion = caught["view"]["given_tests"].as_str().unwrap().lines().nth(line - 1).unwrap();
    assert_eq!(
        (&caught["test"], assertion.trim()),
        (&json!("highest"), "assert_eq!(thermostat(29, false), 28);")
    );
    assert_eq!(puzzle.mutant("< 10", "<= 10").ok()["verdict"], "harmless");
    assert_eq!(puzzle.stars(), [false; 3]);

    let slipped = puzzle.mutant("> 16", "> 13").ok();
    assert_eq!((&slipped["verdict"], puzzle.stars()), (&json!("slipped"), [true, false, true]));
    let tests_in = |answer: &Value| answer.to_string().matches("#[test]").count();
    assert_eq!(tests_in(&slipped), tests_in(&caught), "the referee's test and ours stay secret");
    puzzle.test(proof).ok();
    assert_eq!(puzzle.stars(), [true; 3]);
}

#[test]
fn nothing_unearned_reaches_the_player() {
    let server = TestServer::start();
    let (ada, stranger) = (server.guest("Ada"), server.stranger());
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles/course/04-boundaries");
    for (folder, mutated) in
        [("2-quiet-hours", "<= 7"), ("3-egg-boxes", "+ 6"), ("5-seamless", "\"equivalent\"")]
    {
        let read = |name| fs::read_to_string(course.join(folder).join(name)).unwrap();
        let words = ["en.md", "pt-BR.md"].map(read);
        let sections = words.iter().flat_map(|text| text.split("\n## ").skip(1));
        let solution = read("solution.rs");
        let secrets: Vec<_> = (sections.map(|section| section.lines().nth(2).unwrap()))
            .chain(solution.lines().filter(|line| line.contains('(')))
            .collect();
        let path = format!("/puzzles/{}", &folder[2..]);
        let refused = json!({"kind": "test", "source": test("postage(); boxes()")});
        let replies = [
            stranger.get(&path),
            ada.get("/puzzles"),
            ada.post(&format!("{path}/open"), json!({})),
            ada.post(&format!("{path}/moves"), refused),
            ada.post(&format!("{path}/moves"), json!({"kind": "test", "source": test("()")})),
        ];
        for HttpReply { body, .. } in replies {
            let text = body.to_string().replace("\\\"", "\"");
            for secret in secrets.iter().chain([&mutated]) {
                assert!(!text.contains(secret), "{secret} is in {text}");
            }
        }
    }

    let eggs = PuzzlePlayer(&ada, "egg-boxes");
    let hinted = eggs.play(json!({"kind": "hint"})).ok()["view"].take();
    assert_eq!((hinted["hints"].as_array().unwrap().len(), &hinted["hints_left"]), (1, &json!(1)));
    let view = eggs.test("assert_eq!(boxes(12), 2)").ok()["view"].take();
    let shown: Vec<_> = each(&view["mutants"], "source").iter().map(Value::is_string).collect();
    assert_eq!((shown, &view["explanation"]), (vec![true, false, true, false], &Value::Null));
    let view = eggs.test("assert_eq!(boxes(13), 3)").ok()["view"].take();
    assert!(view["explanation"]["pt-BR"].as_str().unwrap().starts_with("Todo múltiplo"));
    assert_eq!(eggs.stars(), [true, true, false]);
    assert_eq!(each(&PuzzlePlayer(&ada, "seamless").view()["mutants"], "state"), ["live"; 3]);
}

#[test]
fn a_wrong_claim_costs_a_star_and_every_move_is_exported_with_its_time() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let puzzle = PuzzlePlayer(&ada, "seamless");
    PuzzlePlayer(&server.stranger(), "seamless").claim(1).refused(401, "not_signed_in");
    PuzzlePlayer(&ada, "nothing").claim(1).refused(404, "no_such_puzzle");
    ada.post("/puzzles/seamless/open", json!({})).ok();

    let boast = json!({"kind": "claim", "mutant": 1, "active_ms": u64::MAX});
    assert_eq!(puzzle.play(boast).ok()["verdict"], "wrong_claim");
    for mutant in [0, 1, 4] {
        puzzle.claim(mutant).refused(422, "nothing_to_claim");
    }
    assert_eq!(puzzle.claim(2).ok()["verdict"], "right_claim");
    let both = test("assert_eq!((postage(11), postage(30)), (Some(550), Some(1500)))");
    puzzle.play(json!({"kind": "test", "source": both, "active_ms": 1})).ok();
    assert_eq!(puzzle.stars(), [true, false, true]);
    assert_eq!(each(&puzzle.view()["mutants"], "state"), ["killed", "equivalent", "killed"]);
    puzzle.play(json!({"kind": "hint", "active_ms": 1})).ok();

    let files = server.export(&[]);
    let (progress, moves) = (rows(&files["puzzles.csv"]), rows(&files["puzzle_moves.csv"]));
    let verdicts = "wrong_claim refused refused refused right_claim killed hinted";
    assert_eq!(column(&moves, "verdict").join(" "), verdicts);
    assert_eq!(moves[0]["active_ms"], moves[0]["elapsed_ms"]);
    let active = |row: usize| moves[row]["active_ms"].parse::<u64>().unwrap();
    let totals = ["stars", "hints", "moves", "active_ms", "solved_at"].map(|it| &*progress[0][it]);
    assert_eq!(
        totals,
        ["2", "0", "7", &(active(0) + active(5)).to_string(), &moves[5]["received_at"]]
    );
    assert!(files.values().all(|text| !text.contains(&ada.id)));
    assert_eq!(rows(&server.export(&["--research"])["puzzle_moves.csv"]).len(), 0);
}

#[test]
fn the_java_course_has_its_own_words_and_its_own_stars() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let puzzles = |query: &str| {
        let map = ada.get(&format!("/puzzles{query}")).ok();
        let chapters = each(&map["chapters"], "puzzles").into_iter();
        Vec::from_iter(chapters.flat_map(|chapter| chapter.as_array().unwrap().clone()))
    };
    let java = puzzles("?language=java");
    assert_eq!((java.len(), puzzles("").len()), (54, 54));
    assert!(java.iter().all(|puzzle| puzzle["language"] == "java"));
    ada.get("/puzzles?language=cobol").refused(400, "bad_request");

    let [rust, java] = ["this-tall", "java-this-tall"].map(|id| PuzzlePlayer(&ada, id));
    let lesson = |puzzle: &PuzzlePlayer| puzzle.view()["lesson"]["en"].as_str().unwrap().to_owned();
    assert_eq!(lesson(&rust), format!("{} `!` means\n\"not\".", lesson(&java)));
    for body in ["assertTrue(Coaster.mayRide(120))", "assertFalse(Coaster.mayRide(119))"] {
        let source = format!("@Test\nvoid mine() {{\n    {body};\n}}\n");
        assert_eq!(java.play(json!({"kind": "test", "source": source})).ok()["verdict"], "killed");
    }
    assert_eq!((rust.stars(), java.stars()), ([false; 3], [true; 3]));
    assert_eq!(
        [rust, java].map(|puzzle| puzzle.view()["next"].take()),
        ["quiet-hours", "java-quiet-hours"]
    );
    let stars =
        |query| each(&json!(puzzles(query)), "stars").iter().filter(|stars| **stars == 3).count();
    assert_eq!((stars("?language=rust"), stars("?language=java")), (0, 1));
}

#[test]
fn an_instructors_puzzles_join_the_course() {
    let own = TempDir::new().unwrap();
    let write = |puzzle: &str, files: &[(&str, &str)]| {
        fs::create_dir_all(own.path().join(puzzle)).unwrap();
        for (name, text) in files {
            fs::write(own.path().join(puzzle).join(name), text).unwrap();
        }
    };
    // The referee neither finds the one input that matters, nor proves anything of generic code.
    let subject = "pub fn opens<T: ToString>(code: T) -> bool {\n    code.to_string().bytes().rev().map(|byte| byte ^ 1).eq(*b\"udsbdr\")\n}\n";
    let (lesson, proof) = ("# Cofre\n\n## Explicação\n\nPorque.", "assert!(opens(\"secret\"))");
    let common = [("subject.rs", subject), ("pt-BR.md", lesson), ("solution.rs", &*test(proof))];
    let edit = "[[mutant]]\nfrom = '^ 1'\nto = '^ 1 | 2'\n";
    write("lab/vault", &common);
    write(
        "lab/vault",
        &[
            ("puzzle.toml", &format!("kind = 'attack'\n{edit}")),
            ("tests.rs", &test("assert!(!opens(1))")),
        ],
    );
    write("rust/first-test", &common);
    write("rust/first-test", &[("puzzle.toml", &format!("kind = 'defend'\n{edit}"))]);

    let arguments = ["--puzzles", own.path().to_str().unwrap(), "--max-moves-per-minute", "3"];
    let mut server = TestServer::start_with(&arguments);
    let ada = server.guest("Ada");
    let chapters = ada.get("/puzzles").ok()["chapters"].take();
    assert_eq!(chapters[0]["puzzles"][0]["title"], json!({"en": "Cofre", "pt-BR": "Cofre"}));
    assert_eq!(
        (&chapters[11]["title"]["en"], &chapters[11]["puzzles"][0]["id"]),
        (&json!("lab"), &json!("vault"))
    );

    let (vault, first) = (PuzzlePlayer(&ada, "vault"), PuzzlePlayer(&ada, "first-test"));
    assert_eq!(vault.mutant("^ 1", "^ 1 | 2").ok()["verdict"], "unproven");
    assert_eq!(vault.stars(), [false; 3]);
    vault.test(proof).ok();
    assert_eq!(vault.stars(), [true; 3]);
    first.test(proof).ok();
    let refusal = std::iter::repeat_with(|| first.claim(1)).take(20).find(|it| it.status != 422);
    refusal.unwrap().refused(429, "rate_limited");

    write(
        "rust/first-test",
        &[("puzzle.toml", &format!("kind = 'defend'\n{}", edit.replace("| 2", "| 8")))],
    );
    server.restart();
    assert_eq!((first.stars(), &first.view()["tests"]), ([true; 3], &json!([])));

    server.kill();
    write("lab/vault", &[("solution.rs", &test("opens(1)"))]);
    let mut serve = server.command("serve");
    let output = serve
        .args(["--listen", "127.0.0.1:0"])
        .env("MUTADUEL_PUZZLES", own.path())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("vault/puzzle.toml:3:8: No test in"));
}
