//! The first release's names, kept working on top of the match. The game itself uses none of them.

#![allow(deprecated)]

use bevy::prelude::*;
use halma_match::{Command, LoadError, Match, MatchId, MatchResult};
use halma_rules::{Cell, Game, Move, Record, RecordError, Seat, SeatRecord, Variant};

use crate::{
    Activity, Instruction, MAX_TURN_SECONDS, Notice, PauseReason, Pauses, PlaySystems, Player,
    Review, Rules, Seating, Turn, fresh_id,
    table::{showcase::showcase_match, writer::write_rules},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pause>()
        .init_resource::<MirroredPause>()
        .add_message::<Request>()
        .add_systems(
            Update,
            (
                (forward_seating, forward_requests)
                    .chain()
                    .in_set(PlaySystems::Commit)
                    .before(write_rules),
                mirror_pause.before(PlaySystems::Pick),
            ),
        )
        .add_systems(Last, mirror_pause);
}

/// A game with its players, ready for [`Request::Begin`].
#[deprecated = "use halma_match::Match"]
#[derive(Clone)]
pub struct Opening {
    /// The game so far.
    pub game: Game,
    /// The turns that can be redone.
    pub undone: Vec<Turn>,
    /// One entry for each of its seats.
    pub seating: Seating,
    /// Seats that have given up, in order.
    pub resigned: Vec<Seat>,
    /// What the table is used for.
    pub activity: Activity,
    /// The saved game that this continues.
    pub saved_as: Option<String>,
}

/// Why a record cannot be put on the table.
#[deprecated = "use halma_match::LoadError"]
#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    /// Its game is wrong.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// One of its seats is wrong.
    #[error("seat {seat}: {reason}")]
    Seat {
        /// Counted from 1.
        seat: usize,
        /// What is wrong with it.
        reason: String,
    },
}

impl Opening {
    /// A match of this game between people.
    pub fn new(game: Game) -> Self {
        Self {
            seating: Seating::humans(game.variant().seat_count()),
            game,
            undone: Vec::new(),
            resigned: Vec::new(),
            activity: Activity::Match,
            saved_as: None,
        }
    }

    /// A match of this variant with its default options.
    pub fn of_variant(variant: &'static Variant) -> Self {
        Self::new(Game::new(variant, variant.default_options(), Seat::new(0)))
    }

    /// The same, for another use of the table.
    pub fn for_activity(self, activity: Activity) -> Self {
        Self { activity, ..self }
    }

    /// A match at the record's last move.
    pub fn from_record(record: &Record) -> Result<Self, OpeningError> {
        let loaded = Match::from_record(record).map_err(|error| match error {
            LoadError::Record(error) => OpeningError::Record(error),
            LoadError::Seat(seat, fault) => OpeningError::Seat {
                seat,
                reason: fault.to_string(),
            },
            _ => unreachable!("a Record has no id and no turn in progress"),
        })?;
        Ok(Self {
            saved_as: None,
            ..Self::from(&loaded)
        })
    }

    /// Whether it has ended, on the board or by resignation.
    pub fn is_over(&self) -> bool {
        MatchResult::of(&self.game, &self.resigned).is_some()
    }

    /// The record that [`Self::from_record`] reads back.
    pub fn to_record(&self) -> Record {
        record_of(&self.game, &self.seating, &self.resigned)
    }

    /// The match that this describes.
    pub fn to_match(&self) -> Result<Match, LoadError> {
        let undone = self.undone.iter();
        let record = Record {
            undone: undone.map(|turn| self.game.move_text(turn.play)).collect(),
            ..self.to_record()
        };
        let id = (self.saved_as.as_deref()).map_or_else(fresh_id, MatchId::for_name);
        Ok(Match::from_record(&record)?.with_id(id))
    }
}

impl From<&Match> for Opening {
    fn from(source: &Match) -> Self {
        Self {
            game: source.game().clone(),
            undone: source.turns()[source.ply()..].to_vec(),
            seating: Seating::of(source),
            resigned: source.resigned().to_vec(),
            activity: Activity::Match,
            saved_as: Some(source.id().to_string()),
        }
    }
}

