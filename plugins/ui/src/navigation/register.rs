//! How a page registers itself.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::states::{Menu, Screen};
use crate::schedule::UiSystems;

pub(crate) trait AddPage {
    /// Draws a screen while no menu is over it.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Draws every menu that `is_this_page` accepts, for menus that carry a value such as a seat.
    fn add_menus<M>(
        &mut self,
        is_this_page: impl Fn(&Menu) -> bool + Send + Sync + 'static,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Draws a menu while it is on top.
    fn add_menu<M>(
        &mut self,
        menu: Menu,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_menus(move |open| *open == menu, show)
    }
}

impl AddPage for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_menu(Menu::None, show.run_if(in_state(screen)))
    }

    fn add_menus<M>(
        &mut self,
        is_this_page: impl Fn(&Menu) -> bool + Send + Sync + 'static,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_showing = move |menu: Res<State<Menu>>| is_this_page(menu.get());
        let show = show.in_set(UiSystems::Page).run_if(is_showing);
        self.add_systems(EguiPrimaryContextPass, show)
    }
}
