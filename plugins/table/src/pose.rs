//! How a piece carries itself: answering the pointer, lifting, rolling and settling.

use std::f32::consts::TAU;

use bevy::prelude::*;
use halma_play::{Awake, Notice, Rules, Selection, Settings, TurnOrder};

use crate::{
    Layouts, Piece, TableSystems, celebration::Celebration, flight::Flight, hop,
    scenes::PieceModels,
};

// Heights, in pitches.
const POINTED_AT: f32 = 0.1;
const PICKED_UP: f32 = 0.42;
const CARRIED: f32 = 0.75;
const SETTLE_SECONDS: f32 = 0.4;
/// How fast a piece follows the hand, as a decay rate.
const EASING: f32 = 22.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        pose_pieces.after(hop::fly).in_set(TableSystems::Advance),
    );
}

/// Where and how a piece is shown.
#[derive(Component, Debug)]
#[require(Transform)]
pub(crate) struct Pose {
    /// The point that touches the playing surface at rest.
    pub foot: Vec3,
    last_foot: Vec3,
    /// How a marble has rolled; a pawn has none.
    roll: Option<Quat>,
    lean: Vec3,
    /// The way it was last travelling, which it rocks along as it settles.
    heading: Vec3,
    /// Counts down from a landing or a refusal.
    unsettled: f32,
}

impl Pose {
    /// A marble gives the seed for how it lies.
    pub fn at_rest(foot: Vec3, seed: Option<u32>) -> Self {
        let lie = |seed: u32| {
            let [a, b, c, _] = (seed.to_be_bytes()).map(|byte| f32::from(byte) / 256.0 * TAU);
            Quat::from_euler(EulerRot::YXZ, a, b, c)
        };
        Self {
            foot,
            last_foot: foot,
            roll: seed.map(lie),
            lean: Vec3::ZERO,
            heading: Vec3::X,
            unsettled: 0.0,
        }
    }

    /// With reduced motion the piece shows only at each landing.
    pub fn follow(&mut self, flight: &Flight, reduced_motion: bool) {
        if reduced_motion {
            self.foot = flight.last_touch();
            return;
        }
        self.heading = (flight.position() - self.foot)
            .with_y(0.0)
            .normalize_or(self.heading);
        self.foot = flight.position();
        self.lean = flight.lean();
        self.unsettled = SETTLE_SECONDS;
    }

    /// From 0 at touch-down, swinging ever less.
    fn rocking(&self) -> f32 {
        let left = self.unsettled / SETTLE_SECONDS;
        ((1.0 - left) * 2.5 * TAU).sin() * left * left
    }
}

fn pose_pieces(
    time: Res<Time>,
    rules: Res<Rules>,
    selection: Res<Selection>,
    order: Res<TurnOrder>,
    settings: Res<Settings>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    celebration: Res<Celebration>,
    mut notices: MessageReader<Notice>,
    mut pieces: Query<(&Piece, &Flight, &mut Pose, &mut Transform)>,
    mut awake: ResMut<Awake>,
) {
    let layout = layouts.of(rules.board());
    let model = models.on(layout);
    let lively = !settings.reduced_motion;
    let up = Vec3::Y * layout.pitch;
    let refusals = notices
        .read()
        .filter(|notice| matches!(notice, Notice::Refused(_)));
    let refused = refusals.count() > 0;
    let inviting = selection.pointed().filter(|&cell| {
        selection.hand().is_none()
            && order.human().is_some()
            && !rules.destinations(cell).is_empty()
    });
    for (piece, flight, mut pose, mut transform) in &mut pieces {
        let hand = selection.hand().filter(|hand| hand.origin() == piece.cell);
        if flight.is_over() {
            let goal = match (hand, selection.carried()) {
                (Some(_), Some(point)) => point + up * CARRIED,
                (Some(hand), None) => layout.position(hand.at()) + up * PICKED_UP,
                _ if inviting == Some(piece.cell) => layout.position(piece.cell) + up * POINTED_AT,
                _ => layout.position(piece.cell),
            };
            pose.foot.smooth_nudge(&goal, EASING, time.delta_secs());
            if !lively || pose.foot.distance(goal) < 0.004 {
                pose.foot = goal;
            }
            pose.lean = Vec3::ZERO;
            pose.unsettled = (pose.unsettled - time.delta_secs()).max(0.0);
        }
        if refused && hand.is_some() && lively {
            (pose.unsettled, pose.heading) = (SETTLE_SECONDS, Vec3::X);
        }

        let mut foot = pose.foot;
        if lively {
            foot += up * celebration.bounce(piece, layout);
        }
        let rocking = pose.heading * pose.rocking();
        if pose.roll.is_some() {
            foot += rocking * 0.07 * layout.pitch;
        }
        let travel = foot - std::mem::replace(&mut pose.last_foot, foot);
        let tip_towards = |way: Vec3| Quat::from_scaled_axis(Vec3::Y.cross(way));
        let rotation = match &mut pose.roll {
            Some(roll) if lively && travel != Vec3::ZERO => {
                *roll = (tip_towards(travel / (model.radius * layout.pitch)) * *roll).normalize();
                *roll
            }
            Some(roll) => *roll,
            None => {
                // A pawn rocks on the rim of its base.
                foot += up * rocking.length() * 0.14 * model.radius;
                tip_towards(pose.lean + rocking * 0.14)
            }
        };
        let posed = Transform {
            translation: foot + up * model.rest,
            rotation,
            scale: Vec3::splat(layout.pitch),
        };
        if transform.set_if_neq(posed) {
            awake.keep();
        }
    }
}
