//! The one system that writes [`Rules`].

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::{Command, Event};

use crate::{
    Activity, Forwarded, Instruction, MatchEvent, Notices, PlaySystems, Played, Rearranged, Rules,
    Seating, now,
    table::{remote, showcase::showcase_match},
};

pub(crate) fn plugin(app: &mut App) {
    let showcase = showcase_match();
    app.insert_resource(Seating::of(&showcase))
        .insert_resource(Rules::new(showcase, Activity::Showcase))
        .add_message::<Instruction>()
        .add_message::<Forwarded>()
        .add_message::<MatchEvent>()
        .add_message::<Played>()
        .add_message::<Rearranged>()
        .add_systems(Update, write_rules.in_set(PlaySystems::Commit));
}

#[derive(SystemParam)]
pub(crate) struct Reports<'w> {
    events: MessageWriter<'w, MatchEvent>,
    played: MessageWriter<'w, Played>,
    rearranged: MessageWriter<'w, Rearranged>,
    notices: Notices<'w>,
    forwarded: MessageWriter<'w, Forwarded>,
}

impl Reports<'_> {
    fn new_game(&mut self, rules: &Rules) {
        let activity = rules.activity();
        let id = (activity.is_of_the_real_match()).then(|| rules.current().id().to_string());
        self.rearranged.write(Rearranged::NewGame {
            saved_as: id,
            activity,
        });
    }

    fn event(&mut self, rules: &Rules, event: Event) {
        let is_real = rules.activity().is_of_the_real_match();
        match &event {
            Event::Played(turn) => {
                if is_real {
                    info!("turn {} {}", turn.seat, rules.move_text(turn.play));
                }
                self.played.write(Played(turn.clone()));
            }
            Event::Wound => drop(self.rearranged.write(Rearranged::SameGame)),
            _ => {}
        }
        self.events
            .write_batch(is_real.then_some(MatchEvent(event)));
    }
}

pub(crate) fn write_rules(
    mut instructions: MessageReader<Instruction>,
    mut rules: ResMut<Rules>,
    mut seating: ResMut<Seating>,
    mut reports: Reports,
) {
    // A server update in this frame would undo a name or setting that was just changed here.
    let mut has_own_change = false;
    for instruction in instructions.read().cloned() {
        let shown = rules.ply();
        match instruction {
            Instruction::Open(opened, activity) => {
                rules.open(*opened, activity);
                reports.new_game(&rules);
            }
            Instruction::Apply(_, Some(revision)) | Instruction::Seek(_, revision)
                if revision != rules.revision() => {}
            Instruction::Apply(command, _) if rules.remote_on_table().is_some() => {
                has_own_change |= remote::shows_at_once(&command, &rules);
                forward(command, &mut rules, &mut reports);
            }
            Instruction::Apply(command, _) => apply(command, &mut rules, &mut reports),
            Instruction::OpenRemote(opened, remote) => {
                rules.open(*opened, Activity::Match);
                rules.set_remote(Some(remote));
                reports.new_game(&rules);
            }
            Instruction::CatchUp(..) if has_own_change => {}
            Instruction::CatchUp(latest, remote) => {
                for event in rules.catch_up(*latest, remote) {
                    reports.event(&rules, event);
                }
            }
            Instruction::HandOver(remote) => {
                if rules.real_match().is_some() && !rules.is_online() {
                    rules.set_remote(remote);
                }
            }
            Instruction::Seek(ply, _) => {
                rules.seek(ply);
                if rules.ply() == shown + 1 {
                    reports.played.write(Played(rules.turns()[shown].clone()));
                } else if rules.ply() != shown {
                    reports.rearranged.write(Rearranged::SameGame);
                }
            }
            Instruction::Enter(activity) => {
                if rules.enter(activity) {
                    reports.new_game(&rules);
                } else if rules.ply() != shown {
                    reports.rearranged.write(Rearranged::SameGame);
                }
            }
        }
    }
    if rules.is_changed() {
        seating.set_if_neq(Seating::of(rules.current()));
    }
}

/// Sends a command to the server that holds the match, unless it concerns only the copy here.
fn forward(command: Command, rules: &mut ResMut<Rules>, reports: &mut Reports) {
    match command {
        Command::SetTitle(_) | Command::SetId(_) | Command::Elapse(_) => {
            apply(command, rules, reports);
        }
        _ if rules.activity() != Activity::Match => {}
        _ if remote::shows_at_once(&command, rules) => {
            apply(command.clone(), rules, reports);
            reports.forwarded.write(Forwarded(command));
        }
        _ => drop(reports.forwarded.write(Forwarded(command))),
    }
}

fn apply(command: Command, rules: &mut ResMut<Rules>, reports: &mut Reports) {
    match rules.bypass_change_detection().apply(command, now()) {
        Ok(events) => {
            // A tick does not mark `Rules` as changed, because only the countdown needs it.
            if !events.iter().all(|event| matches!(event, Event::Ticked(_))) {
                rules.set_changed();
            }
            for event in events {
                reports.event(rules, event);
            }
        }
        Err(refusal) => reports.notices.refuse(refusal),
    }
}
