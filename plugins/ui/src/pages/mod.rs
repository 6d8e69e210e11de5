//! One file for each screen, or for a few that belong together.

mod confirm;
mod exercise;
mod house_rules;
mod learn;
mod new_game;
mod pause;
mod replay;
mod results;
mod review;
mod rules_help;
mod saves;
mod seat;
mod settings;
mod statistics;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{Page, UiSystems, navigation::showing};
pub(crate) use results::headline;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<new_game::Draft>().add_systems(
        EguiPrimaryContextPass,
        (
            (
                title::show.run_if(showing(Page::Title)),
                new_game::show.run_if(showing(Page::NewGame)),
                new_game::show_variants.run_if(showing(Page::Variants)),
                house_rules::show.run_if(showing(Page::HouseRules)),
                seat::show,
                seat::show_players.run_if(showing(Page::Players)),
                saves::show_list.run_if(showing(Page::Saves)),
                saves::show_one,
                statistics::show.run_if(showing(Page::Statistics)),
                settings::show.run_if(showing(Page::Settings)),
                settings::show_keys.run_if(showing(Page::Keys)),
            ),
            (
                pause::show.run_if(showing(Page::Pause)),
                pause::show_share.run_if(showing(Page::Share)),
                rules_help::show.run_if(showing(Page::RulesHelp)),
                results::show.run_if(showing(Page::Results)),
                replay::show.run_if(showing(Page::Replay)),
                review::show.run_if(showing(Page::Review)),
                learn::show_lessons.run_if(showing(Page::Lessons)),
                learn::show_puzzles.run_if(showing(Page::Puzzles)),
                exercise::show.run_if(showing(Page::Exercise).or_else(showing(Page::Verdict))),
                confirm::show,
                confirm::show_trouble.run_if(showing(Page::Trouble)),
            ),
        )
            .in_set(UiSystems::Page),
    );
}
