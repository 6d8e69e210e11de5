//! What each name has done.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use halma_store::{Statistics, Store};

use crate::{
    kit::{
        Form, Menu, Place,
        theme::{self, CREAM, MUTED, SMALL, SUNKEN},
    },
    words::{capitalised, counted},
};

fn show_one(form: &mut Form, total: &Statistics) {
    let or_none = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let figures = [
        ("Games", total.games.to_string()),
        ("Wins", total.wins.to_string()),
        (
            "Level beaten",
            or_none(
                total
                    .best_level_beaten
                    .map(|level| capitalised(level.name())),
            ),
        ),
        ("Longest chain", counted(total.longest_chain, "hop")),
        (
            "Shortest game",
            or_none(total.shortest_game.map(|moves| counted(moves, "move"))),
        ),
    ];
    let spoken: Vec<_> = figures
        .iter()
        .map(|(name, figure)| format!("{name}: {figure}"))
        .collect();
    form.passage(&format!("{}. {}", total.name, spoken.join(". ")), |form| {
        form.heading(&total.name);
        let across = ((form.width() / 110.0) as usize).clamp(1, figures.len());
        for (rect, (name, figure)) in form
            .grid(figures.len(), across, 56.0)
            .into_iter()
            .zip(&figures)
        {
            form.ui.painter().rect_filled(rect, 8.0, SUNKEN);
            form.line(
                rect.center() - vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                figure,
                theme::display(21.0),
                CREAM,
                rect.width(),
            );
            form.line(
                rect.center() + vec2(0.0, 14.0),
                Align2::CENTER_CENTER,
                name,
                theme::body(SMALL),
                MUTED,
                rect.width(),
            );
        }
    });
}

pub(super) fn show(
    mut menu: Menu,
    mut store: ResMut<Store>,
    mut totals: Local<Option<Vec<Statistics>>>,
) {
    let shown = totals.get_or_insert_with(|| halma_store::statistics(&mut store));
    let dismissed = menu.panel("Statistics", Place::Centre(680.0), 0, |_, form, _| {
        if shown.is_empty() {
            form.note("Finish a game, and each name's record appears here.");
        }
        for total in shown.iter() {
            show_one(form, total);
        }
    });
    if dismissed {
        *totals = None;
        menu.pages.close();
    }
}
