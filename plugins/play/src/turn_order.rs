//! Hands the turn on once the last move has landed, and passes for a seat that cannot move.

use bevy::prelude::*;
use halma_rules::{Move, Seat};

use crate::{
    Activity, Animating, Awake, FastForward, Loading, Notice, Pause, PlaySystems, Played, Player,
    Request, Rules, Seating,
};

/// Long enough to read the announcement before the next one replaces it.
const PASS_SECONDS: f32 = 0.9;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TurnOrder>()
        .add_message::<TurnBegan>()
        .add_systems(
            Update,
            (
                pass_when_forced.in_set(PlaySystems::Decide),
                (follow_rules, announce_passes).in_set(PlaySystems::Resolve),
                begin_turn.in_set(PlaySystems::React),
            ),
        );
}

/// The state of the present turn, derived from [`Rules`].
#[derive(Resource, Debug, Default)]
pub struct TurnOrder {
    /// The seat to move and who moves for it, while moves can be made.
    mover: Option<(Seat, Player)>,
    must_pass: bool,
    begun: bool,
    waited: f32,
    revision: Option<u64>,
}

impl TurnOrder {
    /// The seat to move and who moves for it, if it has a move to choose.
    pub fn chooser(&self) -> Option<(Seat, Player)> {
        self.mover.filter(|_| !self.must_pass)
    }

    /// The seat to move, if a person is choosing its move.
    pub fn human(&self) -> Option<Seat> {
        let (seat, player) = self.chooser()?;
        (player == Player::Human).then_some(seat)
    }

    /// Whether the last move has landed and this turn has been announced.
    pub fn has_begun(&self) -> bool {
        self.begun
    }
}

/// The table is still and it is this seat's turn.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub struct TurnBegan {
    /// The seat to move.
    pub seat: Seat,
    /// Who moves for it.
    pub player: Player,
}

pub(crate) fn follow_rules(rules: Res<Rules>, seating: Res<Seating>, mut order: ResMut<TurnOrder>) {
    if !rules.is_changed() && !seating.is_changed() {
        return;
    }
    let seat = rules.to_move();
    let mover = (rules.is_live()).then(|| (seat, rules.player(&seating, seat)));
    if (order.revision, order.mover) != (Some(rules.revision()), mover) {
        *order = TurnOrder {
            mover,
            must_pass: rules.legal_moves() == [Move::Pass],
            revision: Some(rules.revision()),
            ..default()
        };
    }
}

fn begin_turn(
    mut order: ResMut<TurnOrder>,
    animating: Res<Animating>,
    loading: Res<Loading>,
    mut began: MessageWriter<TurnBegan>,
) {
    if order.begun || animating.0 || !loading.is_done() {
        return;
    }
    order.begun = true;
    if let Some((seat, player)) = order.chooser() {
        if player == Player::Human {
            debug!("ready for seat {seat}");
        }
        began.write(TurnBegan { seat, player });
    }
}

fn pass_when_forced(
    rules: Res<Rules>,
    mut order: ResMut<TurnOrder>,
    pause: Res<Pause>,
    fast_forward: Res<FastForward>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut requests: MessageWriter<Request>,
) {
    if order.mover.is_none() || !order.must_pass || !order.begun || pause.holds() {
        return;
    }
    awake.keep();
    order.waited += time.delta_secs();
    if order.waited >= PASS_SECONDS || fast_forward.0 {
        requests.write(Request::play(&rules, Move::Pass));
    }
}

fn announce_passes(
    mut played: MessageReader<Played>,
    rules: Res<Rules>,
    mut notices: MessageWriter<Notice>,
) {
    for turn in played.read() {
        match turn.play {
            _ if rules.activity() != Activity::Match => {}
            Move::Pass => drop(notices.write(Notice::Passed(turn.seat))),
            // It only holds back from ending the game.
            Move::Timeout if rules.has_resigned(turn.seat) => {}
            Move::Timeout => drop(notices.write(Notice::TimedOut(turn.seat))),
            Move::Go { .. } => {}
        }
    }
}
