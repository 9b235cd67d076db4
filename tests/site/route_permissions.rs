//! Every route, called by six kinds of people. The expected answers are in `access.txt`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::client::TestServer;

/// The marks, the method, the path and the body.
fn table() -> impl Iterator<Item = [&'static str; 4]> {
    let lines = include_str!("access.txt").lines().filter(|it| it.starts_with(['+', '-']));
    lines.map(|line| {
        let mut parts = line.splitn(4, ' ');
        [(); 4].map(|()| parts.next().unwrap_or_default())
    })
}

#[test]
fn the_table_and_the_document_have_every_route() {
    let document = TestServer::start().stranger().get("/openapi.json").ok();
    let described = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        let path = path.trim_start_matches("/api/v1");
        methods.as_object().unwrap().keys().map(move |it| format!("{} {path}", it.to_uppercase()))
    });
    let listed =
        table().map(|[_, method, path, _]| format!("{method} {}", path.split('?').next().unwrap()));
    let (described, listed) = (BTreeSet::from_iter(described), BTreeSet::from_iter(listed));
    assert_eq!(Vec::from_iter(described.symmetric_difference(&listed)), [""; 0]);
}

#[test]
fn each_route_lets_in_only_those_whom_it_should() {
    let server = TestServer::start();
    let admin = server.admin();
    let ((class, owner), (other, its_owner)) =
        (server.class(&admin, "olga"), server.class(&admin, "otto"));
    let [student, assistant] = ["sam", "asa"].map(|name| server.student((&class, &owner), name));
    owner
        .with("PUT", &format!("{class}/members/{}", assistant.id), json!({"role": "assistant"}))
        .ok();

    let source = "pub fn first<T: Ord>(a: T, b: T) -> T { if b < a { b } else { a } }";
    let subject =
        owner.post("/library/subjects", json!({"source": source, "name": "Own"})).ok()["id"]
            .clone();
    let assignment =
        owner.assign(&class, json!({"kind": "suite", "subject": subject, "max_tests": 1}));
    let game = owner.create("melee", json!({"source": source, "play": false}));
    let campaign = owner.campaign(json!({"source": {"kind": "pasted", "source": source, "operators": "ROR"}, "settings": {"referee_first": false}}));
    [&game, &campaign].iter().for_each(|it| _ = student.ask(it, "join").ok());
    let project = owner.import("");
    let tournament = owner
        .made("/tournaments", json!({"name": "Cup", "format": "swiss", "subjects": [subject]}));
    let fillings = [
        ("/classes/{id}/assignments/{part}", assignment),
        ("/classes/{id}", class),
        ("/games/{id}", game),
        ("/campaigns/{id}", campaign),
        ("/projects/{id}", project),
        ("/tournaments/{id}", tournament),
        ("/library/{id}", format!("/library/{}", subject.as_str().unwrap())),
        ("{id}", student.id.clone()),
        ("{part}", student.id.clone()),
        ("{number}", "1".into()),
        ("{table}.{format}", "people.csv".into()),
        ("{name}", "matrix.csv".into()),
        ("{test}", "none".into()),
        ("/metrics", "//metrics".into()),
        ("/healthz", "//healthz".into()),
    ];

    let outsider = server.student((&other, &its_owner), "eve");
    let people = [server.stranger(), server.guest("Gus"), outsider, student, assistant, owner];
    let mut wrong = Vec::new();
    for [expected, method, route, body] in table() {
        let path = fillings
            .iter()
            .fold(route.to_owned(), |path, (blank, filling)| path.replace(blank, filling));
        let replies = people.each_ref().map(|it| it.send(method, &path, &[], body));
        let marks = String::from_iter(replies.iter().map(|it| match it.status {
            401 | 403 => '-',
            // A class does not say that it exists.
            404 if it.body["code"] == "no_such_class" => '-',
            405 | 500.. => '!',
            _ => '+',
        }));
        wrong.extend(
            (marks != expected).then(|| format!("{marks} {method} {route}: {}", replies[5].body)),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
