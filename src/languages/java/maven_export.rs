//! A finished game as a Maven project: the subject, every test, and the mutants.

pub fn maven_project(_: &crate::rules::GameView, _edition: &str) -> Vec<(String, String)> {
    todo!()
}
