//! Who the computer plays as: a rung of the ladder, and perhaps a character.

mod character;
mod computer;
mod opponent;
pub(crate) mod spacing;
mod strength;

pub use self::{
    character::Character,
    computer::Computer,
    opponent::{Opponent, UnknownOpponent},
    strength::Strength,
};
