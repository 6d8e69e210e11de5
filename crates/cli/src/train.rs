//! `train`: teaches a variant's network by self-play.

use std::{fs, path::PathBuf};

use clap::Args;
use halma_ai::training::Trainer;
use halma_rules::Variant;

use crate::{Outcome, error::CommandError, say};

/// How many lines of progress are printed.
const REPORTS: u32 = 10;

#[derive(Args)]
pub struct Train {
    /// The variant to play; it must have two seats or more, with one set each and no partners
    #[arg(long, value_parser = Variant::named)]
    variant: &'static Variant,
    /// The file to write
    out: PathBuf,
    /// A network to go on from
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The number of rounds, each of 16,000 positions
    #[arg(long, default_value_t = 500)]
    rounds: u32,
    /// The first learning rate, which falls evenly to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Varies the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub fn run(&self) -> Outcome {
        let read = |path: &PathBuf| {
            fs::read(path).map_err(|error| CommandError::Unreadable(path.clone(), error))
        };
        let from = self.from.as_ref().map(read).transpose()?;
        let mut trainer = Trainer::new(self.variant, from.as_deref(), self.seed)?;
        let write = |trainer: &Trainer| {
            fs::write(&self.out, trainer.to_bytes())
                .map_err(|error| CommandError::Unreadable(self.out.clone(), error))
        };
        // A path that cannot be written is better found now than after the training.
        write(&trainer)?;
        let mut games = 0;
        for left in (0..self.rounds).rev() {
            let round = trainer.round(self.rate * (left + 1) as f32 / self.rounds as f32);
            games += round.games;
            if left.is_multiple_of(self.rounds.div_ceil(REPORTS)) {
                let [bare, with_chains] = round.errors;
                say(format_args!(
                    "{games} games: {:.2} moves a set; error {bare:.3}, or {with_chains:.3} with chains",
                    round.moves
                ))?;
            }
        }
        Ok(write(&trainer)?)
    }
}
