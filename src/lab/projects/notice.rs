//! The e-mail that tells an owner that their analysis has ended.

use super::Projects;
use super::record::{Project, ProjectEnd};
use crate::play::Error;
use crate::rules::PlayerId;

impl Projects {
    pub(super) async fn send_notice(&self, project: &Project) -> Result<(), Error> {
        let Some(mailer) = &self.config.mailer else { return Ok(()) };
        let owner = self.store.account(&PlayerId(project.owner.clone())).await?;
        if let Some(address) = owner.and_then(|it| it.email) {
            let (subject, text) = words(project);
            let link = format!("{}/projects/{}", self.config.site, project.id);
            let text = format!("{subject}.\n\n{text}\n\n{link}\n");
            mailer.send(crate::lab::Letter { to: address, subject, text });
        }
        Ok(())
    }
}

/// It quotes no code and no compiler's output, which stay on this server.
fn words(project: &Project) -> (String, String) {
    let (name, language) = (&project.body.name, project.body.setup.options.language.as_deref());
    match (&project.body.end, language) {
        (Some(ProjectEnd::Finished { alive, .. }), Some("pt-BR")) => (
            format!("A análise de {name} está pronta"),
            format!(
                "Mutantes vivos: {alive}. Quem tiver este link pode ler o código e os resultados:"
            ),
        ),
        (Some(ProjectEnd::Finished { alive, .. }), _) => (
            format!("The analysis of {name} is ready"),
            format!(
                "Mutants alive: {alive}. Anyone with this link can read the code and the results:"
            ),
        ),
        (_, Some("pt-BR")) => {
            (format!("A análise de {name} falhou"), "Esta página diz por quê:".into())
        }
        _ => (format!("The analysis of {name} failed"), "This page says why:".into()),
    }
}
