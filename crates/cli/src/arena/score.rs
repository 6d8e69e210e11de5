//! A running score, with its uncertainty.

use std::fmt;

use halma_ai::{eval::Evaluation, solve};
use halma_rules::{Game, Team};

#[derive(Default)]
pub(super) struct Score {
    wins: u32,
    draws: u32,
    games: u32,
    /// A win is 1, and a first place shared between `n` teams is `1 / n`.
    points: f64,
}

impl Score {
    /// Counts a game that has ended, from the side of `team`.
    pub fn add(&mut self, game: &Game, team: Team) {
        let winners = game
            .standings()
            .into_iter()
            .flat_map(|standings| standings.winners().collect::<Vec<_>>());
        let teams: Vec<_> = winners.map(|seat| game.variant().team_of(seat)).collect();
        let ours = teams.iter().filter(|&&winner| winner == team).count();
        self.games += 1;
        if ours > 0 {
            self.points += ours as f64 / teams.len() as f64;
            *if ours == teams.len() {
                &mut self.wins
            } else {
                &mut self.draws
            } += 1;
        }
    }

    /// Wilson's 95% interval, which stays honest when one side wins every game.
    fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let games = f64::from(self.games.max(1));
        let spread = Z * (self.points * (games - self.points) / games + Z * Z / 4.0).sqrt();
        let bound =
            |spread: f64| ((self.points + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0);
        (bound(-spread), bound(spread))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            games,
            points,
        } = *self;
        let (low, high) = self.interval();
        write!(
            f,
            "{wins} won, {draws} drawn, {} lost: {:.1}% (95% interval {:.1}% to {:.1}%)",
            games - wins - draws,
            100.0 * points / f64::from(games.max(1)),
            100.0 * low,
            100.0 * high,
        )
    }
}

/// By how many moves a team is ahead of its average rival when games end.
#[derive(Default)]
pub(super) struct Lead(Vec<f64>);

impl Lead {
    /// The width of the beam that counts the moves that a seat still needed.
    const BEAM: usize = 16;

    /// Counts a game that has ended, from the side of `team`.
    pub fn add(&mut self, game: &Game, team: Team) {
        let (variant, guide) = (game.variant(), Evaluation::fitted(game.variant()));
        let rivals = (variant.team_count() - 1) as f64;
        let share = |seat| {
            let needed = solve(game.layout(), seat, &guide, Self::BEAM, &|| false).len() as f64;
            if variant.team_of(seat) == team {
                -needed
            } else {
                needed / rivals
            }
        };
        self.0.push(variant.seats().map(share).sum());
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.0.len().max(2) as f64;
        let mean = self.0.iter().sum::<f64>() / games;
        let squares: f64 = self.0.iter().map(|lead| (lead - mean).powi(2)).sum();
        let error = 1.96 * (squares / (games - 1.0) / games).sqrt();
        write!(f, "{mean:.2} ± {error:.2} moves")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let text = |wins: u32, games| {
            Score {
                wins,
                draws: 0,
                games,
                points: wins.into(),
            }
            .to_string()
        };
        assert_eq!(
            text(50, 100),
            "50 won, 0 drawn, 50 lost: 50.0% (95% interval 40.4% to 59.6%)"
        );
        assert_eq!(
            text(10, 10),
            "10 won, 0 drawn, 0 lost: 100.0% (95% interval 72.2% to 100.0%)"
        );
    }
}
