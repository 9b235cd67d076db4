//! `roster` on class lists as each system saves them.

use std::fs;

use serde_json::{Value, json};

use crate::fixtures::Folder;

const ROSTERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/rosters");
const MOODLE: &str = include_str!("rosters/moodle.csv");

fn read(text: &str) -> Value {
    Folder::with(&[("r.csv", text)]).json("roster r.csv")["students"].clone()
}

fn each(students: &Value, field: &str) -> Value {
    students.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[test]
fn every_system_gives_the_same_three_students() {
    let files = Vec::from_iter(fs::read_dir(ROSTERS).unwrap().map(|it| it.unwrap().path()));
    assert_eq!(files.len(), 5);
    for file in files {
        let students = &Folder::with(&[]).json(&format!("roster {}", file.display()))["students"];
        assert_eq!(
            each(students, "name"),
            json!(["João Exemplo", "Zoë van der Sample", "太郎 見本"])
        );
        assert_eq!(each(students, "id"), json!(["0041", "0042", "0043"]), "{file:?}");
        let joao = json!([students[0]["email"], students[0]["login"], students[0]["group"]]);
        let expected = match file.file_stem().unwrap().to_str().unwrap() {
            "blackboard" => json!([null, "joao", null]),
            "canvas" => json!([null, "joao", "Lab A"]),
            _ => json!(["joao@example.edu", null, "Lab A"]),
        };
        assert_eq!(joao, expected, "{file:?}");
    }
}

#[test]
fn a_roster_that_was_saved_again_reads_the_same() {
    let plain = MOODLE.trim_start_matches('\u{feff}');
    for text in [
        plain.replace(',', ";").replace('\n', "\r\n"),
        format!("Testing 101\t\t\n\n{}\n\t\t\t\n", plain.replace(',', "\t")),
        format!("```\n{plain}-----\n```\n"),
        plain.replace("\"Last name\"", "SURNAME").replace("Email address", " E-mail "),
        plain.replace("0041", "\"=\"\"0041\"\"\"").replace("0042", "'0042"),
        plain.replace("0041", "００４１").replace("0042", "0042.0"),
        format!("{plain}João,Exemplo,0041,JOAO@example.edu,Lab C\nTotal,,3,,\n"),
    ] {
        assert_eq!(read(&text), read(MOODLE), "{text}");
    }
    assert_eq!(each(&read("Nome\nAna Lima\nRui\n"), "name"), json!(["Ana Lima", "Rui"]));
    assert_eq!(each(&read("email\nana@example.org\n"), "name"), json!(["ana@example.org"]));
}

#[test]
fn a_bad_roster_is_refused_with_the_cause() {
    let long = format!("Name\n{}", String::from_iter((0..20_001).map(|it| format!("S {it}\n"))));
    for (text, cause) in [
        (MOODLE.replace("zoe@", "zoe "), "line 3, column 4 (Email address): That is not an e-mail"),
        (MOODLE.replace("0042", "41"), "Lines 2 and 3 are different students with the same id"),
        ("Colour,Size\nred,3\n".into(), "No row is a header with a name"),
        ("Name,Email\n".into(), "No row under the header is a student"),
        ("PK\u{3}\u{4} broken".into(), "This is no workbook that can be read"),
        (long, "more than the limit of 20000 rows"),
    ] {
        let error = Folder::with(&[("r.csv", &text)]).error("roster r.csv");
        assert!(error.starts_with("error: r.csv: ") && error.contains(cause), "{error}");
    }
}

/// The students and the notes of a file in `awkward_rosters`.
fn read_awkward(name: &str) -> (Value, Value) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/awkward_rosters");
    let roster = Folder::with(&[]).json(&format!("roster {folder}/{name}"));
    (roster["students"].clone(), roster["notes"].clone())
}

#[test]
fn a_file_in_windows_1252_is_read() {
    let (students, _) = read_awkward("excel-windows.csv");
    assert_eq!(each(&students, "name"), json!(["João Exemplo", "Zoë Amostra"]));
    assert_eq!(each(&students, "email"), json!(["joao@example.edu", "zoe@example.edu"]));
}

