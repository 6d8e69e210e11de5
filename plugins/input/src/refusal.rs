//! Why a press did nothing.

use halma_play::{Devices, Notice, Rules, Seating};

/// Why a press did nothing. The names are those of the seat to move.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("It is {0}'s turn")]
    OtherDevicesTurn(String),
    #[error("It is {0}'s turn. Take that seat under Pause → Players")]
    OpenSeatsTurn(String),
    #[error("The computer is moving for {0}")]
    ComputersTurn(String),
    #[error("{0} has no move, and must pass")]
    MustPass(String),
    #[error("The game is over")]
    GameOver,

    #[error("Moves cannot be undone here. Use Reset to start again")]
    UndoInExercise,
    #[error("The view stays overhead while Tablet lying flat is on")]
    ViewIsFixed,
    #[error("The HUD can be hidden only during play")]
    NoHud,
    #[error("That key is in use. Choose another")]
    KeyInUse,
}

impl Refusal {
    /// For a device that has a seat, and not the one to move.
    pub fn out_of_turn(devices: &Devices, rules: &Rules, seating: &Seating) -> Self {
        let mover = seating[rules.to_move()].label().to_owned();
        match devices.holder(rules.to_move()) {
            Some(_) => Self::OtherDevicesTurn(mover),
            None => Self::OpenSeatsTurn(mover),
        }
    }

    /// For a press on the board while no person is choosing a move.
    pub fn nobody_to_move(rules: &Rules, seating: &Seating) -> Self {
        let mover = seating[rules.to_move()].label().to_owned();
        if !rules.is_live() {
            Self::GameOver
        } else if rules.legal_moves() == [halma_rules::Move::Pass] {
            Self::MustPass(mover)
        } else {
            Self::ComputersTurn(mover)
        }
    }

    pub fn notice(&self) -> Notice {
        Notice::Refused(self.to_string())
    }
}
