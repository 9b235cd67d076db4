//! The flags that cut the number of mutants, for every command that generates them.

use clap::{Args, ValueEnum, value_parser};

use crate::mutation::sampling::{HigherOrderPairing, SampleSize, SamplingOptions};

#[derive(Args)]
pub struct SamplingArgs {
    /// Take a random sample of the mutants: a number such as 200, or a share such as 10%
    #[arg(long, value_name = "N|SHARE")]
    sample: Option<SampleSize>,
    /// Join this many edits of one function into each mutant [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=16))]
    order: Option<u8>,
    /// Which edits --order joins [default: first-to-last]
    #[arg(long, value_name = "HOW", requires = "order", ignore_case = true)]
    pairing: Option<HigherOrderPairingArg>,
    /// Seed for all that is random
    #[arg(long, value_name = "N", default_value_t = SamplingOptions::default().seed)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum HigherOrderPairingArg {
    /// The first with the last, the second with the one before that
    FirstToLast,
    /// Never two of one operator
    DifferentOperators,
    /// At random, by --seed
    Random,
}

impl SamplingArgs {
    pub fn sampling(&self) -> SamplingOptions {
        let pairing = match self.pairing {
            None | Some(HigherOrderPairingArg::FirstToLast) => HigherOrderPairing::FirstToLast,
            Some(HigherOrderPairingArg::DifferentOperators) => {
                HigherOrderPairing::DifferentOperators
            }
            Some(HigherOrderPairingArg::Random) => HigherOrderPairing::Random,
        };
        let order = self.order.map_or(1, usize::from);
        SamplingOptions { order, pairing, sample: self.sample, seed: self.seed }
    }
}
