//! What each name has done.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use halma_play::Player;
use halma_store::{Statistics, Store};
use halma_words::{Phrase, say};

use crate::{
    kit::{
        Canvas, Form, Place,
        theme::{self, CREAM, MUTED, SMALL, SUNKEN},
    },
    navigation::{AddPage, Menu},
    words,
};

#[derive(Resource, Default)]
struct Totals(Vec<Statistics>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Totals>()
        .add_menu(Menu::Statistics, show)
        .add_systems(OnEnter(Menu::Statistics), add_up);
}

fn add_up(mut store: ResMut<Store>, mut totals: ResMut<Totals>) {
    totals.0 = halma_store::statistics(&mut store);
}

fn show(mut canvas: Canvas, totals: Res<Totals>) {
    canvas.menu(say!("statistics"), Place::Centre(680.0), 0, |_, form| {
        if totals.0.is_empty() {
            form.note(say!("statistics-empty"));
        }
        for (index, total) in totals.0.iter().enumerate() {
            show_one(form, &format!("name-{index}"), total);
        }
    });
}

fn show_one(form: &mut Form, id: &str, total: &Statistics) {
    let or_none = |figure: Option<Phrase>| figure.unwrap_or_else(|| "–".into());
    let figures = [
        (say!("statistics-games"), total.games.into()),
        (say!("statistics-wins"), total.wins.into()),
        (
            say!("statistics-level-beaten"),
            or_none(
                total
                    .best_level_beaten
                    .map(|level| Player::Computer(level).into()),
            ),
        ),
        (
            say!("statistics-longest-chain"),
            words::hops(total.longest_chain),
        ),
        (
            say!("statistics-shortest-game"),
            or_none(total.shortest_game.map(words::moves)),
        ),
    ];
    let spoken: Vec<_> = figures
        .iter()
        .map(|(name, figure)| Phrase::labelled(name, figure))
        .collect();
    form.passage(
        id,
        words::spoken([Phrase::from(&total.name)].into_iter().chain(spoken)),
        |form| {
            form.heading(&total.name);
            let across = ((form.width() / 140.0) as usize).clamp(1, figures.len());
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
        },
    );
}
