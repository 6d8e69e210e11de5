//! The standings, beside the final position.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use halma_play::{Action, Activity, Outcome, Request, Rules, Seating, showcase};
use halma_rules::Seat;

use super::{new_game::again, review};
use crate::{
    Page,
    kit::{
        Form, Menu, Part, Place, icon, paint,
        theme::{self, BRASS, CREAM, MUTED, ROW, SMALL},
    },
    words::{counted, ordinal},
};

/// How the game ended, in a few words.
pub(crate) fn headline(rules: &Rules, seating: &Seating, outcome: &Outcome) -> String {
    let winners = outcome.winners(rules);
    let names: Vec<_> = winners.iter().map(|&seat| seating[seat].label()).collect();
    match (rules.variant().seat_count(), &names[..]) {
        (1, []) => "Given up".to_owned(),
        (1, _) => format!("Home in {}", counted(rules.ply(), "move")),
        (_, []) => "A draw".to_owned(),
        (_, [name]) => format!("{name} wins"),
        (_, names) => format!("{} win", names.join(" and ")),
    }
}

fn standing(form: &mut Form, rules: &Rules, seating: &Seating, seat: Seat, place: usize) {
    let turns = || rules.past().iter().filter(|turn| turn.seat == seat);
    let how = match (rules.has_resigned(seat), rules.has_finished(seat)) {
        (true, _) => "Resigned".to_owned(),
        (_, true) => format!("Home in {}", counted(turns().count(), "move")),
        _ => format!(
            "{} from home",
            counted(rules.distance(seat) as usize, "step")
        ),
    };
    let detail = match rules.longest_chain(seat) {
        hops @ 2.. => format!("{how} · best chain {hops}"),
        _ => how,
    };
    let name = seating[seat].label();
    form.passage(&format!("{}: {name}. {detail}", ordinal(place)), |form| {
        let (rect, first) = (form.strip(ROW), place == 1 && !rules.has_resigned(seat));
        let at = |x: f32, y: f32| rect.left_center() + vec2(x, y);
        let (text, color) = if first {
            (icon::TROPHY.to_owned(), BRASS)
        } else {
            (ordinal(place), MUTED)
        };
        form.line(
            at(20.0, 0.0),
            Align2::CENTER_CENTER,
            &text,
            theme::display(if first { 28.0 } else { 20.0 }),
            color,
            40.0,
        );
        paint::emblem(form.ui.painter(), at(62.0, 0.0), 15.0, seating[seat].color);
        form.line(
            at(88.0, -10.0),
            Align2::LEFT_CENTER,
            name,
            theme::bold(17.0),
            CREAM,
            rect.width() - 88.0,
        );
        form.line(
            at(88.0, 11.0),
            Align2::LEFT_CENTER,
            &detail,
            theme::body(SMALL),
            MUTED,
            rect.width() - 88.0,
        );
    });
}

pub(super) fn show(
    mut menu: Menu,
    mut commands: Commands,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut requests: MessageWriter<Request>,
) {
    let Some(outcome) = Outcome::of(&rules) else {
        return;
    };
    let can_undo = seating.undo && (rules.is_conceded() || rules.undo_ply(&seating).is_some());
    let mut undone = menu.controls.take(Action::Undo);
    let dismissed = menu.panel(&headline(&rules, &seating, &outcome), Place::Side, 3, |part, form, pages| {
        if part == Part::Body {
            if rules.ended_by_stall() {
                form.note("Nobody got any nearer for a long time, so whoever is nearest home comes first.");
            }
            let mut seats: Vec<_> = rules.variant().seats().collect();
            seats.sort_by_key(|&seat| outcome.place(seat));
            for seat in seats {
                standing(form, &rules, &seating, seat, outcome.place(seat));
            }
            if let Some(best) = halma_ai::best_known(rules.variant()) {
                form.note(&format!("The best known, by the usual rules, is {best} moves."));
            }
            return;
        }
        let (rematch, title) = form.pair(|form| form.primary(icon::REMATCH, "Rematch"), |form| form.button(icon::HOME, "Title"));
        let (review, replay) = form.pair(|form| form.button(icon::CHART, "Review"), |form| form.button(icon::REPLAY, "Replay"));
        let (share, undo) = form.pair(|form| form.button(icon::LINK, "Share"), |form| can_undo && form.button(icon::UNDO, "Undo"));
        undone |= undo;
        if rematch {
            let next = Seat::new((rules.first_seat().index() + 1) % rules.variant().seat_count());
            requests.write(Request::begin(again(&rules, &seating, next)));
        } else if title {
            requests.write(Request::begin(showcase()));
        } else if review {
            review::begin(&mut commands, &rules, &seating, &mut requests);
        } else if replay {
            requests.write(Request::Enter(Activity::Replay));
        } else if share {
            pages.open(Page::Share);
        }
    });
    requests.write_batch(undone.then_some(Request::Undo));
    requests.write_batch(dismissed.then(|| Request::begin(showcase())));
}
