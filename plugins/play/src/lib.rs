//! The game in the ECS, without a window.
//!
//! [`Rules`] is the single source of truth, and one system writes it. Everything else asks:
//! devices send an [`Intent`], which the selection turns into a [`Request`]; menus, computers
//! and the countdown send requests directly. The other plugins meet through this crate's types.

mod actions;
mod colors;
mod computer;
mod countdown;
mod devices;
mod exercise;
mod hand;
mod hint;
mod moments;
mod notice;
mod opening;
mod pause;
mod presentation;
mod requests;
mod review;
mod rules;
mod seating;
mod selection;
mod settings;
mod showcase;
mod substitution;
mod thinker;
mod turn_order;
mod view;
mod win;

use bevy::prelude::*;

pub use actions::{Action, KeyBindings, KeyCapture, Pressed};
pub use colors::{SeatColor, Symbol};
pub use computer::FastForward;
pub use countdown::Countdown;
pub use devices::{Device, Devices};
pub use exercise::{Attempt, Exercise, Subject};
pub use hand::{Hand, Offer, OfferKind};
pub use hint::Hint;
pub use moments::{MomentCue, Moments};
pub use notice::Notice;
pub use opening::{Opening, OpeningError};
pub use pause::{Pause, PauseCause};
pub use presentation::Presentation;
pub use requests::{Played, Rearranged, Request, new_game_began};
pub use review::Review;
pub use rules::{Activity, Rules, Turn};
pub use seating::{MAX_NAME_CHARS, MAX_TURN_SECONDS, Player, SeatSetup, Seating};
pub use selection::{Intent, Selection};
pub use settings::{InterfaceSize, Quality, Settings, Speed};
pub use showcase::showcase;
pub use thinker::{Thinker, Thinking};
pub use turn_order::{TurnBegan, TurnOrder};
pub use view::{
    Animating, Announcement, Awake, BoardPointer, CameraIntent, CellsOnScreen, Cue, Fatal,
    Highlights, HudCover, Loading, PointerPhase, Stage, Viewpoint,
};
pub use win::{GameEnded, Outcome};

/// The order of one frame, in `Update`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PlaySystems {
    /// Pointers are traced to cells.
    Pick,
    /// Devices become intents.
    Input,
    /// The selection, computers and the countdown make requests.
    Decide,
    /// The one writer of [`Rules`] answers them.
    Commit,
    /// Turn order and win detection follow.
    Resolve,
    /// Pieces, markers and the camera catch up.
    Animate,
    /// Sound, storage and the like react.
    React,
}

/// Adds the game's logic. It needs only `MinimalPlugins`.
pub fn plugin(app: &mut App) {
    use PlaySystems::*;
    app.configure_sets(
        Update,
        (Pick, Input, Decide, Commit, Resolve, Animate, React).chain(),
    )
    .init_resource::<Settings>()
    .init_resource::<Presentation>()
    .init_resource::<Pause>()
    .add_message::<Notice>()
    .add_plugins((
        actions::plugin,
        (view::plugin, moments::plugin),
        requests::plugin,
        devices::plugin,
        selection::plugin,
        turn_order::plugin,
        countdown::plugin,
        win::plugin,
        thinker::plugin,
        computer::plugin,
        substitution::plugin,
        hint::plugin,
        showcase::plugin,
        exercise::plugin,
        review::plugin,
    ));
}
