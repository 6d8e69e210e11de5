//! The pages, as Bevy states.

use std::fmt;

use bevy::prelude::*;
use halma_rules::Seat;

/// The page that the table's activity calls for. It shows while no [`Menu`] is open.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// Beside a game that plays itself.
    #[default]
    Title,
    /// Setting a match up.
    NewGame,
    /// A match in play.
    Hud,
    /// A match that has ended.
    Results,
    /// Stepping through a match.
    Replay,
    /// A match's best and costliest moves.
    Review,
    /// A lesson or a puzzle while the learner is at the board.
    Exercise,
    /// A lesson or a puzzle that has been solved or failed.
    Verdict,
    /// Any position, with the computer's best lines.
    Analysis,
}

/// The page that is open over the [`Screen`]. Change it through [`Menus`](crate::Menus).
#[derive(States, Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Menu {
    #[default]
    None,
    Variants,
    HouseRules,
    Seat(Seat),
    Opponent(Seat),
    Handicaps,
    /// The profile with this name or a new one, and the seat that it will take.
    Profile(Option<String>, Option<Seat>),
    /// An analysis's panel, for keys and pads.
    Lines,
    Editor,
    SharePosition,
    Players,
    Pause,
    Share,
    Settings,
    Keys,
    RulesHelp,
    Saves,
    /// The saved game with this id.
    Save(String),
    Statistics,
    Lessons,
    Puzzles,
    Confirm(Question),
    Trouble,
    Backup,
    Sets,
    /// A board could not be fetched.
    Stalled,
    Mirror,
    Online,
    Join,
    /// The online table that the match is at.
    Table,
    Phones,
    Vote,
    Language,
}

/// Something that is asked about before it is done.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Question {
    Restart,
    LeaveGame,
    Quit,
    Resign(Seat),
    /// The saved game with this id.
    Delete(String),
}

/// A page of either kind.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum PageId {
    Screen(Screen),
    Menu(Menu),
}

impl PageId {
    /// The page that shows in these states.
    pub fn showing(screen: Screen, menu: &Menu) -> Self {
        match menu {
            Menu::None => Self::Screen(screen),
            menu => Self::Menu(menu.clone()),
        }
    }
}

impl Default for PageId {
    fn default() -> Self {
        Self::Screen(default())
    }
}

/// Its name in the debug log.
impl fmt::Display for PageId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Screen(screen) => write!(f, "{screen:?}"),
            Self::Menu(menu) => write!(f, "{menu:?}"),
        }
    }
}
