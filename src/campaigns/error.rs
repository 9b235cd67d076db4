//! Why a request about a campaign is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about a campaign is refused.
    pub enum CampaignError {
        #[error(
            "This would tell the answer to a mutant that is in play in a game. Try again later."
        )]
        AnswerInPlay => Conflict,
        #[error("There is no such campaign. It may have been deleted.")]
        NoSuchCampaign => NotFound,
        #[error("This campaign has no such mutant for you.")]
        NoSuchMutant => NotFound,
        #[error("Only the campaign's owner can do this.")]
        NotCampaignOwner => Forbidden,
        #[error("Join the campaign first.")]
        NotJoined => Forbidden,
        #[error("The limit is {limit} campaigns for each account. Delete one first.")]
        TooManyCampaigns { limit: usize } => TooManyRequests,
        #[error(
            "These operators make {count} mutants, and a campaign takes at most {limit}. Choose fewer operators, or less code."
        )]
        TooManyMutants { count: usize, limit: usize } => Unprocessable,
        #[error("You have more than {limit} finished games. Choose which of them to take.")]
        TooManyGames { limit: u32 } => Unprocessable,
        #[error("This campaign is not open.")]
        CampaignNotOpen => Conflict,
        #[error("Every place in this study is taken.")]
        StudyFull => Conflict,
        #[error("That worker id has already joined. Go on in the browser where you started.")]
        WorkerTaken => Conflict,
        #[error("You have already taken part without this worker id. Sign out to join under it.")]
        OtherWorker => Conflict,
        #[error("That is not the step that you have come to in this campaign.")]
        WrongStep => Conflict,
        #[error("That is shown once you have answered, and in a study once you have finished.")]
        NotAnswered => Forbidden,
        #[error("Fetch the mutant before you answer or skip it.")]
        ItemNotOpened => Conflict,
        #[error("The reply to `{question}` is missing, or does not fit the question.")]
        BadReply { question: String } => Unprocessable,
        #[error("A test or a proof has settled this mutant.")]
        AlreadySettled => Conflict,
        #[error("This file is not part of a library, so a killing test cannot call it.")]
        NoLibrary => Conflict,
        #[error("A campaign takes only games that have finished.")]
        GameNotFinished => Conflict,
        #[error("No mutant survived, so there is nothing to label.")]
        NothingToLabel => Unprocessable,
    }
}
