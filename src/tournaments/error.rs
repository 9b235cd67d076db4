//! Why a request about a tournament is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about a tournament is refused.
    pub enum TournamentError {
        #[error("There is no such tournament. Check the link.")]
        NoSuchTournament => NotFound,
        #[error("Only the tournament's host can do this.")]
        NotHost => Forbidden,
        #[error("This tournament takes no more players.")]
        TournamentClosed => Conflict,
        #[error("A tournament needs at least two players.")]
        TooFewPlayers => Conflict,
        #[error("The tournament has moved on, or is not there yet.")]
        WrongStage => Conflict,
        #[error(
            "A mutant can be claimed only once its diff is revealed, so `{field}` must be less than \
             the {seconds} seconds that a round of the tournament lasts."
        )]
        ClaimImpossible {
            field: &'static str,
            #[ts(type = r#""tournament_round""#)]
            clock: &'static str,
            seconds: u32
        } => Unprocessable,
    }
}
