//! The flags of `serve` for the projects that people import, and for e-mail.

use std::net::SocketAddr;
use std::path::Path;

use clap::Args;
use url::Url;

use super::project::ProjectArgs;
use crate::analysis::Hosts;
use crate::lab::Mailer;
use crate::lab::projects::Config;

#[derive(Args)]
#[command(next_help_heading = "Projects and e-mail")]
pub struct ImportArgs {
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
    limits: ProjectArgs,
}

impl ImportArgs {
    pub fn config(self, data: &Path, listening: SocketAddr) -> Result<Config, String> {
        let ip = listening.ip();
        if self.smtp.is_some()
            && self.public_url.is_none()
            && (ip.is_loopback() || ip.is_unspecified())
        {
            return Err(format!(
                "links in e-mails would lead to {ip}, which their readers cannot open; \
                 give the site's address with --public-url"
            ));
        }
        let mailer = self.smtp.zip(self.mail_from).map(|(url, from)| Mailer::new(&url, &from));
        let site = self.public_url.map_or(format!("http://{listening}"), String::from);
        Ok(Config {
            folder: data.join("projects"),
            hosts: if self.allow_private_git { Hosts::Https } else { Hosts::PublicHttps },
            limits: self.limits.limits(),
            projects_per_account: self.max_projects,
            mailer: mailer.transpose()?,
            site: site.trim_end_matches('/').to_owned(),
        })
    }
}
