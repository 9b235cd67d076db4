//! The flags of `serve` that bound what people can make the site hold.

use std::num::NonZeroU32;

use clap::Args;

use crate::games::OpenGameLimits;

#[derive(Args)]
pub struct QuotaArgs {
    /// Most moves and trial runs of one player in a minute
    #[arg(long, env = "MUTADUEL_MAX_MOVES_PER_MINUTE", value_name = "N", default_value = "60")]
    pub max_moves_per_minute: NonZeroU32,
    /// Most new guests and accounts in a day, for one network address or one class code
    #[arg(long, env = "MUTADUEL_MAX_NEWCOMERS_PER_DAY", value_name = "N", default_value = "5000")]
    pub max_newcomers_per_day: NonZeroU32,
    /// Most unfinished games that one player has created
    #[arg(long, env = "MUTADUEL_MAX_OPEN_GAMES", value_name = "N", default_value = "20")]
    max_open_games: NonZeroU32,
    /// Most computer players in those games together
    #[arg(long, env = "MUTADUEL_MAX_COMPUTER_PLAYERS", value_name = "N", default_value = "24")]
    max_computer_players: NonZeroU32,
    /// Most that one player's games, moves and messages add to the database in a day
    #[arg(long, env = "MUTADUEL_MAX_STORED_MIB_PER_DAY", value_name = "MIB", default_value = "64")]
    max_stored_mib_per_day: NonZeroU32,
}

impl QuotaArgs {
    pub fn for_games(&self) -> OpenGameLimits {
        OpenGameLimits {
            open_games: self.max_open_games.get() as usize,
            computer_players: self.max_computer_players.get() as usize,
        }
    }

    pub fn stored_bytes_per_day(&self) -> usize {
        (self.max_stored_mib_per_day.get() as usize) << 20
    }
}
