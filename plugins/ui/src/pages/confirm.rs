//! A question before something drastic.

use bevy::prelude::*;
use halma_match::Command;
use halma_play::{Instruction, Rules, fresh_match};
use halma_store::Autosave;

use crate::{
    kit::{Canvas, Part, Place, icon},
    navigation::{AddPage, Menu, Question},
    parts::library::Library,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menus(|menu| matches!(menu, Menu::Confirm(_)), show);
}

fn show(
    mut canvas: Canvas,
    menu: Res<State<Menu>>,
    rules: Res<Rules>,
    mut library: Library,
    autosave: Res<Autosave>,
    mut exit: MessageWriter<AppExit>,
) {
    let Menu::Confirm(question) = menu.get() else {
        return;
    };
    let kept = match (autosave.is_behind(), rules.turns()) {
        (true, _) => {
            "This game could not be saved, and will be lost when Halma closes. \
             To keep it, export it from Share first."
        }
        (_, []) => "No move has been made, so there is no game to keep.",
        _ => "This game is saved as it stands, and you can come back to it.",
    };
    let (title, icon, verb) = match question {
        Question::Restart => ("Start again?", icon::RESTART, "Restart"),
        Question::LeaveGame => ("Leave the game?", icon::HOME, "Leave"),
        Question::Quit => ("Quit Halma?", icon::QUIT, "Quit"),
        Question::Delete(_) => ("Delete this game?", icon::DELETE, "Delete"),
        Question::Resign(_) => ("Resign?", icon::RESIGN, "Resign"),
    };
    let consequence = match question {
        Question::Restart | Question::LeaveGame => kept.to_owned(),
        Question::Quit if library.store.has_unsaved_games() => {
            "A game could not be saved, and will be lost. \
         To keep it, export it from Saved games first."
                .to_owned()
        }
        Question::Quit => "Your games will be here next time.".to_owned(),
        Question::Delete(_) => "It cannot be brought back.".to_owned(),
        Question::Resign(seat) => words::resigning(rules.current(), *seat),
    };
    let (mut confirmed, mut cancelled) = (false, false);
    let dismissed = canvas.panel(title, Place::Centre(400.0), 1, |part, form| match part {
        Part::Body => form.text(&consequence),
        Part::Footer => {
            (confirmed, cancelled) = form.pair(
                |form| form.button("confirm", icon, verb),
                |form| form.primary("cancel", icon::CLOSE, "Cancel"),
            );
        }
    });
    if confirmed || cancelled || dismissed {
        canvas.menus.close();
    }
    match question {
        _ if !confirmed => {}
        Question::Restart => {
            let mut game = rules.current().game().clone();
            while game.undo().is_some() {}
            let again = fresh_match(game, Some(rules.current()));
            library.instructions.write(Instruction::play(again));
        }
        Question::LeaveGame => drop(library.instructions.write(Instruction::title())),
        Question::Quit => drop(exit.write(AppExit::Success)),
        Question::Resign(seat) => {
            library
                .instructions
                .write(Instruction::command(Command::Resign(*seat)));
            canvas.menus.close_all();
        }
        Question::Delete(id) => {
            library.games.delete(&mut library.store, id);
            canvas.menus.close();
        }
    }
}
