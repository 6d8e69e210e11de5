//! An online table: its code, its seats and the reactions. Before the match it is the lobby.

mod name;
mod seats;

use bevy::prelude::*;
use halma_net::TurnNotices;
use halma_play::{Rearranged, Rules, Settings, new_game_began};
use halma_protocol::{Action, Mirror, Reaction};
use halma_store::{OnlineTables, People, PlatformJob, Store};
use halma_words::{Phrase, say};

use self::name::TypedName;
use crate::{
    kit::{
        Canvas, Form, Part, Place, icon,
        style::{BRASS, MUTED, ROW},
    },
    navigation::{AddPage, Menu, Menus, Question},
    parts::{
        invitation::{self, InstalledGame},
        tables::{Tables, seat_action},
    },
    schedule::NavigationSystems,
    words::{self, tables},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(name::plugin)
        .add_menu(Menu::Table, show)
        .add_menu(Menu::Device, show_pass)
        .add_systems(OnEnter(Menu::Device), |mut tables: Tables| {
            tables.request(Action::AddDevice)
        })
        .add_systems(Update, follow_the_lobby.after(NavigationSystems));
}

/// Opens the page on joining a lobby, or a match in which this device has no seat yet. Closes it
/// when the match starts, but not while a name is being typed.
fn follow_the_lobby(
    mut rearranged: MessageReader<Rearranged>,
    rules: Res<Rules>,
    tables: Tables,
    typed: Res<TypedName>,
    mut menus: ResMut<Menus>,
    mut is_in_lobby: Local<bool>,
) {
    let has_arrived = new_game_began(&mut rearranged) && rules.is_live();
    let Some(mirror) = tables.mirror().filter(|_| rules.is_online()) else {
        return *is_in_lobby = false;
    };
    let table = mirror.table();
    if has_arrived && !(table.started && mirror.is_member()) {
        menus.open(Menu::Table);
    }
    if !table.started {
        *is_in_lobby = true;
    } else if !typed.is_under_way() && std::mem::take(&mut *is_in_lobby) {
        menus.close_all();
    }
}

fn show(
    mut canvas: Canvas,
    rules: Res<Rules>,
    mut tables: Tables,
    (mut store, people): (ResMut<Store>, Res<People>),
    (mut settings, mut notices): (ResMut<Settings>, ResMut<TurnNotices>),
    mut typed: ResMut<TypedName>,
    installed: Option<Res<InstalledGame>>,
    mut jobs: MessageWriter<PlatformJob>,
) {
    let Some((connection, mirror)) = tables.connection().zip(tables.mirror()) else {
        return canvas.menus.close();
    };
    let table = mirror.table();
    let (mut action, mut reaction, mut is_muted) = (None, None, settings.mute_tables);
    let footer_rows = usize::from(!table.started && mirror.is_member());
    canvas.menu(say!("table"), Place::Side, footer_rows, |part, form| {
        if part == Part::Footer {
            action = action.take().or(start_or_agree(form, mirror));
            return;
        }
        let is_inviting =
            !table.started || table.seats.iter().any(|seat| seats::is_free(table, seat));
        if table.vote.is_some() && form.button("vote", icon::PLAYERS, say!("table-open-vote")) {
            form.open(Menu::Vote);
        }
        if is_inviting && mirror.is_member() {
            jobs.write_batch(invitation::show(form, connection, None));
        } else if mirror.is_member() {
            reaction = choose_reaction(form);
        }
        form.note(describe(mirror));
        for (seat, state) in rules.variant().seats().zip(&table.seats) {
            action = action
                .take()
                .or(seats::show(form, &rules, mirror, seat, state));
            if state.yours {
                typed.show(form, &rules, seat);
            }
        }
        if table.watchers > 0 {
            form.note(say!("table-watchers", count = table.watchers));
        }
        if !mirror.is_member() && table.started {
            form.note(say!("table-lost-seat"));
        }
        if table.started && (is_inviting || !mirror.is_member()) {
            reaction = choose_reaction(form);
        } else if table.started {
            jobs.write_batch(invitation::show(form, connection, None));
        }
        if mirror.is_member() {
            invitation::offer_notices(form, &mut notices);
        }
        form.switch(
            "mute",
            say!("table-mute"),
            say!("table-mute-meaning"),
            &mut is_muted,
        );
        if mirror.is_member() {
            offer_ways_out(form, mirror);
        } else if let Some(installed) = &installed {
            installed.offer(form, connection, None);
        }
    });
    if let Some(Action::Claim { name, .. }) = action.as_mut().filter(|_| !mirror.is_member()) {
        let own = people
            .present_name(&store.get::<OnlineTables>().name)
            .to_owned();
        let mut others = rules.current().occupants().iter();
        let is_taken = others.any(|other| other.name.to_lowercase() == own.to_lowercase());
        *name = (!own.is_empty() && !is_taken).then_some(own);
    }
    if let Some(action) = action {
        typed.send(&rules, &mut tables, &mut store);
        tables.request(action);
    }
    if let Some((connection, reaction)) = tables.connection_mut().zip(reaction) {
        connection.react(reaction);
        canvas.menus.close_all();
    }
    if settings.mute_tables != is_muted {
        settings.mute_tables = is_muted;
    }
}