#[test]
fn classrooms_dates_and_points_are_no_students() {
    let (students, notes) = read_awkward("classroom.csv");
    assert_eq!(each(&students, "name"), json!(["João Exemplo", "Zoë Amostra"]));
    assert_eq!(each(&notes, "name"), json!(["Date", "Points"]));
}

#[test]
fn namesakes_are_kept_and_the_teacher_is_left_out() {
    let (students, notes) = read_awkward("namesakes.csv");
    assert_eq!(each(&students, "name"), json!(["Wei Sample", "Wei Sample"]));
    assert_eq!(each(&students, "group"), json!(["A", "B"]));
    let expected = json!([
        {"line": 3, "name": "Wei Sample", "kind": "namesake", "earlier_line": 2},
        {"line": 4, "name": "Ada Muster", "kind": "staff", "earlier_line": null},
    ]);
    assert_eq!(notes, expected);
}

#[test]
fn canvas_without_school_ids_loses_its_test_student_and_keeps_a_suffix() {
    let (students, notes) = read_awkward("canvas-no-sis.csv");
    assert_eq!(each(&students, "name"), json!(["John Sample, Jr."]));
    assert_eq!(each(&notes, "kind"), json!(["not_a_person", "test_student"]));
}

#[test]
fn a_number_in_a_workbook_is_read_as_its_cell_shows_it() {
    assert_eq!(each(&read_awkward("padded-ids.xlsx").0, "id"), json!(["0041"]));
}

#[test]
fn a_name_is_put_together_from_any_columns() {
    for (text, name) in [
        ("Name,Surname\nWei,Wei", "Wei Wei"),
        ("Name,Surname\nAna Maria,Lima", "Ana Maria Lima"),
        ("Name,Surname\nAna Lima,Lima", "Ana Lima"),
        ("Name,First name\nLima,Ana", "Ana Lima"),
        ("Name\n\"Sample, John, III\"", "John Sample, III"),
        ("Name\n\"John Sample, Jr.\"", "John Sample, Jr."),
        ("Name\n\u{202a}Zoe\u{308}\u{a0}Li\u{200b}ma\u{202c}\0", "Zoë Lima"),
    ] {
        assert_eq!(each(&read(text), "name"), json!([name]), "{text}");
    }
}

#[test]
fn only_rows_that_are_surely_no_students_are_left_out() {
    let text = "Name,Student ID,Username,Role\n\
        Date,1,,\nTest Student,2,,Student\nAna,3,,\"Student, Teacher\"\nRui,4,,Defender\n\
        Eva,5,,Non-editing teacher\nIvo,6,,TA\nLia,7,,Professora\nAda,,ada_previewuser,\n\
        Média da turma,,,\n";
    assert_eq!(each(&read(text), "name"), json!(["Date", "Test Student", "Ana", "Rui"]));
}

#[test]
fn a_repeated_row_is_reported_however_it_is_spelled() {
    let text = "Name,Email\nZoë,zoë@example.edu\nZOE\u{308},ｚoe\u{308}@example.edu\u{200b}\n";
    assert_eq!(each(&read(text), "email"), json!(["zoë@example.edu"]));
    let output = Folder::with(&[("r.csv", text)]).run("roster r.csv");
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(said, "Line 3 (ZOË) repeats the student of line 2, and is left out.\n");
}

#[test]
fn a_name_that_is_invisible_or_reversed_is_refused_with_its_place() {
    for (row, cause) in [
        ("\u{3164},1,A", "line 2, column 1 (Name): The name has only invisible"),
        ("Ana \u{202e}amiL,1,A", "line 2, column 1 (Name): The cell has a hidden character"),
        ("Ana,1,\u{202e}A", "line 2, column 3 (Group): The cell has a hidden character"),
    ] {
        let text = format!("Name,ID,Group\n{row}\n");
        let error = Folder::with(&[("r.csv", &text)]).error("roster r.csv");
        assert!(error.contains(cause), "{error}");
    }
}
