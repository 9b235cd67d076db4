//! The flags of `serve` for the projects that people import, and for e-mail.

use std::net::SocketAddr;

use clap::Args;
use url::Url;

use super::project_limit_args::ProjectLimitArgs;
use crate::analysis::AllowedGitHosts;
use crate::projects::ProjectsConfig;
use crate::site::Mailer;

#[derive(Args)]
#[command(next_help_heading = "Projects and e-mail")]
pub struct ProjectAndMailArgs {
    /// Let git URLs and dependencies point to private addresses, such as your own git server
    #[arg(long, env = "MUTADUEL_ALLOW_PRIVATE_GIT")]
    allow_private_git: bool,
    /// Most projects of one account
    #[arg(long, env = "MUTADUEL_MAX_PROJECTS", value_name = "N", default_value_t = 30)]
    max_projects: usize,
    /// smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST:587 for STARTTLS, or plain smtp://HOST
    #[arg(long, env = "MUTADUEL_SMTP", value_name = "URL", hide_env_values = true)]
    #[arg(requires = "mail_from")]
    smtp: Option<String>,
    /// The sender of e-mails, such as "Mutaduel <mutaduel@example.org>"
    #[arg(long, env = "MUTADUEL_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// The site's address, for links in e-mails [default: --listen, if other machines can use that]
    #[arg(long, env = "MUTADUEL_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Url>,
    #[command(flatten)]
    limits: ProjectLimitArgs,
}

impl ProjectAndMailArgs {
    /// Where the links in e-mails lead.
    pub fn public_address(&self, listening: SocketAddr) -> Result<String, String> {
        let ip = listening.ip();
        match &self.public_url {
            Some(url) => Ok(url.as_str().trim_end_matches('/').to_owned()),
            None if self.smtp.is_some() && (ip.is_loopback() || ip.is_unspecified()) => {
                Err(format!(
                    "links in e-mails would lead to {ip}, which their readers cannot open; \
                 give the site's address with --public-url"
                ))
            }
            None => Ok(format!("http://{listening}")),
        }
    }

    pub fn mailer(&self) -> Result<Option<Mailer>, String> {
        let given = self.smtp.as_ref().zip(self.mail_from.as_ref());
        given.map(|(url, from)| Mailer::new(url, from)).transpose()
    }

    pub fn config(&self) -> ProjectsConfig {
        let hosts = if self.allow_private_git {
            AllowedGitHosts::Https
        } else {
            AllowedGitHosts::PublicHttps
        };
        ProjectsConfig {
            hosts,
            limits: self.limits.limits(),
            projects_per_account: self.max_projects,
        }
    }
}