/// The set-up that sitting down agrees to, and how long there is for the move.
fn describe(mirror: &Mirror) -> Phrase {
    let (played, table) = (mirror.current(), mirror.table());
    let seconds = played
        .occupants()
        .iter()
        .filter_map(|occupant| occupant.seconds)
        .min();
    let pace = table.days.map_or_else(
        || words::turn_time(seconds),
        |days| tables::pace(Some(days)),
    );
    let facts = [words::variant_name(played.variant()), pace]
        .into_iter()
        .chain(words::badges(played));
    Phrase::facts(facts.chain(mirror.due_in().map(tables::time_left)))
}

fn start_or_agree(form: &mut Form, mirror: &Mirror) -> Option<Action> {
    let mut seats = mirror.table().seats.iter();
    match seats.position(|seat| seat.yours && seat.must_agree) {
        Some(seat) => form
            .primary("agree", icon::CHECK, say!("table-agree"))
            .then_some(Action::Claim { seat, name: None }),
        None => form
            .primary("start", icon::PLAY, say!("setup-start"))
            .then_some(Action::Start),
    }
}

fn offer_ways_out(form: &mut Form, mirror: &Mirror) {
    let table = mirror.table();
    let (title, detail) = (say!("table-device"), say!("table-device-detail"));
    if form.icon_card("add-device", (icon::PHONE, BRASS), title, detail) {
        form.open(Menu::Device);
    }
    let (title, detail) = (say!("table-leave"), say!("table-leave-detail"));
    if form.icon_card("leave-table", (icon::QUIT, MUTED), title, detail) {
        form.open(Menu::Confirm(Question::LeaveTable));
    }
    if table.owner
        && table.may.close
        && form.button("close-table", icon::DELETE, say!("table-close"))
    {
        form.open(Menu::Confirm(Question::CloseTable));
    }
    if let Some(date) = words::date_time(table.expires).filter(|_| table.expires > 0) {
        form.note(say!("table-kept-until", date));
    }
}

fn choose_reaction(form: &mut Form) -> Option<Reaction> {
    let cells = form.grid(Reaction::ALL.len(), 2, ROW);
    let mut chosen = None;
    for (index, (cell, &reaction)) in cells.into_iter().zip(Reaction::ALL).enumerate() {
        if seat_action(
            form,
            cell,
            &format!("react-{index}"),
            tables::reaction(reaction),
        ) {
            chosen = Some(reaction);
        }
    }
    chosen
}

/// The personal link, until another device has used it.
fn show_pass(
    mut canvas: Canvas,
    tables: Tables,
    installed: Option<Res<InstalledGame>>,
    mut jobs: MessageWriter<PlatformJob>,
) {
    let Some((connection, mirror)) = tables.connection().zip(tables.mirror()) else {
        return canvas.menus.close();
    };
    let pass = mirror.table().pass.filter(|_| connection.is_settled());
    if pass.is_none() && connection.is_settled() {
        return canvas.menus.close();
    }
    canvas.menu(say!("table-device"), Place::Side, 0, |_, form| {
        form.text(say!("table-device-how"));
        if pass.is_some() {
            jobs.write_batch(invitation::show(form, connection, pass));
            if let Some(installed) = &installed {
                installed.offer(form, connection, pass);
            }
        }
    });
}
