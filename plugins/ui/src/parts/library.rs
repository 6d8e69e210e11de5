//! The saved games: opening one, its card, and whether they are safe.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::{DateTime, Local as LocalTime};
use halma_match::{Match, MatchId};
use halma_play::{Activity, Instruction, Seating};
use halma_store::{SavedGames, StorageAtRisk, Store};

use crate::{
    kit::{
        Controls, Form, picture,
        theme::{self, ALARM, BRASS, SMALL},
    },
    words::{self, counted},
};

#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    pub games: ResMut<'w, SavedGames>,
    pub store: ResMut<'w, Store>,
    at_risk: Res<'w, StorageAtRisk>,
    pub instructions: MessageWriter<'w, Instruction>,
}

impl Library<'_> {
    /// Puts a saved game on the table as it is stored now: another window may have played on.
    pub fn open(&mut self, controls: &mut Controls, id: &MatchId, activity: Activity) {
        match self.store.load(id) {
            Some(saved) => drop(self.instructions.write(Instruction::open(saved, activity))),
            None => {
                self.games.refresh(&mut self.store);
                controls.refuse("That game is no longer in storage");
            }
        }
    }

    /// A line on any danger to the saved games.
    pub fn warn(&self, form: &mut Form) {
        let (warning, color) = if self.store.has_unsaved_games() {
            (
                "A game could not be saved, and will be lost when Halma closes. \
                 Export it, or delete others to make room.",
                ALARM,
            )
        } else if self.at_risk.0 {
            (
                "This browser may delete saved games if you stay away for a week, or \
                 if it runs short of room. A backup keeps them.",
                BRASS,
            )
        } else {
            return;
        };
        form.passage("warning", warning, |form| {
            form.paragraph(warning, theme::body(SMALL), color);
        });
    }
}

/// Returns whether the card was used.
pub(crate) fn card(form: &mut Form, saved: &Match, picture_size: f32) -> bool {
    let names: Vec<_> = saved.occupants().iter().map(|seat| seat.label()).collect();
    let names = names.join(", ");
    let date = (saved.date()).and_then(|date| DateTime::from_timestamp(date.try_into().ok()?, 0));
    let date = date.map(|date| {
        date.with_timezone(&LocalTime)
            .format("%-d %b %Y, %H:%M · ")
            .to_string()
    });
    let state = match saved.is_over() {
        true => "Finished".to_owned(),
        false => counted(saved.ply(), "turn"),
    };
    let variant = words::variant_name(saved.variant());
    let detail = format!("{variant}\n{}{state}", date.unwrap_or_default());
    let (title, detail) = match saved.title() {
        Some(title) => (title, format!("{names}\n{detail}")),
        None => (names.as_str(), detail),
    };
    let id = format!("game-{}", saved.id());
    form.card(&id, title, &detail, picture_size, |painter, rect| {
        picture::position(painter, rect, saved.game(), &Seating::of(saved));
    })
}
