//! The pause menu, and sharing the game.

use bevy::prelude::*;
use halma_play::{
    Action, Activity, Devices, Exercise, Pause, PauseCause, Request, Rules, Seating, Selection,
};
use halma_store::Transfer;

use super::exercise::Leaver;
use crate::{
    Page,
    kit::{
        Form, Menu, Place, icon,
        theme::{BRASS, ROW},
    },
    navigation::Question,
};

pub(super) fn show(
    mut menu: Menu,
    mut leaver: Leaver,
    rules: Res<Rules>,
    seating: Res<Seating>,
    devices: Res<Devices>,
    selection: Res<Selection>,
    mut exercise: Option<ResMut<Exercise>>,
    mut pause: ResMut<Pause>,
) {
    let mut resumed = menu.controls.take(Action::Pause);
    resumed |= menu.panel("Paused", Place::Centre(400.0), 0, |_, form, pages| {
        let orphans = devices
            .orphaned()
            .iter()
            .filter_map(|seat| seating.seats.get(seat.index()));
        let orphans: Vec<_> = orphans.map(|seat| seat.label()).collect();
        match pause.cause {
            Some(PauseCause::Away) => {
                form.text("Everyone has run out of time twice, so the game is waiting for you.")
            }
            Some(PauseCause::PadLost) if orphans.is_empty() => form.text("A pad has dropped out."),
            Some(PauseCause::PadLost) => form.text(&format!(
                "A pad has dropped out. Press A on any pad to play for {}.",
                orphans.join(" and ")
            )),
            None => {}
        }
        if form.primary(icon::PLAY, "Resume") {
            pause.cause = None;
            pages.close();
        }
        let mut entries = vec![
            (icon::BOOK, "Rules", Page::RulesHelp),
            (icon::SETTINGS, "Settings", Page::Settings),
        ];
        if rules.activity() == Activity::Match {
            entries.extend([
                (icon::PLAYERS, "Players", Page::Players),
                (icon::LINK, "Share", Page::Share),
                (icon::REPLAY, "Replay", Page::Replay),
                (icon::RESTART, "Restart", Page::Confirm(Question::Restart)),
            ]);
        }
        // A replay empties the hand, which would free a piece that must move.
        let bound = seating.touch_move() && selection.hand().is_some();
        entries.retain(|(.., page)| !(bound && *page == Page::Replay));
        for (cell, (icon, label, page)) in form.grid(entries.len(), 2, ROW).into_iter().zip(entries)
        {
            match form
                .within(cell, |form| form.button(icon, label))
                .then_some(page)
            {
                Some(Page::Replay) => drop(leaver.requests.write(Request::Enter(Activity::Replay))),
                Some(page) => pages.open(page),
                None => {}
            }
        }
        if let Some(exercise) = &mut exercise {
            match form.pair(
                |form| form.button(icon::RESTART, "Start again"),
                |form| form.button(icon::HOME, "Leave"),
            ) {
                (true, _) => exercise.restart(),
                (_, true) => leaver.leave(),
                _ => {}
            }
        } else if form.button(icon::HOME, "Quit to the title") {
            pages.open(Page::Confirm(Question::LeaveGame));
        }
    });
    if resumed {
        pause.cause = None;
        menu.pages.close();
    }
}

pub(super) fn show_share(
    mut menu: Menu,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut transfers: MessageWriter<Transfer>,
) {
    menu.page("Share", Place::Centre(420.0), 0, |_, form, _| {
        transfers.write_batch(share_buttons(form).map(|transfer| transfer(rules.record(&seating))));
    });
}

/// Returns what to do with the record, if a button was used.
pub(super) fn share_buttons(form: &mut Form) -> Option<fn(halma_rules::Record) -> Transfer> {
    let by_message = "The whole game is in the link. Move, then send it back, to play by message.";
    let copied = form.icon_card((icon::LINK, BRASS), "Copy link", by_message, false);
    let exported = form.icon_card(
        (icon::EXPORT, BRASS),
        "Export",
        "Keep the game as a file.",
        false,
    );
    match (copied, exported) {
        (true, _) => Some(Transfer::CopyLink),
        (_, true) => Some(Transfer::Export),
        _ => None,
    }
}
