//! Decides when to keep the screen on. Operating systems do not count pad input as activity, nor
//! can they tell that someone is watching.

use std::time::Duration;

use bevy::prelude::*;
use halma_play::{Activity, PauseReason, Pauses, Rules};

/// After this long without a move, a game counts as abandoned and the screen may sleep.
const LONGEST_THOUGHT: Duration = Duration::from_secs(15 * 60);

/// Whether the platform should keep the screen on.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct KeepScreenOn(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<KeepScreenOn>()
        .add_systems(PostUpdate, follow_play);
}

fn follow_play(
    rules: Res<Rules>,
    pauses: Res<Pauses>,
    time: Res<Time<Real>>,
    mut keep_on: ResMut<KeepScreenOn>,
    mut revision: Local<u64>,
    mut revised_at: Local<Duration>,
) {
    if std::mem::replace(&mut *revision, rules.revision()) != rules.revision() {
        *revised_at = time.elapsed();
    }
    let is_in_use = rules.activity() != Activity::Showcase && !pauses.has(PauseReason::Hidden);
    let is_left = time.elapsed() - *revised_at > LONGEST_THOUGHT;
    keep_on.set_if_neq(KeepScreenOn(is_in_use && !is_left));
}
