//! Computer seats. They think while the last move is still in the air, and move once it lands.

use bevy::{platform::collections::HashMap, prelude::*};
use halma_ai::{Level, Memory, Question};
use halma_coach::{Job, Reply};
use halma_match::{Command, Player};
use halma_rules::{Move, MoveError, Record, Seat};
use halma_words::say;

use super::thinker::Purpose;
use crate::{
    Activity, Awake, FastForward, Instruction, Loading, Notices, Pauses, PlaySystems, Rearranged,
    Rules, Seating, Thinking, TurnOrder,
};

/// The share of a timed turn that a computer may think for.
const THINKING_MILLIS_PER_SECOND: u32 = 600;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Computers>().add_systems(
        Update,
        (
            think_and_move.in_set(PlaySystems::Decide),
            (forget, end_fast_forward).in_set(PlaySystems::Resolve),
        ),
    );
}

impl FastForward {
    /// Whether no person has a move left to make.
    pub fn is_possible(rules: &Rules, seating: &Seating) -> bool {
        let done =
            |seat| rules.has_finished(seat) || rules.has_resigned(seat) || !seating.is_human(seat);
        let is_own_game = rules.activity() == Activity::Match && !rules.is_online();
        is_own_game && rules.is_live() && rules.variant().seats().all(done)
    }
}

/// Whether the match's computers run here. In a match that a server holds, they run there.
fn is_local_match(rules: &Rules) -> bool {
    rules.activity() == Activity::Match && rules.remote().is_none()
}

#[derive(Resource, Default)]
struct Computers {
    memories: HashMap<Seat, Memory>,
    /// A chosen move that waits for the animation to end, with the revision that it is for.
    chosen: Option<(u64, Move)>,
}

/// Why the computer gave no move.
#[derive(Debug, thiserror::Error)]
pub(super) enum NoAnswer {
    #[error("{0}")]
    Failed(String),
    #[error("it answered another question")]
    WrongReply,
    #[error(transparent)]
    Unreadable(#[from] MoveError),
}

/// The move in a reply to a [`Question`].
pub(super) fn read_answer(
    rules: &Rules,
    reply: Result<Reply, String>,
) -> Result<(Move, Memory), NoAnswer> {
    let Reply::Move(answer) = reply.map_err(NoAnswer::Failed)? else {
        return Err(NoAnswer::WrongReply);
    };
    Ok((rules.parse_move(&answer.move_text)?, answer.memory))
}

/// The best move of the piece that must move, if one was touched.
pub(super) fn move_of_touched_piece(rules: &Rules) -> Option<Move> {
    halma_ai::best_move_from(rules, rules.current().open_turn().touched()?)
}

fn think_and_move(
    rules: Res<Rules>,
    order: Res<TurnOrder>,
    pauses: Res<Pauses>,
    loading: Res<Loading>,
    fast_forward: Res<FastForward>,
    mut computers: ResMut<Computers>,
    mut thinking: ResMut<Thinking>,
    mut awake: ResMut<Awake>,
    mut instructions: MessageWriter<Instruction>,
    mut notices: Notices,
) {
    let chooser = (order.chooser()).filter(|_| is_local_match(&rules));
    let opponent = chooser.and_then(|(seat, _)| Some((seat, rules.current().opponent(seat)?)));
    let Some((seat, mut opponent)) = opponent else {
        computers.chosen = None;
        thinking.abandon(|purpose| matches!(purpose, Purpose::Move(..)));
        return;
    };
    if fast_forward.0 {
        opponent.strength = opponent.strength.min(Level::Hard.into());
    }
    let (revision, occupant) = (rules.revision(), &rules.current().occupants()[seat.index()]);
    if (computers.chosen).is_none_or(|(made_for, _)| made_for != revision) {
        computers.chosen = move_of_touched_piece(&rules).map(|play| (revision, play));
    }
    if computers.chosen.is_none() {
        let question = || {
            let question = Question {
                record: Record::of(&rules),
                level: opponent.level(),
                seed: rules.current().seed(),
                memory: computers.memories.get(&seat).cloned().unwrap_or_default(),
                millis: (occupant.seconds).map(|limit| limit * THINKING_MILLIS_PER_SECOND),
            };
            Job::Move(question.put_to(opponent))
        };
        let Some(reply) = thinking.pursue(Purpose::Move(revision, opponent), question) else {
            return;
        };
        match read_answer(&rules, reply) {
            Ok((play, memory)) => {
                computers.memories.insert(seat, memory);
                computers.chosen = Some((revision, play));
            }
            // A resigned seat cannot be handed to a person, so it loses the turn instead.
            Err(_) if rules.has_resigned(seat) => {
                computers.chosen = Some((revision, Move::Timeout))
            }
            Err(reason) => {
                let reason = reason.to_string();
                notices.trouble(say!("trouble-computer", name = occupant, reason));
                let hand_over = Command::SetPlayer(seat, Player::Human);
                instructions.write(Instruction::for_this_turn(&rules, hand_over));
            }
        }
    }
    if let Some((_, play)) = computers.chosen.filter(|_| !pauses.holds()) {
        awake.keep();
        if order.has_begun() && loading.is_done() {
            let command = Command::play(seat, play);
            instructions.write(Instruction::for_this_turn(&rules, command));
        }
    }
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
