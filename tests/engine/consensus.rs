//! `consensus`, as a user runs it.

use serde_json::{Value, json};

use crate::fixtures::Folder;

const LABELS: &str = "\
item,rater,label
007,Zoë,yes
007,bob,yes
007,cy,no
=1+1,Zoë,no
=1+1,bob,no
=1+1,cy,no
";

fn combined(labels: &str, flags: &str) -> Value {
    Folder::with(&[("labels.csv", labels)]).json(&format!("consensus labels.csv{flags}"))
}

#[test]
fn both_methods_give_items_and_raters() {
    let found = combined(LABELS, " --method majority");
    let items = json!([
        {"item": "007", "label": "yes", "probability": 2.0 / 3.0, "votes": 3},
        {"item": "=1+1", "label": "no", "probability": 1.0, "votes": 3},
    ]);
    assert_eq!(found["items"], items);
    assert_eq!(found["raters"][2], json!({"rater": "cy", "votes": 2, "accuracy": 0.5}));
    assert_eq!(found["alpha"], 0.375);

    let found = combined(LABELS, "");
    assert_eq!([&found["items"][0]["label"], &found["items"][1]["label"]], ["yes", "no"]);
    assert!(found["raters"][0]["accuracy"].as_f64() > found["raters"][2]["accuracy"].as_f64());
}

#[test]
fn a_file_from_a_spreadsheet_gives_the_same() {
    let saved = "\u{feff}Labels, week 3;;;\r\n;;;\r\n Label ;Note;ITEM;Rater\r\n\
                 yes;\"a;b\";007;Zoë\r\nYES ;;007;bob\r\nno;;007;cy\r\n;;;\r\n\
                 No;;'=1+1;Zoë\r\nno;;'=1+1;bob\r\nno;;=1+1;cy";
    assert_eq!(combined(saved, ""), combined(LABELS, ""));
    let decimals = combined("item,rater,label\na,x,1.0\na,y,1\nb,x,1.5\n", "");
    assert_eq!([&decimals["items"][0]["label"], &decimals["items"][1]["label"]], ["1", "1.5"]);
}

#[test]
fn blanks_are_left_out_and_a_later_label_replaces_an_earlier_one() {
    let found = combined(&format!("{LABELS}007,dee,\n007,cy,yes\n"), " --method majority");
    assert_eq!([&found["blank"], &found["replaced"], &found["items"][0]["votes"]], [1, 1, 3]);
    assert_eq!(found["items"][0]["probability"], 1.0);
}

#[test]
fn known_items_keep_their_truth() {
    let folder = Folder::with(&[
        ("labels.csv", LABELS),
        ("known.csv", "item;truth\n007;No\n008;no\n"),
        ("other.csv", "item,truth\n7,no\n"),
    ]);
    for method in ["majority", "dawid-skene"] {
        let found =
            folder.json(&format!("consensus labels.csv --known known.csv --method {method}"));
        assert_eq!(found["items"][0]["label"], "no");
        assert_eq!(found["items"][0]["probability"], 1.0);
    }
    assert!(folder.error("consensus labels.csv --known other.csv").contains("no item in labels"));
}

#[test]
fn bad_input_is_named() {
    let free_text: String = (0..1001).map(|at| format!("a,r{at},text {at}\n")).collect();
    let cases = [
        ("item,worker,label\n1,2,3", "No row is a header with the columns `item`, `rater`"),
        ("item,rater,label\n", "No row under the header has a label"),
        ("item,rater,label\n1,a,x\n2,,x", "line 3, column 2 (rater): The cell is empty"),
        (&format!("item,rater,label\n{free_text}"), "1001 different labels"),
    ];
    for (text, cause) in cases {
        let error = Folder::with(&[("labels.csv", text)]).error("consensus labels.csv");
        assert!(error.starts_with(&format!("error: labels.csv: {cause}")), "{error}");
    }
}

#[test]
fn texts_that_look_the_same_are_one_item_rater_or_label() {
    let respelled = LABELS.replacen("007,Zoë,yes", "007\u{200b},Zoe\u{308},ｙｅｓ", 1).replacen(
        "007,cy,no",
        "００７,cy\0,no.",
        1,
    );
    assert_eq!(combined(&respelled, ""), combined(LABELS, ""));

    let folder =
        Folder::with(&[("labels.csv", LABELS), ("truth.csv", "item,truth\n００７,ＮＯ\n")]);
    assert_eq!(folder.json("consensus labels.csv --known truth.csv")["items"][0]["label"], "no");
}
