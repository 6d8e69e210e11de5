//! Stepping through a game, with the board following.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, WidgetType, vec2};
use halma_play::{Activity, Opening, Request, Rules, Seating};
use halma_store::{Autosave, Store};

use super::review;
use crate::kit::{
    Form, Menu, Part, Place, icon, paint,
    theme::{self, CREAM, MUTED, ROW, SMALL},
};

/// The list shows one leaf of the moves at a time: the one that the position is on.
const MOVES_TO_A_LEAF: usize = 16;

fn move_list(form: &mut Form, rules: &Rules, seating: &Seating) -> Option<usize> {
    let leaf = rules.ply().saturating_sub(1) / MOVES_TO_A_LEAF * MOVES_TO_A_LEAF;
    // The last leaf reaches back far enough to be full.
    let first = leaf.min(
        rules
            .turns()
            .len()
            .next_multiple_of(2)
            .saturating_sub(MOVES_TO_A_LEAF),
    );
    let cells = form.grid(MOVES_TO_A_LEAF, 2, 32.0);
    let mut chosen = None;
    for (slot, (rect, turn)) in cells.into_iter().zip(&rules.turns()[first..]).enumerate() {
        let (ply, text) = (first + slot + 1, rules.move_text(turn.play));
        let label = format!("{ply}. {} {text}", seating[turn.seat].label());
        if form
            .tile(
                rect,
                &format!("move {slot}"),
                &label,
                WidgetType::Button,
                ply == rules.ply(),
            )
            .used
        {
            chosen = Some(ply);
        }
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        paint::emblem(form.ui.painter(), at(17.0), 9.0, seating[turn.seat].color);
        form.line(
            at(33.0),
            Align2::LEFT_CENTER,
            &text,
            theme::body(15.0),
            CREAM,
            80.0,
        );
        form.line(
            at(rect.width() - 9.0),
            Align2::RIGHT_CENTER,
            &ply.to_string(),
            theme::body(SMALL),
            MUTED,
            60.0,
        );
    }
    chosen
}

pub(super) fn show(
    mut menu: Menu,
    mut commands: Commands,
    rules: Res<Rules>,
    seating: Res<Seating>,
    autosave: Res<Autosave>,
    mut store: ResMut<Store>,
    mut requests: MessageWriter<Request>,
) {
    let (mut ply, last) = (rules.ply(), rules.turns().len());
    // Without undo, playing on from an earlier turn of a running game would be a way round that.
    let may_play_on = !rules.is_over() && (seating.undo || rules.the_match(&seating).is_over());
    let dismissed = menu.panel(
        &format!("Turn {ply} of {last}"),
        Place::Side,
        3,
        |part, form, _| {
            if part == Part::Body {
                ply = move_list(form, &rules, &seating).unwrap_or(ply);
                return;
            }
            form.slider("Turn", &mut ply, last);
            let scrubber = form.controls.last_drawn();
            let jumps = [
                (icon::FIRST, "To the start", 0),
                (icon::LEFT, "One turn back", rules.ply().saturating_sub(1)),
                (icon::RIGHT, "One turn on", (rules.ply() + 1).min(last)),
                (icon::LAST, "To the end", last),
            ];
            for (rect, (icon, label, to)) in form.columns(jumps.len(), ROW).into_iter().zip(jumps) {
                if form.icon_button(rect, icon, label, to != rules.ply()) {
                    ply = to;
                }
            }
            let review = |form: &mut Form| form.button(icon::CHART, "Review");
            let (play_on, review) = match may_play_on {
                true => form.pair(|form| form.button(icon::PLAY, "Play from here"), review),
                false => (false, review(form)),
            };
            form.controls.prefer(scrubber);
            let is_the_match = |the_match: Opening| {
                !the_match.is_over() && the_match.game.history().len() == rules.ply()
            };
            if play_on && is_the_match(rules.the_match(&seating)) {
                requests.write(Request::Enter(Activity::Match));
            } else if play_on {
                // Whoever left stays away, unless that is what ended the game.
                let mut resigned = rules.the_match(&seating).resigned;
                if rules.is_conceded() {
                    resigned.pop();
                }
                requests.write(Request::begin(Opening {
                    seating: seating.clone(),
                    resigned,
                    saved_as: Some(autosave.branch(&mut store)),
                    ..Opening::new((*rules).clone())
                }));
            } else if review {
                review::begin(&mut commands, &rules, &seating, &mut requests);
            }
        },
    );
    if dismissed {
        requests.write(Request::Enter(Activity::Match));
    } else if ply != rules.ply() {
        requests.write(Request::seek(&rules, ply));
    }
}
