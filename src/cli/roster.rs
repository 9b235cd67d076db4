//! `mutaduel roster`: shows how a class list is read.

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::{Exit, output};
use crate::courses::roster::{Error, Roster, Student};

/// Show how a class list is read
#[derive(Args)]
pub struct Arguments {
    /// A list from Moodle, Canvas, Blackboard, Google Classroom or a spreadsheet, as CSV or .xlsx
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, json }: Arguments) -> Exit {
    let roster = File::open(&file).map_err(Error::from).and_then(Roster::read);
    let Roster { students, notes, .. } =
        roster.map_err(|cause| format!("{}: {cause}", file.display()))?;
    if json {
        let students = students.into_iter().map(|Student { name, email, login, id, group, .. }| {
            json!({"name": name, "email": email, "login": login, "id": id, "group": group})
        });
        output::json(&json!({"students": Vec::from_iter(students), "notes": notes}))?;
    } else {
        let rows = students.into_iter().map(|it| {
            [Some(it.name), it.email, it.login, it.id, it.group].map(Option::unwrap_or_default)
        });
        output::print(&output::table(["name", "email", "login", "id", "group"], rows))?;
    }
    for note in notes {
        eprintln!("{note}");
    }
    Ok(ExitCode::SUCCESS)
}
