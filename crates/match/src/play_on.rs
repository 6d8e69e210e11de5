//! Letting the others finish, after a match has been won.

use halma_rules::{Game, Options};

use crate::{Event, Match, Refusal, result, turn::wind};

impl Match {
    /// Whether the others may play on for their places now, and if not, why.
    pub fn check_play_on(&self) -> Result<(), Refusal> {
        self.played_on().map(drop)
    }

    pub(crate) fn play_on(&mut self) -> Result<Vec<Event>, Refusal> {
        self.game = self.played_on()?;
        Ok(vec![Event::PlayedOn])
    }

    /// The game as it would stand if `play-on` had been the rule from the start.
    fn played_on(&self) -> Result<Game, Refusal> {
        if self.game.options().play_on || !self.game.is_over() {
            return Err(Refusal::NobodyToPlayOn);
        }
        let mut game = self.beginning_with_play_on();
        wind(&mut game, &self.turns, self.ply());
        let goes_on = result::ending(&game, &self.resigned).is_none();
        goes_on.then_some(game).ok_or(Refusal::NobodyToPlayOn)
    }

    /// The game before its first turn, under `play-on`. That rule changes nothing until a team is
    /// home, so the turns played are legal under it too.
    pub(crate) fn beginning_with_play_on(&self) -> Game {
        let beginning = self.beginning();
        let options = Options {
            play_on: true,
            ..beginning.options()
        };
        Game::from_position(self.variant(), options, &beginning.position_text())
            .expect("a game's own position is valid")
    }
}
