//! `match`: one entrant against another, over varied openings.

use std::time::Duration;

use clap::Args;
use fastrand::Rng;
use halma_rules::Team;

use super::{entrant::Entrant, play_out, score::Score};
use crate::{
    Outcome,
    error::CommandError,
    progress_bar, say,
    setup::{Setup, random_opening},
};

const ENTRANTS: &str = "\
An entrant is a level (beginner, easy, medium, hard, master), a rung (strength-1 to strength-20), a
character with either (as in fox:easy), or baseline (alpha-beta on plain distance), followed by any of:
  ,nodes=N  ,depth=N  ,beam=N  ,eval=plain|unfitted
  ,method=alpha-beta|full-width|best-reply|solo|forecast
It can also be another engine: \"ugi:PROGRAM ARGUMENTS\".";

#[derive(Args)]
#[command(after_help = ENTRANTS)]
pub struct Match {
    #[command(flatten)]
    setup: Setup,
    /// The entrant that is measured; it plays each opening once from each team's seats
    #[arg(default_value = "hard")]
    first: String,
    /// The entrant in all other seats
    #[arg(default_value = "medium")]
    second: String,
    /// The number of games, rounded up to whole openings
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Processor time a move for master, baseline and other engines, in place of a node budget
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Match {
    pub fn run(&self) -> Outcome {
        let (variant, options) = (self.setup.variant, self.setup.options()?);
        let teams = variant.team_count();
        if teams < 2 {
            return Err(CommandError::NoOpponent(variant.name()).into());
        }
        let (first, second) = (
            Entrant::parse(&self.first, variant, options)?,
            Entrant::parse(&self.second, variant, options)?,
        );
        let time = self
            .movetime
            .map(|millis| Duration::from_millis(millis.into()));
        let openings = u64::from(self.games).div_ceil(teams as u64);
        let bar = progress_bar(openings * teams as u64)?;
        let mut rng = Rng::with_seed(self.seed);
        let (mut score, mut stalls, mut turns) = (Score::default(), 0, 0);
        for _ in 0..openings {
            let (opening, seed) = (random_opening(variant, options, &mut rng), rng.u64(..));
            for team in (0..teams).map(Team::new) {
                let mut game = opening.clone();
                let entrant = |seat| {
                    if variant.team_of(seat) == team {
                        &first
                    } else {
                        &second
                    }
                };
                let seats = variant
                    .seats()
                    .map(|seat| entrant(seat).seat(&game, seed, time));
                let mut seats: Vec<_> = seats.collect::<Outcome<_>>()?;
                play_out(&mut game, &mut seats)?;
                score.add(&game, team);
                stalls += u32::from(game.ended_by_stall());
                turns += game.history().len() as u64;
                bar.set_message(score.to_string());
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        say(format_args!(
            "{} against {} on {}: {score}",
            self.first,
            self.second,
            variant.name()
        ))?;
        let (fair, length) = (100.0 / teams as f64, turns / (openings * teams as u64));
        say(format_args!(
            "fair share {fair:.1}%; {length} turns a game; {stalls} stalled"
        ))
    }
}
