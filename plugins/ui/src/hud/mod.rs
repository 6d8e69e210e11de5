//! What is shown over a game. It keeps to the edges, and the camera keeps the board clear of it.

mod curtain;
mod seats;
mod tabletop;
mod toast;
mod tools;
mod turn;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, vec2},
};
use halma_play::{CellsOnScreen, Loading, Rules, Settings, Viewpoint};

use crate::{
    Page, UiSystems,
    kit::{
        Menu, Screen,
        theme::{GAP, ROW},
    },
    navigation::showing,
};
pub(crate) use turn::Prompter;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (
                set_stage,
                turn::show,
                seats::show,
                tools::show,
                tabletop::show,
            )
                .chain()
                .in_set(UiSystems::Page)
                .run_if(showing(Page::Hud)),
            (toast::show, curtain::show, log_cells)
                .chain()
                .in_set(UiSystems::Overlay),
        ),
    );
}

/// Where each part of the HUD goes. It depends only on the window and the number of seats, so
/// that the camera stays still from turn to turn.
struct Regions {
    turn: egui::Rect,
    seats: egui::Rect,
    seats_across: usize,
    badges: egui::Rect,
    tools: egui::Rect,
    stage: egui::Rect,
}

impl Regions {
    fn of(screen: &Screen, seat_count: usize) -> Self {
        let safe = screen.safe;
        let below = |rect: egui::Rect, height: f32| {
            egui::Rect::from_min_size(
                rect.left_bottom() + vec2(0.0, GAP),
                vec2(rect.width(), height),
            )
        };
        let tools_length = tools::COUNT as f32 * (ROW + GAP) - GAP;
        if screen.is_upright() {
            let seats_across = if seat_count == 4 {
                2
            } else {
                seat_count.min(3)
            };
            let turn = safe.with_max_y(safe.top() + 124.0);
            let seats = below(turn, seat_count.div_ceil(seats_across) as f32 * 42.0 + 8.0);
            let badges = below(seats, 26.0);
            let tools = egui::Rect::from_center_size(
                safe.center_bottom() - vec2(0.0, ROW / 2.0),
                vec2(tools_length, ROW),
            );
            let stage = safe
                .with_min_y(badges.bottom())
                .with_max_y(tools.top() - GAP)
                .expand2(vec2(GAP, 0.0));
            return Self {
                turn,
                seats,
                seats_across,
                badges,
                tools,
                stage,
            };
        }
        let (width, turn_height) = if screen.is_short() {
            (232.0, 140.0)
        } else {
            (248.0, 156.0)
        };
        let turn = egui::Rect::from_min_size(safe.min, vec2(width, turn_height));
        let row = ((safe.height() - turn_height - 50.0) / seat_count as f32).min(48.0);
        let seats = below(turn, row * seat_count as f32 + 8.0);
        let badges = below(seats, safe.bottom() - seats.bottom() - GAP);
        let tools =
            egui::Rect::from_min_size(safe.right_top() - vec2(ROW, 0.0), vec2(ROW, tools_length));
        // The board sits in the middle of the window where there is width to spare.
        let spare = safe.width() - width - 1.28 * safe.height();
        let right = safe.right() - spare.clamp(ROW, width) - GAP;
        let stage = safe.with_min_x(turn.right() + GAP).with_max_x(right);
        Self {
            turn,
            seats,
            seats_across: 1,
            badges,
            tools,
            stage,
        }
    }
}

fn set_stage(mut menu: Menu, rules: Res<Rules>, settings: Res<Settings>) {
    let stage = Regions::of(&menu.screen, rules.variant().seat_count()).stage;
    menu.set_stage(stage.shrink(if settings.tabletop {
        tabletop::MARGIN
    } else {
        0.0
    }));
}

/// Scripts that drive the real window find the cells by this line.
fn log_cells(
    screen: Res<CellsOnScreen>,
    viewpoint: Res<Viewpoint>,
    loading: Res<Loading>,
    rules: Res<Rules>,
    mut unlogged: Local<bool>,
) {
    *unlogged |= screen.is_changed();
    if *unlogged && !screen.is_changed() && !viewpoint.moving && loading.is_done() {
        *unlogged = false;
        let place = |&(cell, at): &(_, Vec2)| {
            format!("{}={:.0},{:.0}", rules.board().name(cell), at.x, at.y)
        };
        debug!(
            "cells {}",
            screen.cells.iter().map(place).collect::<Vec<_>>().join(" ")
        );
    }
}
