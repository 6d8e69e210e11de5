//! The first release's page API, kept for programs written against it. The game itself uses
//! [`Screen`], [`Menu`] and [`Menus`].

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use halma_rules::Seat;

use crate::{
    navigation::{Menu, Menus, Question, Screen},
    schedule::{NavigationSystems, UiSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(Update, pass_changes_on.before(NavigationSystems))
        .add_systems(EguiPrimaryContextPass, mirror.before(UiSystems::Begin));
}

macro_rules! pages {
    (screens: $($screen:ident)*; menus: $($menu:ident $(($name:ident: $subject:ty))?)*) => {
        /// A [`Screen`] or a [`Menu`]. A newer menu is reported as the page underneath it.
        #[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum Page {
            #[default]
            $($screen,)*
            $($menu $(($subject))?,)*
        }

        impl Page {
            fn of_screen(screen: Screen) -> Self {
                match screen {
                    $(Screen::$screen => Self::$screen,)*
                    Screen::Analysis => Self::Exercise,
                }
            }

            fn of_menu(menu: &Menu) -> Option<Self> {
                match menu.clone() {
                    $(Menu::$menu $(($name))? => Some(Self::$menu $(($name))?),)*
                    _ => None,
                }
            }

            fn into_menu(self) -> Option<Menu> {
                match self {
                    $(Self::$menu $(($name))? => Some(Menu::$menu $(($name))?),)*
                    _ => None,
                }
            }
        }
    };
}

pages! {
    screens: Title NewGame Hud Results Replay Review Exercise Verdict;
    menus: Variants HouseRules Seat(seat: Seat) Players Pause Share Settings Keys RulesHelp Saves
        Save(id: String) Statistics Lessons Puzzles Confirm(question: Question) Trouble
}

enum Change {
    Open(Page),
    Close,
    CloseAll,
}

/// The pages that are open.
#[derive(Resource, Default)]
pub struct Pages {
    current: Page,
    changes: Vec<Change>,
}

impl Pages {
    /// The page that is showing.
    pub fn current(&self) -> &Page {
        &self.current
    }

    /// Opens a menu over the current page. A screen is ignored: screens follow the activity.
    pub fn open(&mut self, page: Page) {
        self.changes.push(Change::Open(page));
    }

    /// Closes the top menu.
    pub fn close(&mut self) {
        self.changes.push(Change::Close);
    }

    /// Closes every menu.
    pub fn close_all(&mut self) {
        self.changes.push(Change::CloseAll);
    }
}

fn pass_changes_on(mut pages: ResMut<Pages>, mut menus: ResMut<Menus>) {
    for change in pages.changes.drain(..) {
        match change {
            Change::Open(page) => page
                .into_menu()
                .into_iter()
                .for_each(|menu| menus.open(menu)),
            Change::Close => menus.close(),
            Change::CloseAll => menus.close_all(),
        }
    }
}

fn mirror(screen: Res<State<Screen>>, menus: Res<Menus>, mut pages: ResMut<Pages>) {
    let menu = menus.iter().rev().find_map(Page::of_menu);
    pages.current = menu.unwrap_or(Page::of_screen(**screen));
}

/// A seed that differs from game to game.
#[deprecated = "use halma_play::fresh_match, which draws its own seed"]
pub fn fresh_seed() -> u64 {
    let micros = chrono::Utc::now().timestamp_micros() as u64;
    // A browser's clock is coarse, so its low digits are mixed with the rest.
    micros.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}