fn record_of(game: &Game, seating: &Seating, resigned: &[Seat]) -> Record {
    let seats = seating.seats.iter().map(|seat| SeatRecord {
        name: seat.name.clone(),
        color: Some(seat.color.name().to_lowercase()),
        player: Some(seat.player.to_string()),
        seconds: seat.seconds.map(|seconds| seconds.min(MAX_TURN_SECONDS)),
    });
    Record {
        seats: seats.take(game.variant().seat_count()).collect(),
        touch_move: seating.touch_move,
        undo: (!seating.undo).then_some(false),
        seed: Some(seating.seed),
        substituted: seating.substituted && !game.history().is_empty(),
        resigned: resigned.iter().map(|seat| seat.index() + 1).collect(),
        ..Record::of(game)
    }
}

/// The title's game. Begin it to go back to the title.
#[deprecated = "use Instruction::title"]
pub fn showcase() -> Opening {
    Opening::new(showcase_match().game().clone()).for_activity(Activity::Showcase)
}

/// A change to the game.
#[deprecated = "use Instruction"]
#[derive(Message, Clone)]
pub enum Request {
    /// Clear the table and put this on it.
    Begin(Box<Opening>),
    /// Take a turn, unless the game has moved on from `revision`.
    Play {
        /// The [`Rules::revision`] that the move was chosen for.
        revision: u64,
        /// The move.
        play: Move,
        /// The route that a person chose; empty for the shortest.
        route: Vec<Cell>,
    },
    /// Go back to a person's last turn, or withdraw the resignation that ended the game.
    Undo,
    /// Play again what an undo took back.
    Redo,
    /// Show another position of the game, unless it has moved on from `revision`. Not in a match.
    Seek {
        /// The [`Rules::revision`] that this was asked at.
        revision: u64,
        /// The number of turns to have played.
        ply: usize,
    },
    /// Switch between playing, replaying and reviewing the current match.
    Enter(Activity),
    /// Give up for this seat's team.
    Resign(Seat),
    /// Take that back while the others play on, if the table allows undo.
    Rejoin(Seat),
}

impl Request {
    /// Put this on the table.
    pub fn begin(opening: Opening) -> Self {
        Self::Begin(Box::new(opening))
    }

    /// Show the present game after this many turns.
    pub fn seek(rules: &Rules, ply: usize) -> Self {
        let revision = rules.revision();
        Self::Seek { revision, ply }
    }

    /// Make this move in the present position.
    pub fn play(rules: &Rules, play: Move) -> Self {
        Self::Play {
            revision: rules.revision(),
            play,
            route: Vec::new(),
        }
    }
}

fn forward_requests(
    mut requests: MessageReader<Request>,
    rules: Res<Rules>,
    mut instructions: MessageWriter<Instruction>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        instructions.write(match request {
            Request::Begin(opening) => match opening.to_match() {
                Ok(opened) => Instruction::open(opened, opening.activity),
                Err(error) => {
                    notices.write(Notice::Trouble(error.to_string()));
                    continue;
                }
            },
            Request::Play { .. } if !rules.is_live() => continue,
            Request::Play {
                revision,
                play,
                route,
            } => {
                let seat = rules.to_move();
                Instruction::Apply(Command::Play { seat, play, route }, Some(revision))
            }
            Request::Undo | Request::Redo if rules.activity() == Activity::Exercise => continue,
            Request::Undo => Instruction::command(Command::Undo),
            Request::Redo => Instruction::command(Command::Redo),
            Request::Seek { revision, ply } => Instruction::Seek(ply, revision),
            Request::Enter(activity) => Instruction::Enter(activity),
            Request::Resign(seat) => Instruction::command(Command::Resign(seat)),
            Request::Rejoin(seat) => Instruction::command(Command::Rejoin(seat)),
        });
    }
}

/// Turns a direct edit of [`Seating`] into commands.
fn forward_seating(
    seating: Res<Seating>,
    rules: Res<Rules>,
    mut instructions: MessageWriter<Instruction>,
) {
    if !seating.is_changed() || *seating == Seating::of(rules.current()) {
        return;
    }
    let seats = rules.variant().seats().zip(&seating.seats);
    let for_seats = seats.flat_map(|(seat, setup)| {
        [
            Command::SetName(seat, setup.name.clone()),
            Command::SetColor(seat, setup.color.into()),
            Command::SetPlayer(seat, setup.player),
            Command::SetSeconds(seat, setup.seconds),
        ]
    });
    let commands = for_seats.chain([
        Command::SetTouchMove(seating.touch_move),
        Command::SetUndo(seating.undo),
        Command::SetSeed(seating.seed),
    ]);
    instructions.write_batch(commands.map(Instruction::command));
}

impl Rules {
    /// Whether this seat has resigned from a game that goes on, and may take that back.
    #[deprecated = "use current().check_rejoin"]
    pub fn may_rejoin(&self, _: &Seating, seat: Seat) -> bool {
        self.is_live() && self.current().check_rejoin(seat).is_ok()
    }

