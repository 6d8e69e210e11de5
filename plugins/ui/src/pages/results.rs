//! The standings, beside the final position.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use halma_match::{Command, MatchResult};
use halma_play::{Action, Activity, Instruction, Review, Rules, Seating};
use halma_protocol::Action as TableAction;
use halma_rules::Seat;
use halma_words::{Phrase, say};

use crate::{
    kit::{
        Canvas, Form, Part, Place, icon, paint,
        theme::{self, BRASS, CREAM, MUTED, ROW, SMALL},
    },
    navigation::{AddPage, Menu, Screen},
    parts::{setup::afresh, tables::Tables},
    words::{self, ordinal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Results, show);
}

fn show(
    mut canvas: Canvas,
    mut commands: Commands,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut instructions: MessageWriter<Instruction>,
    mut tables: Tables,
) {
    let Some(result) = rules.current().result() else {
        return;
    };
    let can_undo = rules.current().check_undo().is_ok();
    let mut undone = canvas.controls.take(Action::Undo);
    let title = words::headline(rules.current(), &result);
    let dismissed = canvas.panel(&title, Place::Side, 3, |part, form| {
        if part == Part::Body {
            return standings(form, &rules, &seating, &result);
        }
        let (again, title) = form.pair(
            |form| form.primary("rematch", icon::REMATCH, say!("result-rematch")),
            |form| form.button("title", icon::HOME, say!("result-to-title")),
        );
        let (review, replay) = form.pair(
            |form| form.button("review", icon::CHART, say!("review")),
            |form| form.button("replay", icon::REPLAY, say!("replay")),
        );
        let (share, undo) = form.pair(
            |form| form.button("share", icon::LINK, say!("share")),
            |form| can_undo && form.button("undo", icon::UNDO, say!("undo")),
        );
        undone |= undo;
        if again && rules.is_online() {
            tables.request(TableAction::AskRematch);
        } else if again {
            let next = Seat::new((rules.first_seat().index() + 1) % rules.variant().seat_count());
            let rematch = afresh(rules.current(), rules.options(), next);
            instructions.write(Instruction::play(rematch));
        } else if title {
            instructions.write(Instruction::title());
        } else if review {
            commands.insert_resource(Review::new(rules.current()));
            instructions.write(Instruction::Enter(Activity::Review));
        } else if replay {
            instructions.write(Instruction::Enter(Activity::Replay));
        } else if share {
            form.open(Menu::Share);
        }
    });
    instructions.write_batch(undone.then(|| Instruction::command(Command::Undo)));
    instructions.write_batch(dismissed.then(Instruction::title));
}

fn standings(form: &mut Form, rules: &Rules, seating: &Seating, result: &MatchResult) {
    if let Some(cause) = words::cause(result) {
        form.note(cause);
    }
    let mut seats: Vec<_> = rules.variant().seats().collect();
    seats.sort_by_key(|&seat| result.place(seat));
    for seat in seats {
        standing(form, rules, seating, seat, result.place(seat));
    }
    if let Some(best) = halma_ai::best_known_for(rules) {
        form.note(say!("result-best-known", count = best));
    }
}

fn standing(form: &mut Form, rules: &Rules, seating: &Seating, seat: Seat, place: usize) {
    let how = words::achievement(rules.current(), seat);
    let detail = match rules.longest_chain(seat) {
        hops @ 2.. => Phrase::facts([how, say!("result-best-chain", hops)]),
        _ => how,
    };
    let name = &seating[seat];
    let label = words::spoken([Phrase::labelled(ordinal(place), name), detail.clone()]);
    form.passage(&format!("seat-{seat}"), &label, |form| {
        let (font, width) = (theme::body(SMALL), form.width() - 88.0);
        let detail = form.painter().layout(form.say(&detail), font, MUTED, width);
        let rect = form.strip(ROW.max(26.0 + detail.size().y));
        let first = place == 1 && !rules.has_resigned(seat);
        let at = |x: f32, y: f32| rect.left_top() + vec2(x, ROW / 2.0 + y);
        let (text, color) = if first {
            (icon::TROPHY.into(), BRASS)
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
        form.painter().galley(at(88.0, 3.0), detail, MUTED);
    });
}
