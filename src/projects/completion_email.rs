//! The e-mail that tells an owner that their analysis has ended.

use super::project::{AnalysisOutcome, Project};
use crate::rules::PlayerId;
use crate::site::{Email, Result, SiteServices};

pub(super) async fn send_notice(site: &SiteServices, project: &Project) -> Result<()> {
    let Some(mailer) = &site.mailer else { return Ok(()) };
    let owner = site.store.account(&PlayerId(project.owner.clone())).await?;
    if let Some(address) = owner.and_then(|it| it.email) {
        let (subject, text) = subject_and_text(project);
        let link = format!("{}/projects/{}", site.address, project.id);
        let text = format!("{subject}.\n\n{text}\n\n{link}\n");
        mailer.send(Email { to: address, subject, text });
    }
    Ok(())
}

/// It quotes no code and no compiler's output, which stay on this server.
fn subject_and_text(project: &Project) -> (String, String) {
    let name = &project.body.name;
    let in_portuguese = project.body.setup.options.language.as_deref() == Some("pt-BR");
    let Some(AnalysisOutcome::Finished { alive, .. }) = project.body.end else {
        return match in_portuguese {
            true => (format!("A análise de {name} falhou"), "Esta página diz por quê:".into()),
            false => (format!("The analysis of {name} failed"), "This page says why:".into()),
        };
    };
    if in_portuguese {
        let warning = "Quem tiver este link pode ler o código e os resultados:";
        (format!("A análise de {name} está pronta"), format!("Mutantes vivos: {alive}. {warning}"))
    } else {
        let warning = "Anyone with this link can read the code and the results:";
        (format!("The analysis of {name} is ready"), format!("Mutants alive: {alive}. {warning}"))
    }
}
