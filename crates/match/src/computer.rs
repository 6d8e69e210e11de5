//! The computer's move for a match's seat.

use halma_ai::{Computer, Level, Memory, Opponent};
use halma_rules::{Move, Seat};

use crate::Match;

impl Match {
    /// The computer opponent in this seat, or `None` for a person. A resigned seat is played at the
    /// beginner level, to move its pieces out of the others' way.
    pub fn opponent(&self, seat: Seat) -> Option<Opponent> {
        match self.occupants.get(seat.index()) {
            Some(occupant) if !self.has_resigned(seat) => occupant.opponent(),
            _ => Some(Level::Beginner.into()),
        }
    }

    /// The computer's move for the seat to move. There is none if that is a person's seat, or if
    /// the match is over. It may be a pass.
    ///
    /// Keep one `memory` for each seat. This takes up to about a second; `stop` is asked about
    /// every millisecond, and once it is true the best move so far comes back.
    pub fn computer_move(&self, memory: &mut Memory, stop: &dyn Fn() -> bool) -> Option<Move> {
        let (game, seat) = (&self.game, self.game.to_move());
        self.check_turn(seat).ok()?;
        let opponent = self.opponent(seat)?;
        if let Some(touched) = self.open_turn().touched {
            return halma_ai::best_move_from(game, touched);
        }
        let computer = Computer::new(game.variant(), game.options(), opponent).seeded(self.seed);
        Some(computer.think(game, memory, stop, &mut |_| {})?.best())
    }
}
