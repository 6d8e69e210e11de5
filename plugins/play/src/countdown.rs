//! The turn clock.

use std::time::Duration;

use bevy::prelude::*;
use halma_rules::Move;

use crate::{
    Activity, Awake, Cue, Pause, PauseCause, PlaySystems, Played, Player, Rearranged, Request,
    Rules, Seating, TurnOrder, turn_order,
};

/// This many timeouts running by every person mean that nobody is there.
const TIMEOUTS_WHEN_AWAY: u32 = 2;
/// A longer gap means that the machine slept, or that Wayland, which does not say so, hid the window.
const LONGEST_FRAME: Duration = Duration::from_secs(4);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>().add_systems(
        Update,
        (
            // After the selection, so that a move made at the last moment counts.
            count_down
                .in_set(PlaySystems::Decide)
                .after(crate::selection::apply_intents),
            (wind_up.after(turn_order::follow_rules), pause_when_away).in_set(PlaySystems::Resolve),
        ),
    );
}

/// The time left for the present turn.
#[derive(Resource, Debug, Default)]
pub struct Countdown {
    limit: Option<Duration>,
    spent: Duration,
    was_running: bool,
    revision: u64,
}

impl Countdown {
    /// `None` in an untimed turn.
    pub fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.spent))
    }

    /// The share of the turn that is left, from 1 to 0.
    pub fn share_left(&self) -> Option<f32> {
        Some(self.left()?.div_duration_f32(self.limit?))
    }

    /// The whole seconds to show.
    pub fn seconds_left(&self) -> Option<u64> {
        self.left().map(|left| left.as_secs_f32().ceil() as u64)
    }

    /// Whether these are the last five seconds, or the last half of a very short turn.
    pub fn is_urgent(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= 5) && self.share_left() <= Some(0.5)
    }
}

fn wind_up(
    rules: Res<Rules>,
    seating: Res<Seating>,
    order: Res<TurnOrder>,
    mut countdown: ResMut<Countdown>,
) {
    if matches!(rules.activity(), Activity::Replay | Activity::Review) {
        return;
    }
    let limit = order
        .chooser()
        .filter(|_| rules.activity() == Activity::Match)
        .and_then(|(seat, _)| seating[seat].seconds)
        .map(|seconds| Duration::from_secs(seconds.into()));
    if (countdown.revision, countdown.limit) != (rules.revision(), limit) {
        *countdown = Countdown {
            limit,
            revision: rules.revision(),
            ..default()
        };
    }
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    rules: Res<Rules>,
    order: Res<TurnOrder>,
    pause: Res<Pause>,
    // Virtual time caps a frame at 250 ms, which would stretch turns on a slow machine.
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut cues: MessageWriter<Cue>,
    mut requests: MessageWriter<Request>,
) {
    let running = countdown.limit.is_some()
        && order.chooser().is_some()
        && order.has_begun()
        && !pause.holds();
    // The first frame after a pause spans part of it, and is not counted.
    let was_running = std::mem::replace(&mut countdown.was_running, running);
    if !running {
        return;
    }
    awake.keep();
    let shown = countdown.seconds_left();
    if was_running && time.delta() < LONGEST_FRAME {
        countdown.spent += time.delta();
    }
    // A computer is given a deadline instead; a slow frame must not cost it the turn.
    if order.human().is_none() {
        return;
    }
    if countdown.left() == Some(Duration::ZERO) {
        requests.write(Request::play(&rules, Move::Timeout));
    } else if countdown.is_urgent() && countdown.seconds_left() != shown {
        cues.write(Cue::Tick);
    }
}

fn pause_when_away(
    mut played: MessageReader<Played>,
    mut rearranged: MessageReader<Rearranged>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut pause: ResMut<Pause>,
    mut timeouts: Local<Vec<u32>>,
) {
    if rearranged.read().count() > 0 || timeouts.len() != seating.seats.len() {
        *timeouts = vec![0; seating.seats.len()];
    }
    for turn in played.read() {
        let Some(run) = timeouts.get_mut(turn.seat.index()) else {
            continue;
        };
        match turn.play {
            Move::Timeout if rules.activity() == Activity::Match => *run += 1,
            Move::Pass => continue,
            _ => {
                *run = 0;
                continue;
            }
        }
        let mut people = rules.variant().seats().filter(|&seat| {
            rules.player(&seating, seat) == Player::Human && !rules.has_finished(seat)
        });
        if rules.is_live() && people.all(|seat| timeouts[seat.index()] >= TIMEOUTS_WHEN_AWAY) {
            pause.cause = Some(PauseCause::Away);
            timeouts.fill(0);
        }
    }
}
