//! The best move, shown on request.

use bevy::prelude::*;
use halma_ai::{Level, Question};
use halma_coach::Job;
use halma_rules::{Cell, Record};

use crate::{
    Exercise, Notice, PlaySystems, Rules, Seating, Thinking, Turn, TurnOrder,
    computer::read_answer, thinker::Errand,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, find_hint.in_set(PlaySystems::React));
}

/// A hint for the present position.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Hint {
    asked_at: Option<u64>,
    route: Option<Vec<Cell>>,
}

impl Hint {
    /// Asks for one. It is dropped when the position changes.
    pub fn ask(&mut self, rules: &Rules) {
        self.asked_at = Some(rules.revision());
    }

    /// Whether one was asked for and has not come yet.
    pub fn is_pending(&self) -> bool {
        self.asked_at.is_some() && self.route.is_none()
    }

    /// The route of the best move; empty when there is none to show.
    pub fn route(&self) -> &[Cell] {
        self.route.as_deref().unwrap_or_default()
    }
}

fn find_hint(
    mut hint: ResMut<Hint>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    order: Res<TurnOrder>,
    exercise: Option<Res<Exercise>>,
    mut thinking: ResMut<Thinking>,
    mut notices: MessageWriter<Notice>,
) {
    if hint.asked_at != Some(rules.revision()) || order.human().is_none() {
        hint.set_if_neq(default());
        thinking.abandon(|errand| matches!(errand, Errand::Hint(_)));
    }
    if !hint.is_pending() {
        return;
    }
    let best = if let Some(exercise) = exercise {
        let best = exercise.challenge().hint(&rules);
        best.ok_or_else(|| "start again to see the way".to_owned())
    } else {
        let question = || {
            Job::Move(Question {
                record: Record::of(&rules),
                level: Level::Master,
                seed: seating.seed,
                memory: default(),
                millis: None,
            })
        };
        match thinking.pursue(Errand::Hint(rules.revision()), question) {
            Some(reply) => read_answer(&rules, reply).map(|(play, _)| play),
            None => return,
        }
    };
    match best {
        Ok(play) => {
            debug!("hint {}", rules.move_text(play));
            hint.route = Some(Turn::of(&rules, play).route);
        }
        Err(reason) => {
            *hint = default();
            notices.write(Notice::Refused(format!("No hint: {reason}")));
        }
    }
}
