//! Computer seats. They think while the last move is still in the air, and move once it lands.

use bevy::{platform::collections::HashMap, prelude::*};
use halma_ai::{Level, Memory, Question};
use halma_coach::{Job, Reply};
use halma_rules::{Game, Move, Record, Seat};

use crate::{
    Activity, Awake, Notice, Pause, PlaySystems, Player, Rearranged, Request, Rules, Seating,
    Thinking, TurnOrder, thinker::Errand,
};

/// The share of a timed turn that a computer may think for.
const THINKING_MILLIS_PER_SECOND: u32 = 600;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<FastForward>()
        .init_resource::<Computers>()
        .add_systems(
            Update,
            (
                think_and_move.in_set(PlaySystems::Decide),
                (forget, end_fast_forward).in_set(PlaySystems::Resolve),
            ),
        );
}

/// Set to play out, without animation, a game in which only computers are left.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct FastForward(pub bool);

impl FastForward {
    /// Whether no person has a move left to make.
    pub fn is_possible(rules: &Rules, seating: &Seating) -> bool {
        let done = |seat| rules.has_finished(seat) || rules.player(seating, seat) != Player::Human;
        rules.activity() == Activity::Match && rules.is_live() && rules.variant().seats().all(done)
    }
}

#[derive(Resource, Default)]
struct Computers {
    memories: HashMap<Seat, Memory>,
    /// A move that waits for the table to be still, with the revision it is for.
    chosen: Option<(u64, Move)>,
}

/// The move in a reply to a [`Question`].
pub(crate) fn read_answer(
    rules: &Rules,
    reply: Result<Reply, String>,
) -> Result<(Move, Memory), String> {
    let Reply::Move(answer) = reply? else {
        return Err("it answered another question".to_owned());
    };
    let play = rules.parse_move(&answer.move_text);
    Ok((play.map_err(|error| error.to_string())?, answer.memory))
}

fn think_and_move(
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    order: Res<TurnOrder>,
    pause: Res<Pause>,
    fast_forward: Res<FastForward>,
    mut computers: ResMut<Computers>,
    mut thinking: ResMut<Thinking>,
    mut awake: ResMut<Awake>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    let chooser = (order.chooser()).filter(|_| rules.activity() == Activity::Match);
    let Some((seat, Player::Computer(mut level))) = chooser else {
        thinking.abandon(|errand| matches!(errand, Errand::Move(..)));
        return;
    };
    if fast_forward.0 {
        level = level.min(Level::Hard);
    }
    let revision = rules.revision();
    computers
        .chosen
        .take_if(|(made_for, _)| *made_for != revision);
    if computers.chosen.is_none() {
        let question = || {
            Job::Move(Question {
                record: Record::of(&rules),
                level,
                seed: seating.seed,
                memory: computers.memories.get(&seat).cloned().unwrap_or_default(),
                millis: (seating[seat].seconds).map(|limit| limit * THINKING_MILLIS_PER_SECOND),
            })
        };
        let Some(reply) = thinking.pursue(Errand::Move(revision, level), question) else {
            return;
        };
        match read_answer(&rules, reply) {
            Ok((play, memory)) => {
                computers.memories.insert(seat, memory);
                let holds_back = rules.has_resigned(seat) && ends_the_race(&rules, play);
                computers.chosen = Some((revision, if holds_back { Move::Timeout } else { play }));
            }
            // Nobody can be handed a resigned seat, so it just loses the turn.
            Err(_) if rules.has_resigned(seat) => {
                computers.chosen = Some((revision, Move::Timeout))
            }
            Err(reason) => {
                let name = seating[seat].label();
                notices.write(Notice::Trouble(format!(
                    "The computer cannot move for {name}, so the seat is yours: {reason}"
                )));
                seating[seat].player = Player::Human;
            }
        }
    }
    if let Some((_, play)) = computers.chosen.filter(|_| !pause.holds()) {
        awake.keep();
        if order.has_begun() {
            requests.write(Request::play(&rules, play));
        }
    }
}

/// Whether the mover would get home first, and so stop the others short of their targets.
fn ends_the_race(game: &Game, play: Move) -> bool {
    let mut after = game.clone();
    let ends = after.play(play).is_ok() && after.is_over();
    ends && after.has_finished(game.to_move()) && !game.options().play_on
}

fn forget(mut rearranged: MessageReader<Rearranged>, mut computers: ResMut<Computers>) {
    if rearranged.read().count() > 0 {
        *computers = default();
    }
}

fn end_fast_forward(
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut rearranged: MessageReader<Rearranged>,
    mut fast_forward: ResMut<FastForward>,
) {
    let disturbed = rearranged.read().count() > 0;
    if fast_forward.0 && (disturbed || !FastForward::is_possible(&rules, &seating)) {
        fast_forward.0 = false;
    }
}
