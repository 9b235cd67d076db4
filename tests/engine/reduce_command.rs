//! `reduce`, as a user runs it.

use serde_json::json;

use crate::fixtures::Folder;

/// `wide` kills most, but the other two kill all without it.
const TRAP: &str = "mutant,wide,left,right
m1,1,1,0
m2,1,1,0
m3,1,0,1
m4,1,0,1
m5,0,1,0
m6,0,0,1
alive,0,0,0
";

fn folder(matrix: &str) -> Folder {
    Folder::with(&[("m.csv", matrix)])
}

#[test]
fn each_method_keeps_every_kill_and_only_a_proof_is_called_optimal() {
    let folder = folder(TRAP);
    let (two, three) = (json!(["left", "right"]), json!(["wide", "left", "right"]));
    for (flags, tests, optimal) in [
        ("", &two, true),
        (" --method exact", &two, true),
        (" --method greedy", &three, false),
        (" --method ge", &two, false),
        (" --method gre", &two, false),
        (" --method agc", &two, false),
    ] {
        let answer = folder.json(&format!("reduce m.csv{flags}"));
        let found = json!([answer["tests"], answer["killed"], answer["optimal"], answer["lost"]]);
        assert_eq!(found, json!([tests, 6, optimal, []]), "{flags}");
        assert_eq!(answer["dominators"], json!([["m5"], ["m6"]]));
    }
    let text = String::from_utf8(folder.run("reduce m.csv").stdout).unwrap();
    assert!(text.starts_with("kills  test\n    3  left\n    3  right\n"), "{text}");
    assert!(text.contains("Tests: 2 of 3 (proved to be the fewest)"), "{text}");
}

#[test]
fn agc_names_the_kills_that_it_loses_and_repeats_with_its_seed() {
    let (folder, command) = (folder(TRAP), "reduce m.csv --method agc --subset-size 1 --seed 7");
    let answer = folder.json(command);
    assert_eq!(json!([answer["tests"], answer["lost"]]), json!([["wide"], ["m5", "m6"]]));
    assert_eq!(json!([answer["killed"], answer["dominator_score"]]), json!([4, 0.0]));
    assert_eq!(answer["hard_mutants"].as_array().unwrap().len(), 1);
    let text = folder.run(command).stdout;
    assert!(String::from_utf8_lossy(&text).contains("Killed: 4 of 7 (2 lost: m5, m6)"));
    assert_eq!(text, folder.run(command).stdout);
}

#[test]
fn a_matrix_from_a_spreadsheet_reads_as_a_clean_one() {
    let decimals = TRAP.replace(',', ";").replace(";1", ";1,00").replace(";0", ";0,00");
    for text in [
        format!("\u{feff}Kills of week 3;;;\r\n;;;\r\n{}", decimals.replace('\n', "\r\n")),
        TRAP.replace("mutant", "\"Mutant \"").replace(",1", ",TRUE").replace(",0", ",false"),
        TRAP.replace(",1", ",1E+00"),
        (0..)
            .zip(TRAP.lines())
            .map(|(row, line)| format!("{},{line}\n", "7".repeat(row)))
            .collect(),
        TRAP.lines()
            .flat_map(|it| it.split_once(','))
            .map(|(id, rest)| format!("{rest},{id}\n"))
            .collect(),
        TRAP.lines().map(|line| format!("\t{}\t\n\n", line.replace(',', "\t\t"))).collect(),
    ] {
        let answer = folder(&text).json("reduce m.csv");
        let found = json!([answer["tests"], answer["killed"], answer["mutants"]]);
        assert_eq!(found, json!([["left", "right"], 6, 7]), "{text}");
    }
}

#[test]
fn a_bad_matrix_is_refused_with_its_row_and_column() {
    for (from, to, message) in [
        ("m3,1,0,1", "m3,1,2,1", r#"line 4, column 3 (left): The row of mutant "m3" has "2""#),
        ("m3,1,0,1", "m3,1,0.5,1", "line 4, column 3 (left)"),
        ("m3,1,0,1", "m3,1,0", r#"line 4, column 4 (right): The row of mutant "m3" has no value"#),
        ("m3,1,0,1", "m3,1,0,1,1", "line 4, column 5"),
        ("m3,", ",", "line 4, column 1 (mutant): The row has no name"),
        ("left", "", "line 2, column 3"),
        ("right", "wide", r#"Columns 2 and 4 of the header both have the name "wide""#),
        ("mutant", "m0", "No row is a header with the column `mutant`"),
    ] {
        let error = folder(&TRAP.replace(from, to)).error("reduce m.csv");
        assert!(error.starts_with(&format!("error: m.csv: {message}")), "{error}");
    }
    for flags in ["--seconds=-1", "--seconds nan", "--method all", "--mutation 5"] {
        assert_eq!(folder(TRAP).run(&format!("reduce m.csv {flags}")).status.code(), Some(2));
    }
}

#[test]
fn a_matrix_without_kills_needs_no_test() {
    for text in ["mutant,a\nm1,0\n", "mutant,a\n", "mutant\nm1\n"] {
        let answer = folder(text).json("reduce m.csv");
        assert_eq!(
            json!([answer["tests"], answer["killed"], answer["optimal"]]),
            json!([[], 0, true])
        );
    }
}

#[test]
fn names_and_digits_are_read_as_they_look_and_remarks_are_passed_over() {
    let matrix = "mutant,Remarks,lic\u{327}a\u{303}o,notes\nm1,checked,１,0\nm2,,0,1\u{200b}\n";
    let found = Folder::with(&[("m.csv", matrix)]).json("reduce m.csv");
    assert_eq!(found["tests"], json!(["lição", "notes"]));

    let twice = "mutant,lição,lic\u{327}a\u{303}o\nm1,1,0\n";
    let error = Folder::with(&[("m.csv", twice)]).error("reduce m.csv");
    assert!(error.contains("Columns 2 and 3 of the header both have the name"), "{error}");
}
