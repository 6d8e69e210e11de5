//! The seats of the match on the table, as the view draws them.

use bevy::prelude::*;
use halma_match::{Match, Player};
use halma_rules::{Seat, Set, Variant};
use halma_words::Phrase;

use crate::SeatColor;

/// One seat's occupant.
#[derive(Debug, Clone, PartialEq)]
pub struct SeatSetup {
    /// The player's name, or empty if the seat is called by its colour.
    pub name: String,
    /// The colour of the seat's pieces.
    pub color: SeatColor,
    /// Who moves for the seat.
    pub player: Player,
    /// The seat's time for a turn, if it is limited.
    pub seconds: Option<u32>,
}

impl SeatSetup {
    /// The name, or else the colour in English. For other languages, convert the seat to a
    /// [`Phrase`].
    pub fn label(&self) -> &str {
        match self.name.trim() {
            "" => self.color.name(),
            name => name,
        }
    }
}

impl From<&SeatSetup> for Phrase {
    fn from(setup: &SeatSetup) -> Self {
        match setup.name.trim() {
            "" => setup.color.into(),
            name => name.into(),
        }
    }
}

/// The people and computers at the table. It follows [`Rules`](crate::Rules): to change a seat,
/// send the match a command.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Seating {
    /// One for each seat of the variant.
    pub seats: Vec<SeatSetup>,
    /// Whether a piece once picked up must move. Unset, it is on in timed games.
    pub touch_move: Option<bool>,
    /// Whether turns can be taken back.
    pub undo: bool,
    /// The seed of the computer players.
    pub seed: u64,
    /// Whether a seat's [`Player`] has changed since the first move.
    pub substituted: bool,
}

impl Seating {
    /// The seats and house rules of a match.
    pub fn of(shown: &Match) -> Self {
        let seats = shown.occupants().iter().map(|occupant| SeatSetup {
            name: occupant.name.clone(),
            color: occupant.color.into(),
            player: occupant.player,
            seconds: occupant.seconds,
        });
        Self {
            seats: seats.collect(),
            touch_move: shown.touch_move_setting(),
            undo: shown.allows_undo(),
            seed: shown.seed(),
            substituted: shown.was_substituted(),
        }
    }

    /// Unnamed, untimed people in the default colours.
    pub fn humans(seat_count: usize) -> Self {
        let colors = SeatColor::ALL.into_iter().cycle().take(seat_count);
        let seats = colors.map(|color| SeatSetup {
            name: String::new(),
            color,
            player: Player::Human,
            seconds: None,
        });
        Self {
            seats: seats.collect(),
            touch_move: None,
            undo: true,
            seed: 0,
            substituted: false,
        }
    }

    /// Whether a person moves for this seat.
    pub fn is_human(&self, seat: Seat) -> bool {
        self[seat].player == Player::Human
    }

    /// Whether touch-move applies.
    pub fn touch_move(&self) -> bool {
        self.touch_move
            .unwrap_or_else(|| self.seats.iter().any(|seat| seat.seconds.is_some()))
    }

    /// A set's colour, and which of its seat's sets it is.
    pub fn look_of(&self, variant: &Variant, set: Set) -> (SeatColor, usize) {
        let seat = variant.seat_of(set);
        let nth = variant.sets_of(seat).position(|own| own == set);
        (self[seat].color, nth.unwrap_or(0))
    }

    /// Gives a seat a colour; whoever had it takes the seat's old one.
    pub fn recolor(&mut self, seat: Seat, color: SeatColor) {
        let old = self[seat].color;
        if let Some(other) = self.seats.iter_mut().find(|other| other.color == color) {
            other.color = old;
        }
        self[seat].color = color;
    }
}

impl std::ops::Index<Seat> for Seating {
    type Output = SeatSetup;

    fn index(&self, seat: Seat) -> &SeatSetup {
        &self.seats[seat.index()]
    }
}

impl std::ops::IndexMut<Seat> for Seating {
    fn index_mut(&mut self, seat: Seat) -> &mut SeatSetup {
        &mut self.seats[seat.index()]
    }
}
