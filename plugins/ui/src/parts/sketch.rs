//! The position in the editor, which lasts until the program closes.

use bevy::prelude::*;
use halma_ai::Level;
use halma_coach::Diagram;
use halma_match::{Command, Match};
use halma_play::{Player, Seating, fresh_match};
use halma_rules::{Game, Variant};
use halma_store::People;

use super::setup::{first_variant, set_up, usual_game};

#[derive(Resource)]
pub(crate) struct Sketch {
    pub diagram: Diagram,
    /// The match that the position was taken from. Playing the position reuses its players.
    players: Option<Match>,
}

impl Default for Sketch {
    fn default() -> Self {
        Self::of_variant(first_variant())
    }
}

impl Sketch {
    pub fn of_variant(variant: &'static Variant) -> Self {
        Self::of(&usual_game(variant), None)
    }

    pub fn of(game: &Game, players: Option<&Match>) -> Self {
        Self {
            diagram: Diagram::of(game),
            players: (players.filter(|from| from.variant() == game.variant())).cloned(),
        }
    }

    /// The seats' names and colours.
    pub fn seating(&self) -> Seating {
        let unnamed = || Seating::humans(self.diagram.variant().seat_count());
        self.players.as_ref().map_or_else(unnamed, Seating::of)
    }

    /// A match of the position. If it has no players yet, a person moves first against computers.
    pub fn to_play(&self, game: Game, people: &People) -> Match {
        let (variant, mover) = (game.variant(), game.to_move());
        let mut fresh = fresh_match(game, self.players.as_ref());
        set_up(&mut fresh, [Command::SetSeries(None)]);
        for seat in (variant.seats()).filter(|&seat| self.players.is_none() && seat != mover) {
            let computer = Command::SetPlayer(seat, Player::Computer(Level::Easy));
            set_up(&mut fresh, [computer, Command::SetMatched(seat, true)]);
        }
        let matching = people.commands_to_match(&fresh);
        set_up(&mut fresh, matching);
        fresh
    }
}
