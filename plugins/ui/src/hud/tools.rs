//! The buttons beside the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use halma_play::{
    Action, CameraIntent, Device, Devices, Hint, Request, Rules, Seating, Settings, TurnOrder,
    Viewpoint,
};

use super::Regions;
use crate::{
    Page,
    kit::{
        Menu, icon, paint,
        theme::{self, CREAM, GAP, ROW, SMALL},
    },
    words,
};

pub(super) const COUNT: usize = 6;

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    seating: Res<Seating>,
    order: Res<TurnOrder>,
    viewpoint: Res<Viewpoint>,
    devices: Res<Devices>,
    settings: Res<Settings>,
    mut hint: ResMut<Hint>,
    mut requests: MessageWriter<Request>,
    mut camera: MessageWriter<CameraIntent>,
) {
    let region = Regions::of(&menu.screen, rules.variant().seat_count()).tools;
    let upright = menu.screen.is_upright();
    let view = if viewpoint.top_down {
        icon::PERSPECTIVE
    } else {
        icon::TOP_DOWN
    };
    let tools: [_; COUNT] = [
        (Action::Pause, icon::PAUSE, "Pause", true),
        (
            Action::Undo,
            icon::UNDO,
            "Undo",
            rules.undo_ply(&seating).is_some(),
        ),
        (
            Action::Redo,
            icon::REDO,
            "Redo",
            rules.redo_ply(&seating).is_some(),
        ),
        (Action::Hint, icon::HINT, "Hint", order.human().is_some()),
        (Action::TopDown, view, "View from above", !settings.tabletop),
        (Action::ResetView, icon::RESET_VIEW, "Reset the view", true),
    ];
    let may = |action| match action {
        Action::Pause => true,
        Action::Undo => devices.may_undo(Device::Pointer, &rules, &seating),
        _ => devices.may_act(Device::Pointer, &rules, &seating),
    };
    let mut used = menu.controls.take(Action::Pause).then_some(Action::Pause);
    menu.area("tools", region, |form, _| {
        let painter = form.ui.ctx().layer_painter(form.ui.layer_id());
        let stride = (ROW + GAP)
            * if upright {
                egui::Vec2::X
            } else {
                egui::Vec2::Y
            };
        for (index, (action, icon, label, enabled)) in tools.into_iter().enumerate() {
            let rect = egui::Rect::from_min_size(
                region.min + stride * index as f32,
                egui::Vec2::splat(ROW),
            );
            if form.icon_button(rect, icon, label, enabled) && may(action) {
                used = Some(action);
            }
            let (beside, anchor) = match upright {
                true => (rect.center_top() - vec2(0.0, 6.0), Align2::CENTER_BOTTOM),
                false => (rect.left_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER),
            };
            if let Some(key) = words::key_for(action, devices.last_used, &settings) {
                paint::keycap(&painter, beside, anchor, &key);
            } else if !devices.touch && form.ui.rect_contains_pointer(rect) {
                let galley = painter.layout_no_wrap(label.to_owned(), theme::body(SMALL), CREAM);
                let tip = anchor.anchor_size(beside, galley.size() + vec2(20.0, 12.0));
                paint::plate(&painter, tip, 8.0);
                painter.galley(tip.min + vec2(10.0, 6.0), galley, CREAM);
            }
        }
    });
    match used {
        Some(Action::Pause) => menu.pages.open(Page::Pause),
        Some(Action::Undo) => drop(requests.write(Request::Undo)),
        Some(Action::Redo) => drop(requests.write(Request::Redo)),
        Some(Action::Hint) => hint.ask(&rules),
        Some(Action::TopDown) => drop(camera.write(CameraIntent::ToggleTopDown)),
        Some(Action::ResetView) => drop(camera.write(CameraIntent::Reset)),
        _ => {}
    }
}
