//! Setting a game up, beside the table as it will be laid.

use bevy::prelude::*;
use halma_match::Command;
use halma_net::TableRequest;
use halma_play::{Instruction, Rules};
use halma_rules::Seat;
use halma_store::LastSetup;
use halma_words::{Phrase, say};

use crate::{
    kit::{Canvas, Form, Part, Place, icon, picture, theme::BRASS},
    navigation::{AddPage, Menu, Screen},
    parts::{
        seats::{Seats, TURN_TIMES},
        setup::{Draft, afresh, preview, shared_time},
        tables::Tables,
    },
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, show);
}

fn show(
    mut canvas: Canvas,
    rules: Res<Rules>,
    mut seats: Seats,
    mut draft: ResMut<Draft>,
    mut last_setup: ResMut<LastSetup>,
    mut tables: Tables,
) {
    let variant = rules.variant();
    let mut started = false;
    let dismissed = canvas.panel(say!("new-game"), Place::Side, 1, |part, form| {
        if part == Part::Footer {
            let label = match draft.is_online {
                true => say!("online-make-table"),
                false => say!("setup-start"),
            };
            started |= form.primary("start", icon::PLAY, label);
            return;
        }
        let detail = words::spoken([
            words::variant_title(variant),
            words::variant_summary(variant),
        ]);
        let game = words::game_name(rules.board());
        if form.card("variant", game, &detail, 72.0, |painter, rect| {
            picture::position(painter, rect, &rules, &seats.seating);
        }) {
            form.open(Menu::Variants);
        }
        seats.show(form);
        if variant.seat_count() > 1 {
            let relaid = choose_first(form, &rules, &seats, &mut draft);
            seats.instructions.write_batch(relaid);
        }
        choose_time(form, &rules, &mut seats);
        let badges = words::badges(&rules, &seats.seating);
        let detail = if badges.is_empty() {
            say!("usual-rules")
        } else {
            Phrase::facts(badges)
        };
        if form.icon_card(
            "house-rules",
            (icon::BOOK, BRASS),
            say!("house-rules"),
            &detail,
        ) {
            form.open(Menu::HouseRules);
        }
        let (title, detail) = (say!("phones-setup"), say!("phones-setup-detail"));
        if !draft.is_online && form.icon_card("phones", (icon::PHONE, BRASS), title, detail) {
            (started, draft.invites_phones) = (true, true);
        }
    });
    if started {
        // Every preview has a fresh seed, which serves as the lot.
        let drawn = Seat::new((rules.current().seed() % variant.seat_count() as u64) as usize);
        let first = if draft.random_first {
            drawn
        } else {
            rules.to_move()
        };
        let fresh = afresh(rules.current(), rules.options(), first);
        if draft.is_online {
            let request = (!tables.is_joining()).then(|| TableRequest::Make(Box::new(fresh)));
            tables.requests.write_batch(request);
            return;
        }
        *last_setup = LastSetup {
            record: Some(rules.current().to_record()),
            random_first: draft.random_first,
        };
        seats.instructions.write(Instruction::play(fresh));
    } else if dismissed {
        seats.instructions.write(Instruction::title());
    }
}

fn choose_first(
    form: &mut Form,
    rules: &Rules,
    seats: &Seats,
    draft: &mut Draft,
) -> Option<Instruction> {
    let mut first = Some(rules.to_move()).filter(|_| !draft.random_first);
    let firsts: Vec<_> = rules.variant().seats().map(Some).chain([None]).collect();
    let name = |first: &Option<Seat>| {
        first.map_or(say!("setup-first-anyone"), |seat| {
            (&seats.seating[seat]).into()
        })
    };
    if !form.choice("first", say!("setup-first"), &mut first, &firsts, name) {
        return None;
    }
    (draft.random_first, draft.absent_first) = (first.is_none(), None);
    Some(preview(afresh(rules.current(), rules.options(), first?)))
}

fn choose_time(form: &mut Form, rules: &Rules, seats: &mut Seats) {
    let mut time = shared_time(rules.current());
    let name =
        |time: &Option<Option<u32>>| time.map_or(say!("setup-time-by-seat"), words::turn_time);
    if form.choice(
        "time",
        say!("setup-time"),
        &mut time,
        &TURN_TIMES.map(Some),
        name,
    ) {
        for seat in rules.variant().seats() {
            seats.command(Command::SetSeconds(seat, time.flatten()));
        }
    }
}
