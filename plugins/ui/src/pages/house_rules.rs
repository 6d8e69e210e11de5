//! The options of a new game, in plain words.

use bevy::prelude::*;
use halma_play::{Request, Rules, Seating};
use halma_rules::Blockers;

use super::new_game::preview;
use crate::{
    kit::{Menu, Place, icon},
    words::{self, SWITCHES},
};

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    mut requests: MessageWriter<Request>,
) {
    let mut options = rules.options();
    menu.page("House rules", Place::Side, 0, |_, form, _| {
        for switch in &SWITCHES {
            let mut on = switch.is_on(&rules);
            if form.switch(
                switch.title,
                &words::for_board(rules.board(), switch.meaning[1]),
                &mut on,
            ) {
                options
                    .set(switch.option, &on.to_string())
                    .expect("every switch names an option");
            }
        }
        // Under `fill`, a seat that has finished can shut a straggler in.
        let risky = options.play_on && options.blockers != Blockers::Swap;
        if risky && !rules.options().play_on {
            options.blockers = Blockers::Swap;
        }
        let (name, meaning) = words::blockers(&rules);
        form.choice(
            "Blocked target",
            &mut options.blockers,
            &Blockers::ALL,
            |_| name.to_owned(),
        );
        form.note(&meaning);
        if options.play_on {
            form.note("Swap is best when playing on: a finished player could shut a straggler in.");
        }

        let mut touch_move = seating.touch_move();
        let meaning = words::for_board(
            rules.board(),
            "The piece you pick up is the one that must move.",
        );
        if form.switch("Touch-move", &meaning, &mut touch_move) {
            seating.touch_move = Some(touch_move);
        }
        let mut undo = seating.undo;
        if form.switch("Undo", "Turns can be taken back.", &mut undo) {
            seating.undo = undo;
        }
        if form.button(icon::RESTART, "Back to the usual rules") {
            options = rules.variant().default_options();
            (seating.touch_move, seating.undo) = (None, true);
        }
    });
    if options != rules.options() {
        requests.write(preview(
            rules.variant(),
            options,
            rules.to_move(),
            seating.clone(),
        ));
    }
}
