//! Why a request about a game is refused, where no rule of the game is the cause.

use crate::site::module_error;

module_error! {
    /// Why a request about a game is refused, apart from the rules.
    pub enum GameError {
        #[error("There is no such game. Check the link.")]
        NoSuchGame => NotFound,
        #[error("Only the game's creator can do this.")]
        NotCreator => Forbidden,
        #[error("A game can be seeded with at most {tests} tests and {mutants} mutants.")]
        TooManySeeds { tests: usize, mutants: usize } => Unprocessable,
        #[error(
            "Only {available} generated mutants survive the seeded tests and can be settled. Ask for no more."
        )]
        TooFewGenerated { available: usize } => Unprocessable,
        #[error("An earlier test has the same code, and a game takes it only once.")]
        RepeatedSeed => Unprocessable,
        #[error("The limit is {per_minute} messages a minute. Wait a moment.")]
        TooManyMessages { per_minute: u32 } => TooManyRequests,
        #[error("Your limit of unfinished games is {limit}. Finish or cancel one of them first.")]
        TooManyOpenGames { limit: usize } => TooManyRequests,
        #[error("Your limit of computer players in unfinished games is {limit}. End a game first.")]
        TooManyComputerPlayers { limit: usize } => TooManyRequests,
    }
}
