//! Everyone's progress, and badges for what is unusual about this game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Order, Stroke, StrokeKind, pos2, vec2};
use halma_play::{Player, Rules, Seating};
use halma_rules::Seat;
use halma_store::Autosave;

use super::Regions;
use crate::{
    kit::{
        Form, Menu, icon, paint,
        theme::{self, ALARM, BRASS, CREAM, EDGE, MUTED, PANEL, RAISED, SMALL},
    },
    words::{self, counted},
};

/// The share of its whole way that a seat has come.
fn progress(rules: &Rules, seat: Seat) -> f32 {
    let variant = rules.variant();
    let from_start = |set| {
        variant
            .start(set)
            .iter()
            .map(move |cell| variant.distance(set, cell))
    };
    let whole_way: u32 = variant.sets_of(seat).flat_map(from_start).sum();
    match rules.has_finished(seat) {
        true => 1.0,
        false => 1.0 - rules.distance(seat) as f32 / whole_way as f32,
    }
}

fn status(rules: &Rules, seat: Seat) -> String {
    let variant = rules.variant();
    let pieces = || {
        variant
            .sets_of(seat)
            .flat_map(|set| rules.pieces(set).iter().map(move |cell| (set, cell)))
    };
    let home = pieces().filter(|&(set, cell)| variant.target(set).contains(cell));
    match (rules.has_resigned(seat), rules.has_finished(seat)) {
        (true, _) => icon::RESIGN.to_owned(),
        (_, true) => icon::CHECK.to_owned(),
        _ => format!("{}/{}", home.count(), pieces().count()),
    }
}

fn show_seat(form: &mut Form, rect: egui::Rect, rules: &Rules, seating: &Seating, seat: Seat) {
    let (painter, setup) = (form.painter(), &seating[seat]);
    let to_move = rules.is_live() && rules.to_move() == seat;
    if to_move {
        painter.rect_filled(rect, 10.0, RAISED);
    }
    let narrow = rect.width() < 160.0;
    let radius = (rect.height() * 0.3).min(if narrow { 10.0 } else { 13.0 });
    paint::emblem(
        &painter,
        rect.left_center() + vec2(radius + 6.0, 0.0),
        radius,
        setup.color,
    );
    let text = rect
        .with_min_x(rect.left() + 2.0 * radius + 13.0)
        .with_max_x(rect.right() - 8.0);
    let y = rect.center().y - 5.0;
    let mut right = text.right();
    if !narrow {
        right = form
            .line(
                pos2(right, y),
                Align2::RIGHT_CENTER,
                &status(rules, seat),
                theme::body(SMALL),
                MUTED,
                60.0,
            )
            .left()
            - 6.0;
    }
    let font = if to_move {
        theme::bold(15.0)
    } else {
        theme::body(15.0)
    };
    let name = form.line(
        pos2(text.left(), y),
        Align2::LEFT_CENTER,
        setup.label(),
        font,
        CREAM,
        right - text.left(),
    );

    let partner = (rules.variant().seats()).find(|&other| {
        other != seat && rules.variant().team_of(other) == rules.variant().team_of(seat)
    });
    let mut at = name.right_center() + vec2(6.0, 0.0);
    if let Some(partner) = partner.filter(|_| at.x + 28.0 < right) {
        at.x = painter
            .text(at, Align2::LEFT_CENTER, "+", theme::body(SMALL), MUTED)
            .right()
            + 9.0;
        paint::emblem(&painter, at, 7.0, seating[partner].color);
        at.x += 13.0;
    }
    if let Player::Computer(level) = setup.player {
        let labels = [
            format!("{} {}", icon::COMPUTER, level.name()),
            icon::COMPUTER.to_owned(),
        ];
        let galleys = labels.map(|label| painter.layout_no_wrap(label, theme::body(SMALL), MUTED));
        if let Some(galley) = galleys
            .into_iter()
            .find(|galley| at.x + galley.size().x <= right)
        {
            painter.galley(at - vec2(0.0, galley.size().y / 2.0), galley, MUTED);
        }
    }
    let bar = egui::Rect::from_x_y_ranges(text.x_range(), y + 12.0..=y + 16.0);
    paint::bar(
        &painter,
        bar,
        progress(rules, seat),
        paint::on_dark(setup.color),
    );
}

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    seating: Res<Seating>,
    autosave: Res<Autosave>,
) {
    let (variant, seat_count) = (rules.variant(), rules.variant().seat_count());
    let regions = Regions::of(&menu.screen, seat_count);
    menu.area("seats", regions.seats, |form, _| {
        paint::plate(form.ui.painter(), regions.seats, 14.0);
        let (inner, across) = (regions.seats.shrink(4.0), regions.seats_across);
        let size = inner.size() / vec2(across as f32, seat_count.div_ceil(across) as f32);
        for seat in variant.seats() {
            let place = vec2(
                (seat.index() % across) as f32,
                (seat.index() / across) as f32,
            );
            show_seat(
                form,
                egui::Rect::from_min_size(inner.min + place * size, size),
                &rules,
                &seating,
                seat,
            );
        }
    });

    let mut unusual = words::badges(&rules);
    unusual.extend(seating.touch_move().then(|| "Touch-move".to_owned()));
    unusual.extend((!seating.undo).then(|| "No undo".to_owned()));
    let mut first = Vec::new();
    first.extend(
        autosave
            .is_behind()
            .then(|| (format!("{} Not saved", icon::WARNING), ALARM)),
    );
    if let Some(best) = halma_ai::best_known(variant) {
        first.push((
            format!("{} · best known {best}", counted(rules.ply(), "move")),
            CREAM,
        ));
    }
    let summary = (!unusual.is_empty()).then(|| counted(unusual.len(), "house rule"));
    let Some(painter) = menu.painter(Order::Background) else {
        return;
    };
    // Where they do not all fit, one badge counts them; the pause menu has the rules in full.
    let layouts = [unusual, Vec::from_iter(summary), Vec::new()].map(|badges| {
        let badges = first
            .iter()
            .cloned()
            .chain(badges.into_iter().map(|badge| (badge, BRASS)));
        flow(&painter, regions.badges, badges)
    });
    for (rect, galley) in layouts.into_iter().flatten().next().unwrap_or_default() {
        painter.rect(
            rect,
            13.0,
            PANEL,
            Stroke::new(1.0, EDGE),
            StrokeKind::Inside,
        );
        painter.galley(rect.center() - galley.size() / 2.0, galley, BRASS);
    }
}

/// Sets badges out in lines, if they fit.
fn flow(
    painter: &egui::Painter,
    room: egui::Rect,
    badges: impl Iterator<Item = (String, egui::Color32)>,
) -> Option<Vec<(egui::Rect, std::sync::Arc<egui::Galley>)>> {
    let mut at = room.min;
    let placed = badges.map(|(text, color)| {
        let galley = painter.layout_no_wrap(text, theme::body(SMALL), color);
        let size = vec2(galley.size().x + 20.0, 26.0);
        if at.x + size.x > room.right() {
            at = pos2(room.left(), at.y + 31.0);
        }
        let rect = egui::Rect::from_min_size(at, size);
        at.x = rect.right() + 5.0;
        room.expand(1.0)
            .contains_rect(rect)
            .then_some((rect, galley))
    });
    placed.collect()
}
