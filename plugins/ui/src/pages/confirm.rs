//! Questions before something drastic, and news of what went wrong.

use bevy::prelude::*;
use halma_play::{Opening, Request, Rules, Seating, showcase};
use halma_store::{Autosave, SavedGames, Store};

use super::new_game::again;
use crate::{
    Page,
    kit::{Menu, Part, Place, icon},
    navigation::Question,
};

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut games: ResMut<SavedGames>,
    mut store: ResMut<Store>,
    autosave: Res<Autosave>,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    let Page::Confirm(question) = menu.pages.current().clone() else {
        return;
    };
    let kept = match autosave.is_behind() {
        true => "This game could not be saved. Export it from Share first if you want to keep it.",
        false => "This game is saved as it stands, and you can come back to it.",
    };
    let (title, icon, verb, consequence) = match &question {
        Question::Restart => ("Start again?", icon::RESTART, "Restart", kept.to_owned()),
        Question::LeaveGame => ("Leave the game?", icon::HOME, "Leave", kept.to_owned()),
        Question::Quit => (
            "Quit Halma?",
            icon::QUIT,
            "Quit",
            "Your games will be here next time.".to_owned(),
        ),
        Question::Delete(_) => (
            "Delete this game?",
            icon::DELETE,
            "Delete",
            "It cannot be brought back.".to_owned(),
        ),
        Question::Resign(seat) => {
            let name = seating
                .seats
                .get(seat.index())
                .map_or("", |setup| setup.label());
            let with = if rules.variant().has_partners() {
                ", with their partner"
            } else {
                ""
            };
            let rest = match rules.variant().team_count() {
                0..=2 => "The game ends.",
                _ => "The computer moves their pieces while the others play on.",
            };
            (
                "Resign?",
                icon::RESIGN,
                "Resign",
                format!("{name} takes the last place{with}. {rest}"),
            )
        }
    };
    let (mut confirmed, mut cancelled) = (false, false);
    cancelled |= menu.panel(title, Place::Centre(400.0), 1, |part, form, _| match part {
        Part::Body => form.text(&consequence),
        Part::Footer => {
            (confirmed, cancelled) = form.pair(
                |form| form.button(icon, verb),
                |form| form.primary(icon::CLOSE, "Cancel"),
            );
        }
    });
    if confirmed || cancelled {
        menu.pages.close();
    }
    match question {
        _ if !confirmed => {}
        Question::Restart => {
            let mut game = rules.clone();
            while game.undo().is_some() {}
            requests.write(Request::begin(Opening {
                game,
                ..again(&rules, &seating, rules.first_seat())
            }));
        }
        Question::LeaveGame => drop(requests.write(Request::begin(showcase()))),
        Question::Quit => drop(exit.write(AppExit::Success)),
        Question::Resign(seat) => {
            requests.write(Request::Resign(seat));
            menu.pages.close_all();
        }
        Question::Delete(id) => {
            games.delete(&mut store, &id);
            menu.pages.close();
        }
    }
}

pub(super) fn show_trouble(mut menu: Menu) {
    let mut read = false;
    read |= menu.panel(
        "Something went wrong",
        Place::Centre(480.0),
        1,
        |part, form, pages| match part {
            Part::Body => {
                for trouble in &pages.troubles {
                    form.passage(trouble, |form| form.text(trouble));
                }
            }
            Part::Footer => read = form.primary(icon::CHECK, "OK"),
        },
    );
    if read {
        menu.pages.troubles.clear();
    }
}
