//! The first release's methods of [`Rules`] and [`Review`].

use halma_match::{Match, Player};
use halma_rules::{Record, Seat};

use super::opening::{Opening, Reviewed, record_of};
use crate::{Activity, Review, Rules, Seating, fresh_id};

impl Rules {
    /// Whether this seat has resigned from a game that goes on, and may take that back.
    #[deprecated = "use current().check_rejoin"]
    pub fn may_rejoin(&self, _: &Seating, seat: Seat) -> bool {
        self.is_live() && self.current().check_rejoin(seat).is_ok()
    }

    /// Who moves for a seat.
    #[deprecated = "use current().player"]
    pub fn player(&self, seating: &Seating, seat: Seat) -> Player {
        match self.has_resigned(seat) {
            true => self.current().player(seat),
            false => seating[seat].player,
        }
    }

    /// The ply that an undo goes back to.
    #[deprecated = "use current().check_undo"]
    pub fn undo_ply(&self, _: &Seating) -> Option<usize> {
        let ply = self.current().check_undo().ok();
        ply.filter(|&ply| ply < self.ply() && self.activity() == Activity::Match)
    }

    /// The ply that a redo goes on to.
    #[deprecated = "use current().check_redo"]
    pub fn redo_ply(&self, _: &Seating) -> Option<usize> {
        (self.current().check_redo().ok()).filter(|_| self.activity() == Activity::Match)
    }

    /// The game up to the position shown, with its players.
    #[deprecated = "use current().to_record"]
    pub fn record(&self, seating: &Seating) -> Record {
        record_of(self, seating, self.current().resigned())
    }

    /// The match as it stands, whichever of its positions a replay is showing.
    #[deprecated = "use current"]
    pub fn the_match(&self, seating: &Seating) -> Opening {
        Opening {
            seating: seating.clone(),
            ..self.current().into()
        }
    }
}

impl Review {
    /// A review that has not begun.
    #[deprecated = "use Review::new"]
    pub fn of(whole: Opening) -> Self {
        let mut review = Self::new(&Match::new(fresh_id(), whole.game.clone()));
        review.released = Reviewed(whole.for_activity(Activity::Review));
        review
    }

    /// The game under review.
    #[deprecated = "use Rules::real_match, and Instruction::Enter to come back to it"]
    pub fn opening(&self) -> &Opening {
        &self.released.0
    }
}
