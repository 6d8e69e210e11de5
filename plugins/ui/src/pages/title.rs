//! The title screen, beside a game that plays itself.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Order, vec2};
use halma_coach::Lesson;
use halma_play::{Exercise, Request, Settings, Subject};
use halma_store::{LastSetup, SavedGames, Store};

use super::{new_game::Draft, saves};
use crate::{
    Page, Pages,
    kit::{
        Form, Menu, icon, paint,
        theme::{self, BRASS, CREAM, GAP, NIGHT, ROW},
    },
    navigation::Question,
};

const WIDTH: f32 = 340.0;
const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

pub(super) fn show(
    mut menu: Menu,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut games: ResMut<SavedGames>,
    mut store: ResMut<Store>,
    mut draft: ResMut<Draft>,
    last_setup: Res<LastSetup>,
    mut requests: MessageWriter<Request>,
) {
    let resumable = games.latest_unfinished().map(|game| game.id.clone());
    let offer_lessons = !settings.welcomed && resumable.is_none();
    let rows = 4.0 + f32::from(resumable.is_some()) + 1.6 * f32::from(offer_lessons);
    let (wordmark, buttons) = lay_out(&mut menu, rows * (ROW + GAP));
    if let Some(painter) = menu.painter(Order::Background) {
        paint_wordmark(&painter, wordmark);
    }
    menu.area("title", buttons, |form, pages| {
        let begins = match &resumable {
            Some(id) => {
                if form.primary(icon::PLAY, "Continue") {
                    saves::open(id, &mut games, &mut store, &mut requests);
                }
                form.button(icon::NEW, "New game")
            }
            None => form.primary(icon::PLAY, "New game"),
        };
        if begins {
            requests.write(Request::begin(draft.begin(&last_setup)));
        }
        let lesson = offer_lessons.then(|| first_lessons(form)).flatten();
        if let Some(lesson) = lesson {
            commands.insert_resource(Exercise::new(Subject::Lesson(lesson)));
        }
        if begins || lesson.is_some() {
            settings.welcomed = true;
        }
        if further_pages(form, pages) == Some(Page::Saves) {
            games.refresh(&mut store);
        }
    });
}

fn first_lessons(form: &mut Form) -> Option<&'static Lesson> {
    let strip = form.strip(0.6 * (ROW + GAP) - GAP);
    let invitation = "New here? Learn to play in two minutes:";
    form.line(
        strip.center_bottom(),
        Align2::CENTER_BOTTOM,
        invitation,
        theme::body(15.0),
        CREAM,
        strip.width(),
    );
    let lesson = |id| Lesson::all().iter().find(|lesson| lesson.id == id);
    match form.pair(
        |form| form.button(icon::HINT, "On the star"),
        |form| form.button(icon::HINT, "Halma"),
    ) {
        (true, _) => lesson("star"),
        (_, true) => lesson("halma"),
        _ => None,
    }
}

fn further_pages(form: &mut Form, pages: &mut Pages) -> Option<Page> {
    let last = match CAN_QUIT {
        true => (icon::QUIT, "Quit", Page::Confirm(Question::Quit)),
        false => (icon::LIST, "Rules", Page::RulesHelp),
    };
    let entries = [
        (icon::BOOK, "Lessons", Page::Lessons),
        (icon::CROWN, "Puzzles", Page::Puzzles),
        (icon::FOLDER, "Saved games", Page::Saves),
        (icon::CHART, "Statistics", Page::Statistics),
        (icon::SETTINGS, "Settings", Page::Settings),
        last,
    ];
    let mut chosen = None;
    for (cell, (icon, label, page)) in form.grid(entries.len(), 2, ROW).into_iter().zip(entries) {
        if form.within(cell, |form| form.button(icon, label)) {
            chosen = Some(page);
        }
    }
    chosen.inspect(|page| pages.open(page.clone()))
}

/// Darkens the room behind the words. Returns the places of the wordmark and the buttons.
fn lay_out(menu: &mut Menu, buttons_height: f32) -> (egui::Rect, egui::Rect) {
    let screen = *menu.screen;
    let (safe, whole, dusk) = (screen.safe, screen.whole, NIGHT.gamma_multiply(0.9));
    let wordmark_height =
        (safe.height() - buttons_height).min(if screen.is_upright() { 130.0 } else { 170.0 });
    let width = WIDTH.min(safe.width());
    let (wordmark, buttons) = if screen.is_upright() {
        let wordmark =
            Align2::CENTER_TOP.anchor_size(safe.center_top(), vec2(width, wordmark_height));
        let buttons =
            Align2::CENTER_BOTTOM.anchor_size(safe.center_bottom(), vec2(width, buttons_height));
        menu.set_stage(
            whole
                .with_min_y(wordmark.bottom())
                .with_max_y(buttons.top() - GAP),
        );
        (wordmark, buttons)
    } else {
        let left = safe.left_center() + vec2(((safe.width() - 900.0) * 0.14).max(0.0), 0.0);
        let column =
            Align2::LEFT_CENTER.anchor_size(left, vec2(width, wordmark_height + buttons_height));
        menu.set_stage(safe.with_min_x(column.right() + 20.0));
        column.split_top_bottom_at_y(column.top() + wordmark_height)
    };
    if let Some(painter) = menu.painter(Order::Background) {
        let clear = Color32::TRANSPARENT;
        if screen.is_upright() {
            paint::gradient(
                &painter,
                whole.with_max_y(wordmark.bottom() + 90.0),
                false,
                dusk,
                clear,
            );
            paint::gradient(
                &painter,
                whole.with_min_y(buttons.top() - 60.0),
                false,
                clear,
                dusk,
            );
        } else {
            let (solid, fading) = whole
                .with_max_x(buttons.right() + 190.0)
                .split_left_right_at_x(buttons.center().x);
            paint::gradient(&painter, solid, true, dusk, dusk.gamma_multiply(0.85));
            paint::gradient(&painter, fading, true, dusk.gamma_multiply(0.85), clear);
        }
    }
    (wordmark, buttons)
}

fn paint_wordmark(painter: &egui::Painter, rect: egui::Rect) {
    let unit = rect.height() / 170.0;
    let at = |y: f32| rect.center_top() + vec2(0.0, y * unit);
    painter.text(
        at(54.0),
        Align2::CENTER_CENTER,
        "Halma",
        theme::display(100.0 * unit),
        CREAM,
    );
    let subtitle = theme::display((27.0 * unit).max(theme::BODY));
    painter.text(
        at(114.0),
        Align2::CENTER_CENTER,
        "& Chinese Checkers",
        subtitle,
        BRASS,
    );
    paint::ornament(
        painter,
        egui::Rect::from_center_size(at(149.0), vec2(rect.width() * 0.8, 8.0)),
    );
}
