//! The options of a new game, in plain words.

use bevy::prelude::*;
use halma_match::Command;
use halma_play::{Instruction, Rules};
use halma_rules::Blockers;

use crate::{
    kit::{Canvas, Place, icon},
    navigation::{AddPage, Menu},
    parts::setup::{afresh, preview},
    words::{self, HouseRule, Terms},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::HouseRules, show);
}

fn show(mut canvas: Canvas, rules: Res<Rules>, mut instructions: MessageWriter<Instruction>) {
    let terms = Terms::of(rules.board());
    let (draft, mut options, mut commands) = (rules.current(), rules.options(), Vec::new());
    canvas.menu("House rules", Place::Side, 0, |_, form| {
        for rule in HouseRule::ALL {
            let meaning = rule.meaning(true, terms);
            form.switch(id_of(rule), rule.title(), &meaning, rule.flag(&mut options));
        }
        // Under `fill`, a seat that has finished can shut a straggler in.
        if options.play_on && !rules.options().play_on {
            options.blockers = Blockers::Swap;
        }
        let blockers = &mut options.blockers;
        let name = |&blockers: &Blockers| words::blockers_name(blockers).to_owned();
        form.choice("blockers", "Blocked target", blockers, &Blockers::ALL, name);
        form.note(&words::blockers_meaning(options.blockers, terms));
        if options.play_on {
            form.note("Swap is best when playing on: a finished player could shut a straggler in.");
        }

        let (mut touch_move, meaning) = (draft.touch_move(), words::touch_move_meaning(terms));
        if form.switch("touch-move", "Touch-move", &meaning, &mut touch_move) {
            commands.push(Command::SetTouchMove(Some(touch_move)));
        }
        let mut undo = draft.allows_undo();
        if form.switch("undo", "Undo", "Turns can be taken back.", &mut undo) {
            commands.push(Command::SetUndo(undo));
        }
        if form.button("usual", icon::RESTART, "Back to the usual rules") {
            options = rules.variant().default_options();
            commands.extend([Command::SetTouchMove(None), Command::SetUndo(true)]);
        }
    });
    if options != rules.options() {
        instructions.write(preview(afresh(draft, options, draft.first_seat())));
    }
    instructions.write_batch(commands.into_iter().map(Instruction::command));
}

fn id_of(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::OneWay => "one-way",
        HouseRule::RestAnywhere => "rest-anywhere",
        HouseRule::StraightChains => "straight-chains",
        HouseRule::LongHops => "long-hops",
        HouseRule::PlayOn => "play-on",
    }
}
