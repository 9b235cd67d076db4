//! `--fail-under`, for the commands that give a score.

use std::process::ExitCode;

use clap::Args;

#[derive(Args)]
pub struct FailUnderArgs {
    /// Exit with status 3 without a score, or below this one: a share such as 0.8, or a percentage such as 80
    #[arg(long, value_name = "SCORE", value_parser = share)]
    fail_under: Option<f64>,
}

const BELOW_SCORE: u8 = 3;

impl FailUnderArgs {
    pub fn exit(&self, score: Option<f64>) -> ExitCode {
        let Some(least) = self.fail_under else { return ExitCode::SUCCESS };
        let wanted = format!("{:.1} %", least * 100.0);
        match score {
            Some(score) if score >= least => return ExitCode::SUCCESS,
            Some(score) => eprintln!("The score of {:.1} % is below {wanted}.", score * 100.0),
            None => {
                eprintln!("No mutant was judged, so there is no score to hold against {wanted}.")
            }
        }
        ExitCode::from(BELOW_SCORE)
    }
}

fn share(text: &str) -> Result<f64, String> {
    let number = text.trim_end_matches('%').trim().parse::<f64>().ok();
    let share = number.map(|it| if it > 1.0 || text.ends_with('%') { it / 100.0 } else { it });
    share
        .filter(|it| (0.0..=1.0).contains(it))
        .ok_or("give a share such as 0.8, or a percentage such as 80".into())
}
