//! `mutaduel roster`: shows how a class list is read.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{CliResult, at_path, output};
use crate::courses::roster::{Roster, RosterError, RosterStudent};

/// Show how a class list is read
#[derive(Args)]
pub struct RosterArgs {
    /// A list from Moodle, Canvas, Blackboard, Google Classroom or a spreadsheet, as CSV or .xlsx
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(RosterArgs { file, json }: RosterArgs) -> CliResult {
    let roster = File::open(&file).map_err(RosterError::from).and_then(Roster::read);
    let Roster { students, notes, .. } = roster.map_err(at_path(&file))?;
    let objects = students.iter().map(|RosterStudent { name, email, login, id, group, .. }| {
json!({"name": name, "email": email, "login": login, "id": id, "group": group})
});
    let object = json!({"students": Vec::from_iter(objects), "notes": notes});
    let rows = students.into_iter().map(|it| {
        [Some(it.name), it.email, it.login, it.id, it.group].map(Option::unwrap_or_default)
    });
    output::show(json, &object, || output::table(["name", "email", "login", "id", "group"], rows))?;
    for note in notes {
        eprintln!("{note}");
    }
    Ok(())
}