    /// Who moves for a seat.
    #[deprecated = "use current().player"]
    pub fn player(&self, seating: &Seating, seat: Seat) -> Player {
        match self.has_resigned(seat) {
            true => self.current().player(seat),
            false => seating[seat].player,
        }
    }

    /// The ply that an undo goes back to.
    #[deprecated = "use current().check_undo"]
    pub fn undo_ply(&self, _: &Seating) -> Option<usize> {
        let ply = self.current().check_undo().ok();
        ply.filter(|&ply| ply < self.ply() && self.activity() == Activity::Match)
    }

    /// The ply that a redo goes on to.
    #[deprecated = "use current().check_redo"]
    pub fn redo_ply(&self, _: &Seating) -> Option<usize> {
        (self.current().check_redo().ok()).filter(|_| self.activity() == Activity::Match)
    }

    /// The game up to the position shown, with its players.
    #[deprecated = "use current().to_record"]
    pub fn record(&self, seating: &Seating) -> Record {
        record_of(self, seating, self.current().resigned())
    }

    /// The match as it stands, whichever of its positions a replay is showing.
    #[deprecated = "use current"]
    pub fn the_match(&self, seating: &Seating) -> Opening {
        Opening {
            seating: seating.clone(),
            ..self.current().into()
        }
    }
}

/// What a [`Review`] keeps for [`Review::opening`].
pub(crate) struct Reviewed(Opening);

impl From<&Match> for Reviewed {
    fn from(reviewed: &Match) -> Self {
        Self(Opening::from(reviewed).for_activity(Activity::Review))
    }
}

impl Review {
    /// A review that has not begun.
    #[deprecated = "use Review::new"]
    pub fn of(whole: Opening) -> Self {
        let mut review = Self::new(&Match::new(fresh_id(), whole.game.clone()));
        review.released = Reviewed(whole.for_activity(Activity::Review));
        review
    }

    /// The game under review.
    #[deprecated = "use Rules::real_match, and Instruction::Enter to come back to it"]
    pub fn opening(&self) -> &Opening {
        &self.released.0
    }
}

/// Why the game paused by itself.
#[deprecated = "use PauseReason"]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseCause {
    /// Every person timed out twice running.
    Away,
    /// A pad in use was unplugged.
    PadLost,
}

/// While any of these holds, clocks stop and computers wait.
#[deprecated = "use Pauses"]
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Pause {
    /// A menu has the devices' attention.
    pub menu: bool,
    /// The window or tab cannot be seen.
    pub hidden: bool,
    /// Set by the game, cleared when someone resumes.
    pub cause: Option<PauseCause>,
}

impl Pause {
    /// Whether play stands still.
    pub fn holds(&self) -> bool {
        self.menu || self.hidden || self.cause.is_some()
    }

    fn of(pauses: &Pauses) -> Self {
        let pad_lost = pauses
            .has(PauseReason::PadLost)
            .then_some(PauseCause::PadLost);
        Self {
            menu: pauses.has(PauseReason::Menu),
            hidden: pauses.has(PauseReason::Hidden),
            cause: pad_lost.or(pauses.has(PauseReason::Away).then_some(PauseCause::Away)),
        }
    }

    fn reasons(&self) -> [(PauseReason, bool); 4] {
        [
            (PauseReason::Menu, self.menu),
            (PauseReason::Hidden, self.hidden),
            (PauseReason::Away, self.cause == Some(PauseCause::Away)),
            (
                PauseReason::PadLost,
                self.cause == Some(PauseCause::PadLost),
            ),
        ]
    }
}

/// What [`Pause`] was last set to by [`mirror_pause`].
#[derive(Resource, Default)]
struct MirroredPause(Pause);

/// Carries direct edits of [`Pause`] over to [`Pauses`], and then makes the two agree.
fn mirror_pause(
    mut pause: ResMut<Pause>,
    mut pauses: ResMut<Pauses>,
    mut mirrored: ResMut<MirroredPause>,
) {
    if pause.cause.is_none() && mirrored.0.cause.is_some() {
        pauses.resume();
    }
    for (now, before) in pause.reasons().into_iter().zip(mirrored.0.reasons()) {
        if now != before {
            pauses.set(now.0, now.1);
        }
    }
    pause.set_if_neq(Pause::of(&pauses));
    mirrored.0 = Pause::of(&pauses);
}
